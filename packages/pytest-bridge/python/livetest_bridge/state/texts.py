"""Says what a value is, in a text that is the same in another process that does the same work."""

from __future__ import annotations

import os
from types import BuiltinFunctionType, FunctionType
from typing import Any
from weakref import ref

from .. import loader
from ..outline import digest
from . import objects, sqlite
from .objects import ATOM, CLASS, FUNCTION, MODULE, NATIVE, Shape
from .rules import ADDRESS, CACHE, OWN_CACHE, UNNAMED, Place

UNREADABLE = "unreadable"


def hash_of(label: str, text: str) -> str:
    """As in the adapter's `Leftovers`."""
    parts = (label.partition("[")[0], 6), (label, 4 if "[" in label else 0), ((label, text), 10)
    return ".".join(digest(ascii(part).encode())[:length] for part, length in parts)


def may_be_given(shape: Shape) -> bool:
    """Whether a library may have got such a value from its user."""
    return shape.base in (str, bytes, int, FunctionType, ref) or shape.form == CLASS or shape.role == "own"


def is_kept_for_user(value: Any, shape: Shape, place: Place, is_listed: bool) -> bool:
    """Whether a library could not work this value out again: a pickle, or a listener outside its lookup tables."""
    if shape.base is bytes:
        return bytes.startswith(value, b"\x80") and bytes.endswith(value, b".")
    return (is_listed or (shape.base is ref and not CACHE.search(place.label))) and _is_listener(value, shape)


def _is_listener(value: Any, shape: Shape) -> bool:
    """Whether this is a function or a method of the project's, a wrapper around one, or a weak reference to either."""
    target = ref.__call__(value) if shape.base is ref else value
    if shape.base is ref and shape.name == "WeakMethod":
        return objects.shape_of(type(target)).role == "own"
    return bool(_own_functions(target))


def _own_functions(value: Any) -> list[FunctionType]:
    functions = (value, *objects.functions_in(value)) if type(value) is FunctionType else ()
    return [one for one in functions if objects.origin_of(one.__module__)[0] == "own"]


def text_of(value: Any, shape: Shape, place: Place, known: str) -> str | None:
    """Without what it holds. `known` is the label of its other place, if it has one. None if it does not count."""
    is_own = place.kind <= OWN_CACHE
    if shape.base is ref and (place.kind != UNNAMED or _is_listener(value, shape)):
        return _target_text(ref.__call__(value))
    if place.kind == UNNAMED:
        return None
    if shape.base is BuiltinFunctionType:
        return str(value.__name__)
    if shape.form == ATOM:
        if is_own:
            return objects.atom_text(value, shape)
        return None if shape.base is float else ADDRESS.sub("", objects.atom_text(value, shape))
    if shape.form in (MODULE, CLASS, FUNCTION):
        return _code_text(value, shape.form)
    if shape.form == NATIVE and is_own and not sqlite.is_connection(value):
        native = objects.native_text(value, shape)
        return UNREADABLE if native is None else shape.name + native
    return f"{shape.name} {known if is_own else ''} {version_of(shape.file) if shape.role == 'own' else ''}"


def _target_text(target: Any) -> str | None:
    """A weak reference counts if it leads to the project's code, as a signal's receiver does."""
    shape = objects.shape_of(type(target))
    if shape.form == FUNCTION:
        return " ".join(_code_text(one, FUNCTION) for one in _own_functions(target)) or None
    if shape.form == CLASS and objects.origin_of_class(target)[0] == "own":
        return _code_text(target, CLASS)
    return shape.name if shape.owner == "own" else None


def _code_text(value: Any, form: int) -> str:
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
    return f"{name} {version_of(file)} {body}"


def version_of(file: str) -> str:
    """A hash of the top level of one of the project's files."""
    one = loader.loaded.get(os.path.abspath(file))
    return one.top_level if one else ""


def unknown() -> tuple[str, str]:
    """The label and the text of a value that cannot be read. They match no other."""
    return os.urandom(8).hex(), UNREADABLE
