"""The plans for the networks that read numerals, and for those that check a reading."""

from pathlib import Path

from assistant.vision.dice.views import FACE, PORTRAIT
from models import training
from models.dice.networks import Finder, finder_loss
from models.numerals import networks
from models.numerals.samples import Scenes
from models.training import Plan

_PIP_FINDER = Path(__file__).parents[2] / "assistant" / "data" / "dice-finder.onnx"
_TILES, _FACES = {"pictures": (1, 3, 64, 64)}, {"pictures": (1, 3, FACE, FACE)}
_POSES = {"pictures": (1, 3, PORTRAIT, PORTRAIT), "bearings": (1, 4)}, {0: "count"}
_PLANS = {
    "finder": Plan(Finder, finder_loss, Scenes.for_finder, 24, 700, _TILES, {2: "rows", 3: "columns"}, _PIP_FINDER),
    "pose": Plan(networks.Pose, networks.pose_loss, Scenes.for_pose, 160, 12000, *_POSES),
    "face": Plan(networks.Face, networks.face_loss, Scenes.for_face, 192, 5000, _FACES, {0: "count"}),
    "witness": Plan(networks.Pose, networks.witness_loss, Scenes.for_witness, 160, 4000, *_POSES),
    "cube": Plan(networks.Pose, networks.cube_loss, Scenes.for_cube, 160, 3000, *_POSES, halved=True),
    "shading": Plan(networks.Pose, networks.shading_loss, Scenes.for_shading, 160, 9000, *_POSES),
    "top": Plan(networks.Top, networks.top_loss, Scenes.for_top, 160, 11000, *_POSES, halved=True),
}

if __name__ == "__main__":
    training.main("numeral", _PLANS, Scenes)
