"""Tells which top-level statements only bind names: they cannot fail, and they run no code."""

from __future__ import annotations

import ast
import re
from importlib import import_module
from typing import Any

from .outline import Part

# Python and pytest look for these without naming them, and a class may spell `_A__b` as `__b`.
_IMPLICIT = re.compile("pytest|set_?up|tear_?down|.*__", re.IGNORECASE)
_TYPES = {"bool", "bytes", "dict", "float", "int", "list", "object", "set", "str", "tuple"}
# Every session has loaded these before the project's first line, so importing one does nothing.
_LOADED = {
    name: set(vars(import_module(name)))
    for name in (
        *("abc", "collections", "collections.abc", "contextlib", "enum", "functools", "io", "itertools", "json"),
        *("math", "operator", "os", "os.path", "pathlib", "re", "sys", "time", "types", "typing", "warnings"),
    )
}


def declared_by(module: Part, imports: list[Any]) -> list[dict[str, str]]:
    """For each statement, the names that it binds, an imported one with its source. Empty if it may do more."""
    imported = {alias.asname or alias.name for node in imports for alias in node.names}
    is_lazy = any(getattr(node, "module", "") == "__future__" for node in imports) and "annotations" in imported
    types = set() if "*" in imported else _TYPES - imported - module.bound

    def is_safe(annotation: Any) -> bool:
        return is_lazy or not annotation or _is_literal(annotation) or getattr(annotation, "id", "") in types

    def names_of(node: Any) -> dict[str, str]:
        kind = type(node)
        if kind in (ast.FunctionDef, ast.AsyncFunctionDef) and not node.decorator_list:
            given = node.args
            parameters = filter(None, (*given.posonlyargs, *given.args, *given.kwonlyargs, given.vararg, given.kwarg))
            annotations = [node.returns, *(one.annotation for one in parameters)]
            defaults = filter(None, (*given.defaults, *given.kw_defaults))
            return {node.name: ""} if all(map(is_safe, annotations)) and all(map(_is_literal, defaults)) else {}
        if kind is ast.Assign and all(type(one) is ast.Name for one in node.targets) and _is_literal(node.value):
            return {one.id: "" for one in node.targets}
        if kind is ast.AnnAssign and type(node.target) is ast.Name and is_safe(node.annotation):
            return {node.target.id: ""} if node.value and _is_literal(node.value) else {}
        if kind is ast.Import and all(alias.name in _LOADED for alias in node.names):
            bound = [alias.asname or alias.name.partition(".")[0] for alias in node.names]
            sources = {name: f"{alias.name} as {alias.asname}" for name, alias in zip(bound, node.names)}
        elif kind is ast.ImportFrom and not node.level:
            if not all(alias.name in _LOADED.get(node.module, ()) for alias in node.names):
                return {}
            sources = {alias.asname or alias.name: f"{alias.name} from {node.module}" for alias in node.names}
        else:
            return {}
        return sources

    return [{} if any(map(_IMPLICIT.match, names)) else names for names in map(names_of, module.node.body)]


def computes_all(module: Part) -> bool:
    """Whether `__all__` may hold a name that no string spells. `import *` fails once that name is gone."""
    stores = [one for one in module.noted if type(one) in (ast.Assign, ast.AugAssign, ast.AnnAssign)]
    plain = {getattr(one, "target", None) or one.targets[0] for one in stores if one.value and _is_literal(one.value)}
    return any(getattr(one, "id", "") == "__all__" and one not in plain for one in module.references)


def _is_literal(node: ast.expr) -> bool:
    try:
        ast.literal_eval(node)
    except (ValueError, TypeError, ArithmeticError):
        return False
    # It takes `set()` for a literal, whatever `set` is.
    return not any(type(one) is ast.Call for one in ast.walk(node))
