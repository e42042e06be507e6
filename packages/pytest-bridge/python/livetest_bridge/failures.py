"""Describes an exception: the project's frames with their variables, and the exceptions behind it."""

from __future__ import annotations

import contextlib
import linecache
import os
from itertools import islice
from traceback import format_exception_only
from types import FrameType, TracebackType
from typing import Any, Iterator

from .places import role_of
from .variables import variables_of

_MAX_CAUSES = 10


def failure_from(error: BaseException) -> dict[str, Any]:
    """For an error outside any test. pytest wraps the errors of imports in its own."""
    is_wrapper = type(error).__module__.startswith("_pytest.")
    cause = (error.__cause__ or error) if is_wrapper else error
    return {"message": _message_of(cause), **details_of(cause)}


def details_of(error: BaseException) -> dict[str, Any]:
    """All but the message, which for a test is pytest's to write."""
    shown: set[FrameType] = set()
    stack = _stack_of(error, shown)
    causes = [
        {"relation": relation, "message": _message_of(one), "stack": _stack_of(one, shown)}
        for relation, one in islice(_behind(error, {id(error)}), _MAX_CAUSES)
    ]
    return {"stack": stack, "causes": causes}


def _behind(error: BaseException, seen: set[int]) -> Iterator[tuple[str, BaseException]]:
    held: list[tuple[str, BaseException | None]] = [("cause", error.__cause__)]
    if not error.__suppress_context__:
        held.append(("context", error.__context__))
    # Before Python 3.11, groups come from a package.
    if any(kind.__name__ == "BaseExceptionGroup" for kind in type(error).__mro__):
        held += [("member", one) for one in getattr(error, "exceptions", ())]
    for relation, one in held:
        if one is not None and id(one) not in seen:
            seen.add(id(one))
            yield relation, one
            yield from _behind(one, seen)


def _message_of(error: BaseException) -> str:
    if isinstance(error, SyntaxError) and _is_own(error.filename) and error.lineno:
        return f"{type(error).__name__}: {error.msg}"
    return "".join(format_exception_only(type(error), error))


def _stack_of(error: BaseException, shown: set[FrameType]) -> list[dict[str, Any]]:
    """Innermost first. The first frame and the last, which is the test, have their variables unless `shown` did."""
    entries: list[TracebackType] = []
    entry = error.__traceback__
    while entry:
        if entry.tb_lineno and _is_own(entry.tb_frame.f_code.co_filename):
            entries.append(entry)
        entry = entry.tb_next
    entries = [one for one in entries if not _is_hidden(one.tb_frame)] or entries

    stack: list[dict[str, Any]] = []
    if isinstance(error, SyntaxError) and _is_own(error.filename) and error.lineno:
        stack.append({"file": error.filename, "line": error.lineno, "column": error.offset})
    for entry in reversed(entries):
        frame, name = entry.tb_frame, entry.tb_frame.f_code.co_name
        described: dict[str, Any] = {
            "file": frame.f_code.co_filename,
            "line": entry.tb_lineno,
            "column": _column_of(entry),
        }
        if name != "<module>":
            described["name"] = name
            if entry in (entries[0], entries[-1]) and frame not in shown:
                shown.add(frame)
                # The test's mocks are still in place, and may break anything.
                with contextlib.suppress(Exception):
                    described["locals"] = variables_of(frame)
        stack.append(described)
    return stack


def _is_own(file: str | None) -> bool:
    return bool(file and role_of(file) == "own" and os.path.isfile(file))


def _is_hidden(frame: FrameType) -> bool:
    """A helper asks pytest to point at its caller."""
    return any(names.get("__tracebackhide__") is True for names in (frame.f_locals, frame.f_globals))


def _column_of(entry: TracebackType) -> int | None:
    """Where the part of the line that raised begins, in UTF-16 units. Python knows since 3.11, in bytes."""
    code: Any = entry.tb_frame.f_code
    if not hasattr(code, "co_positions") or entry.tb_lasti < 0:
        return None
    line, _, offset, _ = next(islice(code.co_positions(), entry.tb_lasti // 2, None), [None] * 4)
    if line != entry.tb_lineno or not offset:
        return None
    before = linecache.getline(code.co_filename, line).encode()[:offset].decode(errors="replace")
    # A mark under the start of the line would add nothing.
    return len(before.encode("utf-16-le")) // 2 + 1 if before.strip() else None
