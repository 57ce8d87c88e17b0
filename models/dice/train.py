"""The plans for the networks that read pips."""

from assistant.vision.dice.views import CLOSE_UP
from models import training
from models.dice import networks
from models.dice.samples import Scenes
from models.training import Plan

_CLOSE_UPS = {"pictures": (1, 3, CLOSE_UP, CLOSE_UP)}
_PLANS = {
    "finder": Plan(
        networks.Finder, networks.finder_loss, Scenes.for_finder, 32, 12_000, _CLOSE_UPS, {2: "rows", 3: "columns"}
    ),
    "reader": Plan(
        networks.Reader,
        networks.reader_loss,
        Scenes.for_reader,
        96,
        8_000,
        _CLOSE_UPS,
        {0: "count"},
        review=Scenes.note_misses,
    ),
}

if __name__ == "__main__":
    training.main("dice", _PLANS, Scenes)
