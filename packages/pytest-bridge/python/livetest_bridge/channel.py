"""NDJSON to and from the adapter, on a descriptor of its own."""

from __future__ import annotations

import os
from json import dumps, loads
from os import getpid, read, write
from typing import Any

GIVEN = 3
# Far from the numbers that tests use, and below the lowest common limit of 256.
HIDDEN = 219


class Channel:
    """Holds no file object, which could warn at exit, and is closed to the processes that tests start."""

    def __init__(self) -> None:
        os.dup2(GIVEN, HIDDEN, inheritable=False)
        os.close(GIVEN)
        self._pid = getpid()
        self._unread = b""

    def send(self, kind: str, **fields: object) -> None:
        if getpid() != self._pid:
            return
        data = memoryview(dumps({"type": kind, **fields}).encode() + b"\n")
        while data:
            data = data[write(HIDDEN, data) :]

    def receive(self) -> Any:
        """The next message. The process ends when the adapter has gone."""
        while b"\n" not in self._unread:
            data = read(HIDDEN, 1 << 16)
            if not data:
                os._exit(0)
            self._unread += data
        line, self._unread = self._unread.split(b"\n", 1)
        return loads(line)
