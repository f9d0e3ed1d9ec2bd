"""Adds bytecode to Pyodide's standard library, for the modules that it starts with or that contest
code imports. They come as sources alone, and compiling them is most of the interpreter's start."""

import importlib
import io
import py_compile
import sys
import zipfile
from pathlib import Path

COMMON = "array bisect copy dataclasses decimal fractions heapq json queue random shutil string"


def with_bytecode(archive: str) -> bytes:
    for name in COMMON.split():
        importlib.import_module(name)
    specs = [getattr(module, "__spec__", None) for module in sys.modules.values()]
    loaded = {spec.origin for spec in specs if spec}
    result = io.BytesIO()
    with zipfile.ZipFile(archive) as old, zipfile.ZipFile(result, "w") as new:
        for name in old.namelist():
            new.writestr(zipfile.ZipInfo(name), old.read(name), zipfile.ZIP_DEFLATED)
            if (path := f"{archive}/{name}") in loaded:
                # Not deflated: the whole is gzipped, and the browser inflates faster than Python.
                new.writestr(zipfile.ZipInfo(f"{name}c"), bytecode(old.read(name), path))
    return result.getvalue()


def bytecode(source: bytes, path: str) -> bytes:
    Path("module.py").write_bytes(source)
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile("module.py", "module.pyc", path, doraise=True, invalidation_mode=unchecked)
    return Path("module.pyc").read_bytes()


with_bytecode(next(path for path in sys.path if path.endswith(".zip")))
