/** Keeps the compiler loaded between compiles. It reads the user's code, and never runs it. */
import { expose } from "comlink";
import { parseTar } from "nanotar";

import { inflate } from "../bytes.ts";
import type { Place } from "../trace.ts";
import { paths } from "./commands.ts";
import { type Compilation, compile, type Options } from "./compiler.ts";
import { Llvm } from "./llvm.ts";
import { locate } from "./symbolizer.ts";

let llvm: Llvm | undefined;

function loaded(): Llvm {
  if (!llvm) throw new Error("the compiler is not loaded");
  return llvm;
}

const service = {
  async load(gzipped: Record<"llvm" | "sysroot", Blob>): Promise<void> {
    const [module, sysroot] = await Promise.all([
      inflate(gzipped.llvm).then((bytes) => WebAssembly.compile(bytes)),
      inflate(gzipped.sysroot),
    ]);
    const files = parseTar(sysroot).map(
      ({ name, data }) => [name, data ?? new Uint8Array()] as const,
    );
    llvm = new Llvm(module, new Map(files));
  },

  async takeHeader(gzipped: Blob): Promise<void> {
    loaded().install(paths.precompiledLibrary, new Uint8Array(await inflate(gzipped)));
  },

  stockUp: (): Promise<void> => loaded().stockUp(),

  async compile(source: string, options: Options): Promise<Compilation> {
    const tools = loaded();
    try {
      return await compile(tools, source, options);
    } catch (error) {
      // The compiler ran out of stack or memory. Each run of it has a fresh instance.
      return {
        diagnostics: [],
        ending: { cause: "browser-limit", detail: `clang: ${String(error)}` },
      };
    }
  },

  async locate(binary: Blob, offsets: number[]): Promise<Place[][]> {
    // A run with no lines still has its verdict.
    return locate(loaded(), new Uint8Array(await binary.arrayBuffer()), offsets).catch(() => []);
  },
};

export type CompilerService = typeof service;

expose(service);
