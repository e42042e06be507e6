"""Tells whether code may have held one of the project's modules as a value.

From there it could list any module's names, or read one by a computed name, so no declaration is unread.
"""

from __future__ import annotations

import ast
from typing import Any, Iterable

from .outline import Part

#: The fact that a module was handed out in a way that no source shows, as when a library imports it.
HELD = "held:"

_ANY = "*"
_REFLECTIVE = {
    *("globals", "eval", "exec", "__import__", "import_module", "__annotations__", "__builtins__"),
    *("getmodule", "__globals__", "f_globals", "f_locals", "getclosurevars", "get_objects", "get_referrers"),
}
# An attribute of this name is common, and harmless on anything else.
_OF_ANYTHING = {"eval", "exec", "__annotations__"}
# With no argument and outside a function, these list the module.
_OF_THE_SCOPE = {"dir", "vars", "locals"}


def taken_by(parts: list[Part], imports: list[Any]) -> list[set[str]]:
    """For each part, the imported names that it uses as values: neither calls, nor reads a plain attribute of."""
    aliases = [alias for node in imports for alias in node.names]
    imported = {alias.asname or alias.name.partition(".")[0] for alias in aliases}
    reflective = _REFLECTIVE | {one.asname or one.name for one in aliases if one.name in {*_REFLECTIVE, "modules"}}

    def of(part: Part) -> set[str]:
        calls = [one for one in part.noted if type(one) is ast.Call]
        attributes = [one for one in part.references if type(one) is ast.Attribute]
        passed = {one.func for one in calls} | {one.value for one in attributes if _is_plain(one.attr)}
        if not part.parent and any(not one.args and getattr(one.func, "id", "") in _OF_THE_SCOPE for one in calls):
            return {_ANY}
        # A class keeps what its body imports as attributes.
        classes = [one for one in part.noted if type(one) is ast.ClassDef]
        found = {name for one in classes for node in one.body for name in _bound_by(node)}
        for node in part.references:
            is_name = type(node) is ast.Name
            name = node.id if is_name else node.attr
            if name in reflective and (is_name or name not in _OF_ANYTHING):
                return {_ANY}
            if node in passed and name != "modules":
                continue
            root = node
            while type(root) is ast.Attribute:
                root = root.value
            if type(root) is ast.Name and (root.id in imported or _ANY in imported):
                found.add(_ANY if name == "modules" else name)
        return found

    return list(map(of, parts))


def aliases_in(imports: list[Any]) -> list[tuple[str, str]]:
    """Each new name that an import gives, after the old one."""
    return [(one.name.rpartition(".")[2], one.asname) for node in imports for one in node.names if one.asname]


def holds_module(taken: set[str], names: set[str], aliases: Iterable[tuple[str, str]]) -> bool:
    """`names` are those of the project's modules and packages."""
    pairs = set(aliases)
    while more := {new for old, new in pairs if old in names} - names:
        names = names | more
    return _ANY in taken or not taken.isdisjoint(names)


def _is_plain(attribute: str) -> bool:
    return not attribute.startswith("__") or attribute in ("__name__", "__file__", "__path__", "__version__")


def _bound_by(node: Any) -> list[str]:
    is_import = type(node) in (ast.Import, ast.ImportFrom)
    return [one.asname or one.name.partition(".")[0] for one in node.names] if is_import else []
