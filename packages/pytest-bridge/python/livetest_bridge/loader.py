"""Compiles the project's modules, with probes."""

from __future__ import annotations

import ast
import contextlib
import os
import sys
import warnings
from importlib.machinery import SourceFileLoader
from time import time
from types import CodeType
from typing import Any, Callable, NamedTuple

from . import cache, holding, outline, probes, top_level
from .assignments import attributes_assigned_by
from .declarations import IMPORTS
from .places import role_of
from .recorder import recorder
from .wrappers import drop_frame, wrap

# These translate a function's bytecode, and would stumble over a probe.
_BYTECODE_READERS = {"numba", "pony", "bytecode", "dis", "marshal"}


class Rewrite(NamedTuple):
    """A further change to a module's tree, and a name for it."""

    name: str
    apply: Callable[[ast.Module, bytes], None]


class Loaded(NamedTuple):
    code: CodeType
    #: `hash`, `compiledAt`, the outline and `imports`, for the adapter.
    described: dict[str, Any]
    is_probed: bool
    #: For each part, the imported names that it uses as values.
    taken: list[set[str]]
    aliases: list[tuple[str, str]]
    #: A hash of all but its functions' bodies.
    top_level: str
    assigned: set[str]
    lists_subclasses: bool = False


#: The project's modules that this process has loaded, by path.
loaded: dict[str, Loaded] = {}
#: The names of the attributes that they assign.
assigned: set[str] = set()
#: The facts of code whose state cannot be followed: whoever has one shares all that they did.
unfollowed: set[str] = set()

#: The cache's entries that were read ahead of time, by place, with their code bound.
_ahead: dict[str, Any] = {}


def install() -> None:
    original = SourceFileLoader.get_code

    def get_code(self: SourceFileLoader, fullname: str) -> CodeType | None:
        path = self.get_filename(fullname)
        if role_of(path) != "own":
            try:
                return original(self, fullname)
            except BaseException as error:
                drop_frame(error)
                raise
        # Whoever runs a module without importing it, as from a file's path, has its namespace.
        user = sys._getframe(2).f_code
        if user.co_name != "_load_unlocked" and role_of(user.co_filename) != "runner":
            recorder.mark(holding.HELD)
        if type(self).source_to_code is SourceFileLoader.source_to_code:
            with contextlib.suppress(Exception):
                return load(path)
        # Another tool transforms it, so nothing is known of what it does. Or it is broken, and Python is to say so.
        fact = f"read:{path}"
        recorder.mark(fact)
        recorder.links[f"import:{fullname}"].update((fact, holding.HELD))
        unfollowed.add(fact)
        return self.source_to_code(self.get_data(path), path)

    # Python cuts a run of frames with this file name out of an import's traceback, and warnings pass over them.
    get_code.__code__ = get_code.__code__.replace(co_filename=original.__code__.co_filename)
    wrap(SourceFileLoader, "get_code", get_code)


def load(path: str, rewrite: Rewrite | None = None) -> CodeType:
    """The code to run for one of the project's files."""
    path = os.path.abspath(path)
    try:
        one, shared = prepare(path, rewrite)
    except BaseException:
        recorder.mark(f"read:{path}")
        raise
    loaded[path] = one
    assigned.update(one.assigned)
    unfollowed.update(shared)
    return one.code


def read_ahead(paths: list[str]) -> None:
    """Takes these files' code from the cache, and runs none. Each is still checked against its source as it loads."""
    for place in (cache.place_for(path, is_rewritten) for path in paths for is_rewritten in (False, True)):
        _ahead[place] = _bound_entry_in(place)


def prepare(path: str, rewrite: Rewrite | None = None) -> tuple[Loaded, list[str]]:
    """Compiles a file as it is now. Raises what `compile` raises."""
    compiled_at = int(time() * 1000)
    source = cache.read(path)
    content = outline.digest(source)
    kept = cache.place_for(path, rewrite is not None)
    stamp = (cache.version, content, rewrite and rewrite.name)
    entry = _ahead.get(kept)
    if not entry or entry[0] != stamp:
        entry = _bound_entry_in(kept)
    if entry and entry[0] == stamp:
        _, one, shared = entry
    else:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            one, shared = _compile(path, source, rewrite)
        # The user's filters may turn one into an error, whichever function it is in.
        one.described["rest"] += "".join(sorted({outline.digest(ascii(it.message).encode()) for it in caught}))
        if caught:
            compile(source, path, "exec", dont_inherit=True)
        elif path.startswith(cache.root):
            cache.write(kept, (stamp, tuple(one), shared))
        one = _bound(one)
    return one._replace(described={**one.described, "hash": content, "compiledAt": compiled_at}), shared


def _compile(path: str, source: bytes, rewrite: Rewrite | None) -> tuple[Loaded, list[str]]:
    def finish(tree: ast.Module, parts: list[outline.Part]) -> CodeType:
        probes.insert(parts, path)
        if rewrite:
            rewrite.apply(tree, source)
        return compile(tree, path, "exec", dont_inherit=True)

    tree = ast.parse(source, path)
    try:
        parts = outline.split(tree)
        noted = [node for part in parts for node in part.noted]
        imports = outline.imports_in(noted)
        statements = [node for node in noted if type(node) in IMPORTS]
        described = {**top_level.outline_of(path, parts, statements), "imports": imports}
        values = (
            holding.taken_by(parts, statements),
            holding.aliases_in(statements),
            outline.digest(ascii([one.tokens for one in parts[0].statements]).encode()),
            attributes_assigned_by(parts),
            b"__subclasses__" in source,
        )
        is_probed = not any(name.partition(".")[0] in _BYTECODE_READERS for name, _ in imports)
        shared = [probes.key_of(path, at) for at in range(len(parts)) if not is_probed]
        return Loaded(finish(tree, parts if is_probed else parts[:1]), described, is_probed, *values), shared
    except (RecursionError, SyntaxError, ValueError):
        # Either it is at fault, which this shows, or it is nested too deeply for the walk or the probes.
        compile(source, path, "exec", dont_inherit=True)
    # A module that runs the plain code as its only statement.
    tree = ast.parse(f"exec(compile({source!r}, {path!r}, 'exec', dont_inherit=True))")
    described = {"rest": outline.digest(source), "functions": [], "imports": []}
    code = finish(tree, outline.split(tree))
    return Loaded(code, described, False, [], [], outline.digest(source), set()), [probes.key_of(path, 0)]


def known_imports(path: str, source: bytes) -> Any:
    """The imports of a file that has been compiled with this content, or None."""
    entries = (cache.entry_in(cache.place_for(path, is_rewritten)) for is_rewritten in (False, True))
    return next(
        (one[1][1]["imports"] for one in entries if one and one[0][:2] == (cache.version, outline.digest(source))), None
    )


def _bound_entry_in(path: str) -> Any:
    entry = cache.entry_in(path)
    return entry and entry[0][0] == cache.version and (entry[0], _bound(Loaded(*entry[1])), entry[2])


def _bound(one: Loaded) -> Loaded:
    return one._replace(code=probes.bind(one.code, recorder))
