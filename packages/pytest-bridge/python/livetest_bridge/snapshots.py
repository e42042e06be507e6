"""The snapshots of syrupy: what became of a file's, and an update that keeps to a batch's files."""

from __future__ import annotations

import pytest


def snapshots_of(config: pytest.Config, file: str, is_red: bool) -> dict[str, int] | None:
    """syrupy reports only on a whole session, so this reads its private list. Without that, no update is offered."""
    try:
        assertions = vars(config)["_syrupy"]._assertions
        runs = [run for one in assertions if one.test_location.filepath == file for run in one.executions.values()]
        written = sum(run.created or run.updated for run in runs)
        # A test may pass on a mismatch, as with `!=` or `xfail`.
        outdated = sum(is_red and not (run.success or run.exception) for run in runs)
    except (KeyError, AttributeError):
        return None
    return {"written": written, "outdated": outdated} if written + outdated else None


class SnapshotUpdate:
    """With no file as an argument, syrupy would delete the snapshots of a test file that does not load."""

    def __init__(self, files: list[str]) -> None:
        self._files = files

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        session.config.option.file_or_dir = self._files
