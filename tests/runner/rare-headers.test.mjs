import assert from "node:assert/strict";
import { test } from "node:test";

import { readPackageFile } from "../../tools/runtimes/packages.ts";
import { readSysroot } from "../../tools/runtimes/sysroot.ts";
import { compileCommand } from "../../web/runner/cpp/commands.ts";
import { Llvm } from "../../web/runner/cpp/llvm.ts";
import { macrosForOnly, rareHeadersIn } from "../../web/runner/cpp/rare-headers.ts";

const sysroot = readSysroot();

test("a rare header is read for a program that names a part of it", () => {
  const source = "mt19937_64 g(chrono::steady_clock::now()); // complex\nint settings, sprint;";
  assert.deepEqual(rareHeadersIn(source), ["chrono", "random"]);
});

test("every header that is left out at first can be asked for", () => {
  const library = sysroot.get("support/include/bits/standard_library.h").toString();
  const [leftOut] = /#ifndef GRIDPROBE_COMMON[^]*?#endif/.exec(library);
  const names = `any to_chars chrono complex format_to forward_list ifstream setw println mt19937
    views stringstream valarray variant`;
  assert.deepEqual(rareHeadersIn(names), leftOut.match(/(?<=<)\w+/g));
});

test("<format> is read only for a program that formats", async () => {
  const module = await WebAssembly.compile(readPackageFile("@yowasp/clang", "llvm.core.wasm"));
  const llvm = new Llvm(module, sysroot);
  async function headersReadFor(source) {
    const named = rareHeadersIn(source);
    const command = compileCommand("empty.cpp", {
      headers: ["bits/standard_library.h", ...named],
      macros: macrosForOnly(named),
    });
    const listing = ["-Eonly", "-dependency-file", "output", "-MT", "all", "-sys-header-deps"];
    const preprocess = command.flatMap((word) => (word === "-emit-obj" ? listing : word));
    const { output } = await llvm.run(preprocess, new Map([["empty.cpp", new Uint8Array()]]));
    return new TextDecoder().decode(output.bytes());
  }
  assert.doesNotMatch(await headersReadFor("chrono mt19937 setw"), /__format\/formatter_/);
  assert.match(await headersReadFor("println"), /__ostream\/print\.h/);
});
