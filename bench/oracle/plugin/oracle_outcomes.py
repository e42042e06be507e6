"""A pytest plugin that writes each test file's outcome, as JSON, to the file that ORACLE_OUTCOMES names."""

from __future__ import annotations

import json
import os

import pytest

# Taken out, so that a pytest which a test starts does not write there too.
TARGET = os.environ.pop("ORACLE_OUTCOMES")
states: dict[str, str] = {}


def pytest_runtest_logreport(report: pytest.TestReport | pytest.CollectReport) -> None:
    file = report.nodeid.partition("::")[0]
    if states.get(file) != "failed":
        states[file] = "failed" if report.failed else "passed"


def pytest_collectreport(report: pytest.CollectReport) -> None:
    if not report.passed:
        pytest_runtest_logreport(report)


def pytest_sessionfinish() -> None:
    with open(TARGET, "w", encoding="utf8") as target:
        json.dump(states, target)
