import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import type { Plugin } from "vite";
import { findFiles, packageFile, staging } from "./files.ts";
import { languageTypefaces, typefaces } from "./fonts.ts";

/** Licence texts by the name of what they cover. */
type Notices = Map<string, string>;

function addPackage(notices: Notices, folder: string): void {
  const manifest = readFileSync(path.join(folder, "package.json"), "utf8");
  const { name, version, license } = JSON.parse(manifest) as Record<string, string>;
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => readFileSync(path.join(folder, file), "utf8"));
  if (texts.length === 0 && license === undefined) throw new Error(`${folder} names no licence.`);
  notices.set(`${name} ${version}`, texts.join("\n") || `Licensed under ${license}.`);
}

function addFonts(notices: Notices, files: string[]): void {
  for (const [name, typeface] of Object.entries({ ...typefaces, ...languageTypefaces })) {
    if (!files.some((file) => file.includes(`generated/fonts/${name}.ttf`))) continue;
    const text = readFileSync(packageFile(typeface.package, typeface.license), "utf8");
    notices.set(`${typeface.name} (subset)`, text);
  }
}

/** What the wasm build linked in, as cmake/wasm.cmake installed it. */
function addWasmLibraries(notices: Notices): void {
  for (const file of findFiles(path.join(staging, "licenses"), /\.txt$/)) {
    notices.set(path.basename(file, ".txt"), readFileSync(file, "utf8"));
  }
}

function format(notices: Notices): string {
  const rule = "=".repeat(80);
  const sections = [...notices]
    .sort(([a], [b]) => a.localeCompare(b, "en"))
    .map(([title, text]) => `${rule}\n${title}\n${rule}\n\n${text.trim()}\n`);
  return ["gridprobe includes the following works of others.\n", ...sections].join("\n");
}

/**
 * Writes third-party-notices.txt from what was really bundled. Workers are bundled apart, so each
 * of their builds takes a `collect()` plugin; the site's own build takes `collect()` and `emit`.
 */
export function notices(): { collect: () => Plugin; emit: Plugin } {
  const files: string[] = [];
  return {
    collect: () => ({
      name: "gridprobe:collect-notices",
      buildEnd() {
        files.push(...this.getModuleIds());
      },
    }),
    emit: {
      name: "gridprobe:notices",
      generateBundle() {
        const found: Notices = new Map();
        const packages = files.flatMap(
          (file) => /^\/.*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? [],
        );
        for (const folder of new Set(packages)) addPackage(found, folder);
        addFonts(found, files);
        addWasmLibraries(found);
        this.emitFile({
          type: "asset",
          fileName: "third-party-notices.txt",
          source: format(found),
        });
      },
    },
  };
}
