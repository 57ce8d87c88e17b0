import json
from contextlib import closing

from assistant.messages.play import Commanded
from tests.support.page import Phone, until


def everything(phone):
    return json.dumps([phone.look(tab) for tab in ("table", "characters", "map")])


def sheet(phone, name):
    return next(sheet for sheet in phone.look()["table"]["sheets"] if sheet["name"] == name)


def test_a_form_makes_a_character_who_can_play_at_once(serve):
    box = serve()
    status, answer = Phone(box).fill("New fish", name="Zoë", bite=5, swim=3, magic=2, written_traits="Armor")
    assert (status, answer["recorded"]) == (200, True)
    assert "Zoë joins" in answer["reply"]
    assert box.play.state.fish["Zoë"].traits == ("Armor",)


def test_the_game_judges_a_form_and_the_page_passes_on_its_refusal(serve):
    status, answer = Phone(serve()).fill("New fish", name="Pearl")
    assert (status, answer["recorded"]) == (200, False)
    assert "Pearl is taken" in answer["reply"]


def test_saving_a_sheet_keeps_a_wound_taken_meanwhile(serve):
    box = serve()
    phone = Phone(box)
    opened = phone.look("characters")
    box.send(Commanded("edit_fish", {"who": "Pearl", "levels": 4}))
    assert phone.fill("Pearl", opened, swim=5)[0] == 200
    status, answer = phone.fill("Pearl", opened, levels=6)
    assert status == 409 and "changed to 4 meanwhile" in answer["error"]
    assert (box.play.state.fish["Pearl"].swim, box.play.state.fish["Pearl"].levels) == (5, 4)


def test_a_form_takes_only_its_own_fields_and_their_kinds(serve):
    box = serve()
    phone, before = Phone(box), box.play.state
    for values in ({"who": "Sharky"}, {"swim": "5"}, {"swim": 2.5}, {"swim": True}, {"written_traits": 3}):
        assert phone.fill("Pearl", **values)[0] == 400
    assert phone.tap(form={"key": "quit", "changes": {}})[0] == 409
    assert box.play.state == before


def test_a_table_option_is_switched_by_its_form(serve):
    box = serve()
    phone = Phone(box)
    [title] = [form["title"] for form in phone.look("characters")["forms"] if "magic_cap" in form["key"]]
    phone.fill(title, on=True)
    assert box.play.state.options.magic_cap


def test_players_are_sent_no_unmet_critter_and_no_unseen_hex(serve):
    box = serve()
    player, gm = Phone(box), Phone(box, gm=True)
    assert "Clark" in everything(gm) and "Clark" not in everything(player)
    whole, seen = gm.look("map")["map"], player.look("map")["map"]
    assert len(seen["hexes"]) < 100 < len(whole["hexes"]) == whole["columns"] * whole["rows"]
    assert whole["notes"] and not seen["notes"]
    box("move north", "move north")
    assert len(player.look("map")["map"]["hexes"]) > len(seen["hexes"])


def test_the_gms_sheets_are_neither_sent_to_players_nor_spoken(serve):
    box = serve()
    player, gm = Phone(box), Phone(box, gm=True)
    assert "Moonbeam" in gm.fill("New critter", name="Lurker", written_traits="Moonbeam")[1]["reply"]
    assert gm.fill("New critter", name="Lurker")[1]["recorded"] is False
    assert gm.fill("Lurker", written_traits="Moonbeam, Armor")[1]["recorded"]
    box("Sharky bites Lurker")
    assert "Moonbeam" in json.dumps(sheet(gm, "Lurker"))
    assert sheet(player, "Lurker")["rows"] == []
    assert player.fill("Lurker", gm.look("characters"), bite=1)[0] == 409
    assert "Moonbeam" not in everything(player) and not box.has_said("Moonbeam")


def test_an_open_gms_view_is_the_private_channel_and_has_its_own_log(serve):
    box = serve()
    player, gm = Phone(box), Phone(box, gm=True)
    with closing(gm.events()) as events:
        next(events)
        assert box("roll 2d6 secretly", dice=[6, 5]) == "The GM made a secret roll."
        assert any("Eleven" in json.dumps(event.get("gm_lines")) for event in events)
    assert "Eleven" not in everything(player) and "secretly" not in everything(player)
    log, gm_log = (gm.ask(f"/api/download/{kind}")[1].decode() for kind in ("log", "gm-log"))
    assert "secret roll" in log and "Eleven" not in log and "Eleven" in gm_log
    until(lambda: not box.play.loop.table.gm_is_watching)


def test_a_players_form_is_no_secret(serve):
    box = serve()
    Phone(box, gm=True).fill("Pearl", swim=5)
    assert "Pearl's Swim is now five" in box("recap")


def test_the_gm_downloads_the_campaign_and_its_log(serve):
    box = serve(campaign="Zoë's reef")
    gm, reply = Phone(box, gm=True), box("Sharky bites Flounder")
    with gm.open("/api/download/campaign") as response:
        assert response.headers.get_filename() == "Zoë_s reef.json"
        assert "Sharky" in json.dumps(json.load(response))
    assert reply.split(".")[0] in gm.ask("/api/download/log")[1].decode()
