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
    owned = {Path(file).with_suffix("") for file in files}
    return any(folder / stem not in owned for folder in folders for stem in _stems_in(config, folder))


def neighbour_for(config: pytest.Config, file: str, collected: Iterable[str]) -> list[str]:
    """syrupy looks only in folders where a test has used it. So a file that has stopped needs one that has not."""
    assertions, path = getattr(getattr(config, "_syrupy", None), "_assertions", None), Path(file)
    if assertions is None or any(Path(one.test_location.filepath) == path for one in assertions):
        return []
    stems = _stems_in(config, path.parent)
    others = [one for one in sorted(collected) if one != file and Path(one).parent == path.parent]
    return [one for one in others if Path(one).stem in stems][:1] if path.stem in stems else []


def _stems_in(config: pytest.Config, folder: Path) -> set[str]:
    return {one.stem for one in (folder / getattr(config.option, "snapshot_dirname", "__snapshots__")).glob("*")}


def narrow(config: pytest.Config, files: Iterable[str], deselected: list[pytest.Item]) -> None:
    collected = getattr(getattr(config, "_syrupy", None), "_collected_items", None)
    if isinstance(collected, set):
        collected.difference_update(deselected)
        config.option.file_or_dir = list(files)
