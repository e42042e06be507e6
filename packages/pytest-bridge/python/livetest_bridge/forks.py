"""Follows a forked child, which has the probes too. It leaves its facts in memory that it shares with its parent."""

from __future__ import annotations

import os
from mmap import mmap
from typing import Any

from .recorder import recorder

_SIZE = 1 << 20
_END = b"\1"
_LOST = "opaque:starts a process (fork)"
_MAX_FOLLOWED = 1000

_journals: list[mmap] = []
_pending: list[mmap] = []
_root = os.getpid()


def before_fork() -> None:
    if os.getpid() != _root or len(_journals) >= _MAX_FOLLOWED:
        recorder.mark(_LOST)
        return
    if not _journals:
        os.register_at_fork(after_in_child=_follow, after_in_parent=_pending.clear)
    # Whoever can see the child, such as a later user of a pool, rests on all that it has done.
    recorder.mark(f"fork:{len(_journals)}")
    _journals.append(mmap(-1, _SIZE))
    _pending[:] = _journals[-1:]


def _follow() -> None:
    if not _pending:
        recorder.mark = id
        return
    journal = _pending.pop()
    seen: set[str] = set()

    def mark(fact: Any) -> None:
        if journal.tell() > _SIZE // 2:
            fact = _LOST
        if fact not in seen:
            seen.add(fact)
            journal.write(os.fsencode(fact) + _END)

    recorder.mark = mark


def collect() -> None:
    """Takes in what the children have done so far."""
    for number, journal in enumerate(_journals):
        facts = journal[: journal.find(b"\0", 0)].split(_END)[:-1]
        recorder.links[f"fork:{number}"].update(map(os.fsdecode, facts))
