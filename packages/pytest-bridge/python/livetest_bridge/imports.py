"""Records each import, also that of a module which is loaded already."""

from __future__ import annotations

import builtins
import importlib
from os.path import abspath
from sys import _getframe, modules
from types import FrameType, FunctionType
from typing import Any, Callable

from .holding import HELD
from .members import guarded
from .places import file_of, role_of
from .recorder import recorder
from .wrappers import drop_frame, wrap

# pytest's collector, whose use of a module is noted elsewhere, and those that only ask where a package's files are.
_HOLDING_NONE = ("_pytest.pathlib", "importlib.resources", "importlib._common", "importlib_resources")

#: By module, a hook to install once that has loaded. To import it ourselves would cost time, and a test could tell.
AFTER_IMPORT: dict[str, Callable[[], None]] = {}


def install() -> None:
    plain_import = builtins.__import__
    plain_import_module = importlib.import_module
    note_statement = guarded("builtins.__import__", _note_statement)
    note_call = guarded("importlib.import_module", _note_call)

    def __import__(*arguments: Any, **options: Any) -> Any:
        try:
            full, importer, fromlist = _wanted_by_statement(*arguments, **options)
        except Exception:
            # The plain function has its own words for what is wrong with the call.
            full, importer, fromlist = "", None, None
        fact = f"import:{full}"
        recorder.mark(fact)
        # What a library reads as it loads goes to all who import it.
        is_first = full not in modules
        if is_first:
            recorder.open(fact, is_import=True)
        try:
            module = plain_import(*arguments, **options)
        except BaseException as error:
            drop_frame(error)
            raise
        finally:
            if is_first:
                recorder.close(fact, is_import=True)
        note_statement(full, module, importer, fromlist)
        return module

    def import_module(*arguments: Any, **options: Any) -> Any:
        try:
            full = _wanted_by_call(*arguments, **options)
        except Exception:
            full = ""
        recorder.mark(f"import:{full}")
        try:
            module = plain_import_module(*arguments, **options)
        except BaseException as error:
            drop_frame(error)
            raise
        note_call(full, _getframe().f_back)
        recorder.end_import()
        return module

    wrap(builtins, "__import__", _as_import_system(__import__))
    wrap(importlib, "import_module", _as_import_system(import_module))


def _wanted_by_statement(
    name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
) -> tuple[str, Any, Any]:
    return _absolute(name, level, globals and globals.get("__package__")) if level else str(name), globals, fromlist


def _wanted_by_call(name: str, package: str | None = None) -> str:
    bare = name.lstrip(".")
    return name if bare == name else _absolute(bare, len(name) - len(bare), package)


def _note_statement(full: str, module: Any, importer: Any, fromlist: Any) -> None:
    _install_hook(full)
    role = _role_of_code(importer)
    # Native code gives a list. An empty one is pickle's, which looks up one name of this very module.
    if fromlist == [] and role == "own" and not (file := file_of(full) or "").endswith("__init__.py"):
        recorder.mark(f"collected:{file and abspath(file)}")
    elif type(fromlist) is list or role != "own":
        _hand_out(full, role)
    if fromlist and "__path__" in (names := getattr(module, "__dict__", ())):
        for one in names.get("__all__", ()) if "*" in fromlist else fromlist:  # type: ignore[union-attr]
            if one not in names or f"{full}.{one}" in modules:
                recorder.mark(f"import:{full}.{one}")


def _install_hook(name: str) -> None:
    if name in AFTER_IMPORT:
        AFTER_IMPORT.pop(name)()


def _note_call(full: str, frame: FrameType | None) -> None:
    _install_hook(full)
    importer = frame.f_globals if frame else {}
    if not str(importer.get("__name__")).startswith(_HOLDING_NONE):
        _hand_out(full, _role_of_code(importer))


def _role_of_code(names: Any) -> str:
    file = names and names.get("__file__")
    return role_of(file) if isinstance(file, str) else "standard"


def _hand_out(name: str, role: str) -> None:
    """Code that has no outline gets this module."""
    file = file_of(name)
    if file and role_of(file) == "own":
        recorder.mark(HELD)
        # A framework keeps its settings for later files too.
        if role == "package":
            recorder.links[f"import:{name}"].add(HELD)
            recorder.shared.add(f"import:{name}")


def _absolute(name: str, level: int, package: str | None) -> str:
    base = (package or "").rsplit(".", level - 1)[0]
    return f"{base}.{name}" if name else base


def _as_import_system(function: Callable[..., Any]) -> Callable[..., Any]:
    """A warning's `stacklevel`, and code that looks for its importer, pass over the frames of this file and module."""
    code = function.__code__.replace(co_filename="<frozen importlib._bootstrap>")
    return FunctionType(
        code, {**function.__globals__, "__name__": "importlib._bootstrap"}, closure=function.__closure__
    )
