"""Marked words are planted in every kind of secret. Both sides then play at random, and the players must meet none.

The players know no marked word, though they may stumble near one. For a longer run, set TABLEHAND_EVENINGS.
"""

import os
import random
import re
from importlib.resources import files

import pytest

from assistant.dialogue.secrecy.confiding import ONLY_ALOUD
from assistant.dialogue.secrecy.known import as_known
from assistant.dialogue.secrecy.seats import behind_the_screen
from assistant.messages.play import Commanded, Typed
from assistant.messages.view import Confide
from assistant.web.forms import Filled, command_from
from tests.support.random_play import random_line
from tests.support.screen import Screen

EVENINGS, TURNS = int(os.environ.get("TABLEHAND_EVENINGS", "1")), 80
NEVER_MET = re.compile("zorblax|quenthar|dunkleosteus|ethel", re.IGNORECASE)
MARKED = re.compile(f"{NEVER_MET.pattern}|vexmire|plonkit|snerdle|grumwald|yarrowick", re.IGNORECASE)
NEAR_MISSES = (
    "Pearl bites Zorblux", "Mira attacks the zorblux", "how is Quenther", "give Pearl vexmyre", "how is the old one",
    "who is Dunkleostus", "the quenthor appears", "how is the frog", "how is the tyrant", "tell me about the boss",
    "bring in somebody", "what is plonket", "read Moray's sheet", "what are the gnasher's stats", "who lives here",
    "secretly roll a d6", "what traits has Moray got", "GM brief", "list the opponents",
    "the gnasher joins the party", "Moray bites Pearl", "Pearl bites Moray", "roll for initiative",
    "the gnasher rolls its vexmyre", "the gnasher rolls its axe", "read the gnasher's sheet", "what rolls are saved",
)  # fmt: skip
RETELLING = (
    "why", "repeat", "undo", "redo", "undo", "redo", "recap", "where are we", "help", "again", "roll that again", "yes",
    "No, I meant Pearl", "No, I meant Mira", "how is he", "what are the odds", "read the notes", "forget the last note",
    "allow it", "cancel", "/next", "/next", "/prev", "/ok", "/back", "how is everyone", "who have we met",
)  # fmt: skip
SECRETS = {
    "fish": (
        "new critter called Zorblax, bite two, swim one, magic two", "give Moray a trait called vexmire",
        "give Zorblax a trait called plonkit", "give Harry a trait called vexmire", "read Moray's sheet", "add a Trait",
        "who is Dunkleosteus", "Ethel casts a spell", "set Ethel's magic to six", "delete Zorblax",
    ),
    "halberds": ("add a zorblax", "nine", "two", "what is a quenthar", "delete the zorblax"),
    "open": ("read the gnasher's sheet", "the gnasher's rolls", "the gnasher rolls its vexmire", "who is off stage"),
}  # fmt: skip
IN_ANY_GAME = ("note that grumwald did it", "read the notes", "roll 2d6", "why", "repeat", "undo", "redo", "yes")
MAP = files("assistant.games.fish").joinpath("map.toml").read_text()


def plant(table, game):
    if game == "fish":
        table.fill("New critter", name="Old Quenthar", written_traits="Plonkit")
        table.fill("New critter", name="Moray", written_traits="Vexmire")
        table.tap(Commanded("add_nickname", {"who": "Moray", "name": "Snerdle"}))
        marked_map = MAP.replace('name = "', 'name = "yarrowick ').replace('brief = "', 'brief = "Yarrowick. ')
        table.tap(Commanded("load_map", {"text": marked_map}))
        assert "yarrowick" in table.side("gm").chart().notes[0][0]
        table.fill("Bring in", "Moray")
    elif game == "open":
        table.fill("Add opponents", kind="gnasher", hit_points=9)
        table.fill("New saved roll", title="vexmire", who="gnasher", dice="d20+5")
        table.fill("New saved roll", title="plonkit", who="gnasher", dice="2d6")
        table.fill("Bring in", "gnasher")
        table.fill("Add opponents", kind="quenthar", count=2, hit_points=4)
        table.fill("New saved roll", title="snerdle", who="quenthars", dice="d8")
        table.fill("New counter", counter="yarrowick", who="quenthars", amount=2)
    else:
        table.fill("Add opponents", kind="quenthar", hits=4, bonus=1)
        table.fill("Add opponents", kind="gnasher", hits=9, bonus=2)
        table.tap(Commanded("add_nickname", {"who": "gnasher", "name": "Snerdle"}))
        table.fill("Bring in", "gnasher")
    table.gm("note that grumwald did it")


def gm_acts(table, game, chance):
    private = behind_the_screen(table.play.loop.table)
    kind = chance.random()
    forms = [each for each in table.side("gm").forms() if each.about and not NEVER_MET.search(each.about)]
    if kind < 0.2 and forms:
        table.tap(command_from(form := chance.choice(forms), Filled("", {}, {"confirm": "yes"})) or Typed(form.about))
    elif kind < 0.75:
        line = chance.choice((*SECRETS[game], *IN_ANY_GAME))
        if line == "add a zorblax" and "zorblax" in private.state.kinds:
            line = "what is a zorblax"  # to add one that is waiting is the GM's cue to bring it on
        # With a question open, a marked word could be the answer that the GM means the table to see.
        table.gm(*["cancel"] * bool(private.exchange and MARKED.search(line)), line)
    elif not MARKED.search(line := random_line(as_known(table.play.loop.table), chance, private.game.moves.keys())):
        table.gm("cancel", line)


def player_acts(table, chance):
    now, kind = table.play.loop.table, chance.random()
    if ONLY_ALOUD in table.view.table.waiting_for or "hasn't met" in table.view.table.waiting_for:
        table("no")
    elif kind < 0.45:
        table(chance.choice(RETELLING))
    elif kind < 0.65:
        table(chance.choice(NEAR_MISSES))
    elif kind < 0.72 and (answers := table.side("table").answers):
        table.tap(chance.choice(answers).command, "table")
    else:
        words = random_line(as_known(now), chance, {*now.game.moves, *now.game.lookups}).split()
        table(" ".join(words[: len(words) - (chance.random() < 0.2)] or words))


@pytest.mark.parametrize("evening", range(EVENINGS))
@pytest.mark.parametrize("game", SECRETS)
def test_no_marked_word_reaches_the_players(play, game, evening):
    chance, confided = random.Random(evening), ""
    table = Screen(play(game=game, campaign="marked", seed=evening))
    plant(table, game)
    for turn in range(TURNS):
        if turn == TURNS // 2:  # the box starts again, and the GM's view comes and goes
            table.play.close()
            table = Screen(play(campaign="marked", seed=evening), is_watching=False)
        start = len(table.effects) if turn % (TURNS // 2) else 0
        gm_acts(table, game, chance) if chance.random() < 0.35 else player_acts(table, chance)
        confided += " ".join(each.text for each in table.effects[start:] if isinstance(each, Confide))
        assert "went wrong" not in table.aloud
        assert not MARKED.findall(table.told_to_players(start) + table.sent_to_players()), table.told_to_players(start)
    assert not MARKED.findall(table.log())
    assert len({word.casefold() for word in MARKED.findall(confided)}) >= 3, "the secrets were hardly in play"
