"""The two lives of a bridge: a parser that stays, or one session of pytest."""

from . import cache, environment, files, imports, loader, members, outside, parser
from .channel import Channel


def main(mode: str, root: str, cache_folder: str, *arguments: str) -> None:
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
    members.guarded("os._Environ", environment.install)()
    members.guarded("_posixsubprocess.fork_exec", outside.install)(root, lambda: channel.send("spawned"))
    if broken := members.broken_hooks():
        members.note_broken(", ".join(broken))
    Session(channel).run(list(arguments))
