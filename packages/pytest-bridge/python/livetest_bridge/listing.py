"""A plugin that lets pytest find its test files, and imports none of them."""

from __future__ import annotations

import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

import pytest

from .channel import Channel
from .places import PACKAGES
from .recorder import recorder
from .results import failure_of
from .traces import Traces
from .unused_snapshots import has_orphans
from .whole_run import coverage_of


def is_file(collector: object) -> bool:
    """In pytest 7 a package is a file too."""
    return isinstance(collector, pytest.File) and not isinstance(collector, pytest.Package)


def nothing_in(collector: pytest.Collector) -> pytest.CollectReport:
    return pytest.CollectReport(collector.nodeid, "passed", None, [])


class Listing:
    def __init__(self, channel: Channel, traces: Traces, options: Namespace) -> None:
        """`options` are those that the user gave."""
        self._channel = channel
        self._traces = traces
        self._preloaded = [name for name in sys.modules if "." not in name]
        self._options = options
        self._files: dict[str, None] = {}
        self._folders: set[Path] = set()
        self._failures: list[dict[str, Any]] = []

    @pytest.hookimpl(tryfirst=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> pytest.CollectReport | None:
        self._folders.add(collector.path if collector.path.is_dir() else collector.path.parent)
        if not is_file(collector):
            return None
        self._files[str(collector.path)] = None
        return nothing_in(collector)

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            self._failures.append(failure_of(report))

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        config = session.config
        relay = config.pluginmanager.hook
        hooks = [*relay.pytest_collect_file.get_hookimpls(), *relay.pytest_ignore_collect.get_hookimpls()]
        has_hooks = any(not one.function.__module__.startswith("_pytest.") for one in hooks)
        plugins = config.pluginmanager.get_plugins()
        ignores = any(hasattr(one, "collect_ignore") or hasattr(one, "collect_ignore_glob") for one in plugins)
        if not self._failures:
            self._channel.send(
                "listed",
                files=list(self._files),
                python=sys.version.split()[0],
                executable=sys.executable,
                pytest=pytest.__version__,
                ini=config.inipath and str(config.inipath),
                packages=PACKAGES,
                preloaded=self._preloaded,
                collectsAnyFile=has_hooks or bool(config.getoption("doctestglob", None)),
                collectsSources=config.getoption("doctestmodules", False),
                trace=self._traces.of(set(recorder.switch(recorder.sink))) if has_hooks or ignores else None,
                hasOrphanSnapshots=has_orphans(config, self._folders, self._files),
                coverage=coverage_of(self._options),
            )
        return True

    def finish(self, _status: int, failure: dict[str, Any] | None) -> None:
        for one in filter(None, [failure, *self._failures]):
            self._channel.send("broken", failure=one)


def file_of(item: pytest.Item) -> str:
    return str(next(filter(is_file, item.listchain()), item).path)
