"""Takes the declarations that have no effect at load out of a module's rest, and charges them to their readers.

Within a module, a declaration is part of the hash of whatever names it. Between modules a name stands for itself,
wherever it is declared, which follows any re-export.
"""

from __future__ import annotations

import ast
from typing import Any

from .declarations import computes_all, declared_by
from .outline import Part, digest, docstring_length

#: The last function of each outline. It counts as entered when the module's names may have been listed.
_NAMESPACE = "(namespace)"


def outline_of(parts: list[Part], imports: list[Any]) -> dict[str, Any]:
    """`rest`, `functions` and `top`. `imports` are the module's import statements, at any depth."""
    module = parts[0]
    body = module.node.body
    has_star = any(alias.name == "*" for node in imports for alias in node.names)
    effects: list[object] = [docstring_length(body)]
    given: dict[str, list[tuple[int, object]]] = {}
    inert: set[object] = set()
    for node, tokens, names in zip(body, module.statements, declared_by(module, imports)):
        if not names:
            effects.append(tokens)
            continue
        inert.update([node, *getattr(node, "targets", ()), getattr(node, "target", None)])
        for name, what in names.items():
            given.setdefault(name, []).append((len(effects), what or tokens))
    declared = {name: _hash(what) for name, what in given.items()}
    live = [node for node in imports if node not in inert]
    taken = {alias.name for node in live if type(node) is ast.ImportFrom for alias in node.names}

    def describe(part: Part, code: object) -> tuple[str, list[str]]:
        names = {one.id for one in part.references if type(one) is ast.Name and one not in inert} | part.words
        own = [node for node in part.noted if type(node) in (ast.Import, ast.ImportFrom) and node not in inert]
        uses = {one.attr for one in part.references if type(one) is ast.Attribute} | part.words
        uses |= names if has_star else names & taken
        for node in own:
            names |= {alias.asname or alias.name.partition(".")[0] for alias in node.names}
            uses |= _uses_of_import(node, part.parent is None and node in body)
        folded = [(name, declared[name]) for name in sorted(names & declared.keys())]
        return _hash((code, folded)), [f".{name}" for name in sorted(uses)]

    rest, uses = describe(module, effects)
    if computes_all(module):
        uses.append("*")
    functions = [(part.name, *describe(part, part.tokens)) for part in parts[1:]]
    # Whoever lists it also sees what it has imported.
    functions.append((_NAMESPACE, "", ["*"] if has_star else ["@", *(f".{name}" for name in sorted(taken))]))
    exports = [*declared.items(), *((f"name {name}", str(what[0][0])) for name, what in given.items())]
    top = {"code": _hash([part.statements or part.tokens for part in parts]), "exports": exports, "uses": uses}
    return {"rest": rest, "functions": functions, "top": top}


def _uses_of_import(node: Any, is_global: bool) -> set[str]:
    """To pass a name on, a module only needs it to be there. Under another name, its readers cannot be followed."""
    found: set[str] = set()
    for alias in node.names:
        is_passed_on = is_global and alias.asname in (None, alias.name)
        found.update(f"name {one}" if is_passed_on else one for one in alias.name.split("."))
    return found


def _hash(value: object) -> str:
    return digest(ascii(value).encode())
