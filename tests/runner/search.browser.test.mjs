// One visit with Python, whose interpreter serves many runs and takes seconds to start.
import assert from "node:assert/strict";

import { browserTest, warm } from "../browser/harness/index.mjs";
import { load, openEditor, runSource, state, until } from "./support.mjs";

/** A right solution of Last Rook, with `before` run once n is known. */
const solution = (before) => `n = int(input())
${before}
def free_line(rows):
    low, high = 1, n
    while low < high:
        middle = (low + high) // 2
        print("?", *((low, middle, 1, n) if rows else (1, n, low, middle)), flush=True)
        if int(input()) <= middle - low: high = middle
        else: low = middle + 1
    return low
print("!", free_line(True), free_line(False))
`;

/** Fails if the last run's globals have not been freed. */
const witness = `import os
class Witness:
    def __del__(self, remove=os.remove): remove("held")
open("held", "x").close()
witness = Witness()`;

/** Ways to leave something behind in the interpreter. */
const leftovers = {
  "a cache of typing": `from typing import Generic, TypeVar
class Stack(Generic[TypeVar("T")]):
    def __init__(self): self.items = []
Stack[int]()`,
  "a function put into a module": `import heapq
assert heapq.heappush.__name__ == "heappush" and not hasattr(heapq, "mine")
heapq.heappush = heapq.mine = lambda *_: None`,
  "a handler of logging": `import logging
class Quiet(logging.Handler):
    def emit(self, record): pass
assert not logging.root.handlers
logging.root.addHandler(Quiet())`,
  "an entry in a resident module's table": `import copyreg
class Point: pass
copyreg.pickle(Point, lambda point: ())`,
  "settings, and frozen objects": `import decimal, gc, sys
assert decimal.getcontext().prec == 28 and sys.get_int_max_str_digits() > 0
decimal.getcontext().prec = 5
sys.set_int_max_str_digits(0)
gc.freeze()`,
};

browserTest("the search with Python", warm, async ({ t, page, open }) => {
  await open("p=last-rook&n=7");
  const editor = await openEditor(page);
  await editor.press("Python");
  const dialog = page.getByRole("dialog", { name: "Find a failing grid" });

  async function search(source) {
    await editor.paste(source);
    await editor.press("Find a failing grid");
  }

  await t.test("a failure is confirmed, and opens on the smallest grid", async () => {
    await search(solution("assert n < 4"));
    await until(page, "n", 4);
    await dialog.waitFor({ state: "detached" });
    assert.equal((await state(page)).verdict, "runtime-error");
  });

  await load(page, "p=down-or-right&rows=00,00");
  for (const [name, code] of Object.entries(leftovers)) {
    await t.test(`a run does not inherit ${name}`, async () => {
      for (let run = 0; run < 3; run++) {
        const source = `${witness}\n${code}\nprint("! DR")`;
        const { verdict, message } = await runSource(page, "python", source);
        assert.equal(verdict, "accepted", message);
      }
    });
  }

  await t.test("a failure that needs a used interpreter does not count", async () => {
    await load(page, "p=last-rook&n=7");
    await editor.press("Python");
    // A file is one thing that outlives a run.
    await search(
      solution(`import os
assert n != 4 or not os.path.exists("small")
if n == 2: open("small", "w").close()`),
    );
    await dialog.getByRole("heading", { name: "No failing grid found" }).waitFor();
    assert.match(await dialog.innerText(), /passed when run again/);
    assert.equal((await state(page)).n, 7);
  });
});
