"""Finds the new values in a container, and tells a lasting change from a cache being filled."""

from __future__ import annotations

from types import CodeType
from typing import Any, NamedTuple

from .. import loader
from . import objects
from .objects import FIXED, INSTANCE, MODULE, shape_of
from .rules import EXPOSED, OWN, OWN_CACHE, UNNAMED, Cell, Place, entry_place, is_setting, item_place
from .texts import may_be_given

#: The names and texts in the project's modules that have been scanned, and those modules.
_names: set[str] = set()
_scanned: set[str] = set()


class Change(NamedTuple):
    #: `...` for one that is gone.
    value: Any
    place: Place
    #: Whether another file would find something else here without this one.
    is_lasting: bool
    #: A library's object has only set itself up on first use.
    is_memo: bool = False


def of_entries(cell: Cell, old: tuple[Any, ...], new: tuple[Any, ...]) -> list[Change]:
    """Both have a dict's keys, and then its values."""
    before, after = _by_key(old), _by_key(new)
    found = []
    for name in (*after, *(before.keys() - after.keys())):
        at, key, was = before.get(name, (-1, None, ...))
        _, key, value = after.get(name, (-1, key, ...))
        if at >= 0 and objects.is_same(was, value):
            continue
        shape = shape_of(type(value))
        place = entry_place(cell, key, shape)
        # The import system binds each submodule in its package.
        if not place or (at < 0 and cell.owner and shape.form == MODULE):
            continue
        if cell.owner and type(key) is str:
            if at < 0 and cell.place.kind == OWN and not _is_in_source(key):
                continue
            change = _of_attribute(cell, place, key, was, value, 0 <= at < cell.size)
        else:
            # A cached function that takes no arguments is a global by another name.
            is_single = cell.place.kind == OWN_CACHE and type(key) is tuple and not key
            change = Change(value, place, is_single or (_is_state(cell) and not _is_echo(cell, key, value)))
        if change.is_lasting or name in after:
            found.append(change)
            if cell.place.kind <= OWN_CACHE and shape_of(type(key)).form > FIXED:
                found.append(change._replace(value=key))
    return found


def _is_in_source(name: str) -> bool:
    """Code that is generated at run time numbers its globals, and no other code can name those."""
    if not name[-1:].isdigit():
        return True
    for path in loader.loaded.keys() - _scanned:
        _scanned.add(path)
        codes = [loader.loaded[path].code]
        for code in codes:
            _names.update(code.co_names, (one for one in code.co_consts if type(one) is str))
            codes += [one for one in code.co_consts if type(one) is CodeType]
    return name in _names


def _is_state(cell: Cell) -> bool:
    """Whether any change to this container lasts."""
    return cell.place.kind in (OWN, EXPOSED) or bool(cell.place.root) or cell.is_local


def _is_echo(cell: Cell, key: Any, value: Any) -> bool:
    """Whether a library has only noted that a name needs no quoting or translating."""
    is_text = shape_of(type(key)).base is str and shape_of(type(value)).base is str
    return cell.place.kind > EXPOSED and is_text and str.__eq__(key, value)


def _by_key(entries: tuple[Any, ...]) -> dict[object, tuple[int, Any, Any]]:
    half = len(entries) // 2
    pairs = enumerate(zip(entries[:half], entries[half:]))
    return {key if type(key) in (str, int) else (id(key),): (at, key, value) for at, (key, value) in pairs}


def _of_attribute(cell: Cell, place: Place, name: str, was: Any, value: Any, is_original: bool) -> Change:
    """`is_original`: the object had this attribute when it was first seen."""
    is_new = was is None or was is ...
    is_librarys = place.kind >= EXPOSED and place.depth > 0 and name not in loader.assigned
    # Its user may have called a setter.
    is_given = was is None and may_be_given(shape_of(type(value)))
    is_lasting = _is_lasting(cell, place, name, was if is_original and not is_new else None, value)
    return Change(value, place, is_lasting, is_new and is_librarys and not is_given and not is_lasting)


def _is_lasting(cell: Cell, place: Place, name: str, was: Any, value: Any) -> bool:
    """For an attribute. A library sets many for itself on first use, as any file would have it do."""
    is_assigned = name in loader.assigned
    if place.kind == OWN:
        return cell.owner != "derived" or was is not None or (is_assigned and value is not None)
    if place.kind in (OWN_CACHE, UNNAMED):
        return False
    if name[:1] == "_":
        # A proxy now stands for another object.
        return cell.is_proxy and shape_of(type(was)).form == INSTANCE and type(was) is not type(value)
    if is_setting(cell, name) and cell.is_proxy and was is None:
        return False
    # A part that an app makes on first use, such as its template engine, may have been changed since.
    if was is None and cell.place.kind == EXPOSED and shape_of(type(value)).form == INSTANCE:
        return True
    if cell.owner == "standard":
        return was is not None
    return is_assigned and value is not ... and (was is not None or place.kind == EXPOSED)


def of_items(cell: Cell, old: tuple[Any, ...], new: tuple[Any, ...]) -> list[Change]:
    """Both have the items of a list, a set or a native object, or an object's slots."""
    if cell.names:
        return _of_slots(cell, old, new)
    old, new = objects.without_runner(old), objects.without_runner(new)
    if objects.is_same(old, new) or (cell.is_local and all(map(_is_blank, (*old, *new)))):
        return []
    is_lasting = _is_state(cell)
    places = {id(value): at for at, value in enumerate(old)}
    added = [(value, item_place(cell, None, shape_of(type(value)))) for value in new if id(value) not in places]
    found = [Change(value, place, is_lasting) for value, place in added if place]
    if is_lasting and not cell.is_local:
        # Items may also have been taken out, or moved.
        order = [places.get(id(value)) for value in new] if len(new) <= len(old) else len(new)
        found.append(Change(str(order), cell.place, True))
    return found


def _is_blank(value: Any) -> bool:
    """Whether a context variable holds no more than flags that have been cleared."""
    return all(one is None or one is False for one in (value.values() if type(value) is dict else [value]))


def _of_slots(cell: Cell, old: tuple[Any, ...], new: tuple[Any, ...]) -> list[Change]:
    found = []
    for at, (name, was, value) in enumerate(zip(cell.names, old, new)):
        place = None if objects.is_same(was, value) else item_place(cell, at, shape_of(type(value)))
        if place:
            found.append(_of_attribute(cell, place, name, was, value, True))
    return found
