"""The game as the players know it."""

import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from typing import Any

from assistant.dialogue.table import Table
from assistant.dialogue.turn import Turn
from assistant.language.vocabulary import Entries, Vocabulary
from assistant.messages.play import Typed, Understood
from assistant.messages.records import Entry, History
from assistant.messages.sound import Heard
from assistant.messages.view import Tapped
from assistant.rules.game import Game, Json, Outcome, Reply, Sheet
from assistant.rules.intents import PEOPLE, Intent, declared
from assistant.rules.names import namesake
from assistant.rules.questions import Ask


@dataclass(frozen=True)
class _Secrets:
    lists: tuple[tuple[str, Entries], ...] = ()
    entries: frozenset[tuple[str, object]] = frozenset()
    names: frozenset[str] = frozenset()


@dataclass(frozen=True)
class _Through:
    """The history with each state changed, and no move that is sealed in it."""

    stored: History
    change: Callable[[Any], Any]

    def seen(self, entry: Entry) -> Entry:
        return replace(entry, state=self.change(entry.state), hidden=None, secret="")

    def entry(self, entry_id: int) -> Entry:
        return self.seen(self.stored.entry(entry_id))

    def latest_child(self, entry_id: int) -> Entry | None:
        child = self.stored.latest_child(entry_id)
        return self.seen(child) if child else None


def unmet(table: Table) -> Collection[str]:
    """Those whom this conversation must not name."""
    return table.game.unmet(table.state) if table.audience == "table" else ()


def as_known(table: Table) -> Table:
    """For look-ups, and whatever the box offers unasked: hints, spellings and examples. Never make a move on it."""
    return table if table.audience == "gm" else seen_through(table, table.game.for_players)


def seen_through(table: Table, change: Callable[[Any], Any]) -> Table:
    history = _Through(table.history, change)
    head = history.seen(table.head)
    unseen = table.unseen and replace(table.unseen, state=head.state, hidden=None, secret="")
    return replace(table, head=head, unseen=unseen, history=history)


def public_sheets(game: Game[Any], state: Any) -> tuple[Sheet, ...]:
    return tuple(sheet if sheet.is_player else replace(sheet, rows=()) for sheet in game.sheets(state))


def people_in(intent: Intent, slots: Json) -> set[str]:
    values = (slots[slot] for slot in intent.slots_as(*PEOPLE) if slot in slots)
    return {name for value in values for name in (value if isinstance(value, list | tuple) else [value])}


def others_in(game: Game[Any], move: Callable[..., Any], entry: Entry) -> set[str]:
    """Those whom a finished move named or had to ask for, besides the players."""
    named = people_in(declared(move), {answer.key: answer.words for answer in entry.answers} | entry.slots)
    return named and named - {sheet.name for sheet in game.sheets(entry.state) if sheet.is_player}


def names_somebody_unmet(table: Table, text: str) -> bool:
    """In the box's own words, which give a name in full."""
    return _holds(text, unmet(table))


def not_named_in(table: Table, line: str) -> set[str]:
    """Those unmet of whose names the line has no word. It may still mean one, by a nickname or a guess."""
    said = set(re.findall(r"\w+", line.casefold())) - {"the"}
    return {name for name in unmet(table) if said.isdisjoint(name.casefold().split())}


def mask_unmet(turn: Turn) -> None:
    """In what scripts are told was understood, a name that is still secret is null unless the line had a word of it."""
    action = turn.cause.action if isinstance(turn.cause, Tapped) else turn.cause
    hidden = not_named_in(turn.table, action.text if isinstance(action, Heard | Typed) else "")

    def masked(value: object) -> object:
        if isinstance(value, list):
            return [*map(masked, value)]
        return None if isinstance(value, str) and value in hidden else value

    for place, effect in enumerate(turn.effects):
        if isinstance(effect, Understood):
            turn.effects[place] = replace(effect, slots={slot: masked(value) for slot, value in effect.slots.items()})


def read_back(table: Table, line: str, question: str) -> str:
    """A question about the line, which teaches its speaker no name."""
    for name in not_named_in(table, line):
        question = re.sub(rf"(?<!\w)(?:the )?{re.escape(name)}(?!\w)", "somebody", question, flags=re.IGNORECASE)
    return question


def with_secrets(turn: Turn, vocabulary: Vocabulary) -> Vocabulary:
    """They are worked out again only when one of the game's own lists has changed."""
    table, kept = turn.table, turn.table.note(_Secrets)
    if not kept.lists or any(vocabulary.entries(name) != entries for name, entries in kept.lists):
        every, public = table.names, as_known(table).names
        secret = {entry for entries in every.values() for entry in entries}.difference(*public.values())
        people = (
            {said.casefold() for name in table.grammar.people.lists for said, _ in names.get(name, ())}
            for names in (every, public)
        )
        kept = _Secrets(
            tuple((name, vocabulary.entries(name)) for name in every),
            frozenset(secret),
            frozenset(set.difference(*people)),
        )
        turn.keep(kept)
    return replace(vocabulary, secrets=kept.entries)


def making_way(table: Table, state: Any, name: object) -> Outcome[Any]:
    """To refuse a new name because somebody unmet has it would give them away, so they take another."""
    hidden = namesake(name, table.game.unmet(state)) if isinstance(name, str) and table.audience == "table" else ""
    if not hidden:
        return Outcome(state, [])
    renamed = table.game.moves["rename"](state, Ask(), who=hidden, name=f"Other {hidden}").state
    return Outcome(renamed, [Reply("", for_the_gm=f"The table has used the name {hidden}, so yours is Other {hidden}")])


def hints_at_a_secret(table: Table, text: str) -> bool:
    """By any way of saying a name that the players don't know."""
    return _holds(text.casefold(), table.note(_Secrets).names)


def _holds(text: str, phrases: Iterable[str]) -> bool:
    return any(phrase in text and re.search(rf"(?<!\w){re.escape(phrase)}(?!\w)", text) for phrase in phrases)
