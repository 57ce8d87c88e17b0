import socket
import threading
from functools import partial

from assistant.app.campaigns.keeper import Keeper
from assistant.messages.play import Noticed, Typed
from assistant.messages.sound import Heard, Way
from assistant.messages.view import Tapped
from assistant.web import stream
from tests.support.page import Phone, until

CUBES = "smiley face, house, tree, book, key, parachute, cane, magnet, hand"


def captions(seen):
    return [(line["how"], line["text"]) for line in seen["lines"]]


def marks(seen):
    return {cube["name"]: cube["mark"] for cube in seen["table"]["cubes"] if cube["mark"]}


def test_a_typed_bite_shows_its_words_dice_and_wounds_on_every_phone(serve):
    box = serve()
    watching = Phone(box).events()
    next(watching)
    box.play.dice.loaded.extend([4] * 6 + [3] * 6)
    assert Phone(box).tap(text="Sharky bites Flounder")[0] == 200
    seen = next(event for event in watching if event.get("table", {}).get("throws"))
    assert captions(seen) == [("typed", "Sharky bites Flounder"), ("said", until(lambda: box.reports)[-1].reply)]
    assert [each["faces"] for each in seen["table"]["throws"]] == [[4] * 6, [3] * 6]
    assert {sheet["name"]: sheet["health"] for sheet in seen["table"]["sheets"]}["Flounder"] == 5


def test_a_phone_that_slept_catches_up_on_waking(serve):
    box = serve()
    reply = box("Sharky bites Flounder", "/next", "/back", "how is Pearl")
    woken = captions(Phone(box).look())
    assert {("typed", "Sharky bites Flounder"), ("pressed", "next")} <= set(woken)
    assert woken[-1] == ("said", reply)


def test_speech_is_captioned_but_table_talk_is_not(serve):
    box = serve()
    box.send(Heard("sharky bites flounder", way=Way.OVERHEARD))
    box.send(Heard("how is pearl"))
    assert [text for how, text in captions(Phone(box).look()) if how == "heard"] == ["how is pearl"]


def test_the_initiative_and_the_opponents_that_the_gm_adds_are_shown_to_all(serve):
    box = serve(game="halberds")
    assert Phone(box, gm=True).fill("Add opponents", kind="orc", count=5)[1]["recorded"]
    box("Mira shoots a fire bolt at the orcs", dice=[1, 1, 6, 6])
    seen = Phone(box).look("map")
    assert "orcs" in seen["table"]["initiative"].lower() and box.has_said("Five orcs are in play.")
    assert seen["map"] is None


def test_undo_takes_the_dice_off_the_page(serve):
    box = serve()
    box("Sharky bites Flounder", "undo")
    assert Phone(box).look()["table"]["throws"] == []


def test_a_whole_spell_by_tapping_cubes(serve):
    box = serve()
    phone = Phone(box)
    box("Pearl casts a spell", f"the cubes are {CUBES}")
    seen = phone.look()
    for offer in ("7 Pick magnet", "8 Pick hand", "2 Pick tree", "4 Pick key", "2 Put back tree"):
        assert phone.tap(seen if "Pick" in offer else None, offer=f"cube {offer}")[0] == 200
    assert marks(phone.look()) == {"magnet": "picked", "hand": "picked", "key": "picked"}
    for offer in ("answer Done picking", "answer Swap a cube", "cube 8 Take out hand", "cube 1 Bring in house"):
        assert phone.tap(offer=offer)[0] == 200
    assert marks(phone.look()) == {"magnet": "picked", "key": "picked", "hand": "out", "house": "in"}
    assert box.play.state.fish["Pearl"].spells[-1].cubes == ("magnet", "house", "key")


def test_a_tap_for_an_earlier_question_does_nothing_and_says_nothing(serve):
    box = serve()
    phone = Phone(box)
    box("Sharky bites Flounder")
    seen = phone.look()
    box("Flounder bites Sharky")
    before = phone.look()
    for action in ({"button": "back"}, {"button": "next"}, {"text": "undo"}, {"offer": "answer-0"}):
        status, answer = phone.tap(seen, **action)
        assert status == 409 and "moved on" in answer["error"]
    assert phone.look() == before


def test_a_tap_is_judged_in_the_order_that_the_core_takes_it(serve):
    box = serve()
    phone, answers = Phone(box), []
    box("Pearl casts a spell", f"the cubes are {CUBES}")
    seen = phone.look()
    box.running.clear()
    box("how is Pearl")
    box.play.rig.post(Typed("pick magnet, hand, key and tree"))
    late = threading.Thread(target=lambda: answers.append(phone.tap(seen, offer="cube 1 Pick house")))
    late.start()
    until(lambda: box.play.loop._inbox.qsize() == 2)
    box.running.set()
    late.join()
    assert isinstance(until(lambda: box.reports[4:])[-1].cause, Tapped)
    assert answers[0][0] == 409
    assert marks(phone.look()).keys() == {"magnet", "hand", "key", "tree"}


def test_browsing_may_run_ahead_of_the_screen_but_ok_may_not(serve):
    box = serve()
    phone = Phone(box)
    box("Pearl casts a spell", f"the cubes are {CUBES}")
    seen = phone.look()
    assert [phone.tap(seen, button=button)[0] for button in ("next", "next", "ok")] == [200, 200, 409]
    assert phone.tap(button="ok")[0] == 200
    assert marks(phone.look()) == {"house": "picked"}


def test_a_side_question_does_not_make_a_tap_stale(serve):
    box = serve()
    phone = Phone(box)
    box("Pearl casts a spell", f"the cubes are {CUBES}")
    seen = phone.look()
    box("how is Sharky")
    assert phone.tap(seen, offer="cube 1 Pick house")[0] == 200


def test_a_retry_counts_once_even_while_the_first_try_is_waiting(serve):
    box = serve()
    phone, answers = Phone(box), []
    tap = partial(phone.tap, phone.look(), id="the-same-tap", text="Pearl takes a wound")
    box.running.clear()
    box("how is Pearl")
    tries = [threading.Thread(target=lambda: answers.append(tap())) for _ in range(2)]
    for each in tries:
        each.start()
    until(box.play.loop._inbox.qsize)
    box.running.set()
    for each in tries:
        each.join()
    assert {answer["reply"] for _, answer in [*answers, tap()]} == {"Pearl takes one, six left."}
    assert box.play.state.fish["Pearl"].levels == 6


def test_a_tap_that_could_not_be_saved_is_answered(serve, monkeypatch):
    box = serve()
    monkeypatch.setattr(Keeper, "save", lambda *_: 1 / 0)
    assert Phone(box).tap(text="Pearl takes a wound")[1]["reply"] == "That didn't happen. Try again."


def test_a_tap_from_before_a_restart_is_stale(serve):
    seen = Phone(serve()).look()
    assert Phone(serve()).tap(seen, text="Sharky bites Flounder")[0] == 409


def test_a_stalled_phone_is_dropped_and_holds_nobody_up(serve, monkeypatch):
    monkeypatch.setattr(stream, "STALLED_SECONDS", 0.2)
    box = serve()
    with socket.socket() as stalled:
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stalled.connect(("127.0.0.1", box.page.port))
        box.send(Noticed("Long. " * 200_000))
        stalled.sendall(b"GET /api/events HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
        assert box("how is Pearl")
        assert until(lambda: refuses_more(stalled))


def refuses_more(connection):
    try:
        connection.send(b"\r\n")
    except ConnectionError:
        return True
    return False
