"""Records the files and folders that tests read, probe, list and write."""

from __future__ import annotations

import genericpath
import os
import sys
from os import fsdecode, getcwd
from os import lstat as plain_lstat
from os import stat as plain_stat
from os.path import dirname, isabs, isdir, join, normpath, realpath
from stat import S_ISDIR, S_ISREG
from types import BuiltinFunctionType
from typing import Any, Callable

from .members import note_broken
from .places import caller, is_for_tests, role_of
from .recorder import recorder
from .wrappers import drop_frame, wrap

# Callers of `stat` that want only the kind. Any other may use the size or the times.
_KIND_ONLY = {"exists", "isfile", "isdir", "is_file", "is_dir", "resolve", "realpath", "samefile", "ismount"}
_OF_TOOLS = {".git", ".livetest", "__pycache__", "node_modules", "site-packages"}
# Any Python that runs in the project writes there, and what it writes follows from the sources.
_BYTECODE = f"{os.sep}__pycache__{os.sep}"

#: What the test file in progress has written: reading that back rests on nothing.
written: set[str] = set()
#: By the path of each SQLite file that has been opened, its stamp just before that.
databases: dict[str, tuple[int, ...] | None] = {}


def note(kind: str, given: Any) -> None:
    if not isinstance(given, (str, bytes, os.PathLike)) or not is_for_tests():
        return
    try:
        path = fsdecode(given)
        path = normpath(path if isabs(path) else join(getcwd(), path))
    except (OSError, TypeError):
        return
    if "\0" in path or path in written or role_of(path) != "own" or _BYTECODE in path + os.sep:
        return
    recorder.use(f"{kind}:{path}")
    if kind == "written":
        written.add(path)


def _open(path: Any, _mode: Any, flags: int) -> None:
    if not flags & (os.O_WRONLY | os.O_TRUNC | os.O_EXCL):
        note("read", path)
    # `NamedTemporaryFile` first names its folder, with an opener that picks the file.
    if flags & (os.O_WRONLY | os.O_RDWR) and not _is_folder(path):
        note("written", path)


def _is_folder(path: Any) -> bool:
    try:
        return S_ISDIR(plain_stat(path).st_mode)
    except (OSError, TypeError, ValueError):
        return False


def _list(path: Any) -> None:
    frame = caller()
    file, function = (frame.f_code.co_filename, frame.f_code.co_name) if frame else ("", "")
    # It looks through every import root for installed packages.
    if "metadata" in file and function == "children":
        return
    # `pkgutil` passes on only the modules that it finds.
    note("scanned" if function == "_iter_file_finder_modules" else "listed", "." if path is None else path)


def _make_folder(path: Any, *_: Any) -> None:
    try:
        plain_lstat(path)
    except (OSError, ValueError):
        note("written", path)


def _remove(path: Any, folder: int | None) -> None:
    if folder in (None, -1):
        note("written", path)


def use_whole(source: Any) -> None:
    """A file or a folder may be read unseen: under another name, or by native code."""
    note("read", source)
    if not is_for_tests() or not isdir(source):
        return
    seen: set[str] = set()
    for folder, folders, names in os.walk(fsdecode(source), followlinks=True):
        seen.add(realpath(folder))
        folders[:] = [one for one in folders if one not in _OF_TOOLS and realpath(join(folder, one)) not in seen]
        note("listed", folder)
        for name in names:
            note("read", join(folder, name))


def _symlink(source: Any, link: Any, *_: Any) -> None:
    use_whole(join(dirname(fsdecode(link)), fsdecode(source)))


def _rename(source: Any, target: Any, *_: Any) -> None:
    use_whole(source)
    note("written", source)
    note("written", target)


def _database(name: Any) -> None:
    if isinstance(name, str) and name.startswith("file:"):
        name = name[len("file:") :].partition("?")[0]
    if name not in ("", ":memory:"):
        note("read", name)
        path = os.path.abspath(fsdecode(name))
        databases.setdefault(path, _stamp_of(path))


def _stamp_of(path: str) -> tuple[int, ...] | None:
    try:
        found = plain_stat(path)
    except (OSError, ValueError):
        return None
    return found.st_ino, found.st_size, found.st_mtime_ns


def written_databases(read: list[str]) -> list[str]:
    """SQLite writes unseen. Of these files, one that it has opened is written if it is new, or changed in place."""
    stamps = [(path, databases[path], _stamp_of(path)) for path in read if path in databases]
    changed = [path for path, was, now in stamps if now and now != was and (not was or was[0] == now[0])]
    return [path + ending for path in changed for ending in ("", "-journal", "-wal", "-shm")]


#: By audit event.
AUDITS: dict[str, Callable[..., None]] = {
    "open": _open,
    "os.listdir": _list,
    "os.scandir": _list,
    "os.mkdir": _make_folder,
    "os.remove": _remove,
    "os.rmdir": _remove,
    "os.rename": _rename,
    "os.link": lambda source, *_: note("read", source),
    "os.symlink": _symlink,
    "shutil.rmtree": lambda path, *_: note("written", path),
    "sqlite3.connect": _database,
}


def _watch(name: str) -> None:
    """Wraps a function of `os` that raises no audit event."""
    plain = getattr(os, name)

    def watched(*arguments: Any, **options: Any) -> Any:
        found = None
        try:
            found = plain(*arguments, **options)
            return found
        except BaseException as error:
            drop_frame(error)
            raise
        finally:
            try:
                if options.get("dir_fd") is None:
                    frame = sys._getframe(1)
                    names = (frame.f_code.co_name, frame.f_back and frame.f_back.f_code.co_name)
                    is_file = name == "stat" and found is not None and S_ISREG(found.st_mode)
                    kind = "read" if is_file and _KIND_ONLY.isdisjoint(names) else "probed"
                    note(kind, arguments[0] if arguments else options.get("path"))
            except Exception:
                note_broken(f"os.{name}")

    wrap(os, name, watched)


def install() -> None:
    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        if event in AUDITS:
            try:
                AUDITS[event](*arguments)
            except Exception:
                note_broken(f"the audit event {event}")

    sys.addaudithook(audit)
    # On Windows these are native, and never call `os.stat`.
    for name in ("exists", "lexists", "isfile", "isdir", "islink"):
        if isinstance(getattr(os.path, name), BuiltinFunctionType) and hasattr(genericpath, name):
            setattr(os.path, name, getattr(genericpath, name))
    # Up to Python 3.10, pathlib holds on to the functions that it found.
    accessor = getattr(sys.modules["pathlib"], "_NormalAccessor", None)
    for name in ("stat", "lstat", "access"):
        _watch(name)
        if hasattr(accessor, name):
            setattr(accessor, name, getattr(os, name))
