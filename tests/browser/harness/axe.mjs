import assert from "node:assert/strict";
import { AxeBuilder } from "@axe-core/playwright";

/** Fails on any finding of axe-core. */
export async function assertAccessible(page, where) {
  // The usual mode opens a second tab, which only a page with frames needs.
  const axe = new AxeBuilder({ page }).setLegacyMode(page.frames().length === 1);
  const { violations } = await axe.analyze();
  const findings = violations.map(({ id, nodes }) => `${where ?? ""} ${id}: ${nodes[0].html}`);
  assert.deepEqual(findings, []);
}
