"""Finds out whether pytest-cov can fail a run, and makes the whole, untraced run that it needs to judge that."""

from __future__ import annotations

import os
import sys
from argparse import Namespace
from typing import Any, Generator

import pytest

from .outside import drop_stale_bytecode
from .overrides import override


def coverage_of(options: Namespace) -> dict[str, Any] | None:
    """None unless coverage is measured."""
    if not getattr(options, "cov_source", None) or options.no_cov:
        return None
    floor = options.cov_fail_under
    if floor is None:
        try:
            floor = __import__("coverage").Coverage(config_file=options.cov_config).get_option("report:fail_under")
        except Exception:
            # The whole run will tell what is wrong with its settings.
            floor = 100
    config = os.environ.get("COVERAGE_RCFILE") if options.cov_config == ".coveragerc" else None
    return {"hasFloor": floor > 0, "config": os.path.abspath(config or options.cov_config)}


def run(root: str, arguments: list[str], plugins: list[object]) -> int:
    drop_stale_bytecode(root)
    sys.dont_write_bytecode = True
    sys.argv[:] = [pytest.__file__.replace("__init__", "__main__"), *arguments]
    return int(pytest.main(arguments, plugins=[_WholeRun(), *plugins]))


class _WholeRun:
    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_load_initial_conftests(self, early_config: pytest.Config, args: list[str]) -> Generator[None, Any, None]:
        options = early_config.known_args_namespace
        # Workers would not have our plugins.
        if hasattr(options, "numprocesses"):
            options.numprocesses, options.dist = 0, "no"
            args.append("-n0")
        # Reports in the project would count as saves.
        options.cov_report = {"term": None}
        yield

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_cmdline_main(self, config: pytest.Config) -> Generator[None, Any, None]:
        override(config)
        yield
