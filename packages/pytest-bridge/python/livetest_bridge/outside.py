"""Records what takes a test out of sight: other processes, and servers that it did not start."""

from __future__ import annotations

import contextlib
import os
import sys
import weakref
from functools import lru_cache
from typing import Any, Callable

from . import forks
from .environment import WHOLE
from .files import AUDITS
from .members import guarded
from .places import caller, role_of
from .recorder import recorder
from .wrappers import drop_frame, wrap

# These ask the system about itself.
_HARMLESS = {"platform", "ctypes.util", "uuid"}


def install(root: str, on_process: Callable[[], None]) -> None:
    servers: weakref.WeakSet[Any] = weakref.WeakSet()
    drop_stale_bytecode_once = lru_cache(None)(lambda: drop_stale_bytecode(root))

    def start(command: Any) -> None:
        words = command if isinstance(command, (list, tuple)) else [command]
        words = [os.fsdecode(one) for one in words if isinstance(one, (str, bytes, os.PathLike))] or ["?"]
        program = os.path.basename(words[0].split(" ")[0])
        if _is_housekeeping(program):
            return
        recorder.mark(f"opaque:starts a process ({program})")
        recorder.mark(WHOLE)
        for word in words:
            if os.path.isfile(word) and not os.path.basename(word).startswith("python"):
                recorder.mark(f"programs:{os.path.abspath(word)}")
        on_process()
        drop_stale_bytecode_once()

    def fork() -> None:
        on_process()
        forks.before_fork()

    def bind(server: Any, _address: Any) -> None:
        with contextlib.suppress(TypeError):
            servers.add(server)

    def connect(_client: Any, address: Any) -> None:
        for server in list(servers):
            with contextlib.suppress(OSError):
                own = server.getsockname()
                if own == address or (isinstance(address, tuple) and own[1:2] == address[1:2]):
                    return
        recorder.mark("opaque:connects to a server that it did not start")

    AUDITS.update(
        {
            "subprocess.Popen": lambda _program, words, *_: start(words),
            "os.system": start,
            "os.posix_spawn": lambda _program, words, *_: start(words),
            "os.spawn": lambda _mode, _program, words, *_: start(words),
            "os.exec": lambda _program, words, *_: start(words),
            "os.fork": fork,
            "os.forkpty": lambda: start("fork"),
            "_winapi.CreateProcess": lambda _program, line, *_: start(line),
            "socket.bind": bind,
            "socket.connect": connect,
        }
    )
    if sys.platform != "win32":
        import _posixsubprocess

        # multiprocessing calls it directly, which raises no audit event.
        plain: Any = _posixsubprocess.fork_exec

        def fork_exec(*arguments: Any) -> Any:
            guarded("_posixsubprocess.fork_exec", start)(arguments[0] if arguments else ())
            try:
                return plain(*arguments)
            except BaseException as error:
                drop_frame(error)
                raise

        wrap(_posixsubprocess, "fork_exec", fork_exec)


def _is_housekeeping(program: str) -> bool:
    """Whether a library starts the process for itself: as it loads, or to learn about the system or the commit."""
    frame = caller()
    while frame and role_of(frame.f_code.co_filename) not in ("own", "runner"):
        if frame.f_code.co_name == "<module>" or frame.f_globals.get("__name__") in _HARMLESS:
            return True
        frame = frame.f_back
    return program in ("git", "hg") and frame is not None and role_of(frame.f_code.co_filename) == "runner"


def drop_stale_bytecode(root: str) -> None:
    """Another Python would trust bytecode that is older than its source, if size and second agree."""
    for folder, folders, names in os.walk(root):
        if "pyvenv.cfg" in names or "conda-meta" in folders:
            folders.clear()
        folders[:] = [one for one in folders if one != "node_modules" and not one.startswith(".")]
        for name in names if os.path.basename(folder) == "__pycache__" else ():
            source = os.path.join(os.path.dirname(folder), name.partition(".")[0] + ".py")
            with contextlib.suppress(OSError):
                if os.stat(source).st_ctime >= os.stat(os.path.join(folder, name)).st_mtime:
                    os.remove(os.path.join(folder, name))
