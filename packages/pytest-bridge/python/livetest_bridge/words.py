"""The strings and names in the project's modules. They tell what code may use where no hook sees it."""

from __future__ import annotations

from functools import lru_cache
from types import CodeType
from typing import Any

from . import loader


def words_in(path: str) -> frozenset[str]:
    """Empty unless the module is the project's own, and is loaded."""
    return _words_of(path) if path in loader.loaded else frozenset()


@lru_cache(None)
def _words_of(path: str) -> frozenset[str]:
    values: list[Any] = [loader.loaded[path].code]
    for one in values:
        if type(one) is CodeType:
            values += (*one.co_consts, *one.co_names)
        elif type(one) in (tuple, frozenset):
            values += one
    return frozenset(one for one in values if type(one) is str)
