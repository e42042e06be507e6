"""Records each import, also that of a module which is loaded already."""

from __future__ import annotations

import builtins
import importlib
from sys import modules
from typing import Any, Callable

from .recorder import recorder


def install() -> None:
    plain_import = builtins.__import__
    plain_import_module = importlib.import_module

    def __import__(name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0) -> Any:
        full = _absolute(name, level, globals and globals.get("__package__")) if level else name
        fact = f"import:{full}"
        recorder.mark(fact)
        # What a library reads as it loads goes to all who import it.
        is_first = full not in modules
        if is_first:
            recorder.open(fact, is_import=True)
        try:
            module = plain_import(name, globals, locals, fromlist, level)
        finally:
            if is_first:
                recorder.close(fact, is_import=True)
        if fromlist and "__path__" in (names := getattr(module, "__dict__", ())):
            for one in names.get("__all__", ()) if "*" in fromlist else fromlist:  # type: ignore[union-attr]
                if one not in names or f"{full}.{one}" in modules:
                    recorder.mark(f"{fact}.{one}")
        return module

    def import_module(name: str, package: str | None = None) -> Any:
        bare = name.lstrip(".")
        recorder.mark(f"import:{name if bare == name else _absolute(bare, len(name) - len(bare), package)}")
        return plain_import_module(name, package)

    builtins.__import__ = _as_import_system(__import__, builtins)
    importlib.import_module = _as_import_system(import_module, importlib)


def _absolute(name: str, level: int, package: str | None) -> str:
    base = (package or "").rsplit(".", level - 1)[0]
    return f"{base}.{name}" if name else base


def _as_import_system(function: Callable[..., Any], home: Any) -> Callable[..., Any]:
    """A warning's `stacklevel` passes over frames with such a file name, and pickle looks a function up by name."""
    function.__code__ = function.__code__.replace(co_filename="<frozen importlib._bootstrap livetest>")
    function.__module__, function.__qualname__ = home.__name__, function.__name__
    return function
