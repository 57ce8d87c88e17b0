import pytest

from assistant.vision.walls import open_sides, view_fault
from tests.support.enclosure import GREY, overhead
from tests.support.tray import CORK, FELT, PAPER, WOOD

CARD, DARK = (105, 150, 190), (45, 45, 45)


@pytest.mark.parametrize(("cloth", "wall"), [(FELT, GREY), (FELT, DARK), (WOOD, GREY), (PAPER, PAPER), (CORK, CARD)])
@pytest.mark.parametrize(
    ("camera", "sides"),
    [
        ({}, []),
        ({"view": (400, 300)}, []),
        ({"view": (160, 120)}, ["near", "far", "left", "right"]),
        ({"shift": (30, 0)}, ["right"]),
        ({"shift": (-30, 25)}, ["near", "left"]),
    ],
)
def test_the_sides_where_the_floor_runs_out_of_view_are_found(cloth, wall, camera, sides):
    assert open_sides(overhead([1, 2, 3, 4, 5, 6] * 2, cloth=cloth, wall=wall, **camera)) == sides


def test_the_remedy_fits_the_fault():
    assert view_fault(overhead()) == ""
    assert "tray's walls, so I could miss a die. Raise the camera" in view_fault(overhead(view=(160, 120)))
    assert "tray's far wall, so I could miss a die. Centre the tray" in view_fault(overhead(shift=(0, -25)))
