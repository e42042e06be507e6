"""Has syrupy judge a batch as it would `pytest FILES`, so that an unused snapshot of those files fails the run.

When tests have been deselected, it looks only at the snapshots of the others, which are in use. It has no public way
to be told that whole files have run.
"""

from __future__ import annotations

from pathlib import Path
from typing import Iterable

import pytest


def has_orphans(config: pytest.Config, folders: Iterable[Path], files: Iterable[str]) -> bool:
    """Whether a snapshot may have lost its test file. Only a whole run judges those."""
    if not hasattr(config.option, "warn_unused_snapshots"):
        return False
    name = getattr(config.option, "snapshot_dirname", "__snapshots__")
    owned = {Path(file).with_suffix("") for file in files}
    return any(folder / one.stem not in owned for folder in folders for one in (folder / name).glob("*"))


def narrow(config: pytest.Config, files: Iterable[str], deselected: list[pytest.Item]) -> None:
    collected = getattr(getattr(config, "_syrupy", None), "_collected_items", None)
    if isinstance(collected, set):
        collected.difference_update(deselected)
        config.option.file_or_dir = list(files)
