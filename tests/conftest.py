import os
import tempfile

import pytest
from hypothesis import settings

from tests.support.play import Play

_CACHE = tempfile.TemporaryDirectory(prefix="tablehand-cache-")
os.environ["XDG_CACHE_HOME"] = _CACHE.name

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_dir(tmp_path, monkeypatch):
    """Every test has its own data folder and stays off the network."""
    monkeypatch.setenv("TABLEHAND_OFFLINE", "1")
    monkeypatch.setenv("TABLEHAND_DATA_DIR", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture
def play(data_dir):
    """Starts a game on the real loop; the demo unless told otherwise. Takes the fields of Options."""
    started = []

    def start(**options):
        started.append(Play(data_dir, **options))
        return started[-1]

    yield start
    for each in started:
        each.close()
