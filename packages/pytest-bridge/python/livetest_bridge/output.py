"""A plugin that passes on what each phase of a test has printed, and says where to look while a phase runs."""

from __future__ import annotations

import contextlib
import os
import sys
from functools import wraps
from typing import Any, BinaryIO, Callable, ContextManager, Generator, Iterator

import pytest

from .channel import Channel
from .listing import file_of, is_file
from .private import capture_descriptors, capture_file

Wrapper = Generator[None, Any, None]

_NUMBERS = {"stdout": 1, "stderr": 2}


class Output:
    def __init__(self, channel: Channel, files: list[str]) -> None:
        self._channel = channel
        self._files = set(files)
        self._shown = "all"
        self._place: tuple[str, str | None] = ("", None)
        #: How many sections of the running test's reports have been sent. Each report repeats the earlier ones.
        self._sent = 0
        self._is_captured = True
        #: What stands in for the terminal, by stream. Ours is a pipe that pytest's own reporter writes to as well.
        self._terminal: dict[str, BinaryIO] = {}

    @pytest.hookimpl(trylast=True)
    def pytest_configure(self, config: pytest.Config) -> None:
        self._is_captured = config.getoption("capture", "no") != "no"
        self._shown = config.getoption("showcapture", "all")
        self._terminal = {name: capture_file() for name in _NUMBERS}
        if self._is_captured:
            self._follow_disabled()
            descriptors = {name: one for name, one in capture_descriptors(config).items() if self._shows(name)}
        else:
            config.pluginmanager.register(_AroundPhases(self._unless_captured))
            descriptors = {name: file.fileno() for name, file in self._terminal.items()}
            with contextlib.suppress(AttributeError):
                getattr(sys.stdout, "reconfigure")(line_buffering=True)  # noqa: B009
        self._channel.send("capturing", pid=os.getpid(), descriptors=descriptors)

    def pytest_unconfigure(self) -> None:
        for file in self._terminal.values():
            file.close()

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> Wrapper:
        if not is_file(collector):
            yield
            return
        self._place = (str(collector.path), None)
        with self._unless_captured():
            outcome = yield
        if not outcome.excinfo:
            self._send_sections(outcome.get_result().sections)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Wrapper:
        self._place = (file_of(item), item.nodeid.partition("::")[2])
        self._sent = 0
        yield

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_makereport(self) -> Wrapper:
        outcome = yield
        if not outcome.excinfo:
            sections = outcome.get_result().sections
            self._send_sections(sections[self._sent :])
            self._sent = len(sections)

    def _shows(self, stream: str) -> bool:
        return self._shown in ("all", stream)

    def _send_sections(self, sections: list[tuple[str, str]]) -> None:
        for title, text in sections:
            if title.startswith("Captured "):
                stream = title.split()[1] if title.split()[1] in _NUMBERS else "log"
                if self._shows(stream):
                    self._send(stream, text + "\n" if stream == "log" and text else text)

    def _send(self, stream: str, text: str, is_watched: bool = True) -> None:
        file, test = self._place
        if text and file in self._files:
            self._channel.send("printed", file=file, test=test, stream=stream, text=text, isWatched=is_watched)

    def _follow_disabled(self) -> None:
        """What is printed in `with capsys.disabled()` is meant for the terminal."""
        plain = pytest.CaptureFixture.disabled

        @wraps(plain)
        @contextlib.contextmanager
        def disabled(fixture: pytest.CaptureFixture[Any]) -> Iterator[None]:
            with plain(fixture), self._as_terminal(is_watched=False):
                yield

        setattr(pytest.CaptureFixture, "disabled", disabled)  # noqa: B010

    def _unless_captured(self) -> ContextManager[None]:
        return contextlib.nullcontext() if self._is_captured else self._as_terminal(is_watched=True)

    @contextlib.contextmanager
    def _as_terminal(self, is_watched: bool) -> Iterator[None]:
        """Takes what would reach the terminal. `sys.stdout` stays what it is."""
        _flush()
        saved = {name: os.dup(number) for name, number in _NUMBERS.items()}
        for name, file in self._terminal.items():
            os.dup2(file.fileno(), _NUMBERS[name])
        try:
            yield
        finally:
            _flush()
            for name, file in self._terminal.items():
                os.dup2(saved[name], _NUMBERS[name])
                os.close(saved[name])
                file.seek(0)
                text = file.read().decode(errors="replace")
                file.seek(0)
                file.truncate()
                self._send(name, text, is_watched)


class _AroundPhases:
    """A plugin of its own, so that only a run with `-s` pays for these hooks."""

    def __init__(self, around: Callable[[], ContextManager[None]]) -> None:
        self._around = around

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_call(self) -> Wrapper:
        with self._around():
            yield

    pytest_runtest_setup = pytest_runtest_teardown = pytest_runtest_call


def _flush() -> None:
    for stream in (sys.__stdout__, sys.__stderr__):
        # A test may have closed it.
        with contextlib.suppress(ValueError, OSError):
            if stream:
                stream.flush()
