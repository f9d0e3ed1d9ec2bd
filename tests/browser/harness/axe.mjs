import assert from "node:assert/strict";
import { AxeBuilder } from "@axe-core/playwright";

/** Fails on any finding of axe-core. */
export async function assertAccessible(page, where) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const findings = violations.map(({ id, nodes }) => `${where ?? ""} ${id}: ${nodes[0].html}`);
  assert.deepEqual(findings, []);
}
