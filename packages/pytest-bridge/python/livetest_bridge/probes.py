"""Puts calls of the recorder into a module's syntax tree.

The recorder is a constant of the code, so that no name appears among a module's globals or a function's locals.
"""

from __future__ import annotations

import ast
from copy import deepcopy
from types import CodeType
from typing import Any

from .holding import watched_in
from .outline import Part, docstring_length

PLACEHOLDER = "\0livetest recorder"


def key_of(path: str, index: int) -> str:
    """The fact that a part of a module ran. Its top level is part 0."""
    return f"code:{index}:{path}"


def insert(parts: list[Part], path: str) -> None:
    for index, part in enumerate(parts):
        key, body = key_of(path, index), part.node.body
        start = docstring_length(body)
        while start < len(body) and getattr(body[start], "module", None) == "__future__":
            start += 1
        # At the line of the first statement, so that debuggers see no line that would not run anyway.
        build = _Builder(body[min(start, len(body) - 1)].lineno if body else 1)
        _watch_namespaces(part)
        if part.parent:
            _after_yields(part, key)
            body.insert(start, build.statement(build.call("mark", key)))
        else:
            begin, end = (build.statement(build.call(name, key)) for name in ("begin_module", "end_module"))
            body[start:] = [ast.Try([begin, *body[start:]], [], [], [end], **build.at)]


def _after_yields(part: Part, key: str) -> None:
    """A generator is left at each `yield`, and may be entered again by another test."""
    for node in part.noted:
        if type(node) is ast.Yield:
            build = _Builder(node.lineno)
            resumed: Any = build.first(ast.copy_location(ast.Yield(node.value), node), build.call("mark", key))
            # The parent is not known, so the node itself becomes the new one.
            node.__class__ = type(resumed)
            node.__dict__.update(resumed.__dict__)


def _watch_namespaces(part: Part) -> None:
    for call in [node for node in part.noted if type(node) is ast.Call]:
        for _, at, values in watched_in(call):
            build = _Builder(call.lineno)
            call.args[at] = build.first(call.args[at], build.call("hand", *map(deepcopy, values)))


class _Builder:
    def __init__(self, line: int) -> None:
        self.at: dict[str, Any] = {"lineno": line, "end_lineno": line, "col_offset": 0, "end_col_offset": 0}

    def value(self, value: Any) -> ast.expr:
        return value if isinstance(value, ast.expr) else ast.Constant(value, **self.at)

    def member(self, name: str) -> ast.expr:
        return ast.Attribute(self.value(PLACEHOLDER), name, ast.Load(), **self.at)

    def call(self, name: str, *arguments: object) -> ast.expr:
        return ast.Call(self.member(name), list(map(self.value, arguments)), [], **self.at)

    def first(self, *items: ast.expr) -> ast.expr:
        """`(a, b)[0]`, as Python 3.8 and its successors each spell it."""
        node: Any = ast.parse("()[0]", mode="eval").body
        for one in ast.walk(node):
            one.__dict__.update(self.at if one._attributes else {})
        node.value.elts = list(items)
        return self.value(node)

    def statement(self, value: ast.expr) -> ast.stmt:
        return ast.Expr(value, **self.at)


def bind(code: CodeType, recorder: object) -> CodeType:
    """Puts the recorder in the placeholder's place."""
    constants = list(code.co_consts)
    for at, one in enumerate(constants):
        if type(one) is CodeType:
            constants[at] = bind(one, recorder)
        elif type(one) is str and one == PLACEHOLDER:
            constants[at] = recorder
    return code.replace(co_consts=tuple(constants))
