"""Records the variables that are read one by one."""

from __future__ import annotations

import os
from typing import Any, Iterator

from .members import guarded
from .places import is_for_tests
from .recorder import recorder


def install() -> None:
    kind: Any = type(os.environ)
    plain_get, plain_iterate = kind.__getitem__, kind.__iter__
    # A copy goes through the names and then reads each in that order.
    copying: list[Any] = []

    def iterate(self: Any) -> Iterator[Any]:
        names = list(plain_iterate(self))
        copying[:] = reversed(names)
        return iter(names)

    def note(name: Any) -> None:
        if copying[-1:] == [name]:
            del copying[-1:]
        elif name and isinstance(name, (str, bytes)) and is_for_tests():
            copying.clear()
            recorder.use(f"env:{os.fsdecode(name)}")

    observe = guarded("os._Environ", note)

    def get(self: Any, name: Any) -> Any:
        observe(name)
        return plain_get(self, name)

    kind.__getitem__, kind.__iter__ = get, iterate
