"""Names each place in a process's objects, and says whose it is.

A name is the same in another process that does the same work. In a library's objects, clocks, counters and addresses
abound, and the way to an object depends on what ran before. So there, a place is named by its class and attribute
alone, and most numbers are left out.
"""

from __future__ import annotations

import os
import re
from typing import Any, NamedTuple

from .. import loader
from . import objects
from .objects import ATOM, INSTANCE, Shape, shape_of

#: The holder of what any test file can reach.
ANY_FILE = ""

#: How a place counts. `OWN`: the project's. `OWN_CACHE`: the same, in a cache. `EXPOSED`: a library's object that one
#: of the project's modules has made, with its public containers, such as `app.config`. `LIBRARY`: the rest of a
#: library. `UNNAMED`: there, under a key that differs between processes, so only the project's objects count.
OWN, OWN_CACHE, EXPOSED, LIBRARY, UNNAMED = range(5)

#: How many of a library's objects are followed, one inside the other.
MAX_DEPTH = 12
ADDRESS = re.compile(r"0x[0-9a-f]{6,}|\d{9,}")
#: How a library says that it can work the contents out again. Whatever else an app or a client holds is its state.
CACHE = re.compile("cache|memo|^Weak", re.IGNORECASE)


class Place(NamedTuple):
    #: A module's path, a fixture's fact or `ANY_FILE`.
    holder: str
    label: str
    kind: int
    depth: int = 0
    #: In a library's object that the project has made, such as an app or a client, the label under which the project
    #: holds that object. Empty in its caches.
    root: str = ""


class Cell(NamedTuple):
    """A container's place."""

    place: Place
    #: For attributes, the `owner` of their object's shape. Otherwise empty.
    owner: str = ""
    #: The attributes that are not looked at.
    unwatched: Any = ()
    #: The names of its items, if they are slots.
    names: Any = None
    #: How many entries it had at first.
    size: int = 0
    #: The attributes that its class computes on first use.
    memos: Any = ()
    #: As in `Shape`.
    is_proxy: bool = False
    #: Whether it is one of a library's context variables, which hold such things as the active language.
    is_local: bool = False


def inside(place: Place, shape: Shape) -> Place:
    """The place of what an object of this shape holds."""
    holder, label, kind, depth, root = place
    if shape.role == "own" and kind <= OWN_CACHE:
        return place
    if shape.owner == "own":
        return Place(holder, shape.name, OWN_CACHE)
    if shape.name == "_lru_cache_wrapper":
        return Place(holder, label, OWN_CACHE if kind <= OWN_CACHE else UNNAMED, depth)
    # A logger is found by its name, and a package may keep its objects anywhere.
    is_librarys = shape.role == "package" or os.path.dirname(shape.file).endswith("logging")
    if (kind <= OWN_CACHE and not is_librarys) or (kind == EXPOSED and shape.form != INSTANCE):
        return place
    inner = EXPOSED if kind == OWN else max(kind, LIBRARY)
    if kind == OWN:
        # A module's lists hold declarations, such as routes, which fill tables of their own on first use.
        root = "" if label.endswith("]") and os.path.isabs(holder) else label
    elif CACHE.search(shape.name):
        root = ""
    return Place(ANY_FILE, shape.name if shape.form == INSTANCE or kind <= OWN_CACHE else label, inner, depth + 1, root)


def entry_place(cell: Cell, key: Any, shape: Shape) -> Place | None:
    """The place of a dict's entry or of an attribute, whose value has this shape. None if it is not looked at."""
    if cell.owner and type(key) is str:
        return _attribute_place(cell, key, shape)
    holder, label, kind, depth, root = cell.place
    text = objects.key_text(key)
    if kind <= OWN_CACHE:
        return Place(holder, f"{label[-200:]}[{text}]", kind, depth)
    is_plain = text is not None and (kind == EXPOSED or root or shape_of(type(key)).form == ATOM)
    return Place(holder, ADDRESS.sub("", f"{label}[{text}]"), max(kind, LIBRARY) if is_plain else UNNAMED, depth, root)


def _attribute_place(cell: Cell, name: str, shape: Shape) -> Place | None:
    holder, label, kind, depth, root = cell.place
    if name in cell.unwatched or name[:2] == "__" == name[-2:] or name == "_abc_impl":
        return None
    is_private, is_assigned = name[:1] == "_", name in loader.assigned
    label = f"{label[-200:]}.{name}"
    if kind <= OWN_CACHE:
        # A library keeps its notes on the project's subclasses too, as a factory does its last arguments.
        if cell.owner == "derived" and is_private and not is_assigned:
            return None
        return Place(holder, label, OWN_CACHE if name in cell.memos and not is_assigned else kind, depth)
    if cell.owner == "standard":
        # The private names of its modules hold pure caches and bookkeeping.
        if is_private and depth == 0:
            return None
    elif not is_assigned and (is_private if shape.base is bool else shape.base is int and not name.isupper()):
        return None
    if depth <= 1 and shape.is_descriptor and shape.form == INSTANCE and kind == LIBRARY:
        return Place(holder, label, kind, MAX_DEPTH + 1)
    if is_setting(cell, name):
        return Place(holder, label, EXPOSED, depth, root)
    root = "" if root and CACHE.search(name) else root
    return Place(holder, label, LIBRARY if kind == EXPOSED and is_private else kind, depth, root)


def is_setting(cell: Cell, name: str) -> bool:
    """Whether this is a public name in capitals on a library's object, as in `settings.FEATURES`."""
    return cell.place.kind in (EXPOSED, LIBRARY) and cell.place.depth > 0 and name.isupper() and name[0] != "_"


def item_place(cell: Cell, at: int | None, shape: Shape) -> Place | None:
    """The place of an item of a list or a set, or of a slot."""
    holder, label, kind, depth, root = cell.place
    if cell.names and at is not None:
        return _attribute_place(cell, cell.names[at], shape)
    if kind <= OWN_CACHE:
        return Place(holder, f"{label[-200:]}[{'' if at is None else at}]", kind, depth)
    return None if shape.base is int else Place(holder, label, max(kind, LIBRARY), depth, root)
