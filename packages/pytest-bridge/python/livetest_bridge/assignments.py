"""Lists the attributes that a module assigns. A change to any other is the work of a library."""

from __future__ import annotations

import ast

from .outline import Part

#: These take the name as text, as in `patch("shop.TAX")` and `patch.object(shop, "TAX")`.
_SETTERS = {"setattr", "delattr", "__setattr__", "patch", "object"}


def attributes_assigned_by(parts: list[Part]) -> set[str]:
    found = set()
    for part in parts:
        found |= {one.attr for one in part.references if type(one) is ast.Attribute and type(one.ctx) is not ast.Load}
        for node in part.noted:
            if type(node) is ast.ClassDef:
                targets = [
                    one for line in node.body for one in getattr(line, "targets", [getattr(line, "target", None)])
                ]
                found |= {one.id for one in targets if type(one) is ast.Name and one.id[:1] == "_"}
            elif type(node) is ast.Call and getattr(node.func, "attr", getattr(node.func, "id", "")) in _SETTERS:
                texts = [one.value for one in node.args[:2] if type(one) is ast.Constant]
                found |= {one.rpartition(".")[2] for one in texts if type(one) is str}
    return found
