"""Keeps a wrapper out of sight of the code that calls it."""

from __future__ import annotations

import sys
from functools import update_wrapper
from types import BuiltinFunctionType
from typing import Any, Callable


def wrap(home: Any, name: str, wrapper: Callable[..., Any]) -> None:
    """Puts a wrapper in the place of a module's or a class's function, with the same name, type and signature."""
    plain = getattr(home, name)
    is_builtin = isinstance(plain, BuiltinFunctionType)
    setattr(home, name, _as_builtin(wrapper, plain, home.__name__) if is_builtin else update_wrapper(wrapper, plain))


def _as_builtin(wrapper: Callable[..., Any], plain: Any, module: str) -> Any:
    """Unlike a function, an object does not bind as a method when a class holds it."""
    members = {
        "__slots__": ("__weakref__",),
        "__call__": staticmethod(wrapper),
        "__class__": BuiltinFunctionType,
        "__doc__": plain.__doc__,
        # pickle looks it up there, and must find the wrapper.
        "__module__": module,
        "__reduce__": lambda _: plain.__name__,
        "__getattr__": lambda _, name: getattr(plain, name),
        "__dir__": lambda _: dir(plain),
        "__repr__": lambda _: repr(plain),
        "__hash__": lambda _: hash(plain),
        "__eq__": lambda self, other: other is self or other is plain,
    }
    return type(type(plain).__name__, (), members)()


def drop_frame(error: BaseException) -> None:
    """Takes the wrapper that has caught this error out of its traceback. A bare `raise` must follow."""
    error.__traceback__ = error.__traceback__ and error.__traceback__.tb_next
    if _set_handled:
        _set_handled(error)


def _handled_setter() -> Callable[[BaseException], None] | None:
    """Before Python 3.11, a bare `raise` takes the traceback from `sys.exc_info()`, which only the C API can set."""
    before = set(sys.modules)
    try:
        from ctypes import PYFUNCTYPE, py_object, pythonapi

        hold = PYFUNCTYPE(None, py_object)(("Py_IncRef", pythonapi))
        set_info = PYFUNCTYPE(None, py_object, py_object, py_object)(("PyErr_SetExcInfo", pythonapi))
    except (ImportError, AttributeError):
        return None
    finally:
        # A test that forgets to import it must still fail.
        for name in sys.modules.keys() - before:
            if name.partition(".")[0] == "ctypes":
                del sys.modules[name]

    def set_handled(error: BaseException) -> None:
        info = [py_object(one) for one in (type(error), error, error.__traceback__)]
        # The call takes over a reference to each.
        for one in info:
            hold(one)
        set_info(*info)

    return set_handled


_set_handled = _handled_setter() if sys.version_info < (3, 11) else None
