/** Where files go in a problem, and how they leave it. */
import { zipSync, type Zippable } from "fflate";

import { guessLanguage } from "../../editor/source-file.ts";
import type { Brain, Package, Replay } from "../brain.ts";
import type { Problem } from "../problem.ts";
import { newUuid } from "../starters.ts";
import { folderOf, nameOf } from "./paths.ts";

export const isSource = (name: string) =>
  guessLanguage("", name) !== undefined && !name.endsWith(".json");

/** The path for a file of this name, by what the name says that it is. */
export function placeFor(
  { layout, interactor, testsFolder, solutionsFolder }: Package,
  name: string,
): string {
  if (name.includes("/")) return name;
  if (/\.h\w*$/.test(name)) return folderOf(interactor.sources[0] ?? "") + name;
  if (!isSource(name))
    return /\.(?:yaml|xml|md|tex)$/.test(name)
      ? name
      : testsFolder + name.replace(/(?:\.txt)?(?<!\.in|\.ans)$/, ".in");
  const role = /(?:^|[^a-z])(gen|val|ch(?:ec)?k)/i.exec(name)?.[1]?.toLowerCase();
  if (!role || layout === "polygon") return solutionsFolder + name;
  return (
    (layout === "kattis" ? ({ gen: "generators/", val: "input_validators/" }[role] ?? "") : "") +
    name
  );
}

/** As a package that the command accepts. */
export function zipOf(brain: Brain, problem: Problem): File {
  // The Kattis format allows no other characters in a package's name.
  const name = problem.title.toLowerCase().replace(/[^a-z0-9]/g, "") || "problem";
  const files: Zippable = {};
  for (const { path, from, text } of brain.ask("publish", {
    files: problem.listing(),
    title: problem.title,
    uuid: newUuid(),
  })) {
    const bytes =
      (from === null ? undefined : problem.bytes(from)) ?? new TextEncoder().encode(text);
    const mode = /^(?:build|run)$/.test(nameOf(path)) ? 0o100755 : 0o100644;
    files[`${name}/${path}`] = [bytes, { os: 3, attrs: mode * 2 ** 16 }];
  }
  return new File([zipSync(files).slice()], `${name}.zip`, { type: "application/zip" });
}

/** What a link needs, to run the problem again. A reader who lacks testlib.h is asked for it. */
export function sourcesOf(problem: Problem): Replay["files"] {
  const isNeedless =
    /(?:^|\/)testlib\.h$|^(?:statement-sections|statements|scripts)\/|\.(?:sty|ftl)$/;
  return problem.paths.flatMap((path) => {
    const text = isNeedless.test(path) ? undefined : problem.text(path);
    return text === undefined ? [] : { path, text };
  });
}
