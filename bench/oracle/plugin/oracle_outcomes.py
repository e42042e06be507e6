"""A pytest plugin that writes each test file's outcome, as JSON, to the file that ORACLE_OUTCOMES names."""

import json
import os

# Taken out, so that a pytest which a test starts does not write there too.
TARGET = os.environ.pop("ORACLE_OUTCOMES")
states = {}


def pytest_runtest_logreport(report):
    file = report.nodeid.partition("::")[0]
    if states.get(file) != "failed":
        states[file] = "failed" if report.failed else "passed"


def pytest_collectreport(report):
    if not report.passed:
        pytest_runtest_logreport(report)


def pytest_sessionfinish():
    with open(TARGET, "w", encoding="utf8") as target:
        json.dump(states, target)
