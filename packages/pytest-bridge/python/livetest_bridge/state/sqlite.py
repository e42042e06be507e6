"""Reads the rows that a test file leaves in a SQLite database."""

from __future__ import annotations

import sys
from contextlib import closing
from pathlib import Path
from typing import Any

from ..outline import digest
from .objects import bases_of

_MAX_ROWS = 10_000

#: By the id of a connection: its count of changed rows, and its tables at that count.
_last: dict[int, tuple[int, dict[str, str]]] = {}


def is_connection(value: object) -> bool:
    native = sys.modules.get("_sqlite3")
    return native is not None and any(one is native.Connection for one in bases_of(type(value)))


def tables_in(connection: Any) -> dict[str, str]:
    """By a table's name and size, a hash of its rows. Work that was rolled back, and an empty table, do not show."""
    count, rows = _last.get(id(connection), (-1, {}))
    try:
        if count != connection.total_changes:
            rows = _read(connection)
            _last[id(connection)] = connection.total_changes, rows
    except Exception:
        # It is closed, or belongs to another thread.
        pass
    return rows


def tables_at(path: str) -> dict[str, str] | None:
    """The same for a file. None if it is locked, or is no database."""
    native = sys.modules["_sqlite3"]
    try:
        with closing(native.connect(Path(path).as_uri() + "?mode=ro", timeout=0, uri=True)) as connection:
            return _read(connection)
    except native.Error:
        return None


def _read(connection: Any) -> dict[str, str]:
    # Not `connection.cursor()`, which a subclass may watch and which would pass on its `row_factory`.
    cursor = sys.modules["_sqlite3"].Cursor(connection)
    names = cursor.execute("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name").fetchall()
    quoted = [name.replace('"', '""') for (name,) in names if not name.startswith("sqlite_")]
    tables = [(one, cursor.execute(f'SELECT * FROM "{one}" LIMIT {_MAX_ROWS}').fetchall()) for one in quoted]
    return {f"{name} {len(found)}": digest(ascii(found).encode()) for name, found in tables if found}
