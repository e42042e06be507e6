"""Turns pytest's reports into one result for each file."""

from __future__ import annotations

import os
from traceback import format_exception_only, walk_tb
from typing import Any

from .places import role_of


class Result:
    def __init__(self) -> None:
        self.failures: list[dict[str, Any]] = []
        self._outcomes: dict[object, str] = {}
        self._seconds = 0.0
        self._seconds_of: dict[object, float] = {}
        self._output: list[str] = []

    def add(self, report: Any, test: object = None) -> None:
        """Takes the report of one phase of a test, or of a collector."""
        self._seconds += getattr(report, "duration", 0)
        self._seconds_of[test] = self._seconds_of.get(test, 0) + getattr(report, "duration", 0)
        if report.when in ("teardown", "collect"):
            self._output += [text for title, text in report.sections if title.startswith("Captured")]
        if report.failed:
            self.fail(failure_of(report), test)
        elif report.skipped or (report.passed and report.when == "call"):
            key = test or report.nodeid
            if self._outcomes.get(key) != "failed":
                self._outcomes[key] = report.outcome

    def fail(self, failure: dict[str, Any], test: object = None) -> None:
        self.failures.append(failure)
        if test:
            self._outcomes[test] = "failed"

    def described(self) -> dict[str, Any]:
        outcomes = list(self._outcomes.values())
        return {
            "counts": {one: outcomes.count(one) for one in ("passed", "failed", "skipped")},
            "failures": self.failures,
            "tests": [
                {"name": name_of(test), "status": outcome, "durationMs": self._seconds_of.get(test, 0) * 1000}
                for test, outcome in self._outcomes.items()
            ],
            "durationMs": self._seconds * 1000,
            "output": "".join(self._output),
        }


def name_of(test: object) -> str:
    nodeid = str(getattr(test, "nodeid", test))
    return nodeid.partition("::")[2] or nodeid


def failure_of(report: Any) -> dict[str, Any]:
    shown = report.longrepr
    crash = getattr(shown, "reprcrash", None)
    message = crash.message if crash else getattr(shown, "errorstring", None) or report.longreprtext
    place = getattr(report, "livetest_place", None)
    for location, _ in getattr(shown, "reprlocation_lines", ())[:1]:
        place = {"file": str(location.path), "line": location.lineno or 1}
    if report.when == "collect":
        return {"message": message, "place": place}
    name = report.head_line if hasattr(report, "context") else report.nodeid.partition("::")[2]
    lead = "" if report.when == "call" else f"Error in {report.when}: "
    return {"test": name or report.nodeid, "message": lead + message, "place": place}


def failure_from(error: BaseException) -> dict[str, Any]:
    cause = error.__cause__ or error
    return {"message": "".join(format_exception_only(type(cause), cause)), "place": place_of(cause)}


def place_of(error: BaseException) -> dict[str, Any] | None:
    """The innermost line of the project's own code. pytest wraps the errors of imports in its own."""
    for one in filter(None, (error, error.__cause__)):
        lines: list[tuple[Any, Any]] = [(frame.f_code.co_filename, line) for frame, line in walk_tb(one.__traceback__)]
        if isinstance(one, SyntaxError):
            lines.append((one.filename, one.lineno))
        for file, line in reversed(lines):
            if file and line and role_of(file) == "own" and os.path.isfile(file):
                return {"file": file, "line": line}
    return None
