/** Small whole problems to begin from, as Kattis packages, which need no testlib.h. */
import type { Language } from "../editor/host.ts";
import type { FileMap } from "./problem.ts";

const sources = import.meta.glob<string>("./starters/*/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** What the numbers of each one's queries are. */
const shapes = { number: "indices", permutation: "indices", grid: "rectangle" };

export type Starter = keyof typeof shapes;
export const starters = Object.keys(shapes) as Starter[];

/** Of version 4. `crypto.randomUUID` is only for secure origins. */
export function newUuid(): string {
  const digit = (place: string) =>
    place === "y" ? 8 + Math.floor(Math.random() * 4) : Math.floor(Math.random() * 16);
  return "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, (place) =>
    digit(place).toString(16),
  );
}

export function starterFiles(starter: Starter, language: Language, title: string): FileMap {
  const extension = language === "cpp" ? "cpp" : "py";
  const text = (name: string) => sources[`./starters/${starter}/${name}`] ?? "";
  const program = (folder: string, role: string) =>
    [`${folder}/${role}.${extension}`, text(`${role}.${extension}`)] as const;
  const metadata = [
    "problem_format_version: 2025-09",
    "type: interactive",
    `name: ${JSON.stringify(title)}`,
    `uuid: ${newUuid()}`,
    "limits:",
    "  time_limit: 2",
    "  memory: 256",
    "",
  ];
  const files = [
    program("output_validator", "interactor"),
    program("generators", "generator"),
    program("input_validators", "validator"),
    program("submissions/accepted", "solution"),
    ["data/secret/1.in", text("test.in")],
    ["statement/problem.en.md", text("statement.md")],
    ["problem.yaml", metadata.join("\n")],
    ["generators/gridprobe.yaml", `generator: generator {n} {seed}\nquery: ${shapes[starter]}\n`],
  ] as const;
  return new Map(files.map(([path, content]) => [path, new TextEncoder().encode(content)]));
}
