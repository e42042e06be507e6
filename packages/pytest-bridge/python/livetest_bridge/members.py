"""Makes a broken hook fail closed: the tests that ran with it are untraced, and the reason names it."""

from __future__ import annotations

import contextlib
import os
from typing import Any, Callable

from .recorder import recorder

_NAME = "livetest-probe"
_PATH = os.path.abspath(os.sep + _NAME)

#: By hook, the fact that each of these statements must leave. A newer Python may run one in native code.
_PROBES = {
    "os._Environ": (f"env:{_NAME}", ["os.environ[name]", "os.getenv(name)", "name in os.environ"]),
    "os._Environ.__iter__": ("env:", ["os.environ.copy()", "dict(os.environ)", "list(os.environ.items())"]),
    "os.stat": (
        f"probed:{_PATH}",
        ["os.path.exists(path)", "os.path.isfile(path)", "os.path.isdir(path)", "os.path.getsize(path)"],
    ),
    "os.lstat": (f"probed:{_PATH}", ["os.path.lexists(path)", "os.path.islink(path)"]),
    "os.access": (f"probed:{_PATH}", ["os.access(path, os.R_OK)"]),
    "pathlib.Path.stat": (
        f"probed:{_PATH}",
        [f"Path(path).{method}()" for method in ("stat", "lstat", "exists", "is_file", "is_dir")],
    ),
    "the audit event open": (f"read:{_PATH}", ["open(path)", "Path(path).read_bytes()"]),
    "the audit event os.listdir": (f"listed:{_PATH}", ["os.listdir(path)"]),
    "the audit event os.scandir": (f"listed:{_PATH}", ["os.scandir(path)"]),
    "builtins.__import__": ("import:sys", ["import sys"]),
    "importlib.import_module": ("import:sys", ["importlib.import_module('sys')"]),
}


def note_broken(hook: str) -> None:
    recorder.mark(f"opaque:cannot be traced (broken hook: {hook})")


def guarded(hook: str, observe: Callable[..., None]) -> Callable[..., None]:
    """An error of the observer loses the trace, and never reaches the test."""

    def call(*arguments: Any) -> None:
        try:
            observe(*arguments)
        except Exception:
            note_broken(hook)

    return call


def broken_hooks() -> list[str]:
    """Tries each installed hook as a test would reach it."""
    names: dict[str, Any] = {"name": _NAME, "path": _PATH}
    plain_mark = recorder.mark

    def facts_of(statement: str) -> set[str]:
        facts: set[str] = set()
        recorder.mark = facts.add
        # Under this file name, it counts as the project's code.
        with contextlib.suppress(Exception):
            exec(compile(statement, "<probe>", "exec"), names)
        recorder.mark = plain_mark
        return facts

    facts_of("import importlib, os; from pathlib import Path")
    return [
        hook for hook, (fact, statements) in _PROBES.items() if any(fact not in facts_of(one) for one in statements)
    ]
