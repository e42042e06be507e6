"""A plugin that moves pytest's cache out of the project, where it would count as a change.

The user's own `--last-failed` then also stays as their last run left it.
"""

import pytest


class OwnCache:
    def __init__(self, folder: str) -> None:
        self._folder = folder

    def pytest_addoption(self, parser: pytest.Parser) -> None:
        """Declared again, the option gets another default. A folder that the user has chosen stays."""
        parser.addini("cache_dir", "Cache directory path", default=self._folder)
