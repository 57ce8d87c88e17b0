"""Cancel, go back, undo and redo. They move the head, and never run one of the table's moves again."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from assistant.dialogue import agenda, queries
from assistant.dialogue.moves import exchange, unseen
from assistant.dialogue.secrecy import known
from assistant.dialogue.table import Command, Table
from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.messages.controls import Button
from assistant.messages.records import Entry, Exchange
from assistant.rules.game import by_name
from assistant.rules.intents import Role, Subject, declared, intent
from assistant.rules.refusal import Refusal
from assistant.rules.wording import counted, listed, spoken

_MOST_CHANGES_READ = 4


def _moves_in(table: Table, lines: int) -> int:
    entry, count = table.head, 0
    while entry.parent and lines:
        if not entry.unseen_since:
            count, lines = count + 1, lines - (entry.id not in agenda.joined(table))
        entry = table.history.entry(entry.parent)
    return count


def _corrections_to(table: Table) -> int:
    """ "Undo the attack" takes back the attack itself, however often it was mended."""
    entry, count = table.head, 0
    while entry.label == "correction":
        entry, count = table.history.entry(entry.parent), count + 1
    return count


@intent(offered=True)
def cancel(turn: Turn) -> None:
    if turn.table.exchange is None:
        turn.say("Nothing to cancel.")
    else:
        turn.say(f"{exchange.describe(turn.table, turn.table.exchange)} is cancelled")
        exchange.abandon(turn)


def drop_and(turn: Turn, command: Command) -> None:
    exchange.abandon(turn)
    turn.do(command)


@intent(offered=True)
def undo(
    turn: Turn, steps: int = 1, what: str = "", whose: Subject = "", whole_line: bool = False, is_sure: bool = False
) -> None:
    """`what` is the kind of move that the speaker takes the last one for, and `whose` who made it.

    With `whole_line`, each of the `steps` is all that one line did.
    """
    table, head = turn.table, turn.table.head
    sure = {"is_sure": True} if table.audience == "gm" else {}
    is_another = what not in ("", head.label) and not (what == "roll" and head.throws)
    is_another &= what.casefold().rpartition(" ")[2] not in re.findall(r"\w+", str([*head.slots.values()]).casefold())
    if is_another and head.parent and head.label != "correction" and not table.exchange:
        queries.confirm(turn, f"The last move was no {what}. {head.gist} Undo that?", Command("undo", sure))
        return
    if whose and head.parent and whose != next(iter(head.slots.values()), whose) and not table.exchange:
        queries.confirm(turn, f"The last move was somebody else's. {head.gist} Undo that?", Command("undo", sure))
        return
    if table.exchange and whole_line and table.newest + 1 in agenda.joined(table):
        cancel(turn)  # the open move is the end of that line
    elif table.exchange and table.exchange.head == table.head.id:
        _go_back(turn, table.exchange)
        return
    steps = _moves_in(table, steps) if whole_line else steps + _corrections_to(table) * (what not in ("", "correction"))
    if table.audience == "gm" and head.audience == "table" and head.parent and not is_sure:
        question = f"The table knows of the last move. {head.gist} Undo that?"
        queries.confirm(turn, question, Command("undo", {"steps": steps, **sure}))
        return
    if not (undone := _take_back(turn, steps)):
        raise Refusal("Nothing to undo.")
    last = undone[0]
    if len(undone) == 1 and table.exchange is None and _ends_with_a_swap(table, last):
        turn.say("Swap undone." if last.answers[-1].numbers else "The spell is open again.")
        exchange.advance(turn, Exchange(last.move, last.slots, last.rules_version, last.parent, last.answers[:-1]))
        return
    turn.say(_named(table, undone[::-1], "undone") if undone[1:] else f"{last.label} undone", _changes(turn))
    turn.say("The start of that line stands" * (undone[-1].id in agenda.joined(table)))
    exchange.recheck(turn)


def _take_back(turn: Turn, steps: int) -> list[Entry]:
    """What the GM has prepared unseen in the meantime stays."""
    table, entry, undone, prepared = turn.table, turn.table.top, list[Entry](), tuple[int, ...]()
    while len(undone) < steps:
        seen, since = unseen.beneath(table, entry)
        if not seen.parent:
            break
        undone.append(seen)
        entry, prepared = table.history.entry(seen.parent), (*since, *prepared)
    state, carries = unseen.carried(turn, entry.state, prepared)
    if carries:
        links = (table.newest + 1, entry.id, entry.id)
        entry = replace(
            Entry(*links, state, table.game.rules_version, label="change", audience="gm"),
            unseen_since=entry.unseen_since or entry.id,
            carries=carries,
            redo=table.top.id,
        )
        turn.change(newest=entry.id)
    turn.table = turn.table.at(entry)
    return undone


def _undone_last(table: Table) -> Entry | None:
    """An unseen move that the GM has undone is not the table's to bring back."""
    child = table.history.latest_child(table.top.id)
    if child and not child.unseen_since:
        return child
    return table.history.entry(table.top.redo) if table.top.redo else None


@intent(offered=True)
def redo(turn: Turn, steps: int = 1) -> None:
    redone: list[Entry] = []
    while len(redone) < steps and (entry := _undone_last(turn.table)):
        turn.table = turn.table.at(entry)
        redone.append(turn.table.head)
    if not redone:
        raise Refusal("Nothing to redo.")
    waiting = turn.table.exchange
    if waiting and waiting.answers and (waiting.move, waiting.answers[:1]) == (redone[0].move, redone[0].answers[:1]):
        exchange.close(turn)  # it is the spell that undo opened again
    if len(redone) == 1:
        turn.say("Redone.", redone[0].words)
    else:
        turn.say(_named(turn.table, redone, "redone"), _changes(turn))
    exchange.recheck(turn)


def _ends_with_a_swap(table: Table, entry: Entry) -> bool:
    """Undoing such a spell takes back the GM's decision only: the caster keeps her cubes."""
    same_rules = entry.rules_version == table.game.rules_version
    return same_rules and bool(entry.answers) and entry.answers[-1].key == "swap"


def _go_back(turn: Turn, waiting: Exchange) -> None:
    """Takes back the last answer, unless that would let the box roll its own dice or cubes again."""
    last = waiting.answers[-1] if waiting.answers else None
    if last is None or last.key == "cubes" or (last.throw and turn.table.dice_source == "box"):
        cancel(turn)
    else:
        exchange.advance(turn, replace(waiting, answers=waiting.answers[:-1], draft=()))


def _named(table: Table, moves: Sequence[Entry], done: str) -> str:
    runs = ((name, len(list(run))) for name, run in groupby(_name_of(table, each) for each in moves))
    names = (name + {1: "", 2: " twice"}.get(count, f" {spoken(count)} times") for name, count in runs)
    return f"{counted(len(moves), 'move')} {done}: {', then '.join(names)}"


def _name_of(table: Table, entry: Entry) -> str:
    """A sealed entry has no move, and so names nobody."""
    move = exchange.move_named(table, entry.move)
    if move is None or entry.label == "correction":
        return f"the {entry.label}"
    if declared(move).slot_as(Role.ACTOR):
        return exchange.describe(table, Exchange(entry.move, entry.slots, entry.rules_version, entry.id))
    named = known.people_in(declared(move), entry.slots)
    people = [figure.name for figure in table.game.figures(entry.state) if figure.name in named]
    link = "of" if entry.label == "arrival" else "for"
    return f"the {entry.label}" + f" {link} {listed(people)}" * (0 < len(people) <= _MOST_CHANGES_READ)


def _changes(turn: Turn) -> str:
    game = turn.table.game
    before = {sheet.name: sheet.standing for sheet in game.sheets(turn.before.state)}
    changed = [
        f"{sheet.name} has {sheet.standing}"
        for sheet in game.sheets(turn.table.state)
        if before.get(sheet.name, sheet.standing) != sheet.standing
    ]
    return listed(changed) if len(changed) <= _MOST_CHANGES_READ else ""


def _idle_press(turn: Turn, button: Button) -> bool:
    if button is Button.BACK:
        undo(turn)
    return button is Button.BACK


TOPIC = Topic(commands=by_name(cancel, drop_and, undo, redo), idle_press=_idle_press)
