from hypothesis import given
from hypothesis import strategies as st

from assistant.controls.presses import LONG_PRESS_SECONDS, MOST_PRESSES_A_SECOND, STUCK_SECONDS, Presses
from assistant.messages.controls import Button, LongPress, Pressed, Released

BACK, OK, TALK = Button.BACK, Button.OK, Button.TALK


def taps(presses, button, times):
    happenings = [each for at in times for each in presses.down(button, at) + presses.up(button, at + 0.004)]
    return sum(isinstance(each, Pressed) for each in happenings)


def test_a_bouncing_switch_is_one_press():
    assert taps(Presses(0.03), BACK, [0, 0.006, 0.012, 0.02, 0.04]) == 1


def test_quick_deliberate_taps_all_count():
    assert taps(Presses(0.03), BACK, [step / 7 for step in range(30)]) == 30


def test_a_rattling_wire_is_cut_off_until_it_calms():
    presses = Presses(0.03)
    assert taps(presses, BACK, [step / 20 for step in range(200)]) == MOST_PRESSES_A_SECOND
    assert taps(presses, BACK, [11]) == 1


def test_a_palm_on_the_panel_is_one_press():
    presses = Presses(0.03)
    felt = [each for place, button in enumerate(Button) for each in presses.down(button, place / 100)]
    felt += [each for button in Button for each in presses.up(button, 0.5)]
    assert felt == [Pressed(TALK, held=True), Released(TALK)]


def test_a_stuck_button_is_let_go_named_once_and_leaves_the_others_working():
    presses = Presses(0.03)
    presses.down(TALK, 0)
    assert presses.still_down(TALK, LONG_PRESS_SECONDS - 1) == []
    assert presses.still_down(TALK, LONG_PRESS_SECONDS) == [LongPress(TALK)]
    released, noticed = presses.still_down(TALK, STUCK_SECONDS)
    assert released == Released(TALK) and "talk button is stuck" in noticed.notice
    assert presses.still_down(TALK, 99) == []
    assert taps(presses, OK, [100]) == 1
    [freed] = presses.up(TALK, 101)
    assert "free again" in freed.notice
    assert taps(presses, TALK, [102]) == 1


EDGES = st.tuples(st.sampled_from(["down", "up", "still_down"]), st.sampled_from([TALK, OK]), st.floats(0, 20))


@given(st.lists(EDGES, max_size=60))
def test_presses_and_releases_always_alternate(edges):
    presses, now, felt = Presses(0.03), 0, []
    for edge, button, gap in [*edges, ("up", TALK, 1)]:
        now += gap
        felt += getattr(presses, edge)(button, now)
    talk = [type(each) for each in felt if isinstance(each, Pressed | Released) and each.button is TALK]
    assert talk == [Pressed, Released] * (len(talk) // 2)
