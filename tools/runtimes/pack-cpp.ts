import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

import { createTar } from "nanotar";

import {
  compileCommand,
  objectOf,
  paths,
  precompileCommand,
  runtimeUnits,
} from "../../web/runner/cpp/commands.ts";
import type { Files } from "../../web/runner/cpp/file-system.ts";
import { Llvm } from "../../web/runner/cpp/llvm.ts";
import { cachedGzip } from "./cache.ts";
import { readPackageFile } from "./packages.ts";
import { readSysroot } from "./sysroot.ts";
import { readUnwinder, unwinderCommand } from "./unwinder.ts";

function tarOf(files: Files): Uint8Array {
  const entries = [...files].map(([name, data]) => ({ name, data }));
  return createTar(entries, { attrs: { mtime: 0 } });
}

/** Packs the compiler, its sysroot and the precompiled header, and returns their paths. */
export async function packCpp(): Promise<{ llvm: string; sysroot: string; header: string }> {
  const binary = readPackageFile("@yowasp/clang", "llvm.core.wasm");
  const files = new Map([...readSysroot(), ...readUnwinder()]);
  let module: Promise<WebAssembly.Module> | undefined;

  async function build(command: string[]): Promise<Uint8Array> {
    module ??= WebAssembly.compile(binary);
    const { log, output } = await new Llvm(await module, files).run(command);
    if (!output) throw new Error(`The in-browser C++ runtime does not build:\n${log}`);
    return output.bytes();
  }

  const llvm = await cachedGzip("clang", [binary], () => binary);
  const headers = new Map([...files].filter(([name]) => /^(?:usr|support\/include)\//.test(name)));
  const header = await cachedGzip(
    "clang-header",
    [llvm, tarOf(headers), ...precompileCommand],
    () => build(precompileCommand),
  );
  const commands = runtimeUnits.map((unit) => {
    const ours = `support/${unit}.cpp`;
    const options = { precompiled: true };
    return [
      unit,
      files.has(ours) ? compileCommand(`/${ours}`, options) : unwinderCommand(unit),
    ] as const;
  });
  const inputs = [header, tarOf(files), JSON.stringify(commands)];
  const sysroot = await cachedGzip("clang-sysroot", inputs, async () => {
    files.set(paths.precompiledLibrary, gunzipSync(readFileSync(header)));
    for (const [unit, command] of commands) headers.set(objectOf(unit), await build(command));
    return tarOf(headers);
  });
  return { llvm, sysroot, header };
}
