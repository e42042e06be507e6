"""A plugin that charges the work of a fixture that outlives a file to the files that use it."""

from __future__ import annotations

from typing import Any, Generator

import pytest

from .recorder import recorder
from .state.tracker import Tracker


class WideFixtures:
    def __init__(self, tracker: Tracker) -> None:
        self._tracker = tracker
        #: For each one that is set up, by name, the last file that used it.
        self.last_users: dict[str, str | None] = {}
        #: The last users of those that the test in progress has torn down.
        self.released: set[str | None] = set()
        self._closing: set[Any] = set()

    def use(self, names: list[str], file: str) -> None:
        for name in names:
            if name in self.last_users:
                recorder.mark(f"fixture:{name}")
                self.last_users[name] = file

    @pytest.hookimpl(hookwrapper=True)
    def pytest_fixture_setup(self, fixturedef: Any, request: Any) -> Generator[None, Any, None]:
        if request.scope not in ("session", "package"):
            self._tracker.touch()
            yield
            return
        scope = f"fixture:{fixturedef.argname}"
        user = self._tracker.switch(scope)
        self._tracker.touch()
        recorder.open(scope)
        outcome = yield
        # It may have asked by name for others that were there already.
        for name in self.last_users.keys() & set(request.fixturenames):
            recorder.mark(f"fixture:{name}")
        recorder.close(scope)
        self._tracker.switch(user)
        self.last_users.setdefault(fixturedef.argname, None)
        if not outcome.excinfo:
            self._tracker.watch_fixture(scope, outcome.get_result())

        def begin_teardown() -> None:
            self._closing.add(fixturedef)
            self._tracker.switch(None)
            self._tracker.touch()
            recorder.open(scope)

        # The last finalizer runs first.
        fixturedef.addfinalizer(begin_teardown)

    def pytest_fixture_post_finalizer(self, fixturedef: Any) -> None:
        if fixturedef in self._closing:
            self._closing.remove(fixturedef)
            self._tracker.drop_fixture(f"fixture:{fixturedef.argname}")
            recorder.close(f"fixture:{fixturedef.argname}")
            self.released.add(self.last_users.get(fixturedef.argname))
            # Another fixture of the same name may still be set up.
            self.last_users[fixturedef.argname] = None
