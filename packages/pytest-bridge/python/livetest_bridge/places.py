"""Whose code a file is: the project's, the interpreter's, a package's, or the test runner's."""

from __future__ import annotations

import os
import site
import sys
from types import FrameType

BRIDGE = os.path.dirname(__file__) + os.sep
STANDARD = os.path.dirname(os.__file__) + os.sep
PACKAGES = [*site.getsitepackages(), site.getusersitepackages()]

_ENTRY = sys.argv[0]
_STANDARD_ZIP = f"{os.sep}python{sys.version_info[0]}{sys.version_info[1]}.zip"
_INSTALLED = (f"{os.sep}site-packages{os.sep}", f"{os.sep}dist-packages{os.sep}")
_RUNNER = (f"{os.sep}_pytest{os.sep}", f"{os.sep}pluggy{os.sep}")
_LEGACY_PATH = (os.path.join("_py", "path.py"), "legacypath.py")

_roles: dict[str, str] = {}


def role_of(file: str) -> str:
    """One of `own`, `standard`, `package` and `runner`."""
    role = _roles.get(file)
    if role is None:
        role = _roles[file] = _find_role(file)
    return role


def _find_role(file: str) -> str:
    if file.startswith(BRIDGE) or file == _ENTRY:
        return "runner"
    if any(part in file + os.sep for part in _INSTALLED):
        is_runner = any(part in file for part in _RUNNER) and not file.endswith(_LEGACY_PATH)
        return "runner" if is_runner else "package"
    is_standard = (file + os.sep).startswith((STANDARD, "<frozen ")) or file.endswith(_STANDARD_ZIP)
    return "standard" if is_standard else "own"


def caller() -> FrameType | None:
    """The frame that called into the bridge."""
    frame: FrameType | None = sys._getframe(1)
    while frame and frame.f_code.co_filename.startswith(BRIDGE):
        frame = frame.f_back
    return frame


def is_for_tests() -> bool:
    """Whether tests or plugins ask for what is being done, as against pytest, the import system or the bridge."""
    return asker() != "runner"


def asker() -> str:
    """The role of the nearest caller outside the standard library. The import system counts as the runner."""
    frame = caller()
    while frame:
        code = frame.f_code
        role = role_of(code.co_filename)
        if role != "standard":
            return role
        if code.co_filename.startswith("<frozen importlib") and code.co_name != "get_data":
            return "runner"
        frame = frame.f_back
    return "standard"


def file_of(name: str) -> str | None:
    """That of a module which is loaded."""
    try:
        # Plain attribute access would make a lazy module load.
        file = object.__getattribute__(sys.modules[name], "__dict__").get("__file__")
    except (KeyError, AttributeError):
        return None
    return file if isinstance(file, str) else None
