"""Keeps shallow copies of many containers, and finds those that have changed at the speed of native code."""

from __future__ import annotations

from itertools import chain
from operator import is_
from typing import Any, Generic, Iterator, TypeVar

from .objects import Reader

Note = TypeVar("Note")

#: So many are compared in one pass, and only looked at one by one if that finds a difference.
_GROUP = 64


class _Group(Generic[Note]):
    def __init__(self) -> None:
        self.live: list[Any] = []
        self.copies: list[tuple[Any, ...]] = []
        self.notes: list[Note] = []


class Cells(Generic[Note]):
    """Containers that one reader turns into their contents."""

    def __init__(self, read: Reader) -> None:
        self._read = read
        self._groups: list[_Group[Note]] = []

    def add(self, container: Any, note: Note) -> tuple[Any, ...]:
        """Returns its contents."""
        if not self._groups or len(self._groups[-1].live) == _GROUP:
            self._groups.append(_Group())
        group, copy = self._groups[-1], tuple(self._read(container))
        group.live.append(container)
        group.copies.append(copy)
        group.notes.append(note)
        return copy

    def changes(self) -> Iterator[tuple[Note, tuple[Any, ...], tuple[Any, ...]]]:
        """Each one's note, with its contents at the last call and now."""
        for group in self._groups:
            before, now = group.copies, list(map(tuple, map(self._read, group.live)))
            is_even = list(map(len, before)) == list(map(len, now))
            if is_even and all(map(is_, chain.from_iterable(before), chain.from_iterable(now))):
                continue
            group.copies = now
            for note, old, new in zip(group.notes, before, now):
                if len(old) != len(new) or not all(map(is_, old, new)):
                    yield note, old, new
