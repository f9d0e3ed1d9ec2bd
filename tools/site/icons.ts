import { readFileSync } from "node:fs";
import { packageFile } from "./files.ts";
import { typefaces } from "./fonts.ts";

export interface Icon {
  name: string;
  code: number;
}

/** Reads a list of Lucide icon names, one a line; `#` starts a comment. */
export function parseIcons(list: string): Icon[] {
  const table = readFileSync(packageFile(typefaces.icons.package, "font/codepoints.json"), "utf8");
  const codes = new Map(Object.entries(JSON.parse(table) as Record<string, number>));
  const names = new Set(list.replaceAll(/#.*/g, "").replaceAll("_", "-").match(/\S+/g));
  return [...names].map((name) => {
    const code = codes.get(name);
    if (code === undefined) throw new Error(`Lucide has no icon named "${name}".`);
    return { name, code };
  });
}

/** A C++ header with a UTF-8 constant for each icon. */
export function iconHeader(icons: Icon[]): string {
  const constants = icons.map(
    ({ name, code }) =>
      `inline constexpr const char* ${name.replaceAll("-", "_")} = "\\u${code.toString(16)}";`,
  );
  return `// Written by tools/site/generate.ts from src/ui/icons.txt.
#pragma once

namespace gridprobe::icon {

${constants.join("\n")}

}  // namespace gridprobe::icon
`;
}
