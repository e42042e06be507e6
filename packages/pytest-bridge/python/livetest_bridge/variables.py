"""Puts a frame's variables into short texts, without secrets.

No `__repr__` of the project's or of a framework's is called. It could run a query or fill a cache, and so change
what the next test sees, and it could print a password.
"""

from __future__ import annotations

import os
import re
from collections import deque
from enum import Enum
from itertools import islice
from types import FrameType, FunctionType, MemberDescriptorType, ModuleType
from typing import Any, Iterable

_MAX_VARIABLES = 12
_MAX_ITEMS = 8
_MAX_DEPTH = 3
_MAX_LENGTH = 160
#: Of a longer string, no more is searched for secrets. Far less is shown.
_MAX_SEARCHED = 10_000
_HIDDEN = "<hidden>"

_SECRET_NAME = (
    r"(?i)secret|passw|passphrase|token(?!s|iz)|credential|cookie|authoriz|signature|private|session_?(id|key)"
    r"|(api|access|signing|encryption|license)[-_]?key|\w[-_]key$|(^|[-_])(pass|pwd|auth|dsn|jwt|salt|otp)($|[-_])"
)
_SECRET_TEXT = (
    r"(?<=://)[^/\s:@]*:[^/\s]+(?=@)|-----BEGIN [A-Z ]*PRIVATE KEY[\s\S]*|(?<=\bBearer )\S+|(?<=\bBasic )[\w+/=]{12,}"
    r"|\b(eyJ[\w-]{8,}\.[\w.-]+|[sr]k[-_][\w-]{16,}|(gh[pousr]|github_pat|npm)_\w{16,}|(xox\w|glpat)-[\w-]{10,}"
    r"|A[KS]IA[0-9A-Z]{16}|AIza[\w-]{30,})"
)
_ASSIGNMENT = r"""([\w-]{1,60})["']?(?:=|: ?)["']?([^\s&?;,"']+)"""
#: The types of these modules are plain values, and `repr` only reads them.
_PLAIN = {"datetime", "decimal", "fractions", "ipaddress", "numpy", "pathlib", "uuid", "zoneinfo"}
_BRACKETS = {list: "[{}]", tuple: "({})", set: "{{{}}}", frozenset: "{{{}}}", deque: "deque([{}])"}


def variables_of(frame: FrameType) -> dict[str, str]:
    # pytest keeps the parts of an `assert` in names such as `@py_assert1`.
    named = [
        (name, value)
        for name, value in frame.f_locals.items()
        if name.isidentifier() and not name.startswith("__") and not _is_tool(value)
    ]
    writer = _Writer(named)
    # The last ones are set nearest to the failure.
    texts = {name: _clip(writer.named(name, value, 0)) for name, value in named[-_MAX_VARIABLES:]}
    return {name: text for name, text in texts.items() if name != "self" or not text.startswith("<")}


def _is_tool(value: object) -> bool:
    kind = type(value)
    return issubclass(kind, (ModuleType, FunctionType, type)) or str(kind.__module__).startswith("_pytest.")


def _clip(text: str) -> str:
    return text if len(text) <= _MAX_LENGTH else text[: _MAX_LENGTH - 1] + "…"


def _is_secret(name: object) -> bool:
    return type(name) in (str, bytes) and bool(re.search(_SECRET_NAME, os.fsdecode(name)))  # type: ignore[arg-type]


class _Writer:
    def __init__(self, variables: list[tuple[str, Any]]) -> None:
        self._environment = dict(os.environ)
        known = [(name, value) for name, value in [*self._environment.items(), *variables] if name != "PWD"]
        secrets = [value for name, value in known if _is_secret(name) and type(value) is str and len(value) >= 6]
        self._secrets = sorted(secrets, key=len, reverse=True)

    def named(self, name: object, value: object, depth: int) -> str:
        is_from_environment = type(name) is str and type(value) is str and self._environment.get(name) == value
        if is_from_environment or (_is_secret(name) and value is not None and type(value) is not bool):
            return _HIDDEN
        try:
            return self._text(value, depth)
        except Exception:
            # Such as a number with too many digits, or a list that a thread is changing.
            return f"<{type(value).__name__}>"

    def _text(self, value: Any, depth: int) -> str:
        # `isinstance` would ask for `__class__`, which makes a lazy object load.
        kind = type(value)
        if issubclass(kind, Enum):
            return f"{kind.__name__}.{value._name_}"
        if issubclass(kind, str):
            return repr(self._scrub(str.__getitem__(value, slice(_MAX_SEARCHED))))
        if kind in (bytes, bytearray):
            return "b" + ascii(self._scrub(value[:_MAX_SEARCHED].decode("latin-1")))
        if value is None or kind in (bool, int, float, complex, range):
            return repr(value)
        if str(kind.__module__).partition(".")[0] in _PLAIN:
            return self._scrub(" ".join(repr(value).split()))
        if kind is os._Environ or (issubclass(kind, dict) and self._is_environment(value)):
            return "<environment>"
        if issubclass(kind, dict):
            pairs = (f"{self.named('', k, depth + 1)}: {self.named(k, v, depth + 1)}" for k, v in dict.items(value))
            return "{" + _joined(pairs, dict.__len__(value), depth) + "}"
        for base, brackets in _BRACKETS.items():
            if issubclass(kind, base):
                items = self._items(value, base, depth)
                return brackets.format(items) if items or base not in (set, frozenset) else "set()"
        fields = _fields_of(value)
        if not fields:
            return f"<{kind.__name__}>"
        texts = (f"{name}={self.named(name, one, depth + 1)}" for name, one in fields.items())
        return f"{kind.__name__}({_joined(texts, len(fields), depth)})"

    def _items(self, value: Any, base: Any, depth: int) -> str:
        items = list(islice(base.__iter__(value), _MAX_ITEMS))
        names = vars(type(value)).get("_fields") or [""] * len(items)
        # A header or a variable, as a pair.
        if len(items) == 2 and not names[0]:
            names = ["", items[0]]
        texts = (self.named(name, one, depth + 1) for name, one in zip(names, items))
        return _joined(texts, base.__len__(value), depth) + "," * (base is tuple and len(items) == 1)

    def _is_environment(self, value: dict[Any, Any]) -> bool:
        shared = sum(type(dict.get(value, name)) is str for name in self._environment)
        return shared >= max(3, len(self._environment) // 2)

    def _scrub(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, _HIDDEN)

        def assigned(match: re.Match[str]) -> str:
            return match[0][: -len(match[2])] + _HIDDEN if _is_secret(match[1]) else match[0]

        return re.sub(_ASSIGNMENT, assigned, re.sub(_SECRET_TEXT, _HIDDEN, text)[: _MAX_LENGTH * 2])


def _joined(texts: Iterable[str], count: int, depth: int) -> str:
    shown = [] if depth >= _MAX_DEPTH else list(islice(texts, _MAX_ITEMS))
    return ", ".join(shown + ["…"] * (count > len(shown)))


def _fields_of(value: object) -> dict[str, object]:
    """Its public attributes, as they are stored."""
    fields: dict[str, object] = {}
    for kind in type(value).__mro__:
        for name, member in vars(kind).items():
            is_slot = type(member) is MemberDescriptorType and "__slots__" in vars(kind)
            try:
                if name == "__dict__" and type(member) is not property:
                    fields.update(member.__get__(value))
                elif is_slot:
                    fields[name] = member.__get__(value)
            except AttributeError:
                continue
    return {name: one for name, one in fields.items() if not str(name).startswith("_") and not _is_tool(one)}
