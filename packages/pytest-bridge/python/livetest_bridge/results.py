"""Turns pytest's reports into one result for each file."""

from __future__ import annotations

from typing import Any


class Result:
    def __init__(self) -> None:
        self.failures: list[dict[str, Any]] = []
        self._outcomes: dict[object, str] = {}
        self._seconds = 0.0
        self._seconds_of: dict[object, float] = {}

    def add(self, report: Any, test: object = None) -> None:
        """Takes the report of one phase of a test, or of a collector."""
        self._seconds += getattr(report, "duration", 0)
        self._seconds_of[test] = self._seconds_of.get(test, 0) + getattr(report, "duration", 0)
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
        }


def name_of(test: object) -> str:
    nodeid = str(getattr(test, "nodeid", test))
    return nodeid.partition("::")[2] or nodeid


def failure_of(report: Any) -> dict[str, Any]:
    shown = report.longrepr
    crash = getattr(shown, "reprcrash", None)
    message = crash.message if crash else getattr(shown, "errorstring", None) or report.longreprtext
    details = getattr(report, "livetest_details", {})
    for location, _ in getattr(shown, "reprlocation_lines", ())[:1]:
        details = {"stack": [{"file": str(location.path), "line": location.lineno or 1}]}
    # A fixture that is missing.
    if getattr(shown, "firstlineno", None) is not None:
        details = {"stack": [{"file": str(shown.filename), "line": shown.firstlineno + 1}]}
    if report.when == "collect":
        # With a place, pytest's own text is mostly the frames of the import system.
        return {"message": message, **(details if details.get("stack") else {})}
    name = report.head_line if hasattr(report, "context") else report.nodeid.partition("::")[2]
    lead = "" if report.when == "call" else f"Error in {report.when}: "
    return {"test": name or report.nodeid, "message": lead + message, **details}
