"""A plugin that gives pytest-django test databases of our own, so that no other run in the project meets them.

A batch may be killed at any moment. So `--reuse-db` keeps only a database whose last session ended properly, with
the schema as it is now: a marker file says so.
"""

from __future__ import annotations

import contextlib
import os
import re
import sys
from glob import escape, glob
from pathlib import Path
from typing import Any
from zlib import crc32

import pytest

from .outline import digest
from .wrappers import drop_frame

# PostgreSQL cuts a longer name without a word. MySQL allows 64.
_MAX_NAME_BYTES = 63

# The server goes on with a killed client's query, and will not drop a database until that ends.
_END_CONNECTIONS = """
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE pid <> pg_backend_pid() AND (datname = %s OR state = 'active' AND position(%s in query) = 1)
"""


class OwnDatabases:
    def __init__(self, folder: str, runner: str) -> None:
        """`folder` is for the markers, and for SQLite's files."""
        engine = os.environ.get("LIVETEST_ID")
        self._suffix = engine and re.sub(r"\W", "_", f"_{engine}_{runner}", flags=re.ASCII)
        self._folder = Path(folder)
        self._schema: str | None = None
        self._markers: list[Path] = []

    @pytest.hookimpl(tryfirst=True)
    def pytest_fixture_setup(self, fixturedef: Any) -> None:
        if fixturedef.argname != "django_db_setup" or not self._suffix or self._schema is not None:
            return
        apps = getattr(sys.modules.get("django.apps"), "apps", None)
        if apps and apps.ready:
            self._schema = _schema_of(apps)
            for connection in sys.modules["django.db"].connections.all():
                # Oracle's tests get a user, and no database.
                if connection.vendor != "oracle":
                    self._take_over(connection)

    @pytest.hookimpl(trylast=True)
    def pytest_sessionfinish(self) -> None:
        for marker in self._markers:
            with contextlib.suppress(OSError):
                marker.write_text(str(self._schema))

    def _take_over(self, connection: Any) -> None:
        """Only a database that Django makes gets another name, and not one that the project's own fixture names."""
        plain = connection.creation.create_test_db

        def create_test_db(*arguments: Any, **options: Any) -> Any:
            del connection.creation.create_test_db
            marker = self._rename(connection)
            if marker and not self._take_marker(marker):
                options["keepdb"] = False
                _end_connections(connection)
            try:
                name = plain(*arguments, **options)
            except BaseException as error:
                drop_frame(error)
                raise
            self._markers += [marker] if marker else []
            return name

        connection.creation.create_test_db = create_test_db

    def _rename(self, connection: Any) -> Path | None:
        """Returns the database's marker, or None if no other process could reach the database anyway."""
        settings = connection.settings_dict
        name = str(settings["TEST"].get("NAME") or "")
        if connection.vendor == "sqlite":
            if not name or connection.creation.is_in_memory_db(name):
                return None
            name = str(self._folder / f"{digest(os.fsencode(name))[:8]}{self._suffix}.sqlite3")
        else:
            name = _with_suffix(name or f"test_{settings['NAME'] or ''}", str(self._suffix))
        self._folder.mkdir(parents=True, exist_ok=True)
        settings["TEST"]["NAME"] = name
        return self._folder / digest(ascii([settings["ENGINE"], settings["HOST"], settings["PORT"], name]).encode())

    def _take_marker(self, marker: Path) -> bool:
        """Whether the database can be used as it is. From now on it is in use, and has no marker."""
        try:
            schema = marker.read_text()
            marker.unlink()
        except OSError:
            return False
        return schema == self._schema


def _with_suffix(name: str, suffix: str) -> str:
    whole = (name + suffix).encode()
    if len(whole) <= _MAX_NAME_BYTES:
        return name + suffix
    # Two long names may differ only in what is cut.
    end = f"{suffix[:20]}_{crc32(whole):08x}"
    return name.encode()[: _MAX_NAME_BYTES - len(end)].decode(errors="ignore") + end


def _schema_of(apps: Any) -> str:
    """A fingerprint of the tables and the migrations. The user's own `--create-db` never reaches our databases."""
    options = ("column", "max_length", "max_digits", "decimal_places", "null", "unique", "db_index", "related_model")
    tables = [
        (meta.db_table, meta.unique_together, meta.constraints, meta.indexes)
        + tuple([type(one).__name__, *(getattr(one, name, None) for name in options)] for one in meta.local_fields)
        for meta in (model._meta for model in apps.get_models(include_auto_created=True))
    ]
    files = [
        one for app in apps.get_app_configs() for one in glob(os.path.join(escape(app.path), "migrations", "*.py"))
    ]
    return digest(ascii([tables, [(one, os.stat(one).st_mtime_ns) for one in sorted(files)]]).encode())


def _end_connections(connection: Any) -> None:
    if connection.vendor != "postgresql":
        return
    name = connection.settings_dict["TEST"]["NAME"]
    # Django has no public way to reach the server outside a database. If this fails, Django tells what is wrong.
    with contextlib.suppress(Exception), connection._nodb_cursor() as cursor:
        cursor.execute(_END_CONNECTIONS, [name, f"CREATE DATABASE {connection.ops.quote_name(name)}"])
