import json
import re
import socket
import threading
import uuid

import pytest

from assistant.app.device import Rig
from assistant.app.options import Options
from assistant.app.wiring import cubes, web
from assistant.errors import Trouble
from assistant.settings.file import load_settings
from assistant.web import server
from assistant.web.address import parse_address
from assistant.web.limits import GUESSES_A_MINUTE, GUESSES_AN_HOUR, MAX_REQUEST_BYTES, TAPS_A_SECOND, Rate
from assistant.web.pairing import Pairing
from tests.support.page import Phone, until
from tests.support.play import run


def paired(box, gm=False):
    phone = Phone(box, gm)
    assert phone.ask("/api/pair", {"code": box.page.pairing.code}) == (200, {"role": "player"})
    return phone


def test_the_page_is_off_unless_asked_for(play):
    game = play()
    assert "web" not in game.rig.devices
    assert "The page is off" in game("pairing code")


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("", ("127.0.0.1", 8080)),
        ("9000", ("127.0.0.1", 9000)),
        (":9000", ("127.0.0.1", 9000)),
        ("0.0.0.0", ("0.0.0.0", 8080)),
        (" [::1]:81 ", ("::1", 81)),
        ("http://LocalHost:9000/", ("localhost", 9000)),
    ],
)
def test_an_address_as_people_give_it(text, address):
    assert parse_address(text) == address


@pytest.mark.parametrize("text", ["box:port", "box:70000", "https://box", "box:80/page", "[::1"])
def test_a_bad_address_is_explained(text):
    with pytest.raises(Trouble, match="Give a host and a port"):
        parse_address(text)


def test_play_goes_on_if_the_port_is_taken(serve, play):
    game = play(web=f"127.0.0.1:{serve().page.port}")
    assert "is taken" in game.greeting
    assert "Pearl" in game("how is Pearl")


def test_the_settings_file_can_turn_the_page_on(play, data_dir):
    data_dir.mkdir()
    (data_dir / "settings.toml").write_text('[web]\naddress = "127.0.0.1:0"\n')
    assert "web" not in play().rig.devices
    rig = Rig(Options(data_dir), load_settings(data_dir)[0], print)
    for wire in (cubes.wire, web.wire):
        wire(rig)
    rig.devices["web"].close()
    assert "The page is at 127.0.0.1:" in rig.notices[-1]


def test_the_command_keeps_its_link_out_of_the_json():
    finished = run("--keyboard", "--demo", "--json", "--web", "127.0.0.1:0", lines=["how is Pearl"])
    assert re.search(r"http://127\.0\.0\.1:\d+/\n", finished.stderr)
    assert json.loads(finished.stdout)["intent"] == "how_is"


def test_on_a_network_the_box_speaks_its_code_and_prints_a_qr_code(play, monkeypatch, capsys):
    monkeypatch.setattr(server, "is_loopback", lambda host: False)
    game = play(web="127.0.0.1:0")
    code, printed = game.rig.devices["web"].pairing.code, capsys.readouterr().err
    for words in (game.greeting, game("what's the pairing code")):
        assert re.sub(r"\D", "", words.partition("pairing code is")[2]) == code
    assert f"#pair={code}" in printed and printed.count("\n") > 12


def test_a_stranger_gets_nothing_but_the_empty_page(serve):
    box = serve(pairing=True)
    stranger = Phone(box)
    stranger.cookie = f"tablehand-{box.page.port}=guess"
    assert stranger.ask("/")[0] == 200
    for path in ("events", "download/log", "camera/frame", "camera/findings", "cubes", "cubes/set?set=classic"):
        assert stranger.ask(f"/api/{path}")[0] == 401
    for path in ("tap", "gm", "cubes/set", "cubes/teach", "cubes/forget"):
        assert stranger.ask(f"/api/{path}", {})[0] == 401
    assert paired(box).tap(text="how is Pearl")[0] == 200


def test_guesses_are_limited_until_somebody_at_the_box_asks_for_the_code(serve):
    box = serve(pairing=True)
    phone, right = Phone(box), {"code": " ".join(box.page.pairing.code)}
    assert {phone.ask("/api/pair", {"code": "wrong é"})[0] for _ in range(GUESSES_A_MINUTE)} == {403}
    assert phone.ask("/api/pair", right)[0] == 429
    box("pairing code")
    assert phone.ask("/api/pair", right)[0] == 200


def test_guesses_from_many_addresses_are_limited_together():
    now = [0.0]
    pairing = Pairing(needed=True, clock=lambda: now[0])
    for phone in range(GUESSES_AN_HOUR):
        with pytest.raises(Trouble, match="not the code"):
            pairing.check_guess("no", str(phone))
    now[0] = 3599
    with pytest.raises(Trouble, match="Too many"):
        pairing.check_guess(pairing.code, "another")
    now[0] = 3601
    pairing.check_guess(pairing.code, "another")


def test_only_the_box_itself_lets_a_phone_into_the_gms_view(serve):
    box = serve(pairing=True)
    gm, player = paired(box, gm=True), paired(box)
    asking = threading.Thread(target=gm.ask, args=("/api/gm", {"number": 42}))
    asking.start()
    until(lambda: box.has_said("The phone showing forty-two asks for the GM's view"))
    for action in ({"text": "yes"}, {"button": "ok"}, {"offer": "answer yes"}):
        assert "A phone can't allow that" in player.tap(**action)[1]["reply"]
    assert player.ask("/api/gm", {"number": 42})[0] == 429
    assert gm.ask("/api/events?gm")[0] == 403
    box("/ok")
    asking.join()
    assert any(form["title"] == "New critter" for form in gm.look("characters")["forms"])
    for path in ("events?gm", "download/campaign", "download/log", "download/gm-log"):
        assert player.ask(f"/api/{path}")[0] == 403


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.example"},
        {"Host": "127.0.0.1.elsewhere.example"},
        {"Host": "elsewhere.example@127.0.0.1"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec_Fetch_Site": "cross-site"},
    ],
)
def test_another_host_or_origin_is_refused(serve, headers):
    box = serve()
    phone = Phone(box)
    seen = phone.look()
    tap = {"id": "only-once", "run": seen["run"], "moment": seen["table"]["moment"], "text": "how is Pearl"}
    assert phone.ask("/api/tap", tap, **headers)[0] == phone.ask("/api/download/log", **headers)[0] == 403
    own = f"localhost:{box.page.port}"
    assert phone.ask("/api/tap", tap, Host=own, Origin=f"http://{own}")[0] == 200


def test_bad_requests_get_a_sentence_and_change_nothing(serve):
    phone = Phone(serve())
    seen = phone.look()
    now = {"id": "", "run": seen["run"], "moment": seen["table"]["moment"]}
    for body, status in [
        (b"not json", 400),
        (b"\xff\xfe", 400),
        (b'{"form": {"changes": {"a": {"x": ' + b"[" * 30_000, 400),
        (b" " * (MAX_REQUEST_BYTES + 1), 413),
        (now, 400),
        (now | {"text": "x" * 501}, 400),
        (now | {"text": "\x1b\x00 "}, 400),
        (now | {"button": "eject"}, 400),
        (now | {"text": "undo", "button": "ok"}, 400),
        (now | {"intent": "quit", "slots": {}}, 400),
    ]:
        answer = phone.ask("/api/tap", body | {"id": str(uuid.uuid4())} if isinstance(body, dict) else body)
        assert (answer[0], answer[1]["error"][-1]) == (status, "."), body
    assert phone.ask("/api/tap", now | {"text": "undo"}, Content_Type="text/plain")[0] == 415
    assert phone.ask("/api/cubes/set", b"", Content_Length=str(10**9))[0] == 413
    assert phone.ask("/static/..%2Fserver.py")[0] == 404
    assert phone.look() == seen


def test_taps_are_limited(serve, monkeypatch):
    monkeypatch.setattr("assistant.web.taps.Rate", lambda most, seconds: Rate(most, seconds, lambda: 0.0))
    phone = Phone(serve())
    seen = phone.look()
    assert [phone.tap(seen, button="talk")[0] for _ in range(TAPS_A_SECOND + 1)][-2:] == [200, 429]


def test_idle_connections_make_room_for_new_ones(serve, monkeypatch):
    monkeypatch.setattr(server, "MAX_CONNECTIONS", 3)
    box = serve()
    idle = [socket.create_connection(("127.0.0.1", box.page.port), 30) for _ in range(4)]
    for _ in range(2):
        assert Phone(box).ask("/")[0] == 200
    assert idle[0].recv(1) == b""
    for connection in idle:
        connection.close()


def test_the_page_allows_no_outside_or_inline_content(serve):
    with Phone(serve()).open("/") as response:
        assert "default-src 'none'; script-src 'self'" in response.getheader("Content-Security-Policy")
