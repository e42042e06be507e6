"""Looks into any object without running its code, which could load a lazy object or raise an error."""

from __future__ import annotations

import sys
from collections import deque
from functools import lru_cache
from gc import get_referents
from operator import length_hint
from types import (
    BuiltinFunctionType,
    CodeType,
    FrameType,
    FunctionType,
    GetSetDescriptorType,
    MemberDescriptorType,
    ModuleType,
    TracebackType,
)
from typing import Any, Callable, Iterable, NamedTuple
from weakref import ref

from ..outline import digest
from ..places import file_of, role_of

Reader = Callable[[Any], Iterable[Any]]

#: The forms of an object. One of the first three holds nothing that is looked into.
ATOM, FIXED, MODULE, CLASS, FUNCTION, MAPPING, SEQUENCE, SET, TUPLE, INSTANCE, NATIVE = range(11)

ATOMS = (type(None), bool, int, float, complex, str, bytes)
CACHE_WRAPPER: type = type(lru_cache(None)(id))

_FIXED = (
    *(BuiltinFunctionType, CodeType, FrameType, TracebackType, GetSetDescriptorType, MemberDescriptorType, ref),
    *(property, type(str.join), type(object.__init__), type(...), type(NotImplemented)),
)
_FORMS: list[tuple[int, tuple[Any, ...]]] = [
    (ATOM, ATOMS),
    (FIXED, _FIXED),
    (MODULE, (ModuleType,)),
    (CLASS, (type,)),
    (FUNCTION, (FunctionType,)),
    (MAPPING, (dict,)),
    (SEQUENCE, (list, deque)),
    (SET, (set,)),
    (TUPLE, (tuple, frozenset)),
]
_MAX_BYTES = 1 << 20
_IS_PYTHON_CLASS = 1 << 9

qualified_name_of = vars(type)["__qualname__"].__get__


class Shape(NamedTuple):
    """What all objects of one class have in common."""

    form: int
    name: str
    #: As in `role_of`, that of the class's module.
    role: str
    #: The same, or `derived` for a class of the project's with a package's among its bases.
    owner: str
    file: str
    #: The built-in class whose methods can read it.
    base: Any
    #: Gives its `__dict__`.
    names: Callable[[Any], Any] | None
    slots: list[tuple[str, Any]]
    is_descriptor: bool
    #: The attributes that its class computes on first use, as `cached_property` does.
    memos: set[str]
    #: Whether its class has a `__getattr__`. What such an object holds may be copies of another's attributes.
    is_proxy: bool


#: By the id of a class, since a metaclass may have its own `__hash__`.
shapes: dict[int, Shape] = {}
_classes: list[type] = []


def bases_of(cls: type) -> Any:
    """With the class itself. Its metaclass is not asked."""
    return type.__getattribute__(cls, "__mro__")


def _proxy_of(cls: type) -> Any:
    return type.__getattribute__(cls, "__dict__")


def namespace_of(cls: type) -> dict[str, Any]:
    """The very dict behind a class's `__dict__`."""
    found: dict[str, Any] = get_referents(_proxy_of(cls))[0]
    return found


def origin_of(module: object) -> tuple[str, str]:
    """The role and the file of the module with this name."""
    file = (file_of(module) or file_of(module.partition(".")[0])) if type(module) is str else None
    return (role_of(file), file) if file else ("standard", "")


def origin_of_class(cls: type) -> tuple[str, str]:
    return origin_of(_proxy_of(cls).get("__module__"))


def classes_of(module: str) -> list[type]:
    """Those that a module defines."""
    classes = [one for one in globals_of(module).values() if shape_of(type(one)).form == CLASS]
    return [one for one in classes if _proxy_of(one).get("__module__") == module]


def shape_of(cls: type) -> Shape:
    if id(cls) not in shapes:
        _classes.append(cls)
        shapes[id(cls)] = _find_shape(cls)
    return shapes[id(cls)]


def forget_shapes() -> None:
    shapes.clear()
    _classes.clear()


def _find_shape(cls: type) -> Shape:
    bases = bases_of(cls)
    spaces = [_proxy_of(one) for one in bases]
    role, file = origin_of_class(cls)
    getter = next((one["__dict__"] for one in spaces if type(one.get("__dict__")) in _FIXED[4:6]), None)
    slots = [
        (name, member)
        for space in spaces
        if "__slots__" in space
        for name, member in space.items()
        if type(member) is MemberDescriptorType
    ]
    form, base = next(
        ((form, one) for form, ones in _FORMS for one in ones if any(one is base for base in bases)),
        (INSTANCE if (getter or slots) and cls is not CACHE_WRAPPER and "__module__" in spaces[0] else NATIVE, None),
    )
    if role == "runner":
        form = FIXED
    is_descriptor = any("__get__" in one for one in spaces)
    owner = "derived" if role == "own" and any(origin_of_class(one)[0] == "package" for one in bases) else role
    memos = {name for space in spaces for name, one in space.items() if _is_memo(type(one))} if getter else set()
    names = getter and getter.__get__
    is_proxy = any("__getattr__" in one for one in spaces)
    return Shape(form, qualified_name_of(cls), role, owner, file, base, names, slots, is_descriptor, memos, is_proxy)


def _is_memo(cls: type) -> bool:
    """Whether a class's member of this class gives way to an instance's attribute, and is no method."""
    if cls is FunctionType or not vars(type)["__flags__"].__get__(cls) & _IS_PYTHON_CLASS:
        return False
    spaces = [_proxy_of(one) for one in bases_of(cls)]
    return any("__get__" in one for one in spaces) and not any("__set__" in one for one in spaces)


def slots_of(value: object) -> list[Any]:
    """In the order of its shape's. An empty one is `...`."""
    found = []
    for _, member in shapes[id(type(value))].slots:
        try:
            found.append(member.__get__(value))
        except AttributeError:
            found.append(...)
    return found


def held_by(value: object) -> list[Any]:
    """What a native object, such as a closure's cell, a generator or a cache, refers to."""
    if shapes[id(type(value))].name == "ContextVar":
        return [value.get(None)]  # type: ignore[attr-defined]
    # A generator gets its frame object only when someone asks for that.
    return [one for one in get_referents(value) if type(one) is not FrameType]


def functions_in(function: FunctionType) -> tuple[Any, ...]:
    """Those in its closure."""
    return tuple(one for one in get_referents(*function.__closure__ or ()) if type(one) is FunctionType)


def entries_of_cache(cache: Any) -> list[Any]:
    """The keys of an `lru_cache`, and then its results."""
    held = get_referents(cache)
    # Its `__dict__` comes last.
    table: dict[Any, Any] = next(iter([one for one in held if type(one) is dict][-2:]), {}).copy()
    if CACHE_WRAPPER.cache_info(cache).maxsize is None:  # type: ignore[attr-defined]
        return [*table, *table.values()]
    # With a limit, the table has only links, and the cache itself begins with each link's key and result.
    link = type(next(iter(table.values()), None))
    pairs = [one for one in held if one is not CACHE_WRAPPER and one is not link][: 2 * len(table)]
    return [*pairs[::2], *pairs[1::2]]


def atom_text(value: Any, shape: Shape) -> str:
    # Python refuses to write a very long integer in decimal.
    return hex(value) if shape.base is int else str(shape.base.__repr__(value))


def native_text(value: Any, shape: Shape) -> str | None:
    """What a native object holds that is no Python object, if it can be told."""
    try:
        with memoryview(value) as view:
            return digest(view.tobytes()) if view.nbytes <= _MAX_BYTES else None
    except Exception:
        pass
    if shape.name in ("StringIO", "BytesIO") and not value.closed:
        return ascii(value.getvalue())
    if shape.name in _SELF_DESCRIBING:
        return repr(value)
    if shape.name == "lock":
        return str(value.locked())
    if shape.name == "generator":
        return str(value.gi_frame and value.gi_frame.f_lineno - value.gi_code.co_firstlineno)
    if shape.name in _ITERATORS:
        return str(length_hint(value))
    return "" if shape.name in _STATELESS or any(type(one) is not type for one in get_referents(value)) else None


#: Native classes of the standard library whose `repr` has their whole value.
_SELF_DESCRIBING = {"Decimal", "datetime", "date", "time", "timedelta", "timezone", "ZoneInfo", "range", "count"}
_ITERATORS = {"list_iterator", "tuple_iterator", "range_iterator"}
_STATELESS = {"object", "RLock", "cell", "ContextVar", "_abc_data", "Struct"}


def is_same(old: Any, new: Any, depth: int = 3) -> bool:
    """Whether a value was only replaced by a copy of itself, as when a fixture puts a setting back."""
    if old is new:
        return True
    if type(old) is not type(new) or depth == 0:
        return False
    shape = shape_of(type(old))
    if shape.form == ATOM:
        return atom_text(old, shape) == atom_text(new, shape)
    if shape.form == MAPPING:
        old, new = ([*dict.keys(one), *dict.values(one)] for one in (old, new))
    elif shape.form in (SEQUENCE, SET, TUPLE):
        old, new = (without_runner(shape.base.__iter__(one)) for one in (old, new))
    elif shape.name in ("method", "staticmethod", "classmethod"):
        old, new = get_referents(old)[:2], get_referents(new)[:2]
    else:
        return False
    return len(old) == len(new) and all(is_same(one, other, depth - 1) for one, other in zip(old, new))


def without_runner(items: Iterable[Any]) -> tuple[Any, ...]:
    """pytest adds objects of its own and takes them out again, as it does log handlers."""
    return tuple(one for one in items if shape_of(type(one)).role != "runner")


def key_text(key: Any) -> str | None:
    """A dict's key as it is in any process, if it is a plain value or has a name."""
    shape = shape_of(type(key))
    if shape.form == ATOM:
        return atom_text(key, shape)
    if shape.form in (CLASS, FUNCTION):
        return str(qualified_name_of(key) if shape.form == CLASS else key.__qualname__)
    if shape.base is not tuple or tuple.__len__(key) > 8:
        return None
    parts = [key_text(one) for one in tuple.__iter__(key)]
    return None if None in parts else str(parts)


def is_loading(module: object) -> bool:
    return bool(getattr(names_of(module).get("__spec__"), "_initializing", False))


def names_of(module: object) -> dict[str, Any]:
    """A module's globals. `sys.modules` may hold anything."""
    shape = shape_of(type(module))
    found: dict[str, Any] = vars(ModuleType)["__dict__"].__get__(module) if shape.form == MODULE else {}
    return found


def names_of_instance(value: object) -> dict[str, Any]:
    names = shape_of(type(value)).names
    found: dict[str, Any] = names(value) if names else {}
    return found


def globals_of(name: str) -> dict[str, Any]:
    return names_of(sys.modules.get(name))
