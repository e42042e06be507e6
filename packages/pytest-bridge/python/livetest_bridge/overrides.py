"""The options of pytest that no run of ours takes from the user."""

import pytest

_OVERRIDES = {
    # One file that does not load must not keep the others from running.
    "continue_on_collection_errors": True,
    # These choose tests by what happened in earlier runs.
    "lf": False,
    "stepwise": False,
    "stepwise_skip": False,
    "testmon": False,
    # Nobody reads the terminal or types into it.
    "usepdb": False,
    "trace": False,
    "no_header": True,
}


def override(config: pytest.Config, **more: object) -> None:
    for name, value in {**_OVERRIDES, **more}.items():
        if hasattr(config.option, name):
            setattr(config.option, name, value)
