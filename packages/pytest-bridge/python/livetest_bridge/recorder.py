"""Collects facts, and knows which other facts come with each.

A fact is a string, `kind:subject`: some code ran, a file was read, a fixture was used. Work whose result outlives
a test is done in a scope, named by the fact through which others see that result. A test file rests on its own
facts, on those of the scopes that they name, and so on.
"""

from __future__ import annotations

import sys
from _thread import RLock, get_ident  # type: ignore[attr-defined,unused-ignore]
from collections import defaultdict
from sys import _getframe
from typing import Any, Callable, Protocol

from .holding import HELD, reaches_module
from .places import asker


class Importing(Protocol):
    """Hears of the main thread's imports."""

    def begin_module(self, path: str) -> None: ...

    def end_import(self, path: str | None = None, names: Any = None) -> None: ...


class Recorder:
    def __init__(self) -> None:
        self._new: set[str] = set()
        self._lock = RLock()
        # Every open scope gets every thread's facts, which errs on the safe side.
        self._open: dict[str, int] = {}
        self._loading: list[str] = []
        # Only its imports hold up the tests: another thread may stay in one for ever.
        self._main = get_ident()
        self._main_imports = 0
        #: The facts of the test, or other step of pytest's, in progress.
        self.sink: set[str] = set()
        self.links: defaultdict[str, set[str]] = defaultdict(set)
        #: By fact, the name of each module that has loaded, with the count of those begun before it and by its end.
        self.loads: dict[str, tuple[str, int, int] | None] = {}
        self._begun: dict[str, int] = {}

        #: What libraries have used or loaded. They may keep it in ways that no comparison shows.
        self.shared: set[str] = set()

        self.listener: Importing | None = None

        # Probes use it.
        self.mark: Callable[[str], object] = self._new.add

    def __reduce__(self) -> tuple[Any, ...]:
        """Code that is pickled by value must run where there is no bridge."""
        idle = {"mark": id, "hand": slice}
        return type, ("Recorder", (), idle)

    def use(self, fact: str) -> None:
        """The calling code uses a path or a variable."""
        self.mark(fact)
        if fact not in self.shared and asker() == "package":
            self.shared.add(fact)

    def switch(self, sink: set[str]) -> set[str]:
        """Sends facts to another sink from now on, and returns the one before."""
        with self._lock:
            self._flush()
            before, self.sink = self.sink, sink
        return before

    def open(self, scope: str, is_import: bool = False) -> None:
        with self._lock:
            self._flush()
            self._open[scope] = self._open.get(scope, 0) + 1
            if is_import:
                self._loading.append(scope)
                self._main_imports += get_ident() == self._main

    def close(self, scope: str, is_import: bool = False) -> None:
        with self._lock:
            self._flush()
            count = self._open.pop(scope, 0)
            if count > 1:
                self._open[scope] = count - 1
            if is_import:
                self._loading.remove(scope)
                self._main_imports -= get_ident() == self._main
        if is_import and not scope.startswith("code:"):
            self.end_import()

    def end_import(self) -> None:
        """A module may have loaded. Within a library's own import, more are to come."""
        if self.listener and get_ident() == self._main and all(one.startswith("code:") for one in self._loading[-1:]):
            self.listener.end_import()

    def _flush(self) -> None:
        if not self._new:
            return
        facts = self._new.copy()
        self._new -= facts
        # What an import does reaches the sink through the module's own fact.
        if not self._main_imports:
            self.sink |= facts
        if self._open:
            for scope in tuple(self._open):
                self.links[scope] |= facts

    def begin_module(self, key: str) -> None:
        if self.listener and get_ident() == self._main:
            self.listener.begin_module(key.split(":", 2)[2])
        self.mark(key)
        self._begun.setdefault(key, len(self._begun))
        self.open(key, is_import=True)
        name = _getframe(1).f_globals.get("__name__")
        if name != "__main__":
            self.links[f"import:{name}"].add(key)
            self.mark(f"import:{str(name).rpartition('.')[0]}")

    def end_module(self, key: str) -> None:
        self.close(key, is_import=True)
        names = _getframe(1).f_globals
        is_plain = key not in self.loads and sys.exc_info()[0] is None and get_ident() == self._main
        self.loads[key] = (str(names.get("__name__")), self._begun[key], len(self._begun)) if is_plain else None
        if self.listener and get_ident() == self._main:
            self.listener.end_import(key.split(":", 2)[2], names)

    def hand(self, namespace: object, code: object = "") -> None:
        """The calling code is about to copy these globals, or to run other code in them."""
        if reaches_module(namespace, code):
            self.mark(HELD)

    def reach(self, facts: set[str]) -> set[str]:
        """These facts, and all that come with them."""
        with self._lock:
            self._flush()
            found: set[str] = set()
            while facts:
                found |= facts
                linked = set().union(*(self.links[one] for one in facts & self.links.keys()))
                facts = linked.union(map(_parent_of, facts)) - found
            return found - {"", "import:"}


def _parent_of(fact: str) -> str:
    """A function comes with its module, and a module with its package."""
    if fact.startswith("code:"):
        return "code:0:" + fact.split(":", 2)[2]
    return fact.rpartition(".")[0] if fact.startswith("import:") else ""


recorder = Recorder()
