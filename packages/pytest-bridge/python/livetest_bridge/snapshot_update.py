"""Keeps syrupy's update to a batch's files."""

from __future__ import annotations

import pytest


class SnapshotUpdate:
    """With no file as an argument, syrupy would delete the snapshots of a test file that does not load."""

    def __init__(self, files: list[str]) -> None:
        self._files = files

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        session.config.option.file_or_dir = self._files
