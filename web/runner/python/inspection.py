"""Describes a running submission: its stack, and the variables that have changed.

It never calls the submission's own code, so looking changes nothing.
"""

import re
import sys
import types
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from time import perf_counter
from typing import Any

MOST_FRAMES = 16
MOST_VARIABLES = 60
MOST_CHARACTERS = 200  # Of one value, give or take an item.
# For a whole run. After either, variables are recorded only where it stops.
BUDGET_SECONDS = 0.5
BUDGET_CHARACTERS = 2**20

Frames = Iterable[tuple[types.FrameType, int]]

PLAIN = {bool, float, complex, range, type(None)}
UNCHANGING = PLAIN | {int, str, bytes}
BRACKETS = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", deque: "[]"}


def show_items(items: Iterator[object], room: int, depth: int, pairs: bool = False) -> str:
    texts = []
    for item in items:
        if room <= 0:
            texts.append("…")
            break
        if pairs:
            key, value = item  # type: ignore[misc]
            text = f"{show(key, room, depth)}: {show(value, room, depth)}"
        else:
            text = show(item, room, depth)
        texts.append(text)
        room -= len(text) + 2
    return ", ".join(texts)


def show_flat(items: list[Any], room: int) -> str | None:
    """A list of short numbers or words, which most are, at the speed of `repr`."""
    head = items[: room // 3 + 1]
    kinds = set(map(type, head))
    if kinds <= {int, bool}:
        if head and max(map(abs, head)) >= 2**64:
            return None
    elif kinds != {str} or max(map(len, head)) > 20:
        return None
    text = repr(head)
    if len(head) == len(items) and len(text) <= room + 2:
        return text
    end = text.rfind(", ", 0, room + 3)
    return f"{text[:end]}, …]" if end > 0 else None


def show(value: object, room: int = MOST_CHARACTERS, depth: int = 0) -> str:
    """As `repr`, but in time that follows `room`, however large the value is."""
    kind = type(value)
    if kind in PLAIN:
        return repr(value)
    if kind is int:
        bits = value.bit_length()  # type: ignore[attr-defined]
        return repr(value) if bits <= 3 * MOST_CHARACTERS else f"<int of {bits} bits>"
    if kind in (str, bytes, bytearray):
        return repr(value[:room]) + ("…" if len(value) > room else "")  # type: ignore[index, arg-type]
    if kind.__module__ == "fractions" and kind.__name__ == "Fraction":
        return "/".join(show(part) for part in value.as_integer_ratio())  # type: ignore[attr-defined]
    if kind.__module__ == "decimal" and kind.__name__ == "Decimal":
        return f"{value:.30g}"
    if depth == 4:
        return "…"
    if kind is list and room > 0 and (text := show_flat(value, room)):  # type: ignore[arg-type]
        return text
    if issubclass(kind, dict):
        return "{" + show_items(iter(dict.items(value)), room, depth + 1, pairs=True) + "}"  # type: ignore[arg-type]
    for base, (opening, closing) in BRACKETS.items():
        if issubclass(kind, base):
            return opening + show_items(base.__iter__(value), room, depth + 1) + closing  # type: ignore[attr-defined]
    if kind.__module__ == "__main__" and kind.__dictoffset__:
        fields = object.__getattribute__(value, "__dict__")
        return f"{kind.__name__}({show(fields, room, depth + 1)[1:-1]})"
    return f"<{kind.__name__}>"


def is_data(value: object) -> bool:
    return not callable(value) and type(value) is not types.ModuleType


class Inspector:
    """Follows one run. A snapshot is its stack, as in core/play/trace.hpp, and then a line for each
    change: "NAME<tab>local|global<tab>TEXT", or the name alone of a variable that is gone. A lone
    "…" says that the budget is spent."""

    def __init__(self, file_name: str, source: str) -> None:
        self.file_name = file_name
        self.words = set(re.findall(r"\w+", source))  # Leaves out what `import *` brings.
        self.shown: dict[str, tuple[object, str]] = {}
        self.seconds = 0.0
        self.characters = 0
        self.spent = False

    def here(self, last: bool) -> str:
        frames = []
        frame: types.FrameType | None = sys._getframe()
        while frame and len(frames) < MOST_FRAMES:
            if frame.f_code.co_filename == self.file_name:
                frames.append((frame, frame.f_lineno or 0))
            frame = frame.f_back
        return self.snapshot(frames, last)

    def at_crash(self, innermost_last: Frames) -> str:
        frames = [each for each in innermost_last if each[0].f_code.co_filename == self.file_name]
        return self.snapshot(frames[::-1][:MOST_FRAMES], True)

    def snapshot(self, frames: list[tuple[types.FrameType, int]], last: bool) -> str:
        stack = "\t".join([f"{line} {frame.f_code.co_name}" for frame, line in frames])
        if not frames or (self.spent and not last):
            return stack
        if not last and (self.seconds > BUDGET_SECONDS or self.characters > BUDGET_CHARACTERS):
            self.spent, self.shown = True, {}
            return f"{stack}\n…"
        start = perf_counter()
        text = "\n".join([stack, *self.changes([frame for frame, _ in frames])])
        self.seconds += perf_counter() - start
        self.characters += len(text) - len(stack)
        return text

    def variables(self, frames: list[types.FrameType]) -> Iterator[tuple[str, str, object]]:
        scopes = {}
        for frame in frames:
            if frame.f_code.co_name != "<module>":
                scopes.setdefault(frame.f_code.co_name, frame.f_locals)  # A recursion's innermost.
        seen: dict[str, object] = {}
        for owner, variables in [*scopes.items(), ("global", frames[0].f_globals)]:
            scope = "global" if owner == "global" else "local"
            for name, value in variables.items():
                if name not in self.words or name[:2] == "__" or not is_data(value):
                    continue
                if name not in seen:
                    seen[name] = value
                    yield name, scope, value
                elif seen[name] is not value:
                    yield f"{owner}.{name}", scope, value

    def changes(self, frames: list[types.FrameType]) -> Iterator[str]:
        before, self.shown = self.shown, {}
        for name, scope, value in islice(self.variables(frames), MOST_VARIABLES):
            kept, line = before.pop(name, (self, ""))
            if value is not kept and line != (text := f"{name}\t{scope}\t{show(value)}"):
                yield (line := text)
            # Holding a container would keep its memory from the program.
            self.shown[name] = (value if type(value) in UNCHANGING else self), line
        yield from before
