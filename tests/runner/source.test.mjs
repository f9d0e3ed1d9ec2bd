// What the runner does to source text, and what it makes of the compiler's log.
import assert from "node:assert/strict";
import { test } from "node:test";

import { decodeSource, guessLanguage, tidySource } from "../../web/editor/source-file.ts";
import { readLog } from "../../web/runner/cpp/clang-log.ts";
import { toStandard } from "../../web/runner/cpp/dialect.ts";
import { renameLeakedNames } from "../../web/runner/cpp/leaked-names.ts";
import { blame } from "../../web/runner/cpp/remedies.ts";
import { fillVariableArrays } from "../../web/runner/cpp/variable-arrays.ts";
import { findNarrowTypeTraps } from "../../web/runner/cpp/narrow-types.ts";
import { catchesExceptions } from "../../web/runner/cpp/source-text.ts";

const traps = (source) => findNarrowTypeTraps(source).map(({ kind, line }) => `${kind}@${line}`);

test("%I64 is rewritten in format strings and nowhere else", () => {
  assert.equal(
    toStandard(`printf("%I64d %5I64u", x %I64d); // "%I64d"`),
    `printf("%lld %5llu", x %I64d); // "%I64d"`,
  );
  assert.equal(toStandard(`f('"', 1'000, "%I64d");`), `f('"', 1'000, "%lld");`);
});

test("main gets a return type only if it has none", () => {
  assert.equal(
    toStandard("#define int long long\nmain() {}"),
    "#define int long long\nsigned main() {}",
  );
  assert.equal(toStandard("int a;\n/* x */ main () {}"), "int a;\n/* x */ signed main () {}");
  for (const source of ["int main() {}", "int32_t\nmain() {}", "int main() { f(); main(); }"]) {
    assert.equal(toStandard(source), source);
  }
});

test("a refused variable array is filled on its own line", () => {
  assert.equal(
    fillVariableArrays("int c[3] = {};\nint a[n] = {0}, b[n][m]{};", [2]),
    "int c[3] = {};\nint a[n], b[n][m]; __builtin_memset(a, 0, sizeof a); __builtin_memset(b, 0, sizeof b);",
  );
  assert.match(
    fillVariableArrays("\nint a[n] = {1, f(2)};", [2]),
    /^\nint a\[n\]; .*\{1, f\(2\)\}/,
  );
  const rows = "\nint a[n][2] = {{1}, {2}};";
  assert.equal(fillVariableArrays(rows, [2]), rows);
});

test("an array is filled ahead of the compiler only if its size is surely a variable", () => {
  for (const read of ["cin >> m >> n;", 'scanf("%d", &n);']) {
    assert.match(toStandard(`${read}\n  int a[n + 1] = {0};`), /int a\[n \+ 1\]; __builtin_memset/);
  }
  for (const source of [
    "cin >> m;\nint a[n] = {0};",
    "x = y >> n;\nint a[n] = {0};",
    "cin >> n;\na[n] = {1, 2};",
    "cin >> n;\nint a[sizeof n] = {0};",
    "cin >> n;\n/*\nint a[n] = {0};\n*/",
    "const int m = 1, n = 5;\nint a[n] = {0};\nvoid f(int n) { cin >> n; }",
    "template <int n> struct A {\nint a[n] = {0};\n}; void f(int n) { cin >> n; }",
  ]) {
    assert.equal(toStandard(source), source);
  }
});

test("a plain long is a trap, and its longer relatives are not", () => {
  assert.deepEqual(traps("long a;\nunsigned long b;\nvector<long int> c;"), [
    "long@1",
    "long@2",
    "long@3",
  ]);
  assert.deepEqual(
    traps('long long a; long double b; long unsigned long c; puts("long"); // long'),
    [],
  );
});

test("find() and size() - 1 are traps only when stored in 64 bits", () => {
  assert.deepEqual(traps('long long p = s.find("z");'), ["find@1"]);
  assert.deepEqual(traps("using ll = long long;\nfor (ll i = v[0].size() - 1; ;);"), ["size@2"]);
  assert.deepEqual(traps("#define int long long\nint a, last;\nlast = s.length()-1;"), ["size@3"]);
  assert.deepEqual(traps("typedef int64_t i64;\ni64 a = 0, b = s.rfind('x');"), ["find@2"]);
  assert.deepEqual(
    traps("int p = s.find('z'); long long n = (int)v.size() - 1, m = v.size();"),
    [],
  );
});

test("exceptions are noticed in code, not in comments", () => {
  assert.equal(catchesExceptions("try { f(); } catch (...) {}"), true);
  assert.equal(catchesExceptions('puts("throw"); // catch'), false);
});

test("an error in a library header is placed on the line that caused it", () => {
  const log = [
    "solution.cpp:3:5: warning: unused [-Wunused]",
    "/usr/include/c++/v1/set:9:1: warning: not the user's",
    "/usr/include/c++/v1/set:10:2: error: invalid operands",
    "/usr/include/c++/v1/set:20:2: note: in instantiation of",
    "solution.cpp:7:9: note: in instantiation of",
    "solution.cpp:8:9: note: candidate",
    "wasm-ld: error: solution.o: undefined symbol: f()",
    "2 errors generated.",
  ];
  assert.deepEqual(readLog(log.join("\n")), [
    { severity: "warning", line: 3, message: "unused [-Wunused]" },
    { severity: "error", line: 7, message: "invalid operands" },
    { severity: "error", line: 0, message: "undefined symbol: f()" },
  ]);
});

test("static arrays past the limit are named before the linker's words", () => {
  const [error] = readLog("wasm-ld: error: maximum memory too small, 867172352 bytes needed");
  const { ending, advice } = blame(error, { source: "", headers: [], absent: [] }, "");
  assert.deepEqual([ending.cause, advice], ["memory-limit", "detail.mend.static"]);
});

test("a thread that cannot start here is our limit, and another unknown name is not", () => {
  const causeOf = (message) =>
    blame({ severity: "error", line: 1, message }, { source: "", headers: [], absent: [] }, "")
      .ending.cause;
  assert.equal(causeOf("unknown type name 'thread'; did you mean 'fread'?"), "browser-limit");
  assert.equal(causeOf("no member named 'async' in namespace 'std'"), "browser-limit");
  assert.equal(causeOf("use of undeclared identifier 'threads'"), "compile-error");
});

test("files are read as editors save them", () => {
  const text = "int a; // 询问";
  assert.equal(decodeSource(Buffer.from(`\uFEFF${text}`), "en"), text);
  assert.equal(decodeSource(Buffer.from(`\uFEFF${text}`, "utf16le"), "en"), text);
  assert.equal(decodeSource(Buffer.from(`\uFEFF${text}`, "utf16le").swap16(), "en"), text);
  assert.equal(decodeSource(Buffer.from("d1afceca", "hex"), "zh"), "询问");
  assert.equal(decodeSource(Buffer.from("c1fac0c7", "hex"), "ko"), "질의");
  assert.equal(decodeSource(Buffer.from("\x7fELF\x02\x01\x01\0"), "en"), undefined);
});

test("code copied from a blog loses its fence and its false spaces", () => {
  assert.equal(tidySource("```python\r\nif a:\r\n\u00A0\u00A0b\r\n```\r\n"), "if a:\r\n  b\r\n");
});

test("the language is guessed only when it is plain", () => {
  assert.equal(guessLanguage("", "E.CPP"), "cpp");
  assert.equal(guessLanguage("#include<bits/stdc++.h>"), "cpp");
  assert.equal(guessLanguage("# include the border\nn = int(input())"), "python");
  assert.equal(guessLanguage("x = 1;", "notes.txt"), undefined);
});

test("a name is freed only where g++ would leave it free", () => {
  const errors = [
    { message: "redefinition of 'y1' as different kind of symbol" },
    { message: "reference to 'map' is ambiguous" },
  ];
  const code = 'int y1, my1, map[9]; puts("y1"); // map';
  assert.equal(renameLeakedNames(code, errors), 'int y1__, my1, map__[9]; puts("y1"); // map');
  assert.match(renameLeakedNames(`#include <cmath>\n${code}`, errors), /int y1, my1, map__/);
  assert.match(renameLeakedNames(`#include <map>\n${code}`, errors), /int y1__, my1, map\[/);
  const whole = `#include <bits/stdc++.h>\n${code}`;
  assert.equal(renameLeakedNames(whole, errors), whole);
});
