"""Reads what a wide fixture keeps on disk: the folder that it returns, and the SQLite files that it opened."""

from __future__ import annotations

import os
import sys
from itertools import islice
from pathlib import PurePath
from typing import Any

from ..files import databases
from ..outline import digest
from ..recorder import recorder
from . import sqlite
from .objects import bases_of

_MAX_FILES = 1000
_MAX_BYTES = 1 << 20


class Storage:
    def __init__(self, fact: str, value: Any) -> None:
        is_path = type(value) is str or any(one is PurePath for one in bases_of(type(value)))
        # The project's own files are inputs of the tests that read them.
        temporary = os.path.realpath(sys.modules["tempfile"].gettempdir()) + os.sep
        path = os.path.realpath(value) if is_path and "\0" not in str(value) and os.path.isabs(value) else ""
        is_project = (path + os.sep).startswith(os.getcwd() + os.sep) or os.getcwd().startswith(path + os.sep)
        self._path = path if path.startswith(temporary) and not is_project else None
        self._databases = {one for one in databases if f"read:{one}" in recorder.links[fact]}
        #: By path, the file's time and size, and a text for its contents.
        self._files: dict[str, tuple[object, str]] = {}
        self.changes()

    def changes(self) -> set[tuple[str, str]]:
        """The name and the text of each file that has changed since the last call."""
        before, self._files = self._files, {}
        for path in {*self._databases, *self._listed()}:
            try:
                stat = os.stat(path)
                stamp, old = (stat.st_mtime_ns, stat.st_size), before.get(path)
                self._files[path] = (
                    old if old and old[0] == stamp and path not in databases else (stamp, _text_of(path))
                )
            except OSError:
                pass
        old_texts, texts = ({(path, one[1]) for path, one in files.items()} for files in (before, self._files))
        paths = {path for path, _ in old_texts ^ texts}
        return {(f"files[{os.path.basename(path)}]", self._files.get(path, (0, "gone"))[1]) for path in paths}

    def _listed(self) -> list[str]:
        if not self._path:
            return []
        found = (os.path.join(folder, name) for folder, *names in os.walk(self._path) for name in sum(names, []))
        return [self._path, *islice(found, _MAX_FILES)]


def _text_of(path: str) -> str:
    # Closing a database's file in any other way would drop the process's locks on it.
    if path in databases:
        return str(sqlite.tables_at(path))
    if not os.path.isfile(path) or path.rpartition("-")[0] in databases:
        return ""
    with open(path, "rb") as file:
        return digest(file.read(_MAX_BYTES))
