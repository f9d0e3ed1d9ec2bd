/** Provides the module "virtual:runtimes", whose type is in web/runner/modules.d.ts. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

import type { Plugin } from "vite";

import { packCpp } from "./pack-cpp.ts";
import { packPython } from "./pack-python.ts";

const publicId = "virtual:runtimes";
const resolvedId = `\0${publicId}`;

/** Static hosts refuse larger files. */
const largestFileBytes = 25_000_000;

/** Each file is imported as an asset, so that Vite copies it under a content-hashed name. */
function moduleFor(languages: Record<string, Record<string, string>>): string {
  const imports: string[] = [];
  const fields = Object.entries(languages).map(([language, files]) => {
    const assets = Object.entries(files).map(([name, path]) => {
      const file = readFileSync(path);
      const sha256 = createHash("sha256").update(file).digest("base64");
      if (file.length > largestFileBytes) throw new Error(`${path} is too large for static hosts`);
      imports.push(`import ${language}_${name} from ${JSON.stringify(`${path}?url`)};`);
      return `${name}: { url: ${language}_${name}, bytes: ${file.length}, sha256: "${sha256}" }`;
    });
    return `${language}: { ${assets.join(", ")} }`;
  });
  return `${imports.join("\n")}\nexport const runtimes = { ${fields.join(", ")} };`;
}

export function runtimes(): Plugin {
  return {
    name: "gridprobe-runtimes",
    resolveId: (id) => (id === publicId ? resolvedId : null),
    async load(id) {
      if (id !== resolvedId) return null;
      if (process.env.GRIDPROBE_LITE === "1") return "export const runtimes = null;";
      const { header, ...cpp } = await packCpp();
      return moduleFor({ cpp, python: await packPython(), later: { header } });
    },
  };
}
