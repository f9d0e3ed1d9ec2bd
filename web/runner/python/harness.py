"""Runs submissions one after another in one interpreter, each as if it had a process to itself."""

import atexit
import contextlib
import contextvars
import functools
import gc
import importlib.machinery
import importlib.util
import json
import linecache
import os
import random
import shutil
import signal
import sys
import threading
import traceback
import types
import typing
import weakref
from collections.abc import Callable, Iterator
from typing import Any, NoReturn

FILE_NAME = "solution.py"
MODULES_FOLDER = "/files"
STANDARD_PATH = sys.path.copy()

# Contest judges may have these, and the standard modules that Pyodide leaves out.
JUDGES_MODULES = sys.stdlib_module_names.union(
    ["__pypy__", "atcoder", "bitarray", "gmpy2", "more_itertools", "mpmath", "networkx", "numba"],
    ["numpy", "pandas", "scipy", "shapely", "sklearn", "sortedcontainers", "sympy"],
)

Ending = tuple[str, str, int]  # cause, detail, line (0 if none)


class ImmediateExit(BaseException):
    """os._exit(): no handlers run and nothing is flushed."""


def exit_immediately(status: int) -> NoReturn:
    raise ImmediateExit(status)


class InlineThread(threading.Thread):
    """There are no threads. Contest code starts one only to get a larger stack."""

    def start(self) -> None:
        try:
            self.run()
        except SystemExit:
            pass
        except Exception as error:
            # A thread's crash is printed and the process goes on, but a limit stops everything.
            if exception_ending(error)[0] != "crashed":
                raise
            print_traceback(error)

    def join(self, timeout: float | None = None) -> None:
        pass


def use_pure_python_caches() -> None:
    """Recursion through C's lru_cache exhausts the browser's stack at a depth of about 300."""
    spec = importlib.util.find_spec("functools")
    assert spec and spec.loader
    pure = importlib.util.module_from_spec(spec)
    accelerator = sys.modules["_functools"]
    sys.modules["_functools"] = None  # type: ignore[assignment]
    spec.loader.exec_module(pure)
    sys.modules["_functools"] = accelerator
    functools.lru_cache, functools.cache = pure.lru_cache, pure.cache


def make_resource_module() -> types.ModuleType:
    """Enough of `resource` for the lines that raise the stack limit."""
    module = types.ModuleType("resource")
    vars(module).update(RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1)
    vars(module).update(getrlimit=lambda _: (-1, -1), setrlimit=lambda *_: None)
    return module


def make_pypyjit_module() -> types.ModuleType:
    """PyPy's tuning knob, which changes no result."""
    module = types.ModuleType("pypyjit")
    vars(module).update(set_param=lambda *_, **__: None)
    return module


def furnish(settings: str) -> None:
    """Lays out the user's own modules, and the environment of their own machine or the judge's."""
    modules, folders, local = json.loads(settings)
    shutil.rmtree(MODULES_FOLDER, ignore_errors=True)
    for name, text in modules.items():
        path = f"{MODULES_FOLDER}/{name}"
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "w", encoding="utf-8") as file:
            file.write(text)
    own = [f"{MODULES_FOLDER}/{folder}" for folder in folders]
    sys.path[:] = [*STANDARD_PATH, MODULES_FOLDER, *own]
    for folder in [each for each in sys.path_importer_cache if each.startswith(MODULES_FOLDER)]:
        del sys.path_importer_cache[folder]
    for name in "LOCAL", "DEBUG":
        os.environ.pop(name, None)
        if local:
            os.environ[name] = "1"


def imitate_contest_machine() -> None:
    use_pure_python_caches()
    threading.Thread = InlineThread  # type: ignore[misc]
    threading.stack_size = lambda size=0: 0
    vars(signal).update(SIGALRM=14, alarm=lambda _: 0)  # A watchdog that never has to bark.
    os._exit = exit_immediately  # type: ignore[assignment]
    sys.modules["resource"] = make_resource_module()
    sys.modules["pypyjit"] = make_pypyjit_module()
    sys.dont_write_bytecode = True
    sys.modules.pop("logging", None)  # Programs get a copy that can be dropped with its handlers.
    sys.maxsize = 2**63 - 1
    sys.argv = [FILE_NAME]
    sys.unraisablehook = lambda _: None  # A dead run's streams fail to flush, harmlessly.
    atexit._clear()


def open_standard_streams() -> None:
    """Buffered as on pipes. The last program may have closed the descriptors, by `open(0)`."""
    for descriptor, spare in enumerate(SPARE_DESCRIPTORS):
        os.dup2(spare, descriptor)
    text: dict[str, Any] = {"encoding": "utf-8", "closefd": False}
    sys.stdin = sys.__stdin__ = open(0, **text)
    sys.stdout = sys.__stdout__ = open(1, "w", **text)
    sys.stderr = sys.__stderr__ = open(2, "w", buffering=1, errors="backslashreplace", **text)


def print_traceback(error: BaseException) -> None:
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename != FILE_NAME:
        frames = frames.tb_next
    with contextlib.suppress(OSError, ValueError):
        traceback.print_exception(type(error), error, frames, file=sys.__stderr__)


def exit_ending(status: object) -> Ending:
    if status is None or status == 0:
        return "exited", "", 0
    return "crashed", f"exit code {status if isinstance(status, int) else 1}", 0


def exception_ending(error: BaseException) -> Ending:
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILE_NAME]
    detail = f"{type(error).__name__}: {error}".removesuffix(": ")
    cause = "crashed"
    if isinstance(error, MemoryError) or "index-sized integer" in detail:
        cause = "memory-limit"
    elif isinstance(error, OverflowError) and detail.endswith(("C ssize_t", "C long")):
        cause, detail = "browser-limit", "detail.narrow_python"
    elif isinstance(error, ModuleNotFoundError) and error.name in JUDGES_MODULES:
        cause, detail = "browser-limit", f"detail.module\t{error.name}"
    elif isinstance(error, RecursionError) and "Stack overflow" in detail:
        cause, detail = "browser-limit", "detail.too_deep"
    return cause, detail, lines[-1] if lines else 0


def flush_at_exit() -> None:
    atexit._run_exitfuncs()
    for stream in sys.stdout, sys.__stdout__, sys.stderr:
        # The program may have closed or replaced the stream, or the judge may have hung up.
        with contextlib.suppress(Exception):
            stream.flush()  # type: ignore[union-attr]


class Modules:
    """Keeps the standard modules as their import left them, whatever programs do to them."""

    def __init__(self) -> None:
        self.resident = sys.modules.keys() - {"__main__"}
        self.saved: dict[str, tuple[types.ModuleType, dict[str, Any]]] = {}
        self.wanted: list[str] = []

    def prepare(self) -> None:
        """Imports again what the last program was the first to import, and saves it untouched."""
        with contextlib.redirect_stdout(None):
            for name in self.wanted:
                with contextlib.suppress(Exception):
                    importlib.import_module(name)
        for name in sys.modules.keys() - self.saved.keys() - {"__main__"}:
            module = sys.modules[name]
            if isinstance(module, types.ModuleType):
                self.saved[name] = module, vars(module).copy()

    def restore(self) -> None:
        for name, (module, original) in self.saved.items():
            namespace = vars(module)
            if namespace != original:
                namespace.update(original)
                for added in namespace.keys() - original.keys():
                    del namespace[added]
            sys.modules[name] = module
        new = sys.modules.keys() - self.saved.keys() - self.resident
        self.wanted = sorted(name for name in new if name.split(".")[0] in sys.stdlib_module_names)
        for name in new:
            del sys.modules[name]

    def forget(self) -> None:
        """Drops all that programs have imported, with whatever they have registered there."""
        for name in self.saved.keys() - self.resident:
            del self.saved[name], sys.modules[name]
            parent, _, child = name.rpartition(".")
            if parent in self.resident:
                vars(sys.modules[parent]).pop(child, None)
                self.saved[parent][1].pop(child, None)
        self.wanted = []


def make_main_module() -> weakref.ref[object]:
    """Returns a reference that lives for as long as the module's globals do."""
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = FILE_NAME
    main.__loader__ = importlib.machinery.SourceFileLoader("__main__", FILE_NAME)
    return weakref.ref(main.__loader__)


def free_globals(witness: weakref.ref[object]) -> None:
    """One function or class that a library holds on to keeps all of a program's globals alive."""
    for clear_cache in typing._cleanups:  # type: ignore[attr-defined]
        clear_cache()
    gc.collect()
    if witness() is None:
        return
    MODULES.forget()
    gc.collect()
    if loader := witness():
        for holder in gc.get_referrers(loader):
            if isinstance(holder, dict) and holder.get("__loader__") is loader:
                holder.clear()
        gc.collect()


@contextlib.contextmanager
def fresh_process() -> Iterator[None]:
    """Undoes what a program does to the interpreter, and finalises the objects that it leaves."""
    MODULES.prepare()
    witness = make_main_module()
    open_standard_streams()
    random.seed()
    yield
    flush_at_exit()
    MODULES.restore()
    sys.setrecursionlimit(1000)
    sys.set_int_max_str_digits(sys.int_info.default_max_str_digits)
    gc.enable()
    free_globals(witness)


@functools.lru_cache(maxsize=1)
def compile_source(source: str, name: str) -> types.CodeType:
    linecache.cache[name] = (len(source), None, source.splitlines(True), name)
    return compile(source, name, "exec", dont_inherit=True)


def rename(file_name: str) -> None:
    """The next programs run under this name."""
    global FILE_NAME
    FILE_NAME = file_name


def run(
    source: str,
    report: Callable[[str, str, int], object],
    on_crash: Callable[[Iterator[tuple[types.FrameType, int]]], None],
    world: "World | None" = None,  # type: ignore[name-defined]
) -> object:
    """Runs `source` and returns `report(*ending)`. The first report disconnects the program."""
    try:
        code = compile_source(source, FILE_NAME)
    except (SyntaxError, ValueError) as error:
        detail = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        return report("compile-error", detail, getattr(error, "lineno", None) or 0)

    ending = exit_ending(0)
    with fresh_process():
        if world:
            world.enter()
        try:
            contextvars.Context().run(exec, code, vars(sys.modules["__main__"]))
        except ImmediateExit as stop:
            report(*exit_ending(stop.args[0]))
        except SystemExit as stop:
            ending = exit_ending(stop.code)
            if world:
                on_crash(traceback.walk_tb(stop.__traceback__))
                if isinstance(stop.code, str):
                    with contextlib.suppress(OSError):
                        print(stop.code, file=sys.__stderr__)
        except BaseException as error:
            ending = exception_ending(error)
            if not isinstance(error, BrokenPipeError):
                on_crash(traceback.walk_tb(error.__traceback__))
                print_traceback(error)
    return report(*ending)


SPARE_DESCRIPTORS = [os.dup(descriptor) for descriptor in range(3)]
imitate_contest_machine()
# Freezing keeps the collection after each run short. What a program froze would never be freed.
freeze, gc.freeze = gc.freeze, lambda: None
MODULES = Modules()
MODULES.prepare()
freeze()
