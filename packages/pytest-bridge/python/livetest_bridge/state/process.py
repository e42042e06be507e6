"""Reads the settings of the process as a whole, which no module's objects show."""

from __future__ import annotations

import os
import sys
from typing import Any

from .objects import globals_of, names_of_instance, shape_of, without_runner


def variables() -> Any:
    return getattr(os.environ, "_data", {})


def read_process() -> dict[str, Any]:
    """By name. A setting that has its default is left out where importing its module would make it show."""
    found = {f"env:{os.fsdecode(name)}": value for name, value in variables().items()}
    found.pop("env:PYTEST_CURRENT_TEST", None)
    # pytest moves its own entries to the front again, so their order is left out.
    found.update({f"sys.path[{one}]": True for one in sys.path})
    found.update(_loggers())
    found["recursion limit"] = sys.getrecursionlimit()
    if globals_of("_socket") and sys.modules["_socket"].getdefaulttimeout() is not None:
        found["socket timeout"] = sys.modules["_socket"].getdefaulttimeout()
    if globals_of("_locale"):
        found["locale"] = sys.modules["_locale"].setlocale(sys.modules["_locale"].LC_ALL)
    if globals_of("_decimal"):
        now, default = map(_arithmetic, (sys.modules["_decimal"].getcontext(), sys.modules["_decimal"].DefaultContext))
        if now != default:
            found["decimal context"] = now
    try:
        return {**found, "cwd": os.getcwd()}
    except OSError:
        return found


def _arithmetic(context: Any) -> str:
    return f"{context.prec} {context.rounding} {[one.__name__ for one, is_set in context.traps.items() if is_set]}"


def _loggers() -> dict[str, str]:
    """Any lookup of a name makes a logger, so only those that have been configured count."""
    root = globals_of("logging").get("root")
    found = {}
    for name, logger in [("", root), *root.manager.loggerDict.copy().items()] if root else ():
        names = names_of_instance(logger)
        added = without_runner([*names.get("handlers", ()), *names.get("filters", ())])
        kinds = [kind for kind in (shape_of(type(one)).name for one in added) if kind != "NullHandler"]
        settings = names.get("level", 0), names.get("propagate", True), names.get("disabled", False), kinds
        if settings != (0, True, False, []):
            found[f"logger[{name}]"] = str(settings)
    return found
