import pytest

from tests.support.page import Box


@pytest.fixture
def serve(data_dir):
    """Starts a box with its page on loopback. With `pairing`, it asks for the code as it would on a network."""
    started = []

    def start(pairing=False, **options):
        started.append(Box(data_dir, **options))
        started[-1].page.pairing.needed = pairing
        return started[-1]

    yield start
    for box in started:
        box.close()
