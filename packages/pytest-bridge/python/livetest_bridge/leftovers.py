"""Credits each change of the process's state to the test file, the import or the wide fixture that made it."""

from __future__ import annotations

import os
from collections import defaultdict
from pathlib import Path
from typing import Any, Iterable

from . import loader, objects
from .members import guarded
from .recorder import recorder
from .state import ANY_FILE, Leftovers, State, hash_of

_COLLECTING = "collecting "


class Tracker:
    def __init__(self, wanted: Iterable[str]) -> None:
        self._state = State(_version_of)
        #: By a file's path, or by `fixture:NAME`.
        self._left: defaultdict[str, Leftovers] = defaultdict(Leftovers)
        #: The modules whose import is watched. An edit that changes what another import does makes its files stale.
        self._imports = {one for file in wanted for one in _loaded_for(file)}
        self._importing: str | None = None
        #: Whose work is going on. None for work that is no one's, or that was described by an earlier batch.
        self._owner: str | None = None
        self._is_dirty = True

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
        guarded("the comparison of state", self._state.watch_modules)(names)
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
            guarded("the comparison of state", self._state.compare)(into, _COLLECTING if self._importing else "")
            self._is_dirty = False
        self._owner = owner
        return before

    def watch_fixture(self, fact: str, value: object) -> None:
        guarded("the comparison of state", self._state.watch)(value, fact)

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


def _version_of(file: str) -> str:
    one = loader.loaded.get(os.path.abspath(file))
    return one.top_level if one else ""


def _subclasses_in(facts: set[str]) -> defaultdict[str, set[str]]:
    """A class keeps its subclasses where no comparison sees them. They count once the project's code asks for them."""
    found: defaultdict[str, set[str]] = defaultdict(set)
    if not any(one.lists_subclasses for one in loader.loaded.values()):
        return found
    for fact, load in recorder.loads.items():
        for cls in objects.classes_of(load[0]) if load and fact in facts else ():
            text = objects.qualified_name_of(cls) + _version_of(fact.split(":", 2)[2])
            for role, file in map(objects.origin_of_class, objects.bases_of(cls)[1:]):
                if role == "own":
                    found[os.path.abspath(file)].add(hash_of(_COLLECTING + "subclass", text))
    return found
