"""The box's own short questions ("Doug or Dinsdale?"). They stand beside the open exchange, never in it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from assistant.dialogue import agenda
from assistant.dialogue.table import Command, Table
from assistant.dialogue.topic import Lists, Topic
from assistant.dialogue.turn import Turn
from assistant.messages.controls import Button
from assistant.rules.game import by_name
from assistant.rules.names import is_reserved, spoken_name
from assistant.rules.wording import ORDINALS

Options = Sequence[tuple[str, Command]]


@dataclass(frozen=True)
class Query:
    """One option makes it a question of yes or no.

    If it `holds` up a line, the command that it is about is first in the queue, so a power cut only asks again.
    The `unlisted` options are secret: they are never offered, but may be named.
    """

    prompt: str = ""
    options: tuple[tuple[str, Command], ...] = ()
    cursor: int | None = None
    holds: bool = False
    unlisted: tuple[tuple[str, Command], ...] = ()
    is_among_people: bool = False


def confirm(turn: Turn, prompt: str, command: Command) -> None:
    choose(turn, prompt, [("yes", command)])


def choose(turn: Turn, prompt: str, options: Options, unlisted: Options = (), *, is_among_people: bool = False) -> None:
    lapse(turn)
    turn.keep(Query(prompt, tuple(options), unlisted=tuple(unlisted), is_among_people=is_among_people))
    turn.say(prompt)


def ask_first(turn: Turn, meant: str, question: str, **slots: Any) -> None:
    """For a wording that is as often story or small talk as it is the command `meant`. The question may name a slot."""
    confirm(turn, question.format_map(slots), Command(meant, slots))


def drop(turn: Turn) -> None:
    turn.keep(Query())


def hold(turn: Turn, command: Command, *, always: bool = False) -> None:
    if always or turn.is_going_on or agenda.ready(turn.table):
        agenda.put_first(turn, [command])
        turn.keep(replace(turn.table.note(Query), holds=True))


def lapse(turn: Turn) -> None:
    if turn.table.note(Query).holds:
        agenda.drop(turn, agenda.ready(turn.table))
    if turn.table.note(Query).options:
        drop(turn)


def answer_query(turn: Turn, option: int = 0) -> None:
    query = turn.table.note(Query)
    turn.change(queue=turn.table.queue[query.holds :])
    turn.is_going_on = query.holds
    turn.do((*query.options, *query.unlisted)[option][1])
    drop(turn)


def answer_with_several(turn: Turn, options: Sequence[int] = ()) -> None:
    """ "Both" to "which one?" makes the move for each."""
    query = turn.table.note(Query)
    offered = [command for _, command in query.options]
    chosen = [offered[option] for option in options if option < len(offered)] or offered
    first, *rest = [each for each in chosen if not any(_is_within(each, other) for other in chosen)]
    turn.keep(replace(query, options=(("", replace(first, then=(*first.then, *rest))),)))
    answer_query(turn)


def _is_within(part: Command, whole: Command) -> bool:
    """As a wound for Wren is within one for Mira and Wren."""
    lists = ((names, whole.slots.get(slot, ())) for slot, names in part.slots.items() if isinstance(names, list))
    return part.intent == whole.intent and any({*names} < {*others} for names, others in lists)


def dismiss_query(turn: Turn) -> None:
    """A no to one doubtful clause leaves the rest of its line to be done."""
    holds = turn.table.note(Query).holds
    turn.say("All right" if holds else "All right, nothing changes.")
    if holds and turn.table.queue[0].intent == "ask_first":
        turn.change(queue=turn.table.queue[1:])
        drop(turn)
    lapse(turn)


def stepped(cursor: int | None, button: Button, size: int) -> int:
    """Where PREV or NEXT leads in a ring of options. Any other button stays put, or starts at the first."""
    if cursor is None:
        return size - 1 if button is Button.PREV else 0
    return (cursor + {Button.PREV: -1, Button.NEXT: 1}.get(button, 0)) % size


def option_names(labels: Sequence[str]) -> list[tuple[str, int]]:
    """Each option by its label, by any word that only it has, and by its place."""
    uses = Counter(word for label in labels for word in set(label.casefold().split()))
    names = [(spoken_name(label) if label[:1].isupper() else label, place) for place, label in enumerate(labels)]
    names += [
        (label.replace(" its ", f" {own} "), place)
        for place, label in enumerate(labels)
        for own in ("his", "her", "their")
        if " its " in label
    ]
    names += [("instead", place) for place, label in enumerate(labels) if label == "in its place"]
    names += [(label.partition(" ")[2], place) for place, label in enumerate(labels) if label.startswith("for ")]
    names += [
        (word, place)
        for place, label in enumerate(labels)
        for word in label.casefold().split()
        if uses[word] == 1 and word not in ("the", "a", "of", "no", label.casefold()) and not is_reserved(word)
    ]
    return names + [(ordinal, place) for place, ordinal in enumerate(ORDINALS[1 : len(labels) + 1])]


def _press(turn: Turn, button: Button) -> bool:
    query = turn.table.note(Query)
    if button is Button.SWAP:
        return False
    if button is Button.BACK:
        dismiss_query(turn)
    elif button is Button.OK and (query.cursor is not None or len(query.options) == 1):
        answer_query(turn, query.cursor or 0)
    elif len(query.options) == 1:
        turn.say(query.prompt, "OK for yes, back for no.")
    else:
        cursor = stepped(query.cursor, button, len(query.options))
        turn.keep(replace(query, cursor=cursor))
        turn.say(f"{query.options[cursor][0]}?")
    return True


def _lists(table: Table) -> Lists:
    query = table.note(Query)
    labels = [label for label, _ in (*query.options, *query.unlisted)]
    names = option_names(labels) if len(labels) > 1 else []
    return {"query_option": [(said, at) for said, at in names if at < len(query.options) or said not in ORDINALS]}


def _situations(table: Table) -> list[str]:
    query = table.note(Query)
    return ["query", *["yes_no"] * (len(query.options) == 1), *["which"] * query.is_among_people]


def settle(turn: Turn) -> None:
    """A query lapses once the table has moved on, so that a late "yes" can't act on it."""
    if turn.has_moved_on and turn.table.note(Query) is turn.before.note(Query):
        lapse(turn)


TOPIC = Topic(
    commands=by_name(ask_first, answer_query, answer_with_several, dismiss_query),
    during=(Query,),
    press=_press,
    lists=_lists,
    situations=_situations,
    prompt=lambda table: table.note(Query).prompt,
    settle=settle,
)
