"""Finding your feet: help, "where are we", repeat and why."""

import re
from collections.abc import Iterator
from itertools import cycle

from assistant.dialogue import agenda
from assistant.dialogue.box.life import Saving
from assistant.dialogue.box.menu import BUTTONS
from assistant.dialogue.moves import exchange, plain_rolls
from assistant.dialogue.table import Table
from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.messages.records import Entry
from assistant.rules.dice import each_die
from assistant.rules.game import by_name
from assistant.rules.intents import intent
from assistant.rules.wording import capital, listed, spoken


def give_help(turn: Turn, prompt: str) -> None:
    table = turn.table
    if prompt:
        turn.say(prompt, "You can also say cancel, or repeat.")
    elif table.audience == "gm":
        entrance = [f"Bring in {sheet.name}" for sheet in table.game.off_stage(table.state)[:1]]
        turn.say("Behind the screen, you can type: Who is off stage", *entrance, "Roll 2d6. Read the notes. Why. Undo.")
    else:
        examples = ". ".join(map(capital, table.game.examples(table.state)))
        cubes = "Learn my cubes. Read the cubes" if "camera" in table.devices else "Roll the story cubes"
        turn.say(f"You can say: {examples}", cubes, "Roll three dice. Why. Undo. Repeat. Where are we. Self test.")


def with_this_cast(table: Table, example: str) -> str:
    """The templates' examples name the demo's players, who may not be at this table."""
    demo, here = (
        [sheet.name for sheet in table.game.sheets(state) if sheet.is_player]
        for state in (table.game.demo_state(), table.state)
    )
    free = [name for name in here if name not in example]
    stand_ins = dict(zip((name for name in demo if name in example and name not in here), cycle(free)))
    return re.sub(r"\w+", lambda word: stand_ins.get(word[0], word[0]), example)


def where_are_we(turn: Turn, prompt: str) -> None:
    table = turn.table
    turn.say(f"{table.game.title}, campaign {table.campaign}")
    if whereabouts := table.game.whereabouts(table.state):
        turn.say(whereabouts)
    if table.exchange:
        turn.say(f"We're in the middle of {exchange.describe(table, table.exchange)}")
    elif table.head.words:
        turn.say(f"Last: {table.head.words}")
    turn.say(f"After that comes {agenda.in_words(table.queue)}" if table.queue else "")
    turn.say(prompt or "Nothing is waiting.")


@intent(aside=True)
def repeat(turn: Turn) -> None:
    turn.say(turn.table.last_said or turn.table.head.words or "I haven't said anything yet.")


def last_result(turn: Turn) -> None:
    turn.say(turn.table.head.words or "Nothing has happened yet")


def explain_buttons(turn: Turn) -> None:
    turn.say(*BUTTONS.values())


def why(turn: Turn, number: int | None = None, on: str = "") -> None:
    """A question like "why two?" wants only the first reason. A bare "why" gets them all, and the single dice."""
    head = turn.table.head
    if (
        not (head.throws or head.label == "roll" or (head.why and _is_in(number, head.why)))
        and head.parent
        and (earlier := turn.table.history.entry(head.parent)).throws
    ):
        head = earlier  # a change to a sheet has no reasons, so it is the roll before it that is meant
    of_them = (each for each in _of_the_same_line(turn.table) if on in each.words)
    taking = (each for each in of_them if on or (number and f" {spoken(number)}, " in each.words))
    head = next(taking, head) if turn.table.head.id in agenda.joined(turn.table) else head
    if number is not None and head.why:
        turn.say(head.why.partition(". ")[0])
    else:
        dice = () if head.move in plain_rolls.MOVES else each_die(head.throws)
        turn.say(head.why or head.words or "Nothing has happened yet.", *dice)


def _of_the_same_line(table: Table) -> Iterator[Entry]:
    """The last move, and those that were made in one breath with it."""
    yield (entry := table.head)
    while entry.id in agenda.joined(table) and entry.parent:
        yield (entry := table.history.entry(entry.parent))


def _is_in(number: int | None, text: str) -> bool:
    return number is None or spoken(number) in text.casefold().split()


def single_dice(turn: Turn) -> None:
    turn.say(*each_die(turn.table.head.throws) or ["The last move used no dice."])


def who_is_playing(turn: Turn) -> None:
    players = [sheet.name for sheet in turn.table.game.sheets(turn.table.state) if sheet.is_player]
    turn.say(listed(players) or "Nobody yet. Say: new character.")


def save(turn: Turn) -> None:
    if turn.table.kept:
        turn.say("Saved. I save after every move.")
    elif turn.table.note(Saving).stranded:
        turn.say("I can't save: the disk is full or read-only. I keep trying.")
    else:
        turn.say("This is a demo, so it isn't kept. Start with a campaign name to keep a game.")


TOPIC = Topic(lookups=by_name(explain_buttons, repeat, last_result, why, single_dice, who_is_playing, save))
