"""What code can see of each function that the bridge wraps. It must pass under plain pytest, and under livetest."""

import builtins
import copy
import importlib
import inspect
import os
import pickle
import ssl
import traceback
import warnings
import weakref
from importlib.machinery import SourceFileLoader
from unittest import mock

import pytest

HERE = os.path.basename(__file__)
CONTEXT = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def fork_exec():
    import _posixsubprocess

    return _posixsubprocess.fork_exec


@pytest.mark.parametrize(
    "call, files",
    [
        (lambda: __import__("no_such_module"), []),
        (lambda: __import__("needy"), ["needy.py"]),
        (lambda: __import__("broken"), []),
        (lambda: __import__(), []),
        (lambda: __import__(1), []),
        (lambda: importlib.import_module("no_such_module"), ["__init__.py"]),
        (lambda: importlib.import_module(".relative"), ["__init__.py"]),
        (lambda: importlib.import_module("broken"), ["__init__.py"]),
        (lambda: SourceFileLoader("gone", "gone.py").get_code("gone"), []),
        (lambda: os.stat("gone"), []),
        (lambda: os.lstat(path="gone"), []),
        (lambda: os.access(), []),
        (lambda: os.environ["NO_SUCH_VARIABLE"], ["os"]),
        (lambda: open("gone").close(), []),
        (lambda: fork_exec()(), []),
        (lambda: CONTEXT.load_cert_chain("gone"), []),
    ],
)
def test_traceback(call, files):
    with pytest.raises(Exception) as caught:  # noqa: B017
        call()
    names = [os.path.basename(frame.filename) for frame in traceback.extract_tb(caught.value.__traceback__)]
    names = ["os" if name in ("os.py", "<frozen os>") else name for name in names if "<frozen importlib" not in name]
    assert names == [HERE, HERE, *files]
    assert caught.value.__context__ is None or caught.value.__suppress_context__


@pytest.mark.parametrize("name, depth", [("no_such_module", 1), ("needy", 2), ("broken", 1)])
def test_depth_of_an_import_error(name, depth):
    with pytest.raises((ImportError, SyntaxError)) as caught:
        __import__(name)
    assert len(traceback.extract_tb(caught.value.__traceback__)) == depth


def test_importer():
    with warnings.catch_warnings(record=True) as seen:
        warnings.simplefilter("always")
        import aged  # noqa: F401
        import curious
    assert (seen[0].filename, curious.IMPORTER) == (__file__, "test_importer")


@pytest.mark.parametrize("name", ["__import__", "stat", "lstat", "access"])
def test_builtin(name):
    home = builtins if name == "__import__" else os
    function = getattr(home, name)
    assert (function.__name__, repr(function)) == (name, f"<built-in function {name}>")
    assert inspect.isbuiltin(function) and function.__doc__
    assert pickle.loads(pickle.dumps(function)) is copy.deepcopy(function) is weakref.ref(function)() is function
    assert type("Holder", (), {"held": function})().held is function
    with mock.patch.object(home, name, wraps=function):
        import os.path as path

        assert path.exists(__file__)


def test_signatures():
    def parameters(function):
        return list(inspect.signature(function).parameters)

    assert parameters(os.stat) == ["path", "dir_fd", "follow_symlinks"]
    assert parameters(importlib.import_module) == ["name", "package"]
    assert parameters(os.environ.__getitem__) == ["key"]
    assert parameters(SourceFileLoader.get_code) == ["self", "fullname"]
    assert pickle.loads(pickle.dumps(importlib.import_module)) is importlib.import_module
    assert os.stat in os.supports_fd and os.stat in os.supports_follow_symlinks
    assert inspect.isgenerator(iter(os.environ))
