/** From what a visitor drops or picks to the files of a package. */
import type { Brain } from "./brain.ts";
import type { Offer } from "./host.ts";
import type { FileMap } from "./problem.ts";

/** Enough past the limit on files for `admit` to refuse. */
const mostWalked = 50_000;

async function* walk(entry: File | FileSystemEntry): AsyncGenerator<[path: string, file: File]> {
  if (entry instanceof File) {
    yield [entry.webkitRelativePath || entry.name, entry];
  } else if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    yield [entry.fullPath.slice(1), file];
  } else if (!entry.name.startsWith(".")) {
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const more = () =>
      new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    for (let batch; (batch = await more()).length > 0;) {
      for (const each of batch) yield* walk(each);
    }
  }
}

/** Under the paths that a package has for them. Throws if one is outside it, or past a limit. */
function admitted<Content>(
  brain: Brain,
  files: [string, Content][],
  sizeOf: (content: Content) => number,
) {
  const paths = brain.ask(
    "admit",
    files.map(([path, content]) => ({ path, size: sizeOf(content) })),
  );
  return files.flatMap(([, content], index): [string, Content][] =>
    paths[index] ? [[paths[index], content]] : [],
  );
}

export function filesFromBytes(brain: Brain, files: [path: string, bytes: Uint8Array][]): FileMap {
  return new Map(admitted(brain, files, ({ length }) => length));
}

/** A zip that comes alone is unpacked. Nothing is read of files that pass a limit. */
export async function readOffer(
  brain: Brain,
  offer: Offer,
): Promise<{ name: string; files: FileMap }> {
  const found: [string, File][] = [];
  for (const entry of offer) {
    for await (const file of walk(entry)) if (found.push(file) > mostWalked) break;
  }
  const files: FileMap = new Map();
  for (const [path, file] of admitted(brain, found, ({ size }) => size)) {
    files.set(path, new Uint8Array(await file.arrayBuffer()));
  }
  const [top = ""] = found[0]?.[0].split("/") ?? [];
  const name = top.replace(/\.\w+$/, "");
  const [zip] = files.size === 1 && /\.(?:zip|kpp)$/i.test(top) ? files.values() : [];
  return { name, files: zip ? filesFromBytes(brain, brain.unzip(zip)) : files };
}
