"""Turns facts into the trace that the adapter gets."""

from __future__ import annotations

import os
from typing import Any

from . import forks, loader, native
from .channel import Channel
from .files import written_databases
from .holding import held_among
from .places import file_of, role_of
from .probes import key_of
from .recorder import recorder

_PLAIN = ("read", "probed", "listed", "scanned", "written", "env", "programs")
_OTHER = ("code", "import", "opaque", "native", "fixture", "fork", "held", "collected")


class Traces:
    def __init__(self, channel: Channel, known: dict[str, str]) -> None:
        self._channel = channel
        #: By path, the hash of each module that the adapter has an outline of.
        self._known = known

    def of(self, facts: set[str]) -> dict[str, Any]:
        """Sends ahead the outlines that the trace refers to."""
        forks.collect()
        reached = recorder.reach(facts)
        for shared in reached & loader.unfollowed:
            recorder.links[shared] |= facts

        by_kind: dict[str, list[str]] = {kind: [] for kind in (*_PLAIN, *_OTHER)}
        for fact in reached:
            kind, _, subject = fact.partition(":")
            by_kind[kind].append(subject)
        trace: dict[str, Any] = {kind: by_kind[kind] for kind in _PLAIN}
        trace["written"] += written_databases(trace["read"])
        trace["opaque"] = min(by_kind["opaque"], default=None)
        trace["native"] = min(by_kind["native"], default=None)
        trace["modules"] = self._modules(by_kind["code"], is_whole=bool(by_kind["opaque"]))
        # What only a forked child has loaded counts by its bytes.
        unseen = {one.partition(":")[2] for one in by_kind["code"]} - loader.loaded.keys()
        trace["names"], trace["installed"] = [], []
        for name in by_kind["import"]:
            top = file_of(name.partition(".")[0])
            if "." not in name or not top or role_of(top) == "own":
                trace["names"].append(name.rpartition(".")[2])
                file = file_of(name)
                # An extension module, or one that a loader of its own has read.
                if file and file not in loader.loaded and role_of(file) == "own":
                    unseen.add(os.path.abspath(file))
            if "." not in name and top and role_of(top) == "package":
                trace["installed"].append(name)
        trace["read"] += unseen
        if trace["native"]:
            trace["read"] += native.files_known_to(trace)
        # A doctest's examples have no outline.
        is_held = by_kind["held"] or unseen or "doctest" in by_kind["import"]
        trace["namespaces"] = [*by_kind["collected"], *(trace["modules"] if is_held else _held(trace["modules"]))]
        trace["loads"] = {path: recorder.loads.get(key_of(path, 0)) for path in trace["modules"]}
        return trace

    def _modules(self, parts: list[str], is_whole: bool) -> dict[str, Any]:
        entered: dict[str, list[int]] = {}
        for part in parts:
            index, _, path = part.partition(":")
            if path in loader.loaded:
                entered.setdefault(path, []).append(int(index) - 1)
        new = {path: loader.loaded[path].described for path in entered}
        new = {path: one for path, one in new.items() if self._known.get(path) != one["hash"]}
        if new:
            self._channel.send("modules", modules=new)
            self._known.update({path: one["hash"] for path, one in new.items()})
        return {
            path: "all" if is_whole or not loader.loaded[path].is_probed else sorted(indexes)[1:]
            for path, indexes in entered.items()
        }


def _held(modules: dict[str, Any]) -> list[str]:
    taken: set[str] = set()
    for path, entered in modules.items():
        if entered == "all":
            return list(modules)
        taken.update(*(loader.loaded[path].taken[index + 1] for index in (-1, *entered)))
    return held_among({path: loader.loaded[path].aliases for path in modules}, taken)
