"""Dice with numerals, drawn in another way and another typeface than the networks were trained on."""

import json
from dataclasses import replace
from itertools import product

import cv2
import numpy as np
import pytest

from assistant.messages.sight import READ_SIDES, SeenDie
from assistant.vision.dice import find_dice, views
from assistant.vision.dice.agreement import combine
from assistant.vision.dice.faces import VALUES
from assistant.vision.dice.finding import Place, searches
from assistant.vision.dice.numerals import find_numerals
from assistant.vision.dice.trust import logit
from assistant.vision.dice.vantage import Sighting, Vantage
from models.numerals.trust import fitted
from tests.support.play import run
from tests.support.tray import BLUE, FELT, IVORY, RED, WOOD, Die, Film, photo, scatter, tray


def numbered(*faces, **looks):
    """Each face is its die's sides and its value."""
    return [
        Die(
            value,
            0.2 + 0.2 * (at % 4),
            0.3 + 0.35 * (at // 4),
            47 * (at + value),
            56,
            numeral=True,
            sides=sides,
            **looks,
        )
        for at, (sides, value) in enumerate(faces)
    ]


def sure(picture, sides=0):
    return [(die.sides, die.value) for die in find_dice(picture, sides) if not die.doubt]


def test_the_dialogue_and_the_network_know_the_same_kinds():
    assert tuple(VALUES) == READ_SIDES


# These drawings have hardly any depth or shadow. So a d6 looks like a tile, and a d20 may lie on any face.
@pytest.mark.parametrize(("sides", "share_sure"), [(6, 0.2), (8, 0.9), (10, 0.85), (12, 0.85), (20, 0.4), (100, 0.7)])
def test_no_face_is_misread_whether_or_not_its_kind_is_expected(sides, share_sure):
    faces, read = [(sides, value) for value in VALUES[sides]], []
    trials = list(product([({}, FELT), ({"body": RED, "ink": IVORY}, WOOD)], [sides, 0]))
    for (looks, cloth), expected in trials:
        for some in (faces[first : first + 8] for first in range(0, len(faces), 8)):
            dice = find_dice(tray(numbered(*some, **looks), cloth), expected)
            read += [((die.sides, die.value), face) for die, face in zip(dice, some, strict=True) if not die.doubt]
    assert [face for seen, face in read if seen != face] == []
    assert len(read) >= share_sure * len(trials) * len(faces)


def test_a_whole_set_beside_pips():
    faces = [(20, 14), (12, 9), (10, 10), (100, 0), (8, 6), (6, 3)]
    assert sure(tray([*numbered(*faces, body=RED, ink=IVORY), Die(1, 0.8, 0.65)], WOOD)) == [*faces, (6, 1)]


def test_expecting_one_kind_does_not_hide_another():
    assert sure(tray([*numbered((12, 7), (8, 3)), Die(4, 0.8, 0.3)]), 20) == [(12, 7), (8, 3), (6, 4)]


@pytest.mark.parametrize(("sides", "tilt"), [(4, 180), (30, 0)])
def test_other_kinds_are_never_announced(sides, tilt):
    picture = tray(numbered(*((sides, value) for value in range(1, 5)), body=BLUE, ink=IVORY, tilt=tilt))
    assert sure(picture) == sure(picture, 20) == []


def test_a_d4_is_not_left_out_of_a_throw():
    dice = find_dice(tray([*numbered((4, 3), body=BLUE, ink=IVORY, tilt=180), Die(4, 0.8, 0.3)]))
    assert [(die.value, bool(die.doubt)) for die in dice] == [(None, True), (4, False)]


def test_a_d20_that_shows_two_faces_alike_is_doubted():
    (die,) = find_dice(tray([Die(14, 0.5, 0.5, 90, 60, sides=20, tilt=-21)]), 20)
    assert die.doubt


def test_a_fate_minus_is_no_one():
    thin, thick = (tray(numbered(*((6, -width) for width in widths))) for widths in ((8, 10, 12), (18, 20, 24)))
    assert sure(thin) == sure(thick) == sure(thick, 6) == []


def test_a_camera_that_looks_from_aside_is_given_away_by_other_dice_or_earlier_throws():
    square_on, leaning = Die(14, 0.8, 0.7, 20, 60, sides=20), numbered((8, 3), (12, 5), (10, 2), tilt=33)
    assert sure(tray([square_on]), 20) == [(20, 14)]
    assert sure(tray([square_on, *leaning]), 20) == []
    cube = Die(2, 0.4, 0.7, 141, 56, RED, IVORY, numeral=True)
    assert (sure(tray([cube], WOOD), 6), sure(tray([cube, *leaning], WOOD), 6)) == ([(6, 2)], [])
    find_dice(tray(leaning), 0, vantage := Vantage())
    find_dice(tray(leaning), 0, vantage)
    assert [die.doubt for die in find_dice(tray([square_on]), 20, vantage)] == ["tilted"]


def views_after(*throws):
    """Each throw is one die's odds of being seen steeply."""
    vantage = Vantage()
    return [vantage.view_with([Sighting(3, Place(100 * at, 200, 50, 0.8), steep)]) for at, steep in enumerate(throws)]


def test_a_d20_that_may_lie_on_another_face_waits_for_a_proven_view():
    picture, vantage = tray([Die(14, 0.8, 0.7, 30, 60, sides=20)]), Vantage()
    assert [die.doubt for die in find_dice(picture, 20) + find_dice(picture, 20, vantage)] == ["unclear"] * 2
    find_dice(tray([3, 5]), 0, vantage)
    assert [die.doubt for die in find_dice(picture, 20, vantage)] == [""]


def test_a_fixed_camera_judges_a_d20_alike_whichever_way_it_is_mounted():
    picture = tray([Die(14, 0.5, 0.5, 20, 60, sides=20)])
    chances = {True: [], False: []}
    for quarters, upright in product(range(4), chances):
        halves = views.pyramid(np.rot90(picture, quarters).copy(), 5)
        (d20,) = find_numerals(halves, next(searches(halves))[0].numerals, (), 20, upright)
        chances[upright].append(logit(d20.on_top))
    assert np.ptp(chances[False]) < np.ptp(chances[True]) / 2


def test_a_die_that_lies_still_does_not_prove_the_view_twice():
    vantage, here, jittered = Vantage(), Place(200, 200, 50, 0.8), Place(203, 198, 52, 0.7)
    frames = [(14, here), (14, jittered), (14, here), (3, jittered), (3, here), (8, here)]
    assert [vantage.view_with([Sighting(*die, 0)]) for die in frames] == ["unproven"] * 5 + ["above"]


def test_a_throw_that_looks_level_does_not_outweigh_one_from_aside():
    assert views_after(0.02, 0.9, 0.02) == ["unproven", "aside", "aside"]


def test_a_camera_that_is_moved_is_judged_afresh():
    assert views_after(*[0.02] * 8, 0.9, 0.02)[-3:] == ["above", "aside", "unproven"]
    assert views_after(*[0.9] * 8, *[0.02] * 8)[-1] == "above"


def test_many_dice_need_less_each_to_show_a_steep_view():
    dice = [Sighting(3, Place(100 * at, 200, 50, 0.8), 0.3) for at in range(6)]
    assert [Vantage().view_with(dice[:count]) for count in (1, 6)] == ["unproven", "aside"]


def test_a_curve_is_fitted_to_how_often_its_examples_are_right():
    examples = [({"sign": sign}, at < right) for sign, right in ((0, 500), (1, 900)) for at in range(1000)]
    assert fitted(examples) == pytest.approx({"usual": logit(0.5), "sign": logit(0.9)}, abs=0.05)


@pytest.mark.parametrize("blur", [1.5, 2, 3, 5])
def test_blurred_numerals_are_right_or_unsure(blur):
    faces = [(20, 18), (20, 6), (20, 13), (12, 9), (10, 8), (100, 30), (8, 5), (6, 3)]
    assert set(sure(cv2.GaussianBlur(tray(numbered(*faces)), (0, 0), blur))) <= set(faces)


def test_frames_must_agree_on_the_kind():
    four = SeenDie(4, 0.5, 0.5, 0.95, 0.1, sides=8)
    assert combine([[four], [replace(four, sides=10)]])[0].doubt


def test_a_filmed_d20_after_the_wrong_die(play, tmp_path):
    wrong, right = numbered((12, 7), (20, 19))
    film = Film(scatter([3], 4)).throw([wrong]).throw([right])
    assert play(camera=film.save(tmp_path / "a.avi"))("roll a d20") == (
        "Throw one d twenty. That's a d twelve, far left corner, not a d twenty. Throw one d twenty. "
        "Not counting one d twelve. Nineteen."
    )


def test_the_command_line_gives_each_dies_sides(tmp_path):
    mixed = photo(tmp_path / "mixed.png", [Die(14, 0.2, 0.3, 20, 60, sides=20), Die(4, 0.5, 0.3)])
    pair = photo(tmp_path / "pair.png", numbered((100, 0), (10, 10)))
    lines = run("read", "dice", mixed, pair, "--sides", "20").stdout.splitlines()
    assert [line.partition("png: ")[2] for line in lines] == ["d20: 14; d6: 4, total 18", "d100: 100, total 100"]
    record = json.loads(run("read", "dice", pair, "--json").stdout)
    assert (record["sure"], record["values"]) == (True, [0, 10])
    assert [(die["sides"], die["value"]) for die in record["dice"]] == [(100, 0), (10, 10)]
    assert "invalid choice: " in run("read", "dice", pair, "--sides", "4").stderr
