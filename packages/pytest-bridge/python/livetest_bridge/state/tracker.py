"""Credits each change of the process's state to the test file, the import or the wide fixture that made it."""

from __future__ import annotations

import gc
import os
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any, Iterable

from .. import loader
from ..members import guarded
from ..places import role_of
from ..recorder import recorder
from . import objects
from .heap import Heap, Leftovers
from .rules import ANY_FILE
from .storage import Storage
from .texts import hash_of, version_of

_NAME = "the comparison of state"
_COLLECTING = "collecting "


class Tracker:
    def __init__(self) -> None:
        self._heap = Heap()
        #: The values of the wide fixtures that are set up, by fact.
        self._fixtures: dict[str, object] = {}
        self._storage: dict[str, Storage] = {}
        #: By a file's path, or by `fixture:NAME`.
        self._left: defaultdict[str, Leftovers] = defaultdict(Leftovers)
        #: The modules whose import is watched. An edit that changes what another import does makes its files stale.
        self._imports: set[str] = set()
        self._importing: str | None = None
        #: Whose work is going on. None for work that is no one's, or that was described by an earlier batch.
        self._owner: str | None = None
        self._is_dirty = True

    def watch_ahead(self) -> None:
        """Takes in the modules that are loaded, so that a batch need not."""
        guarded(_NAME, self._heap.watch_modules)()

    def begin(self, wanted: Iterable[str]) -> None:
        self._imports = {one for file in wanted for one in _loaded_for(file)}
        gc.callbacks.append(self._on_collection)

    def begin_module(self, path: str) -> None:
        if path not in self._imports:
            self._is_dirty = True
        elif self._importing is None and self._owner is None:
            self.switch(path)
            self._importing = path

    def end_import(self, path: str | None = None, names: Any = None) -> None:
        """A module has loaded: one of the project's, if it has a path. Its first state is no one's leftover."""
        if self._owner is None:
            return
        guarded(_NAME, self._heap.watch_modules)(names)
        if path is not None and path == self._importing:
            self.switch(None)
            self._importing = None

    def touch(self) -> None:
        """Code is about to run."""
        self._is_dirty = True

    def switch(self, owner: str | None) -> str | None:
        """Credits what has changed to the present owner, and returns that one."""
        before, self._owner = self._owner, None
        if before != owner and (self._is_dirty or self._importing) and (before or owner):
            into = self._left[before] if before else None
            guarded(_NAME, self._heap.compare)(into, _COLLECTING if self._importing else "")
            guarded(_NAME, self._compare_storage)(into)
            self._is_dirty = False
        elif owner and not before:
            guarded(_NAME, self._heap.skip_runner)()
        self._owner = owner
        return before

    def watch_fixture(self, fact: str, value: object) -> None:
        self._fixtures[fact] = value
        guarded(_NAME, self._watch_fixture)(fact, value)

    def _watch_fixture(self, fact: str, value: object) -> None:
        self._heap.watch(value, fact)
        self._storage[fact] = Storage(fact, value)

    def _compare_storage(self, into: Leftovers | None) -> None:
        for fact, storage in self._storage.items():
            changes = storage.changes()
            if into:
                into.changed[fact].update(hash_of(fact + label, text) for label, text in changes)

    def drop_fixture(self, fact: str) -> None:
        self._fixtures.pop(fact, None)
        self._storage.pop(fact, None)
        self._heap.holds_garbage = True

    def _on_collection(self, phase: str, details: dict[str, int]) -> None:
        if details["generation"] == 2 and phase == "start" and self._owner and not self._importing:
            frame = sys._getframe().f_back
            if frame and "collect" in frame.f_code.co_names and role_of(frame.f_code.co_filename) == "own":
                guarded(_NAME, self._let_go)(self._owner)

    def _let_go(self, owner: str) -> None:
        """A test calls `gc.collect()`, and may then check that an object is gone."""
        self._heap.compare(self._left[owner])
        if self._heap.holds_garbage:
            objects.forget_shapes()
            self._heap = Heap()
            self._heap.watch_modules()
            for fact, value in self._fixtures.items():
                self._heap.watch(value, fact)

    def note_hooks(self, path: str, names: Iterable[str]) -> None:
        """A hook in one folder's conftest may be called for all tests."""
        hooks = [hash_of(_COLLECTING + "hook", name) for name in names if name.startswith("pytest_")]
        self._left[path].cached[ANY_FILE].update(hooks)

    def described(self, file: str, facts: set[str]) -> dict[str, Any]:
        """What a test file has left, given all its facts."""
        fixtures = sorted(one for one in facts if one.startswith("fixture:"))
        changed: defaultdict[str, set[str]] = defaultdict(set)
        cached = _subclasses_in(facts)
        for owner in (*_loaded_for(file), *fixtures):
            left = self._left[owner]
            for holder, hashes in left.cached.items():
                cached[holder] |= hashes
            for holder, hashes in left.changed.items():
                # Plugins set their libraries up in fixtures, for the tests that ask for that.
                (cached if holder == ANY_FILE and owner != file else changed)[holder] |= hashes
        return {"changed": _listed(changed), "cached": _listed(cached), "uses": fixtures}


def _listed(hashes: dict[str, set[str]]) -> dict[str, list[str]]:
    return {holder: sorted(own) for holder, own in hashes.items() if own}


def _loaded_for(file: str) -> list[str]:
    """The modules that pytest imports to collect a file."""
    return [file, *(str(folder / name) for folder in Path(file).parents for name in ("conftest.py", "__init__.py"))]


def _subclasses_in(facts: set[str]) -> defaultdict[str, set[str]]:
    """A class keeps its subclasses where no comparison sees them. They count once the project's code asks for them."""
    found: defaultdict[str, set[str]] = defaultdict(set)
    if not any(one.lists_subclasses for one in loader.loaded.values()):
        return found
    for fact, load in recorder.loads.items():
        for cls in objects.classes_of(load[0]) if load and fact in facts else ():
            text = objects.qualified_name_of(cls) + version_of(fact.split(":", 2)[2])
            for role, file in map(objects.origin_of_class, objects.bases_of(cls)[1:]):
                if role == "own":
                    found[os.path.abspath(file)].add(hash_of(_COLLECTING + "subclass", text))
    return found
