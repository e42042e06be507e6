"""Collects facts, and knows which other facts come with each.

A fact is a string, `kind:subject`: some code ran, a file was read, a fixture was used. Work whose result outlives
a test is done in a scope, named by the fact through which others see that result. A test file rests on its own
facts, on those of the scopes that they name, and so on.
"""

from __future__ import annotations

import sys
from _thread import RLock, get_ident  # type: ignore[attr-defined,unused-ignore]
from collections import defaultdict
from gc import get_referents
from sys import _getframe
from types import BuiltinFunctionType, FunctionType, ModuleType
from typing import Any, Callable, Iterable

from .holding import HELD, reaches_module
from .places import asker

#: How much of the state that a function keeps comes from its caller: none, perhaps some, or the very value.
TAKES_NOTHING, TAKES_ARGUMENTS, TAKES_VALUE = range(3)

_IMMUTABLE = {str, bytes, int, float, bool, type(None), BuiltinFunctionType, property, ModuleType}
_OWNED_DEPTH = 4
_OWNED_WIDTH = 2000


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

        # Probes use these.
        self.mark: Callable[[str], object] = self._new.add
        self.id = id
        #: The scopes that each running frame has opened.
        self.frames: dict[int, list[str]] = {}
        #: The facts of any scope: a closure that such code has made may still be around.
        self.kept: set[str] = set()
        #: For objects that outlive a test, by id, the scope through which they are seen.
        self.owners: dict[int, str] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        """Code that is pickled by value must run where there is no bridge."""
        idle = {"mark": id, "id": id, "keep": slice, "hand": slice, "frames": (), "kept": (), "owners": ()}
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

    def _flush(self) -> None:
        if not self._new:
            return
        facts = self._new.copy()
        self._new -= facts
        # What an import does reaches the sink through the module's own fact.
        if not self._main_imports:
            self.sink |= facts
        if self._open:
            self.kept |= facts
            for scope in tuple(self._open):
                self.links[scope] |= facts

    def begin_module(self, key: str) -> None:
        self.mark(key)
        self._begun.setdefault(key, len(self._begun))
        self.open(key, is_import=True)
        name = _getframe(1).f_globals.get("__name__")
        if name != "__main__":
            self.links[f"import:{name}"].add(key)
            self.mark(f"import:{str(name).rpartition('.')[0]}")

    def end_module(self, key: str, written: tuple[str, ...]) -> None:
        self.close(key, is_import=True)
        names = _getframe(1).f_globals
        is_plain = key not in self.loads and sys.exc_info()[0] is None and get_ident() == self._main
        self.loads[key] = (str(names.get("__name__")), self._begun[key], len(self._begun)) if is_plain else None
        for owner in self._owners_of(names, written):
            self.links[owner].add(key)
        self.owners[id(sys.modules.get(names.get("__name__", ""), names))] = key
        self.own([value for name, value in tuple(names.items()) if name[:2] != "__"], key)

    def hand(self, namespace: object, code: object = "") -> None:
        """The calling code is about to copy these globals, or to run other code in them."""
        if reaches_module(namespace, code):
            self.mark(HELD)

    def own(self, level: list[Any], scope: str) -> None:
        """Notes that these objects, and those that they hold, are seen through a scope."""
        owners = self.owners
        for _ in range(_OWNED_DEPTH):
            level = [one for one in level if type(one) not in _IMMUTABLE and id(one) not in owners]
            owners.update(dict.fromkeys(map(id, level), scope))
            level = get_referents(*[one for one in level if type(one) is not FunctionType])[:_OWNED_WIDTH]

    def keep(self, scope: str, takes: int, written: tuple[str, ...] = ()) -> None:
        """The calling function keeps state in its scope, and in those of the globals that it writes to."""
        frame = _getframe(1)
        self._keep(id(frame), {scope, *self._owners_of(frame.f_globals, written)}, takes)

    def keep_in(self, target: object, takes: int) -> None:
        self._keep(id(_getframe(1)), [self.owners[id(target)]], takes)

    def _keep(self, frame: int, scopes: Iterable[str], takes: int) -> None:
        for scope in scopes:
            self.open(scope)
            self.frames.setdefault(frame, []).append(scope)
            if self._loading and takes != TAKES_NOTHING:
                # A module that registers something as it loads.
                self.links[scope].update(self._loading[-1:])
            elif takes == TAKES_VALUE:
                # Anything that the test has done so far may have gone into the value.
                self.links[scope] |= self.sink

    def leave(self) -> None:
        for scope in self.frames.pop(id(_getframe(1)), ()):
            self.close(scope)

    def _owners_of(self, names: dict[str, Any], written: tuple[str, ...]) -> list[str]:
        return [self.owners[id(names[name])] for name in written if name in names and id(names[name]) in self.owners]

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
