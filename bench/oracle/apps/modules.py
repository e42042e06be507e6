"""Prints, as JSON, what the oracle needs to know of each Python file that stdin lists."""

from __future__ import annotations

import ast
import json
import sys
from collections.abc import Iterator

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def names_in(body: list[ast.stmt]) -> Iterator[str]:
    for node in body:
        if isinstance(node, FUNCTIONS):
            yield node.name
        elif isinstance(node, ast.Assign):
            yield from (target.id for target in node.targets if isinstance(target, ast.Name))
        elif isinstance(node, ast.ClassDef):
            yield from (f"{node.name}.{name}" for name in names_in(node.body))


def describe(file: str) -> dict[str, object]:
    try:
        with open(file, "rb") as source:
            tree = ast.parse(source.read())
    except SyntaxError:
        tree = ast.parse("")
    bodies = [part for node in ast.walk(tree) if isinstance(node, FUNCTIONS) for part in node.body]
    return {
        "bodies": [[part.lineno, part.end_lineno] for part in bodies],
        "statements": [node.lineno for part in bodies for node in ast.walk(part) if isinstance(node, ast.stmt)],
        "names": list(names_in(tree.body)),
    }


json.dump({file: describe(file) for file in json.load(sys.stdin)}, sys.stdout)
