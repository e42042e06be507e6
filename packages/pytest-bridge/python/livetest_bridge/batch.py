"""A plugin that narrows pytest to a batch's files, and reports each with its trace as it finishes.

pytest gets no file as an argument, which would override `collect_ignore`: it collects as it always does, in its
own order, and is told to pass over the rest.
"""

from __future__ import annotations

import os
from collections import Counter, defaultdict
from pathlib import Path
from types import ModuleType
from typing import Any, Generator

import pytest

from . import files, loader
from .channel import Channel
from .fixtures import WideFixtures
from .listing import is_file, nothing_in
from .private import fixtures_of
from .probes import key_of
from .recorder import recorder
from .results import Result, failure_from, failure_of, place_of
from .traces import Traces

Wrapper = Generator[None, Any, None]


class Batch:
    def __init__(self, channel: Channel, traces: Traces, wanted: list[str], twins: list[str]) -> None:
        self.fixtures = WideFixtures()
        self._channel = channel
        self._traces = traces
        self._unsent = {file: Result() for file in wanted}
        self._collected = {*wanted, *twins}
        self._folders = {str(folder) for file in self._collected for folder in Path(file).parents}
        self._common = recorder.sink
        self._facts: defaultdict[str, set[str]] = defaultdict(set)
        #: By file, how many tests have yet to run. Unknown until collection has ended.
        self._left: Counter[str] | None = None
        self._done: list[str] = []
        self._item: pytest.Item | None = None
        self._file = ""
        self._stop: str | None = None
        self._has_bailed = self._has_failed = False

    def pytest_plugin_registered(self, plugin: object) -> None:
        """pytest lists a plugin's names, for hooks and fixtures."""
        file = isinstance(plugin, ModuleType) and vars(plugin).get("__file__")
        if file:
            path = os.path.abspath(file)
            recorder.links[key_of(path, 0)].add(f"collected:{path}")

    @pytest.hookimpl(tryfirst=True)
    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        path = str(collection_path)
        # pytest 7 knows a package by its `__init__.py`.
        is_needed = path in self._collected or path in self._folders or collection_path.name == "__init__.py"
        return None if is_needed else True

    @pytest.hookimpl(tryfirst=True, specname="pytest_make_collect_report")
    def pytest_pass_over(self, collector: pytest.Collector) -> pytest.CollectReport | None:
        return nothing_in(collector) if is_file(collector) and str(collector.path) not in self._collected else None

    @pytest.hookimpl(hookwrapper=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> Wrapper:
        path = str(collector.path)
        is_folder = not any(map(is_file, collector.listchain()))
        if is_file(collector) and path in self._unsent:
            self._channel.send("began", file=path)
        files.written.clear()
        before = recorder.switch(set() if is_folder else self._facts[path])
        report = (yield).get_result()
        facts = recorder.switch(before)
        if is_folder:
            # A folder's conftest is charged to the files below it.
            self._common |= {one for one in facts if not one.startswith(("code:0:", "import:"))}
        if report.failed and getattr(report, "call", None):
            cause = failure_from(report.call.excinfo.value)
            # pytest's own text for it is mostly the frames of the import system.
            if cause["place"] and isinstance(report.call.excinfo.value.__cause__, Exception):
                report.longrepr = cause["message"]
            report.livetest_place = place_of(report.call.excinfo.value)
        folder = os.path.dirname(path) if is_folder and path.endswith("__init__.py") else path
        if not report.passed or not is_folder:
            for file in [one for one in self._unsent if one.startswith(folder + os.sep)] if is_folder else [path]:
                if file in self._unsent:
                    self._unsent[file].add(report)
                    self._facts[file] |= facts

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        items[:] = [one for one in items if _file_of(one) in self._unsent]

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Wrapper:
        self._left = Counter(map(_file_of, session.items))
        self._done = [file for file in self._unsent if not self._left[file]]
        yield
        self._has_bailed = bool(session.shouldfail or session.shouldstop)

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Wrapper:
        # The last file waits for the end of the session, which may yet fail, and so does a fixture's last user.
        for file in [one for one in self._done if one not in self.fixtures.last_users.values()]:
            self._done.remove(file)
            self._send(file)
        file = _file_of(item)
        if file != self._file:
            files.written.clear()
        self._item, self._file = item, file
        self.fixtures.released.clear()
        self._channel.send("began", file=file, test=item.nodeid.partition("::")[2])
        before = recorder.switch(set())
        outcome = yield
        self._facts[file] |= recorder.switch(before)
        if self._left and not outcome.excinfo:
            self._left[file] -= 1
            if not self._left[file]:
                self._done.append(file)

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, item: pytest.Item, call: Any) -> Wrapper:
        if call.when != "teardown":
            self.fixtures.use(fixtures_of(item), self._file)
        outcome = yield
        if call.excinfo and not outcome.excinfo and outcome.get_result().failed:
            outcome.get_result().livetest_place = place_of(call.excinfo.value)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if self._file in self._unsent:
            self._unsent[self._file].add(report, self._item)
        if report.failed and report.when == "teardown":
            # pytest blames whichever test came last, which would pass when run by itself.
            for user in self.fixtures.released & (self._unsent.keys() - {self._file}):
                self._unsent[str(user)].fail({**failure_of(report), "test": None})

    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        self._stop = excinfo.exconly()

    def finish(self, status: int, failure: dict[str, Any] | None) -> None:
        if failure and self._left is None:
            for file, result in list(self._unsent.items()):
                result.fail(failure)
                self._channel.send("report", file=file, result=result.described())
            return
        is_explained = self._has_failed or any(one.failures for one in self._unsent.values())
        if not failure and not is_explained and status not in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED):
            failure = {"message": self._stop or f"pytest ended with exit code {status}, though no test failed"}
        for file in self._done:
            if failure:
                self._unsent[file].fail(failure)
            self._send(file)
        if self._has_bailed or (self._left is None and is_explained):
            for file in [file for file, result in self._unsent.items() if result.failures]:
                self._send(file)
            self._channel.send("bailed")
        elif self._stop:
            self._channel.send("broken", failure={"message": self._stop})

    def _send(self, file: str) -> None:
        result = self._unsent.pop(file)
        self._has_failed |= bool(result.failures)
        own = [file, *(str(folder / "conftest.py") for folder in Path(file).parents)]
        recorder.switch(recorder.sink)
        facts = self._facts.pop(file, set()) | self._common | {key_of(one, 0) for one in own if one in loader.loaded}
        facts.add(f"collected:{file}")
        self._channel.send("report", file=file, result=result.described(), trace=self._traces.of(facts))


def _file_of(item: pytest.Item) -> str:
    return str(next(filter(is_file, item.listchain()), item).path)
