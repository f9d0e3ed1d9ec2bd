/** The headers and libraries that the in-browser compiler sees. */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { parseTar } from "nanotar";

import { paths } from "../../web/runner/cpp/commands.ts";
import { readPackageFile } from "./packages.ts";

const supportFolder = fileURLToPath(new URL("../../web/runner/cpp/support", import.meta.url));

const wanted = [
  /^include\/wasm32-wasip1\//,
  /^include\/c\+\+\/v1\/(?!__cxx03\/)/,
  // Of the compiler's own headers, the standard ones: the rest are for other processors.
  /^include\/(?:__float_|__std|std|float|inttypes|iso646|limits|tgmath)\w*\.h$/,
  /^lib\/.*(?:\.a|crt1-command\.o)$/,
];

/** Headers that templates include out of habit, and what each includes here. */
const aliases = {
  "bits/extc++.h": ["bits/stdc++.h", "ext/pb_ds/assoc_container.hpp"],
  "ext/pb_ds/tree_policy.hpp": ["ext/pb_ds/assoc_container.hpp"],
  "ext/pb_ds/hash_policy.hpp": ["ext/pb_ds/assoc_container.hpp"],
  "ext/pb_ds/detail/standard_policies.hpp": ["ext/pb_ds/assoc_container.hpp"],
  "ext/rope": ["ext/pb_ds/assoc_container.hpp"],
  "immintrin.h": [],
  "x86intrin.h": [],
};

const bitsetSearch = `
  size_t _Find_first() const { return _Find_next(size_t(-1)); }
  size_t _Find_next(size_t __after) const {
    const auto* __words = reinterpret_cast<const size_t*>(this);
    for (size_t __at = __after + 1; __at < _Size; __at = (__at | 31) + 1)
      if (size_t __rest = __words[__at / 32] >> __at % 32) return __at + __builtin_ctz(__rest);
    return _Size;
  }`;

/** Adds libstdc++'s _Find_first and _Find_next to libc++'s <bitset>. */
function extendBitset(header: Uint8Array | undefined): Uint8Array {
  const anchor = "bool none() const _NOEXCEPT { return !any(); }";
  const parts = new TextDecoder().decode(header).split(anchor);
  if (parts.length !== 2) throw new Error("libc++'s <bitset> has changed: find a new anchor in it");
  return Buffer.from(parts.join(anchor + bitsetSearch));
}

export function readSysroot(): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  const archive = new Uint8Array(readPackageFile("@yowasp/clang", "llvm-resources.tar"));
  for (const { name, type, data } of parseTar(archive)) {
    if (type !== "file" || !wanted.some((pattern) => pattern.test(name))) continue;
    files.set(`usr/${name}`, data ?? new Uint8Array());
  }
  const bitset = "usr/include/c++/v1/bitset";
  files.set(bitset, extendBitset(files.get(bitset)));
  for (const name of readdirSync(supportFolder, { recursive: true, encoding: "utf8" }).sort()) {
    const path = join(supportFolder, name);
    if (statSync(path).isFile()) files.set(`support/${name}`, readFileSync(path));
  }
  for (const [name, targets] of Object.entries(aliases)) {
    const text = targets.map((target) => `#include <${target}>\n`).join("");
    files.set(`${paths.include}/${name}`, Buffer.from(text || "\n"));
  }
  return files;
}
