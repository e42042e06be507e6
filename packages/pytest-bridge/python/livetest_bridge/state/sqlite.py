"""Reads the rows that a test file leaves in a SQLite database, through a connection that stays open."""

from __future__ import annotations

import sys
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
    native = sys.modules["_sqlite3"]
    count, rows = _last.get(id(connection), (-1, {}))
    try:
        if count != connection.total_changes:
            # Not `connection.cursor()`, which a subclass may watch and which would pass on its `row_factory`.
            cursor = native.Cursor(connection)
            names = cursor.execute("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name").fetchall()
            quoted = [name.replace('"', '""') for (name,) in names if not name.startswith("sqlite_")]
            tables = [(one, cursor.execute(f'SELECT * FROM "{one}" LIMIT {_MAX_ROWS}').fetchall()) for one in quoted]
            rows = {f"{name} {len(found)}": digest(ascii(found).encode()) for name, found in tables if found}
            _last[id(connection)] = connection.total_changes, rows
    except Exception:
        # It is closed, or belongs to another thread.
        pass
    return rows
