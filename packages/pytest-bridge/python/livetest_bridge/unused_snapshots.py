"""Has syrupy judge a batch as it would `pytest FILES`, so that an unused snapshot of those files fails the run.

When tests have been deselected, it looks only at the snapshots of the others, which are in use. It has no public way
to be told that whole files have run.
"""

from __future__ import annotations

from typing import Iterable

import pytest


def narrow(config: pytest.Config, files: Iterable[str], deselected: list[pytest.Item]) -> None:
    collected = getattr(getattr(config, "_syrupy", None), "_collected_items", None)
    if isinstance(collected, set):
        collected.difference_update(deselected)
        config.option.file_or_dir = list(files)
