import shutil

import pytest

from clueful.journal import Journal


@pytest.fixture
def journal_from(home):
    """Make a copy of a stored file the user's journal."""

    def journal_from(path):
        home.mkdir()
        shutil.copyfile(path, Journal().path)
        return Journal()

    return journal_from
