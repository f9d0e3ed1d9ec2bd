"""What a program of a brought problem has besides its streams: arguments, and reads that wait.

The harness undoes all of this after each run, as it does a program's own changes to modules.
"""

import builtins
import io
import os
import random
import sys
import time
from collections.abc import Callable
from typing import Any

from pyodide.ffi import run_sync


class World:
    def __init__(self, words: Any, seed: int | None, wait: Callable[[], object] | None) -> None:
        self.words = list(words)
        self.seed = seed
        self.wait = wait

    def enter(self) -> None:
        sys.argv = self.words
        if self.seed is not None:
            random.seed(self.seed)
            time.time = lambda seed=self.seed, start=time.monotonic(): (
                seed // 1000 + int(time.monotonic() - start)
            )
        if self.wait:
            make_stdin_wait(self.wait)


def make_stdin_wait(wait: Callable[[], object]) -> None:
    """A read calls JavaScript, through which Python cannot be suspended. So it waits before that."""
    real_open, real_read = io.open, os.read

    def until_readable() -> None:
        if ready := wait():
            run_sync(ready)

    class Stdin(io.FileIO):
        def readinto(self, buffer: Any) -> int:
            until_readable()
            return super().readinto(buffer)

        read, readall = io.RawIOBase.read, io.RawIOBase.readall

    def open_any(file: Any, mode: str = "r", buffering: int = -1, *rest: Any, **named: Any) -> Any:
        if file not in (0, "/dev/stdin"):
            return real_open(file, mode, buffering, *rest, **named)
        raw = Stdin(0, closefd=False)
        if "b" not in mode:
            return io.TextIOWrapper(io.BufferedReader(raw), "utf-8")
        return io.BufferedReader(raw) if buffering else raw

    def read_any(descriptor: int, size: int) -> bytes:
        if descriptor == 0:
            until_readable()
        return real_read(descriptor, size)

    builtins.open = io.open = open_any
    os.read = read_any
    sys.stdin = sys.__stdin__ = open_any(0)
