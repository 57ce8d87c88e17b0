import time

import pytest


@pytest.fixture
def play(play):
    """As the usual one, but a camera that never answers fails the test instead of hanging it."""
    deadline = time.monotonic() + 60

    def start(**options):
        game = play(**options)
        game.loop.heartbeats.append(lambda: time.monotonic() < deadline or pytest.fail("the camera gave no answer"))
        return game

    return start
