"""Watches all that a process's modules hold, and describes each change as a set of hashes, one for each new value."""

from __future__ import annotations

import os
import sys
from collections import OrderedDict, defaultdict, deque
from itertools import chain, islice
from typing import Any

from ..places import role_of
from . import changes, objects, sqlite, texts
from .cells import Cells, Method
from .objects import CLASS, FUNCTION, INSTANCE, MAPPING, MODULE, NATIVE, SEQUENCE, SET, TUPLE, Shape, shape_of
from .process import read_process, variables
from .rules import ANY_FILE, EXPOSED, LIBRARY, MAX_DEPTH, OWN, OWN_CACHE, Cell, Place, entry_place, inside, item_place

#: So many items of a container are looked into, unless it is new.
_MAX_ITEMS = 2000
#: A library's container with more items is a table or a cache, and is read again only when its size changes.
_LARGE = 200
#: So many values describe a change. A larger one matches no other.
_MAX_VALUES = 200_000
#: What the interpreter and pytest change by themselves.
_UNWATCHED = {
    "sys": {
        *("modules", "path", "path_importer_cache", "stdin", "stdout", "stderr", "excepthook", "unraisablehook"),
        *("last_type", "last_value", "last_traceback", "last_exc"),
    },
    "inspect": {"modulesbyfile"},
    "linecache": {"cache"},
    "tempfile": {"tempdir"},
    "threading": {"excepthook"},
    "warnings": {"filters", "showwarning", "onceregistry"},
}
#: The native objects of a library that its users' calls change.
_VARIABLES = {"ContextVar", "cell", "_local"}


def _entries(mapping: Any) -> Any:
    return chain(dict.keys(mapping), dict.values(mapping))


_ENTRIES = Method(_entries, dict.__len__, (dict.keys, dict.values))
_LIBRARY_ATTRIBUTES = Method(_entries, dict.__len__, (dict.values,))
#: Moving a key leaves the underlying dict as it is.
_ORDER = Method(lambda mapping: [str([objects.key_text(key) for key in mapping])])
_CACHE = Method(objects.entries_of_cache)
_SLOTS = Method(objects.slots_of)
_HELD = Method(objects.held_by)
_TABLES = Method(lambda connection: _entries(sqlite.tables_in(connection)))
_BYTES = Method(lambda value: [objects.native_text(value, shape_of(type(value)))])


class Leftovers:
    """Hashes by holder, as in the adapter's `Sharing`."""

    def __init__(self) -> None:
        self.changed: defaultdict[str, set[str]] = defaultdict(set)
        self.cached: defaultdict[str, set[str]] = defaultdict(set)


class Heap:
    def __init__(self) -> None:
        self._cells: dict[Method, Cells[Cell]] = {}
        #: By id, each object that has been looked into, with the label of its place if that is the project's.
        self._seen: dict[int, tuple[Any, str]] = {id(one): (one, "") for one in (sys.modules, sys.path, variables())}
        #: By id, for the objects of the modules that have loaded since the last comparison, a hash of that module. It
        #: stands for their contents, as where a library has kept a table that a module defines.
        self._makers: dict[int, str] = {}
        self._modules: dict[str, Any] = {}
        self._process = read_process()
        self._queue: deque[tuple[Any, Place]] = deque()
        #: Gets the labels and texts of the values met, while a change is being described.
        self._met: set[tuple[str, str]] | None = None
        #: Whether the change that is being described has turned out to hold more than a cache would.
        self._has_state = False
        #: Whether it may be keeping alive an object that the project has let go of.
        self.holds_garbage = False

    def watch_modules(self, finished: Any = None, is_thorough: bool = False) -> None:
        """Takes in the modules that have finished loading, and the one with these globals."""
        if len(sys.modules) == len(self._modules) and finished is None and not is_thorough:
            return
        own = []
        for name, module in self._new_modules():
            names = objects.names_of(module)
            if objects.is_loading(module) and names is not finished:
                continue
            self._modules[name] = module
            role, file = objects.origin_of(name)
            if role == "own":
                own.append((names, Cell(Place(os.path.abspath(file), name, OWN), role)))
            elif role != "runner" and not name.startswith("pytest_") and "pytest_addoption" not in names:
                self._attributes(names, Cell(Place(ANY_FILE, name, LIBRARY), role, _UNWATCHED.get(name, ())))
        self._walk()
        # In the order in which they finished, so that an object belongs to the first module that had it.
        for names, cell in own:
            before = len(self._seen)
            self._attributes(names, cell)
            self._walk()
            if names is finished:
                made = islice(reversed(self._seen), len(self._seen) - before)
                self._makers.update(dict.fromkeys(made, texts.version_of(cell.place.holder)))

    def watch(self, value: Any, holder: str) -> None:
        self._queue.append((value, Place(holder, holder, OWN)))
        self._walk()

    def compare(self, into: Leftovers | None, phase: str = "") -> None:
        """Describes what has changed since the last call. With a `phase`, all of it counts as cached."""
        changed = [(method.read, *one) for method, cells in self._cells.items() for one in cells.changes()]
        # Something that no import has loaded has come into `sys.modules`.
        standins = [name for name, one in self._new_modules() if not objects.names_of(one).get("__spec__")]
        self.watch_modules(is_thorough=True)
        found = [(ANY_FILE, True, {("sys.modules", name)}) for name in standins]
        for read, cell, old, new in changed:
            self.holds_garbage |= cell.place.kind < LIBRARY and _has_let_go(old, new)
            is_list = read not in (_entries, _TABLES.read, _CACHE.read)
            changes_of = changes.of_items if is_list else changes.of_entries
            for value, place, is_lasting, is_memo in changes_of(cell, old, new):
                # Collection is the same in every batch, so all of it can be described.
                self._met = set() if into and (phase or not is_memo) else None
                self._has_state = False
                self._queue.append((value, place))
                self._walk(is_whole=bool(phase), is_listed=is_list and not cell.names)
                found.append((cell.place.holder, is_lasting or self._has_state, self._met or set()))
        self._met = None
        self._makers.clear()

        before, self._process = self._process, read_process()
        for name in {name for name, _ in before.items() ^ self._process.items()}:
            found.append((name if name.startswith("env:") else ANY_FILE, True, {(name, str(self._process.get(name)))}))
        for holder, is_lasting, met in found:
            if into and met:
                hashes = into.changed if is_lasting and not phase else into.cached
                hashes[holder].update(texts.hash_of(phase + label, text) for label, text in met)

    def skip_runner(self) -> None:
        """Only pytest has run since the last comparison. It adds to `sys.path` as it collects."""
        self._process = read_process()

    def _new_modules(self) -> list[tuple[str, Any]]:
        known = self._modules
        return [(name, one) for name, one in sys.modules.copy().items() if known.get(name, known) is not one]

    def _add(self, method: Method, container: Any, cell: Cell) -> tuple[Any, ...]:
        if cell.place.kind >= LIBRARY and not cell.owner and method.size and method.size(container) > _LARGE:
            method = method._replace(views=())
        if method not in self._cells:
            self._cells[method] = Cells(method)
        return self._cells[method].add(container, cell)

    def _attributes(self, names: Any, cell: Cell) -> None:
        if id(names) not in self._seen and isinstance(names, dict):
            self._seen[id(names)] = names, ""
            self._enqueue_entries(names, cell._replace(size=dict.__len__(names)))

    def _enqueue_entries(self, mapping: Any, cell: Cell, method: Method = _ENTRIES) -> None:
        is_library = cell.place.kind >= LIBRARY
        entries = self._add(_LIBRARY_ATTRIBUTES if is_library and cell.owner else method, mapping, cell)
        half = len(entries) // 2
        is_describing, shapes, seen = self._met is not None, objects.shapes, self._seen
        for key, value in zip(entries[: half if is_describing else min(half, _MAX_ITEMS)], entries[half:]):
            shape = shapes.get(id(type(value))) or shape_of(type(value))
            if is_describing or not (
                shape.form <= MODULE or (is_library and shape.form == FUNCTION) or id(value) in seen
            ):
                place = entry_place(cell, key, shape)
                if place:
                    self._queue.append((value, place))

    def _enqueue_items(self, items: tuple[Any, ...], cell: Cell, is_ordered: bool = True) -> None:
        is_describing = self._met is not None
        for at, value in enumerate(items if is_describing else items[:_MAX_ITEMS]):
            shape = shape_of(type(value))
            place = (is_describing or shape.form > MODULE) and item_place(cell, at if is_ordered else None, shape)
            if place:
                self._queue.append((value, place))

    def _walk(self, is_whole: bool = True, is_listed: bool = False) -> None:
        """Unless `is_whole`, only texts and code describe what lies deep in a library's new object.

        The rest there, such as flags and empty slots, depends on what ran before. `is_listed`: the object has been
        added to a list.
        """
        queue, seen, met = self._queue, self._seen, self._met
        top = queue[0][0] if queue else None
        deep: list[tuple[Any, Shape, Place]] = []
        is_deep = False
        while queue or deep:
            if not queue:
                is_deep = True
                self._enter(*deep.pop())
                continue
            value, place = queue.popleft()
            shape = shape_of(type(value))
            known = seen.get(id(value))
            if met is not None and len(met) > _MAX_VALUES:
                met.add(texts.unknown())
                queue.clear()
                return
            if met is not None and (not is_deep or place.kind <= OWN_CACHE or texts.may_be_given(shape)):
                text = texts.text_of(value, shape, place, known[1] if known else "")
                if text is not None:
                    maker = self._makers.get(id(value), "")
                    met.add(texts.unknown() if text is texts.UNREADABLE else (place.label, text + maker))
                    if place.kind > OWN_CACHE and not is_deep:
                        self._has_state |= texts.is_kept_for_user(value, shape, place, is_listed)
            if shape.form <= MODULE or known or place.depth > MAX_DEPTH:
                continue
            if shape.form == CLASS:
                self._enter_class(value, place)
            elif is_whole or is_deep or value is top or place.kind < LIBRARY or shape.form != INSTANCE:
                self._enter(value, shape, place)
            else:
                deep.append((value, shape, place))

    def _enter_class(self, cls: Any, place: Place) -> None:
        role, file = objects.origin_of_class(cls)
        # Its own module's turn comes later.
        if role == "runner" or (role == "own" and place.holder == ANY_FILE and self._met is None):
            return
        self._seen[id(cls)] = cls, ""
        name, names = objects.qualified_name_of(cls), objects.namespace_of(cls)
        if role == "own":
            self._attributes(names, Cell(Place(os.path.abspath(file), name, OWN), shape_of(cls).owner))
        # Whether a library has made a class yet says nothing about what is in it.
        elif self._met is None and file:
            self._attributes(names, Cell(Place(ANY_FILE, name, LIBRARY, 1), role))

    def _enter(self, value: Any, shape: Shape, place: Place) -> None:
        form = shape.form
        if id(value) in self._seen or (form == MAPPING and "__builtins__" in dict.keys(value)):
            return
        # Whoever gets this object from one of the project's caches can change it.
        if place.kind == OWN_CACHE and place.holder != ANY_FILE and form in (MAPPING, SEQUENCE, SET, INSTANCE):
            place, self._has_state = place._replace(kind=OWN), True
        place = inside(place, shape)
        cell, is_own = Cell(place), place.kind <= OWN_CACHE
        self._seen[id(value)] = value, place.label if place.kind == OWN else ""
        if form == FUNCTION:
            if is_own or objects.origin_of(value.__module__)[0] == "own":
                self._enqueue_items((*(value.__closure__ or ()), value.__defaults__, value.__kwdefaults__), cell)
                owner = "derived" if role_of(value.__code__.co_filename) == "package" else "own"
                self._attributes(value.__dict__, Cell(place._replace(label="function"), owner))
            elif self._met is not None:
                # A library may keep a listener in a wrapper of its own.
                self._enqueue_items(objects.functions_in(value), cell, is_ordered=False)
            return
        if form in (NATIVE, INSTANCE) and "Connection" in shape.name and sqlite.is_connection(value):
            self._enqueue_entries(value, Cell(Place(place.holder, f"{place.root} tables", EXPOSED)), _TABLES)
            return
        if is_own and type(value) is objects.CACHE_WRAPPER:
            self._enqueue_entries(value, cell, _CACHE)
            self._enqueue_items((value.__dict__.get("__wrapped__"),), cell)
            return
        if form == NATIVE:
            is_watched = is_own or shape.name in _VARIABLES
            cell = cell._replace(is_local=not is_own and shape.name == "ContextVar")
            held = self._add(_HELD, value, cell) if is_watched else tuple(objects.held_by(value))
            self._enqueue_items(held, cell, is_ordered=False)
            if is_own and objects.native_text(value, shape):
                self._add(_BYTES, value, cell)
            return
        if form == MAPPING:
            self._enqueue_entries(value, cell)
            if is_own and type(value) is OrderedDict:
                self._add(_ORDER, value, cell)
        elif form == TUPLE:
            self._enqueue_items(tuple(shape.base.__iter__(value)), cell, shape.base is tuple)
        elif form != INSTANCE:
            method = Method(shape.base.__iter__, shape.base.__len__, (shape.base.__iter__,))
            self._enqueue_items(self._add(method, value, cell), cell, form != SET)
        if shape.names:
            self._attributes(shape.names(value), Cell(place, shape.owner, memos=shape.memos, is_proxy=shape.is_proxy))
        if shape.slots:
            cell = Cell(place, shape.owner, names=[name for name, _ in shape.slots])
            self._enqueue_items(self._add(_SLOTS, value, cell), cell)


def _has_let_go(old: tuple[Any, ...], new: tuple[Any, ...]) -> bool:
    kept = set(map(id, new))
    return any(id(one) not in kept and shape_of(type(one)).form > MODULE for one in old)
