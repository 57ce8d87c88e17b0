"""The reader on pictures that it was not trained on."""

from dataclasses import replace
from importlib.resources import files

import cv2
import numpy as np
import pytest

from assistant.messages.sight import SeenDie
from assistant.vision.dice import all_sure, find_dice
from assistant.vision.dice.agreement import combine
from assistant.vision.dice.finding import Place, bears_dice
from assistant.vision.dice.geometry import pips_fit
from assistant.vision.dice.views import pyramid
from assistant.vision.quality import fault_in
from tests.support.tray import BLACK, BLUE, CORK, FELT, IVORY, PAPER, RED, WOOD, Die, pips_of, scatter, tray

EVERY_FACE = [1, 2, 3, 4, 5, 6]


def announced(picture):
    dice = find_dice(picture)
    return sorted(die.value for die in dice) if all_sure(dice) else None


@pytest.mark.parametrize("cloth", [FELT, WOOD, CORK, PAPER])
@pytest.mark.parametrize(("body", "ink"), [(IVORY, BLACK), (BLACK, IVORY), (RED, IVORY), (IVORY, BLUE)])
def test_any_colours_on_any_table(cloth, body, ink):
    assert announced(tray(scatter(EVERY_FACE, sum(cloth + body), body=body, ink=ink), cloth)) == EVERY_FACE


def test_thirty_dice_of_mixed_colours_and_sizes():
    looks = [{}, {"body": RED, "ink": IVORY, "size": 36}, {"body": BLUE, "ink": IVORY, "size": 50}]
    dice = [replace(die, **looks[index // 10]) for index, die in enumerate(scatter(EVERY_FACE * 5))]
    assert announced(tray(dice)) == sorted(EVERY_FACE * 5)


@pytest.mark.parametrize("values", [[4], [2, 6], [1, 3, 5, 6]])
def test_a_square_tray_is_not_a_die(values):
    dice = [
        Die(value, 0.41 + 0.18 * (index % 2), 0.38 + 0.24 * (index // 2), size=40) for index, value in enumerate(values)
    ]
    picture = tray(cloth=PAPER)
    picture[120:360, 200:440] = tray(dice, BLACK)[120:360, 200:440]
    assert announced(picture) == values


@pytest.mark.parametrize("values", [[1, 1, 4], [2, 3, 5, 6]])
def test_tiny_dice_in_a_far_tray_are_not_its_pips(values):
    dice = [Die(value, 0.35 + 0.3 * (at % 2), 0.3 + 0.4 * (at // 2), size=44) for at, value in enumerate(values)]
    picture = cv2.resize(tray(cloth=PAPER), (1280, 960))
    picture[300:540, 500:740] = cv2.pyrDown(tray(dice, BLACK))[:, 40:280]
    assert announced(picture) == values


def test_a_mat_fifteen_dice_wide_is_seen_to_bear_them():
    mat = Place(320, 240, 330, 0.7)
    assert bears_dice(pyramid(tray([Die(3, 0.4, 0.4, size=22), Die(6, 0.6, 0.6, size=22)]), 5), mat)
    assert not bears_dice(pyramid(tray([Die(2, 0.5, 0.5, 0, 330)]), 5), mat)


@pytest.mark.parametrize("light", [1, 0.12])
def test_touching_dice(light):
    dice = [Die(value, (250 + 47 * (value % 3)) / 640, (200 + 50 * (value // 4)) / 480, 0) for value in EVERY_FACE]
    assert announced(cv2.convertScaleAbs(tray(dice), alpha=light)) == EVERY_FACE


@pytest.mark.parametrize("size", [22, 120, 260])
def test_one_die_far_or_near(size):
    assert announced(tray([Die(5, 0.5, 0.5, size=size)])) == [5]


def test_each_die_has_its_place_in_reading_order():
    dice = find_dice(tray([Die(2, 0.7, 0.8), Die(6, 0.8, 0.2), Die(3, 0.2, 0.22)]))
    assert [die.value for die in dice] == [3, 6, 2]
    assert np.allclose([(die.x, die.y) for die in dice], [(0.2, 0.22), (0.8, 0.2), (0.7, 0.8)], atol=0.02)
    assert all(0.9 <= die.confidence <= 1 for die in dice)


def test_a_hard_shadow_and_glare():
    light = np.ones((480, 640, 1))
    light[:, :300] = 0.3
    glare = 110 * np.exp(-((np.arange(640) - 480) ** 2 + (np.arange(480)[:, None] - 240) ** 2) / 20_000)
    assert announced(cv2.convertScaleAbs(tray(EVERY_FACE * 2) * light + glare[..., None])) == sorted(EVERY_FACE * 2)


def test_coins_pens_and_spotted_cloth_are_not_dice():
    picture = tray(cloth=PAPER)
    for x in range(20, 320, 30):
        for y in range(20, 480, 30):
            cv2.circle(picture, (x, y), 6, BLACK, -1, cv2.LINE_AA)
    cv2.line(picture, (360, 60), (600, 140), BLUE, 14, cv2.LINE_AA)
    for x in (400, 470, 550):
        cv2.circle(picture, (x, 300), 28, (90, 160, 190), -1, cv2.LINE_AA)
        cv2.putText(picture, "5", (x - 10, 310), cv2.FONT_HERSHEY_SIMPLEX, 1, (70, 130, 160), 2)
    assert find_dice(picture) == ()


@pytest.mark.parametrize("cloth", [FELT, WOOD, BLACK])
def test_the_holes_of_a_usb_plug_are_no_two(cloth):
    picture = tray(cloth=cloth)
    cv2.line(picture, (330, 300), (350, 480), (20, 20, 20), 16, cv2.LINE_AA)
    cv2.rectangle(picture, (296, 252), (360, 340), (35, 35, 35), -1)
    cv2.rectangle(picture, (304, 202), (352, 252), (200, 200, 195), -1)
    for x in (312, 335):
        cv2.rectangle(picture, (x, 220), (x + 9, 228), (25, 25, 25), -1)
    assert announced(cv2.GaussianBlur(picture, (0, 0), 0.8)) is None


@pytest.mark.parametrize("cloth", [FELT, WOOD])
def test_no_half_of_a_domino_is_announced(cloth):
    picture = tray(cloth=cloth)
    for at, halves in enumerate([(1, 4), (2, 5), (3, 6), (4, 0), (5, 1), (2, 2)]):
        x, y = 120 + 200 * (at % 3), 150 + 180 * (at // 3)
        cv2.rectangle(picture, (x - 46, y - 21), (x + 52, y + 28), [each / 2 for each in cloth], -1)
        cv2.rectangle(picture, (x - 48, y - 24), (x + 48, y + 24), IVORY, -1)
        cv2.line(picture, (x, y - 19), (x, y + 19), BLACK, 1)
        for middle, value in zip((x - 24, x + 24), halves, strict=True):
            for across, down in pips_of(value):
                cv2.circle(picture, (middle + 12 * down, y + 12 * across), 4, BLACK, -1, cv2.LINE_AA)
    assert [die for die in find_dice(cv2.GaussianBlur(picture, (0, 0), 0.8)) if not die.doubt] == []


@pytest.mark.parametrize("odd", [Die(4, 0.08, 0.9, tilt=45), Die(6, 0.005, 0.9, angle=0)])
def test_a_die_on_its_edge_or_half_out_of_view_is_doubted(odd):
    dice = find_dice(tray([*scatter([2, 3, 5]), odd]))
    assert [(die.x < 0.15, die.y > 0.8) for die in dice if die.doubt] == [(True, True)]


@pytest.mark.parametrize("value", [1, 2, 3, 4, 5])
def test_a_die_on_its_edge_is_not_taken_for_one_die_or_two(value):
    assert announced(tray([*scatter([2, 3, 5]), Die(value, 0.3, 0.87, 130, tilt=45)])) is None


@pytest.mark.parametrize("blur", [1, 2, 3, 4, 6, 9])
def test_a_blurred_picture_is_right_or_unsure(blur):
    assert announced(cv2.GaussianBlur(tray(EVERY_FACE), (0, 0), blur)) in (EVERY_FACE, None)


@pytest.mark.parametrize("shape", [(16, 16), (16, 1280), (1280, 17)])
def test_a_sliver_of_a_picture_has_no_dice(shape):
    assert find_dice(np.zeros((*shape, 3), np.uint8)) == ()


def test_pips_must_lie_as_a_dies_do():
    five = np.array([(-1, -1), (1, 1), (-1, 1), (1, -1), (0, 0)]) * 0.25
    assert pips_fit(five @ [[1.2, 0.3], [0, 0.8]], 5)
    assert not pips_fit(five, 4)
    assert not pips_fit(five[1:], 4)
    assert not pips_fit(five[:3], 3)


def test_agreeing_frames_raise_confidence_and_others_raise_a_doubt():
    four = SeenDie(4, 0.5, 0.5, 0.92, 0.1)
    (agreed,) = combine([[four], [four]])
    assert agreed.confidence > four.confidence
    assert not agreed.doubt
    assert combine([[four], [replace(four, value=5)], [four]])[0].doubt
    assert combine([[four], []])[0].doubt
    assert not combine([[replace(four, doubt="unclear")], [four], [four]])[0].doubt


def test_the_light_and_focus_check_names_the_fault():
    good = tray(EVERY_FACE)
    assert fault_in(good) == ""
    assert "too dark" in fault_in(good // 8)
    assert "washed out" in fault_in(cv2.convertScaleAbs(good, alpha=8))
    assert "out of focus" in fault_in(cv2.GaussianBlur(good, (0, 0), 4))
    assert "nothing to focus on" in fault_in(tray())


def test_the_networks_stay_small():
    networks = [file for file in (files("assistant") / "data").iterdir() if file.name.startswith(("dice-", "numeral-"))]
    assert 0 < sum(len(file.read_bytes()) for file in networks) < 7_500_000
