"""Each use of pytest's private API, with the reason for it."""

from __future__ import annotations

import ast
import contextlib
import os
import sys
from typing import Any, BinaryIO

import pytest
from _pytest import capture
from _pytest.assertion import rewrite

from . import loader
from .members import note_broken
from .places import role_of


def load_rewritten_modules() -> None:
    """pytest compiles test files and plugins itself, and has no hook for it. It asks its cache first."""
    plain = rewrite._read_pyc

    def read_pyc(source: Any, *rest: Any) -> Any:
        path = str(source)
        if role_of(path) != "own":
            return plain(source, *rest)
        try:
            return loader.load(path, rewrite_of(path, sys._getframe(1).f_locals["self"].config))
        except Exception:
            # pytest then compiles it and meets the error itself, with no frame of ours in the traceback.
            loader.unfollowed.add(f"read:{os.path.abspath(path)}")
            return None

    rewrite._read_pyc = read_pyc  # type: ignore[assignment]


def rewrite_of(path: str, config: pytest.Config | None = None) -> loader.Rewrite:
    """pytest's rewriting of asserts, which is not public. With no config, as its default settings have it."""

    def apply(tree: ast.Module, text: bytes) -> None:
        rewrite.rewrite_asserts(tree, text, path, config)

    has_hook = config is not None and config.getini("enable_assertion_pass_hook")
    return loader.Rewrite(f"{pytest.__version__} {has_hook}", apply)


def capture_in_memory() -> None:
    """pytest empties its capture files several times for each test, which is slow on a disk."""
    # Only Linux has such files, and a sandbox may forbid them.
    with contextlib.suppress(AttributeError, OSError):
        create = getattr(os, "memfd_create")  # noqa: B009
        os.close(create("capture"))
        vars(capture)["TemporaryFile"] = lambda buffering: open(create("capture"), "w+b", buffering)  # noqa: SIM115


def capture_file() -> BinaryIO:
    """A file of the kind in which pytest captures a stream."""
    return vars(capture)["TemporaryFile"](buffering=0)  # type: ignore[no-any-return]


def capture_descriptors(config: pytest.Config) -> dict[str, int]:
    """By stream, the file in which pytest captures it. pytest tells what is in there only when a phase has ended."""
    try:
        both = getattr(config.pluginmanager.getplugin("capturemanager"), "_global_capturing")  # noqa: B009
        return {"stdout": both.out.tmpfile.fileno(), "stderr": both.err.tmpfile.fileno()}
    except (AttributeError, OSError):
        return {}


def fixtures_of(item: pytest.Item) -> list[str]:
    """Only the item's request knows the fixtures that were asked for by `getfixturevalue`."""
    request = getattr(item, "_request", None)
    if isinstance(item, pytest.Function) and not hasattr(request, "fixturenames"):
        note_broken("item._request")
    return list(getattr(request or item, "fixturenames", ()))
