"""Compares all that a process's modules hold with what they held before, and describes each difference.

A description is a set of hashes, one for each plain value in what is new, each with a name for its place. It is the
same in another process that does the same work. So in a library's objects, where clocks, counters and addresses
abound and the way to an object depends on what ran before, a place is named by its class and attribute alone, and
most numbers are left out.
"""

from __future__ import annotations

import os
import re
import sys
from collections import defaultdict, deque
from itertools import chain
from typing import Any, Callable, NamedTuple

from . import objects
from .cells import Cells
from .objects import ATOM, CLASS, FIXED, FUNCTION, INSTANCE, MAPPING, MODULE, NATIVE, SET, TUPLE, Reader, Shape, shape_of
from .outline import digest

ANY_FILE = ""

#: How a place counts. `OWN`: the project's. `OWN_CACHE`: the same, in a `functools` cache. `EXPOSED`: a library's
#: object that one of the project's modules names, with its public containers, such as `app.config`. `LIBRARY`: the rest
#: of a library. `UNNAMED`: there, under a key that differs between processes, so only the project's objects count.
OWN, OWN_CACHE, EXPOSED, LIBRARY, UNNAMED = range(5)

_LIBRARY_DEPTH = 12
_MAX_ITEMS = 2000
_MAX_VALUES = 200_000
_ADDRESS = re.compile(r"0x[0-9a-f]{6,}|\d{9,}")
#: What the interpreter and pytest change by themselves.
_UNWATCHED = {
    "sys": {
        *("modules", "path_importer_cache", "stdin", "stdout", "stderr", "excepthook", "unraisablehook"),
        *("last_type", "last_value", "last_traceback", "last_exc"),
    },
    "linecache": {"cache"},
    "os": {"environ", "environb"},
    "posix": {"environ"},
    "tempfile": {"tempdir"},
    "warnings": {"filters", "showwarning", "onceregistry"},
}


class Place(NamedTuple):
    holder: str
    label: str
    kind: int
    depth: int = 0


class Cell(NamedTuple):
    place: Place
    #: For a dict of attributes, the role of their owner. Otherwise empty.
    owner: str = ""
    #: The attributes that are not looked at.
    unwatched: Any = ()
    #: The names of its items, if they are slots.
    names: Any = None
    #: How many entries it had at first.
    size: int = 0


class Leftovers:
    """Hashes by holder, as in the adapter's `Sharing`."""

    def __init__(self) -> None:
        self.changed: defaultdict[str, set[str]] = defaultdict(set)
        self.cached: defaultdict[str, set[str]] = defaultdict(set)


def hash_of(label: str, text: str) -> str:
    return f"{digest(ascii(label).encode())[:5]}.{digest(ascii((label, text)).encode())[:10]}"


def _entries(mapping: Any) -> Any:
    return chain(dict.keys(mapping), dict.values(mapping))


def _native(value: Any) -> Any:
    return [objects.native_text(value, shape_of(type(value)))]


class State:
    def __init__(self, version_of: Callable[[str], str]) -> None:
        """`version_of` gives a hash of the top level of one of the project's files."""
        self._version_of = version_of
        self._cells: dict[Reader, Cells[Cell]] = {}
        #: By id, each object that has been looked into, with the name of its place if that is the project's.
        self._seen: dict[int, tuple[Any, str]] = {}
        self._modules: dict[str, Any] = {}
        self._process = self._read_process()
        self._queue: deque[tuple[Any, Place]] = deque()
        #: Gets the places and texts of the values met, while a change is being described.
        self._met: set[tuple[str, str]] | None = None

    def watch_modules(self, finished: Any = None, is_thorough: bool = False) -> None:
        """Takes in the modules that have finished loading, and the one with these globals."""
        own = []
        if len(sys.modules) == len(self._modules) and finished is None and not is_thorough:
            return
        for name, module in objects.loaded_modules():
            if name in self._modules and self._modules[name] is module:
                continue
            names = objects.names_of(module)
            if objects.is_loading(module) and names is not finished:
                continue
            self._modules[name] = module
            role, file = objects.origin_of(name)
            if role == "own":
                own.append((names, Place(os.path.abspath(file), name, OWN)))
            elif role != "runner" and not _is_plugin(name, names):
                self._attributes(names, Place(ANY_FILE, name, LIBRARY), role, _UNWATCHED.get(name, ()))
        self._walk()
        # In the order in which they finished, so that an object belongs to the first module that had it.
        for names, place in own:
            self._attributes(names, place, "own")
            self._walk()

    def watch(self, value: Any, holder: str) -> None:
        self._queue.append((value, Place(holder, holder, OWN)))
        self._walk()

    def compare(self, into: Leftovers | None, phase: str = "") -> None:
        """Describes what has changed since the last call. With a `phase`, all of it counts as cached."""
        changes = [(read, *change) for read, cells in self._cells.items() for change in cells.changes()]
        standins = [name for name, one in objects.loaded_modules() if self._is_standin(name, one)]
        self.watch_modules(is_thorough=True)
        found: list[tuple[str, bool, set[tuple[str, str]]]] = []
        for read, cell, old, new in changes:
            differences = _dict_changes(cell, old, new) if read is _entries else _item_changes(cell, old, new)
            for value, place, is_lasting in differences:
                self._met = set() if into else None
                self._queue.append((value, place))
                self._walk()
                found.append((cell.place.holder, is_lasting, self._met or set()))
        self._met = None

        before, self._process = self._process, self._read_process()
        for name in {name for name, _ in before.items() ^ self._process.items()}:
            found.append((name if name.startswith("env:") else ANY_FILE, True, {(name, str(self._process.get(name)))}))
        found += [(ANY_FILE, True, {("sys.modules", name)}) for name in standins]
        for holder, is_lasting, met in found if into else ():
            if into and met:
                hashes = into.changed if is_lasting and not phase else into.cached
                hashes[holder].update(hash_of(phase + label, text) for label, text in met)

    def _is_standin(self, name: str, module: Any) -> bool:
        """Whether something that no import has loaded has come into `sys.modules`."""
        return self._modules.get(name, self) is not module and not objects.names_of(module).get("__spec__")

    @staticmethod
    def _read_process() -> dict[str, str]:
        variables = vars(os.environ).get("_data", {})
        found = {f"env:{os.fsdecode(name)}": os.fsdecode(value) for name, value in variables.items()}
        found.pop("env:PYTEST_CURRENT_TEST", None)
        try:
            return {**found, "cwd": os.getcwd()}
        except OSError:
            return found

    def _add(self, read: Reader, container: Any, cell: Cell) -> tuple[Any, ...]:
        if read not in self._cells:
            self._cells[read] = Cells(read)
        return self._cells[read].add(container, cell)

    def _attributes(self, names: Any, place: Place, owner: str, unwatched: Any = ()) -> None:
        if id(names) not in self._seen and isinstance(names, dict):
            self._seen[id(names)] = names, ""
            self._enqueue_entries(names, Cell(place, owner, unwatched, None, dict.__len__(names)))

    def _enqueue_entries(self, mapping: Any, cell: Cell) -> None:
        entries = self._add(_entries, mapping, cell)
        half = len(entries) // 2
        is_describing, shapes = self._met is not None, objects.shapes
        is_library = cell.place.kind >= LIBRARY
        for key, value in zip(entries[: half if is_describing else min(half, _MAX_ITEMS)], entries[half:]):
            shape = shapes.get(id(type(value))) or shape_of(type(value))
            if not is_describing and (shape.form <= MODULE or (is_library and shape.form == FUNCTION)):
                continue
            place = _place_of(cell, key, shape)
            if place:
                self._queue.append((value, place))

    def _walk(self) -> None:
        queue, seen = self._queue, self._seen
        while queue:
            value, place = queue.popleft()
            shape = shape_of(type(value))
            if self._met is not None:
                self._describe(self._met, value, shape, place)
            if shape.form > MODULE and id(value) not in seen and place.depth <= _LIBRARY_DEPTH:
                self._enter(value, shape, place)

    def _enter(self, value: Any, shape: Shape, place: Place) -> None:
        form = shape.form
        if form == CLASS:
            role, file = objects.origin_of_class(value)
            # Its own module's turn comes later.
            if role == "runner" or (role == "own" and place.holder == ANY_FILE and self._met is None):
                return
            name = objects.qualified_name_of(value)
            home = Place(os.path.abspath(file), name, OWN) if role == "own" else Place(ANY_FILE, name, LIBRARY, 1)
            self._seen[id(value)] = value, ""
            # Whether a library has made a class yet says nothing about what is in it.
            if role == "own" or (self._met is None and file):
                self._attributes(objects.namespace_of(value), home, role)
            return
        if form == MAPPING and "__builtins__" in dict.keys(value):
            return

        place = _inside(place, shape)
        self._seen[id(value)] = value, place.label if place.kind == OWN else ""
        if form == FUNCTION:
            if place.kind <= OWN_CACHE or objects.origin_of(value.__module__)[0] == "own":
                parts = (*(value.__closure__ or ()), value.__defaults__, value.__kwdefaults__)
                self._enqueue_items(parts, Cell(place))
                self._attributes(value.__dict__, place, "own")
            return
        if form == MAPPING:
            self._enqueue_entries(value, Cell(place))
        elif form == TUPLE:
            self._enqueue_items(tuple(shape.base.__iter__(value)), Cell(place), shape.base is tuple)
        elif form == NATIVE:
            cell = Cell(place)
            self._enqueue_items(self._add(objects.held_by, value, cell), cell, is_ordered=False)
            if place.kind <= OWN_CACHE and objects.native_text(value, shape):
                self._add(_native, value, cell)
            return
        elif form != INSTANCE:
            cell = Cell(place)
            self._enqueue_items(self._add(shape.base.__iter__, value, cell), cell, form != SET)
        if shape.names:
            self._attributes(shape.names(value), place, shape.role)
        if shape.slots:
            cell = Cell(place, shape.role, (), [name for name, _ in shape.slots])
            self._enqueue_items(self._add(objects.slots_of, value, cell), cell)

    def _enqueue_items(self, items: tuple[Any, ...], cell: Cell, is_ordered: bool = True) -> None:
        is_describing = self._met is not None
        for at, value in enumerate(items if is_describing else items[:_MAX_ITEMS]):
            shape = shape_of(type(value))
            place = (is_describing or shape.form > MODULE) and _item_place(cell, at if is_ordered else None, shape)
            if place:
                self._queue.append((value, place))

    def _describe(self, met: set[tuple[str, str]], value: Any, shape: Shape, place: Place) -> None:
        is_own = place.kind <= OWN_CACHE
        if place.kind == UNNAMED:
            return
        if len(met) > _MAX_VALUES:
            self._queue.clear()
            text = _unknown()
        elif shape.form == ATOM:
            text = objects.atom_text(value, shape)
            if shape.base is float and not is_own:
                return
            if shape.base is not int and not is_own:
                text = _ADDRESS.sub("", text)
        elif shape.form in (MODULE, CLASS, FUNCTION):
            text = self._code_text(value, shape.form)
        elif shape.form == NATIVE and is_own:
            native = objects.native_text(value, shape)
            text = _unknown() if native is None else shape.name + native
        else:
            known = self._seen[id(value)][1] if is_own and id(value) in self._seen else ""
            text = f"{shape.name} {known} {self._version_of(shape.file) if shape.role == 'own' else ''}"
        met.add((place.label, text))

    def _code_text(self, value: Any, form: int) -> str:
        """Whoever finds the project's code in some state may read all of its module, with no import of it."""
        if form == MODULE:
            module = name = objects.names_of(value).get("__name__")
        elif form == CLASS:
            module, name = objects.namespace_of(value).get("__module__"), objects.qualified_name_of(value)
        else:
            module, name = value.__module__, value.__qualname__
        role, file = objects.origin_of(module)
        if role != "own":
            return str(name)
        # A lambda has no probe.
        code = value.__code__ if form == FUNCTION and value.__name__ == "<lambda>" else None
        body = code and (code.co_code, code.co_names, [objects.key_text(one) for one in code.co_consts])
        return f"{name} {self._version_of(file)} {body}"


def _unknown() -> str:
    """The text of a value that cannot be read. It matches no other."""
    return os.urandom(8).hex()


def _is_plugin(name: str, names: dict[str, Any]) -> bool:
    top = name.partition(".")[0]
    return any(type(one) is str and one.startswith("pytest_") for one in (top, *names, *objects.globals_of(top)))


def _inside(place: Place, shape: Shape) -> Place:
    """The place of what an object of this shape holds."""
    holder, label, kind, depth = place
    if shape.role == "own":
        return place if kind <= OWN_CACHE else Place(holder, shape.name, OWN_CACHE)
    if shape.name == "_lru_cache_wrapper":
        return Place(holder, label, OWN_CACHE if kind <= OWN_CACHE else UNNAMED, depth)
    # A logger is found by its name, and a package may keep its objects anywhere.
    is_librarys = shape.role == "package" or os.path.dirname(shape.file).endswith("logging")
    if kind <= OWN_CACHE and not is_librarys:
        return place
    if kind == EXPOSED and shape.form != INSTANCE:
        return place
    inner = EXPOSED if kind == OWN else max(kind, LIBRARY)
    return Place(ANY_FILE, shape.name if shape.form == INSTANCE or kind <= OWN_CACHE else label, inner, depth + 1)


def _place_of(cell: Cell, key: Any, shape: Shape) -> Place | None:
    """That of an entry of a dict, or of an attribute. None if it is not looked at."""
    holder, label, kind, depth = cell.place
    if not cell.owner or type(key) is not str:
        text = objects.key_text(key)
        is_plain = text is not None and (kind <= EXPOSED or shape_of(type(key)).form == ATOM)
        if kind <= OWN_CACHE:
            return Place(holder, f"{label[-200:]}[{text}]", kind, depth)
        return Place(holder, _ADDRESS.sub("", f"{label}[{text}]"), max(kind, LIBRARY) if is_plain else UNNAMED, depth)
    if key in cell.unwatched or key[:2] == "__" == key[-2:] or key == "_abc_impl":
        return None
    if kind <= OWN_CACHE:
        return Place(holder, f"{label[-200:]}.{key}", kind, depth)
    is_private = key[:1] == "_"
    if cell.owner == "standard":
        # Its private names hold pure caches and bookkeeping.
        if is_private and depth == 0:
            return None
    elif shape.base is int and not key.isupper():
        return None
    if depth <= 1 and shape.is_descriptor and shape.form == INSTANCE and kind == LIBRARY:
        return Place(holder, f"{label}.{key}", kind, _LIBRARY_DEPTH + 1)
    return Place(holder, f"{label}.{key}", LIBRARY if kind == EXPOSED and is_private else kind, depth)


def _item_place(cell: Cell, at: int | None, shape: Shape) -> Place | None:
    holder, label, kind, depth = cell.place
    if cell.names and at is not None:
        return _place_of(cell, cell.names[at], shape)
    if kind <= OWN_CACHE:
        return Place(holder, f"{label[-200:]}[{'' if at is None else at}]", kind, depth)
    return None if shape.base is int else Place(holder, label, max(kind, LIBRARY), depth)


def _dict_changes(cell: Cell, old: tuple[Any, ...], new: tuple[Any, ...]) -> list[tuple[Any, Place, bool]]:
    """Each new value with its place, and whether it is more than a cache being filled."""

    def by_key(entries: tuple[Any, ...]) -> dict[object, tuple[int, Any, Any]]:
        half = len(entries) // 2
        pairs = enumerate(zip(entries[:half], entries[half:]))
        return {key if type(key) in (str, int) else (id(key),): (at, key, value) for at, (key, value) in pairs}

    before, after = by_key(old), by_key(new)
    kind = cell.place.kind
    found = []
    for name in (*after, *(before.keys() - after.keys())):
        at, key, was = before.get(name, (-1, None, ...))
        _, key, value = after.get(name, (-1, key, ...))
        shape = shape_of(type(value))
        # The import system binds each submodule in its package.
        if (at >= 0 and objects.is_same(was, value)) or (at < 0 and cell.owner and shape.form == MODULE):
            continue
        is_public = bool(cell.owner) and type(key) is str and key[:1] != "_"
        is_overwritten = is_public and 0 <= at < cell.size and was is not None and kind != UNNAMED
        is_lasting = kind == OWN or is_overwritten or (kind == EXPOSED and not cell.owner)
        place = _place_of(cell, key, shape)
        if place and (is_lasting or name in after):
            found.append((value, place, is_lasting))
            if not cell.owner and kind <= OWN_CACHE and shape_of(type(key)).form > FIXED:
                found.append((key, place, is_lasting))
    return found


def _item_changes(cell: Cell, old: tuple[Any, ...], new: tuple[Any, ...]) -> list[tuple[Any, Place, bool]]:
    kind = cell.place.kind
    is_lasting = kind in (OWN, EXPOSED) or cell.place.label == "sys.path"
    if objects.is_same(old, new):
        return []
    if cell.names:
        changed = [(at, value) for at, value in enumerate(new) if not objects.is_same(old[at], value)]
    else:
        kept = set(map(id, old))
        changed = [(-1, value) for value in new if id(value) not in kept]
    placed = [(value, _item_place(cell, None if at < 0 else at, shape_of(type(value)))) for at, value in changed]
    found = [(value, place, is_lasting) for value, place in placed if place]
    if is_lasting and not cell.names:
        # Items may also have been taken out, or moved.
        places = {id(value): at for at, value in enumerate(old)}
        outline = [places.get(id(value)) for value in new] if len(new) <= len(old) else len(new)
        found.append((str(outline), cell.place, True))
    return found
