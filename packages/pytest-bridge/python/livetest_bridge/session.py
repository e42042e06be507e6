"""One session of pytest. It starts ahead of time, and waits just before the first `conftest.py` would load."""

from __future__ import annotations

import contextlib
import gc
import sys
import traceback
from copy import copy
from typing import Any, Generator

import pytest

from . import loader, private
from .batch import Batch
from .channel import Channel
from .failures import failure_from
from .listing import Listing
from .output import Output
from .overrides import override
from .recorder import recorder
from .snapshots import SnapshotUpdate
from .state.tracker import Tracker
from .traces import Traces

_INI_FILES = ("pytest.ini", "tox.ini", "setup.cfg")


class Session:
    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self._tracker = Tracker()
        self._job: Batch | Listing | None = None
        self._failure: dict[str, Any] | None = None

    def run(self, arguments: list[str], plugins: list[object]) -> None:
        private.load_rewritten_modules()
        private.capture_in_memory()
        sys.argv[:] = [pytest.__file__.replace("__init__", "__main__"), *arguments]
        try:
            status = int(pytest.main(arguments, plugins=[self, *plugins]))
        except Exception as error:
            traceback.print_exc()
            status, self._failure = int(pytest.ExitCode.INTERNAL_ERROR), failure_from(error)
        if self._job:
            self._job.finish(status, self._failure)
        for stream in (sys.stdout, sys.stderr):
            with contextlib.suppress(Exception):
                stream.flush()
        self._channel.send("ended", status=status)

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_load_initial_conftests(self, early_config: pytest.Config, args: list[str]) -> Generator[None, Any, None]:
        options = early_config.known_args_namespace
        given = copy(options)
        # Workers would leave no trace, and the coverage of a batch's few files would only mislead.
        if hasattr(options, "numprocesses"):
            args.append("-n0")
        if getattr(options, "cov_source", None):
            options.no_cov = True
            args.append("--no-cov")

        request = self._wait(early_config)
        traces = Traces(self._channel, request["known"])
        if request["type"] == "list":
            self._job = Listing(self._channel, traces, given)
        else:
            self._job = Batch(self._channel, traces, self._tracker, request)
            early_config.pluginmanager.register(self._job.fixtures)
            early_config.pluginmanager.register(Output(self._channel, request["files"]))
            if request.get("updateSnapshots") and hasattr(options, "update_snapshots"):
                args.append("--snapshot-update")
                early_config.pluginmanager.register(SnapshotUpdate(request["files"]))
        early_config.pluginmanager.register(self._job)
        outcome = yield
        if outcome.excinfo:
            self._failure = failure_from(outcome.excinfo[1])

    def _wait(self, config: pytest.Config) -> Any:
        # pytest itself is about to import it. No library is loaded early: a test could tell.
        if config.pluginmanager.has_plugin("debugging"):
            import pdb  # noqa: F401
        facts = recorder.reach(set(recorder.switch(recorder.sink)))
        # The adapter itself looks after the ini files.
        used = [one for one in facts if one.startswith(("read:", "listed:")) and not one.endswith(_INI_FILES)]
        can_wait = not loader.loaded and not used
        self._channel.send("ready", canWait=can_wait)
        while True:
            # pytest ends with several full collections, which need not go through its own objects.
            gc.freeze()
            request = self._channel.receive()
            if request["type"] != "expect":
                return request
            loader.read_ahead(request["files"])
            self._tracker.watch_ahead()

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_cmdline_main(self, config: pytest.Config) -> Generator[None, Any, None]:
        # pytest takes seconds to format a long traceback, and a failure has its own stack.
        override(config, no_summary=True, tbstyle="no")
        yield
