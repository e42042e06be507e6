"""Records the native code that a test loads. It opens files and reads variables where no hook sees it."""

from __future__ import annotations

import contextlib
import os
import sys
from functools import lru_cache
from os.path import dirname, isabs, isdir, isfile, join, normpath
from typing import Any

from . import cache
from .environment import WHOLE
from .files import AUDITS, note, use_whole
from .imports import AFTER_IMPORT
from .members import guarded
from .places import caller, role_of
from .recorder import recorder
from .words import words_in
from .wrappers import drop_frame, wrap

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
# The variables that these drivers take their server from.
_VARIABLES = {"psycopg": "env:PG*", "psycopg2": "env:PG*", "MySQLdb": "env:MYSQL_*"}

_working_folder = os.getcwd()


def install() -> None:
    AUDITS.update({"import": _note_extension, "ctypes.dlopen": _note_library})
    for package, fact in _VARIABLES.items():
        recorder.links[f"import:{package}"].add(fact)
    if "ssl" in sys.modules:
        _watch_certificates()
    else:
        AFTER_IMPORT["ssl"] = _watch_certificates


def files_known_to(trace: dict[str, Any]) -> set[str]:
    """The files that a test could hand to native code: those that it names, lists or looks for.

    The adapter adds the watched data files. These may also be documents, or be ignored by git.
    """
    paths = set(trace["probed"]).union(*map(_named_in, trace["modules"]))
    for folder in trace["listed"]:
        with contextlib.suppress(OSError):
            paths.update(join(folder, name) for name in os.listdir(folder))
    return {one for one in paths if isfile(one) and role_of(one) == "own" and one not in trace["modules"]}


@lru_cache(None)
def _named_in(module: str) -> set[str]:
    """The paths that a module's strings spell, whole or in parts, as `HERE / "data" / "feed.xml"` does."""
    words = {normpath(one) for one in words_in(module) if "\0" not in one and "\n" not in one}
    found = {one for one in words if isabs(one) and isfile(one)}
    folders = [_working_folder, dirname(module)]
    while folders[-1].startswith(cache.root):
        folders.append(dirname(folders[-1]))
    for folder in folders:
        with contextlib.suppress(OSError):
            names = {*os.listdir(folder), ".."}
            paths = {normpath(join(folder, one)) for one in words if one.partition(os.sep)[0] in names} - found
            found |= paths
            folders += [one for one in paths if one.startswith(cache.root) and isdir(one) and not os.path.islink(one)]
    return found


def _watch_certificates() -> None:
    context = sys.modules["ssl"].SSLContext
    for name in ("load_cert_chain", "load_verify_locations", "load_dh_params"):
        _watch_method(context, name)


def _watch_method(kind: type, name: str) -> None:
    plain = getattr(kind, name)
    observe = guarded(f"ssl.{name}", _note_paths)

    def watched(*arguments: Any, **options: Any) -> Any:
        observe(*arguments, *(value for key, value in options.items() if key not in ("password", "cadata")))
        try:
            return plain(*arguments, **options)
        except BaseException as error:
            drop_frame(error)
            raise

    wrap(kind, name, watched)


def _note_paths(_context: object, *values: Any) -> None:
    """Only the first two can be paths. A third is a password, or a certificate's text."""
    for value in filter(None, values[:2]):
        use_whole(value)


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
    if frame and role_of(frame.f_code.co_filename) != "standard":
        _note(str(frame.f_globals.get("__name__")), "ctypes")


def _note(module: str, label: str) -> None:
    # mypyc compiles Python, which still opens files as Python does.
    if f"{module}.".startswith(_PREFIXES) or module.endswith("__mypyc"):
        return
    fact = f"native:{label.partition('.')[0]}"
    recorder.links[fact].add(WHOLE)
    recorder.mark(fact)
    recorder.links[f"import:{module}"].add(fact)
