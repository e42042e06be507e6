"""A plugin that narrows pytest to a batch's files, and reports each with its trace as it finishes.

pytest gets no file as an argument, which would override `collect_ignore`: it collects the whole project, since
any module may act on others as it loads, and the tests of the other files are then deselected.
"""

from __future__ import annotations

import os
from collections import Counter, defaultdict
from pathlib import Path
from types import ModuleType
from typing import Any, Generator

import pytest

from . import files, loader, unused_snapshots
from .channel import Channel
from .failures import details_of, failure_from
from .fixtures import WideFixtures
from .listing import file_of, is_file, nothing_in
from .private import fixtures_of
from .probes import key_of
from .recorder import recorder
from .results import Result, failure_of
from .snapshots import snapshots_of
from .state.tracker import Tracker
from .traces import Traces

Wrapper = Generator[None, Any, None]

_OF_PATHS = ("read:", "probed:", "written:")


class Batch:
    def __init__(self, channel: Channel, traces: Traces, tracker: Tracker, request: dict[str, Any]) -> None:
        self._tracker = tracker
        tracker.begin(request["files"])
        self.fixtures = WideFixtures(self._tracker)
        self._channel = channel
        self._traces = traces
        self._unsent = {file: Result() for file in request["files"]}
        #: The other files that do not load. At first, those whose import takes the process down.
        self._unloadable = set(request["passedOver"])
        self._collected: set[str] = set()
        #: The files whose tests have begun, in order.
        self._begun: dict[str, None] = {}
        self._failed_after: dict[str, list[str]] = {}
        self._needs: defaultdict[str, set[str]] = defaultdict(set)
        #: By path, the last file whose tests wrote it.
        self._writers: dict[str, str] = {}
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
            self._tracker.note_hooks(path, vars(plugin))

    @pytest.hookimpl(hookwrapper=True)
    def pytest_collection(self) -> Wrapper:
        recorder.listener = self._tracker
        yield
        # No file would stand for a conftest that has none below it.
        folders = {str(folder) for file in self._collected for folder in Path(file).parents}
        conftests = [one for one in loader.loaded if os.path.basename(one) == "conftest.py"]
        self._common |= {key_of(one, 0) for one in conftests if os.path.dirname(one) not in folders}
        self._tracker.touch()

    @pytest.hookimpl(tryfirst=True, specname="pytest_make_collect_report")
    def pytest_pass_over(self, collector: pytest.Collector) -> pytest.CollectReport | None:
        return nothing_in(collector) if is_file(collector) and str(collector.path) in self._unloadable else None

    @pytest.hookimpl(hookwrapper=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> Wrapper:
        path = str(collector.path)
        is_folder = not any(map(is_file, collector.listchain()))
        if is_file(collector):
            self._collected.add(path)
            self._channel.send("began", file=path)
        files.written.clear()
        before = recorder.switch(set() if is_folder else self._facts[path])
        report = (yield).get_result()
        facts = recorder.switch(before)
        if is_folder:
            # A folder's conftest is charged to the files below it.
            self._common |= {one for one in facts if not one.startswith(("code:0:", "import:"))}
        if report.failed and getattr(report, "call", None):
            report.livetest_details = failure_from(report.call.excinfo.value)
        folder = os.path.dirname(path) if is_folder and path.endswith("__init__.py") else path
        if not report.passed or not is_folder:
            for file in [one for one in self._unsent if one.startswith(folder + os.sep)] if is_folder else [path]:
                if file in self._unsent:
                    self._unsent[file].add(report)
                    self._facts[file] |= facts
        if report.failed and not any(one == path or one.startswith(folder + os.sep) for one in self._unsent):
            # Its failure is its own result, and must not stop this batch under `-x`.
            self._unloadable.add(path)
            report.outcome, report.longrepr = "passed", None

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_collection_modifyitems(self, config: pytest.Config, items: list[pytest.Item]) -> Wrapper:
        yield
        others = [one for one in items if file_of(one) not in self._unsent]
        if others:
            items[:] = [one for one in items if file_of(one) in self._unsent]
            config.hook.pytest_deselected(items=others)
            unused_snapshots.narrow(config, self._unsent, others)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Wrapper:
        self._left = Counter(map(file_of, session.items))
        self._done = [file for file in self._unsent if not self._left[file]]
        yield
        self._tracker.switch(None)
        self._has_bailed = bool(session.shouldfail or session.shouldstop)

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Wrapper:
        file = file_of(item)
        self._tracker.switch(file)
        # The last file waits for the end of the session, which may yet fail, and so does a fixture's last user.
        for done in [one for one in self._done if one not in self.fixtures.last_users.values()]:
            self._done.remove(done)
            self._send(done)
        self._begun[file] = None
        if file != self._file:
            files.written.clear()
        self._item, self._file = item, file
        self.fixtures.released.clear()
        self._channel.send("began", file=file, test=item.nodeid.partition("::")[2])
        before = recorder.switch(set())
        outcome = yield
        self._take(file, recorder.switch(before))
        if self._left and not outcome.excinfo:
            self._left[file] -= 1
            if not self._left[file]:
                self._done.append(file)

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, item: pytest.Item, call: Any) -> Wrapper:
        self._tracker.touch()
        if call.when != "teardown":
            self.fixtures.use(fixtures_of(item), self._file)
        outcome = yield
        if call.excinfo and not outcome.excinfo and outcome.get_result().failed:
            outcome.get_result().livetest_details = details_of(call.excinfo.value)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if self._file in self._unsent:
            self._unsent[self._file].add(report, self._item)
        if report.failed:
            self._failed_after[self._file] = [one for one in self._begun if one != self._file]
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
                # Any file of the session may be the cause.
                self._failed_after[file] = [one for one in self._begun if one != file]
            self._send(file)
        if self._has_bailed or (self._left is None and is_explained):
            for file in [file for file, result in self._unsent.items() if result.failures]:
                self._send(file)
            self._channel.send("bailed")
        elif self._stop:
            self._channel.send("broken", failure={"message": self._stop})

    def _take(self, file: str, facts: set[str]) -> None:
        """Takes one test's facts. What it reads may be another file's work, as in pytest's temporary folder."""
        self._facts[file] |= facts
        uses = [(fact, *fact.split(":", 1)) for fact in facts if fact.startswith(_OF_PATHS)]
        for _, kind, path in uses:
            writer = self._writers.get(path, file)
            if kind != "written" and writer != file:
                self._needs[file].add(writer)
                self._facts[file] |= self._facts[writer]
        of_fixtures = [recorder.links[f"fixture:{name}"] for name in self.fixtures.last_users]
        for fact, kind, path in uses:
            if kind == "written" and not any(fact in one for one in of_fixtures) and os.path.isfile(path):
                self._writers[path] = file

    def _send(self, file: str) -> None:
        result = self._unsent.pop(file)
        self._has_failed |= bool(result.failures)
        own = [file, *(str(folder / "conftest.py") for folder in Path(file).parents)]
        recorder.switch(recorder.sink)
        facts = self._facts[file] | self._common | {key_of(one, 0) for one in own if one in loader.loaded}
        facts.add(f"collected:{file}")
        # What tests write is in the inputs of those that read it.
        facts |= {one for one in tuple(recorder.shared) if one.partition(":")[2] not in self._writers}
        trace = self._traces.of(facts)
        if self._item:
            self._needs[file].update(unused_snapshots.neighbour_for(self._item.config, file, self._collected))
        trace["sharing"] = {
            **self._tracker.described(file, recorder.reach(facts)),
            "needs": sorted(self._needs[file]),
            "failedAfter": self._failed_after.get(file, []),
            "unloadable": sorted(self._unloadable),
        }
        described = result.described()
        if snapshots := self._item and snapshots_of(self._item.config, file, bool(result.failures)):
            described["snapshots"] = snapshots
        self._channel.send("report", file=file, result=described, trace=trace)
