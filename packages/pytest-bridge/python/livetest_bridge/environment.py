"""Records the variables that are read, and the listings and copies of the whole environment."""

from __future__ import annotations

import os
from types import CodeType, FrameType
from typing import Any, Iterator

from .members import guarded
from .places import caller, file_of, is_for_tests, role_of
from .recorder import recorder
from .words import words_in
from .wrappers import drop_frame, wrap

#: Every variable but those that tell one terminal or CI job from the next.
WHOLE = "env:"

# By module and function. These go through the environment only to empty it, or to put it back later.
_BLIND = {
    ("collections.abc", "clear"),
    *((module, name) for module in ("unittest.mock", "mock.mock") for name in ("_patch_dict", "_unpatch_dict")),
}
# These are pytest's, but what they do for a test depends on the variable: `prepend`, and `raising`.
_FOR_TESTS = {("_pytest.monkeypatch", "setenv"), ("_pytest.monkeypatch", "delitem")}


def install(session_variables: list[str]) -> None:
    """`session_variables` are those that `WHOLE` leaves out."""
    kind: Any = type(os.environ)
    plain_get, plain_iterate = kind.__getitem__, kind.__iter__
    # A copy lists the names and then reads each in that order. These are the reads to come, last first.
    copying: list[tuple[Any, CodeType]] = []

    def note_listing(environment: Any) -> None:
        frame = _reader()
        if frame:
            copying[:] = reversed([(name, frame.f_code) for name in plain_iterate(environment)])
            recorder.use(WHOLE)
            for name in _named_around(frame, session_variables):
                recorder.use(f"env:{name}")

    def note_read(name: Any) -> None:
        frame = _reader() if name and isinstance(name, (str, bytes)) else None
        if not frame:
            return
        if copying and type(name) is type(copying[-1][0]) and copying[-1] == (name, frame.f_code):
            del copying[-1:]
            recorder.mark(WHOLE)
        else:
            recorder.use(f"env:{os.fsdecode(name)}")

    observe_listing, observe_read = guarded("os._Environ", note_listing), guarded("os._Environ", note_read)

    def iterate(self: Any) -> Iterator[Any]:
        observe_listing(self)
        yield from plain_iterate(self)

    def get(self: Any, key: Any) -> Any:
        observe_read(key)
        try:
            return plain_get(self, key)
        except BaseException as error:
            drop_frame(error)
            raise

    wrap(kind, "__getitem__", get)
    wrap(kind, "__iter__", iterate)


def _reader() -> FrameType | None:
    """The nearest caller outside the standard library, unless what it gets cannot matter to a test."""
    frame = caller()
    while frame:
        function = (frame.f_globals.get("__name__"), frame.f_code.co_name)
        if function in _BLIND:
            return None
        if not frame.f_back or role_of(frame.f_code.co_filename) != "standard":
            return frame if function in _FOR_TESTS or is_for_tests() else None
        frame = frame.f_back
    return None


def _named_around(frame: FrameType | None, variables: list[str]) -> list[str]:
    """Those of these variables that the project's code may go on to take from a copy, since it names them."""
    words: set[str] = set()
    while frame:
        code = frame.f_code
        words |= words_in(code.co_filename)
        if code.co_argcount and role_of(code.co_filename) == "package":
            # A library may fill in an object of the project's, whose field `hostname` then stands for `HOSTNAME`.
            for kind in type(frame.f_locals.get(code.co_varnames[0])).__mro__:
                words.update(map(str.upper, words_in(file_of(str(kind.__module__)) or "")))
        frame = frame.f_back
    prefixes = tuple(word for word in words if word.endswith("_") and word[0] != "_")
    return [name for name in variables if name != "_" and (name in words or name.startswith(prefixes))]
