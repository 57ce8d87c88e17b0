"""Two campaigns differ only in their secrets, and the table plays the same lines in both.

It must get the same words, screens and log from each, until something that it can see for itself turns out otherwise:
the number of dice, the result, or whether a move goes ahead or a called total is possible.
For a longer run, set TABLEHAND_EVENINGS.
"""

import os
import random

import pytest

from assistant.dialogue.secrecy.confiding import CANNOT, ONLY_ALOUD
from assistant.dialogue.secrecy.known import as_known
from assistant.messages.play import Roll
from assistant.rules.questions import DiceQuestion
from tests.support.random_play import random_line
from tests.support.screen import Screen

EVENINGS, TURNS = int(os.environ.get("TABLEHAND_EVENINGS", "1")), 50
PROBES = {
    "fish": (
        "Moray bites Pearl", "Sharky bites Moray", "Pearl bites Moray and it bites back", "Moray shocks Pearl",
        "can Moray shock Pearl?", "what are the odds if Moray bites Pearl", "what traits has Moray got",
        "what is Moray's swim", "give Moray Armor", "take Camo from Moray", "raise Moray's magic", "cast a spell",
        "Moray races Pearl using Camo", "Moray casts a spell", "roll Moray's swim", "read Moray's sheet",
        "set Moray's bite to three",
    ),
    "halberds": (
        "the gnasher attacks Boris", "Boris attacks the gnasher", "Boris attacks the gnasher, seven against six",
        "Boris attacks the gnasher, nine against nine including bonuses", "Mira casts fire ball at the gnashers",
        "what are the odds if the gnasher attacks Boris", "what is a gnasher", "what is an orc", "add an orc",
        "the orc attacks Boris", "gnashers have eight hits", "make that plus one", "heal everyone",
        "I'll call my dice", "seven", "nine including the bonus",
    ),
    "open": (
        "roll for the gnasher", "the gnasher rolls", "read the gnasher's sheet", "what rolls are saved", "next",
        "what is the gnasher's axe", "forget the gnasher's axe", "the gnasher takes two", "roll for initiative",
        "what are the odds of ten or more on the gnasher's claw", "odds on the gnasher's axe",
    ),
}  # fmt: skip
RETELLING = (
    "why", "why", "repeat", "undo", "redo", "recap", "where are we", "help", "roll that again", "what are the odds",
    "read each die", "allow it", "full detail", "roll 2d6 secretly", "/next", "/ok", "cancel",
)  # fmt: skip


def plant(table, game, twin):
    """The sheets often give the same dice by different means."""
    if game == "fish":
        sheets = [(3, 3, 0, "Crunch, Armor, Camo"), (1, 3, 2, "Poison, Weapon, Armor, Shock")]
        table.fill(
            "New critter",
            name="Moray",
            **dict(zip(("bite", "swim", "magic", "written_traits"), sheets[twin], strict=True)),
        )
        table.fill("Bring in", "Moray")
    elif game == "halberds":
        table.fill("Add opponents", kind="gnasher", hits=30, bonus=twin)
        table.fill("Save the entry", "orc", bonus=2 + twin)
        table.fill("Bring in", "gnasher", count=2)
    else:
        table.fill("Add opponents", kind="gnasher", hit_points=30)
        for title in (("axe", "claw"), ("axe", "sting"))[twin]:
            table.fill("New saved roll", title=title, who="gnasher", dice=f"d20+{twin}")
        table.fill("Bring in", "gnasher")


def in_plain_sight(table, start):
    now = table.play.loop.table
    dice = [each.sides for each in table.effects[start:] if isinstance(each, Roll)]
    result = now.head.gist if now.head.throws else ""
    wanted = now.question.pool if isinstance(now.question, DiceQuestion) else 0
    answers_taken = len(now.exchange.answers) if now.exchange else 0
    return now.game.for_players(now.state), dice, wanted, result, answers_taken


def given_to_the_table(table, start):
    return table.told_to_players(start), table.sent_to_players(), table.log(), table.play.last.slots


@pytest.mark.parametrize("evening", range(EVENINGS))
@pytest.mark.parametrize("game", PROBES)
def test_the_table_cannot_tell_them_apart(play, game, evening):
    chance, twins, compared = random.Random(evening), [], 0
    for turn in range(TURNS):
        if not twins:
            twins = [Screen(play(game=game, seed=evening * TURNS + turn), is_watching=bool(turn % 2)) for _ in range(2)]
            for twin, table in enumerate(twins):
                plant(table, game, twin)
        now, kind = as_known(twins[0].play.loop.table), chance.random()
        line = chance.choice(PROBES[game] if kind < 0.45 else RETELLING)
        if ONLY_ALOUD in twins[0].view.table.waiting_for or "hasn't met" in twins[0].view.table.waiting_for:
            line = "no"
        elif twins[0].play.last.intent in now.game.moves and now.head.throws and chance.random() < 0.7:
            line = "why"
        elif kind > 0.75:
            line = random_line(now, chance, {*now.game.moves, *now.game.lookups})
        starts = [len(table.effects) for table in twins]
        for table in twins:
            assert "went wrong" not in table(line), line
        ends = [(table.play.loop.table.newest, bool(table.play.loop.table.exchange)) for table in twins]
        if ends[0] != ends[1]:
            assert any(CANNOT in table.aloud for table in twins), line
        if ends[0] != ends[1] or in_plain_sight(twins[0], starts[0]) != in_plain_sight(twins[1], starts[1]):
            twins = []
            continue
        assert given_to_the_table(twins[0], starts[0]) == given_to_the_table(twins[1], starts[1]), line
        compared += 1
    assert compared > TURNS / 2
