"""The lives of a bridge: a parser that stays, one session of pytest, or one whole run with no tracing."""

from __future__ import annotations

import os
import sys

from . import cache, environment, files, imports, loader, members, native, outside, parser
from .channel import Channel
from .outline import digest


def main(mode: str, root: str, cache_folder: str, runner: str, *arguments: str) -> None:
    if mode == "whole":
        from . import whole_run

        sys.exit(whole_run.run(root, list(arguments), _plugins(cache_folder, runner)))

    channel = Channel()
    cache.use(root, cache_folder)
    if mode == "parse":
        parser.serve(channel)
        return

    loader.install()
    try:
        import pytest
    except ModuleNotFoundError as error:
        if error.name != "pytest":
            raise
        channel.send("unfit", problem="has no pytest")
        return
    if int(pytest.__version__.split(".")[0]) < 7:
        channel.send("unfit", problem=f"has pytest {pytest.__version__}, and livetest needs 7 or later")
        return

    from .session import Session

    imports.install()
    files.install()
    native.install()
    members.guarded("os._Environ", environment.install)(channel.receive()["sessionVariables"])
    members.guarded("_posixsubprocess.fork_exec", outside.install)(root, lambda: channel.send("spawned"))
    if broken := members.broken_hooks():
        members.note_broken(", ".join(broken))
    Session(channel).run(list(arguments), _plugins(cache_folder, runner))


def _plugins(cache_folder: str, runner: str) -> list[object]:
    """These keep our runs apart from the user's own."""
    from .databases import OwnDatabases
    from .pytest_cache import OwnCache

    folder = os.path.join(cache_folder, f"runner-{digest(os.fsencode(runner))}")
    return [OwnCache(os.path.join(folder, "cache")), OwnDatabases(os.path.join(folder, "databases"), runner)]
