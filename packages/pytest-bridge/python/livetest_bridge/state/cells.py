"""Keeps shallow copies of many containers, and finds those that have changed at the speed of native code."""

from __future__ import annotations

from itertools import chain
from operator import is_
from typing import Any, Callable, Generic, Iterator, NamedTuple, TypeVar

from .objects import Reader

Note = TypeVar("Note")

#: So many are compared in one pass, and only looked at one by one if that finds a difference.
_GROUP = 64


class Method(NamedTuple):
    """How to read one kind of container."""

    read: Reader
    #: If there is one, containers are read only when a size has changed, or an item in one of the `views`.
    size: Callable[[Any], int] | None = None
    views: tuple[Reader, ...] = ()


class _Group(Generic[Note]):
    def __init__(self, method: Method) -> None:
        self.live: list[Any] = []
        self.copies: list[tuple[Any, ...]] = []
        self.notes: list[Note] = []
        self.sizes: list[int] = []
        self.views: list[list[Any]] = [[] for _ in method.views]


class Cells(Generic[Note]):
    def __init__(self, method: Method) -> None:
        self._method = method
        self._groups: list[_Group[Note]] = []

    def add(self, container: Any, note: Note) -> tuple[Any, ...]:
        """Returns its contents."""
        read, size, views = self._method
        if not self._groups or len(self._groups[-1].live) == _GROUP:
            self._groups.append(_Group(self._method))
        group = self._groups[-1]
        # These come first: if another thread changes the container meanwhile, it is then read once too often.
        if size:
            group.sizes.append(size(container))
            for view, items in zip(views, group.views):
                items += view(container)
        copy = tuple(read(container))
        group.live.append(container)
        group.copies.append(copy)
        group.notes.append(note)
        return copy

    def changes(self) -> Iterator[tuple[Note, tuple[Any, ...], tuple[Any, ...]]]:
        """Each one's note, with its contents at the last call and now."""
        read, size, views = self._method
        for group in self._groups:
            live = group.live
            if size:
                sizes = list(map(size, live))
                seen = (chain.from_iterable(map(view, live)) for view in views)
                if sizes == group.sizes and all(all(map(is_, *pair)) for pair in zip(group.views, seen)):
                    continue
                group.sizes, group.views = sizes, [list(chain.from_iterable(map(view, live))) for view in views]
            before, group.copies = group.copies, list(map(tuple, map(read, live)))
            for note, old, new in zip(group.notes, before, group.copies):
                if len(old) != len(new) or not all(map(is_, old, new)):
                    yield note, old, new
