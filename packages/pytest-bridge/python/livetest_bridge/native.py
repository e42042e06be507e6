"""Records the native code that a test loads. It opens files where no hook sees it."""

from __future__ import annotations

import os
from typing import Any

from .files import AUDITS, note
from .places import caller, role_of
from .recorder import recorder

# Modules and packages whose native code works on what Python hands it, or opens files through Python.
_READING_NO_FILE = """
    _argon2_cffi_bindings _brotli _cffi_backend _ruamel_yaml _time_machine aiohttp asyncpg bcrypt black
    charset_normalizer coverage cryptography cytoolz frozenlist greenlet hiredis httptools hypothesis jiter
    lazy_object_proxy markupsafe msgpack msgspec multidict MySQLdb numpy orjson pandas PIL._avif PIL._imaging
    PIL._imagingmath PIL._webp propcache psycopg psycopg2 psycopg_binary psycopg_c pydantic pydantic_core regex rpds
    simplejson sqlalchemy tomli tornado ujson uvloop websockets wrapt xxhash yaml yarl zope.interface zstandard
"""
_PREFIXES = tuple(f"{name}." for name in _READING_NO_FILE.split())
# Of the standard library. What `sqlite3` opens is audited.
_STANDARD_READERS = {"_dbm", "_gdbm", "_tkinter"}


def install() -> None:
    AUDITS.update({"import": _note_extension, "ctypes.dlopen": _note_library})


def _note_extension(name: str, file: str | None, *_: Any) -> None:
    """Of all imports, only that of an extension module is audited with its file."""
    if file and (role_of(file) != "standard" or name in _STANDARD_READERS):
        _note(name, name)


def _note_library(library: Any) -> None:
    if isinstance(library, str) and os.sep in library:
        note("read", library)
    frame = caller()
    while frame and frame.f_globals.get("__name__") == "ctypes":
        frame = frame.f_back
    if library and frame and role_of(frame.f_code.co_filename) != "standard":
        _note(str(frame.f_globals.get("__name__")), "ctypes")


def _note(module: str, label: str) -> None:
    # mypyc compiles Python, which still opens files as Python does.
    if f"{module}.".startswith(_PREFIXES) or module.endswith("__mypyc"):
        return
    fact = f"native:{label.partition('.')[0]}"
    recorder.mark(fact)
    recorder.links[f"import:{module}"].add(fact)
