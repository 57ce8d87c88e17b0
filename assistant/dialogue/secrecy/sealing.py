"""A secret move is stored inside an entry that holds only what the table saw, so no reader can tell it by mistake."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Any

from assistant.dialogue.secrecy.known import others_in
from assistant.messages.records import Entry, History
from assistant.rules.game import Game
from assistant.rules.names import does
from assistant.rules.wording import listed, sentences, spoken

SECRET_CHANGE, SECRET_ROLL = "The GM made a secret change.", "The GM made a secret roll."


def sealed(entry: Entry, words: str) -> Entry:
    return Entry(
        entry.id,
        entry.parent,
        entry.base,
        entry.state,
        entry.rules_version,
        label="roll" if entry.throws else "change",
        words=words,
        gist="" if words == SECRET_CHANGE else words,
        at=entry.at,
        audience="gm",
        secret=(entry.hidden or entry).words,
        hidden=replace(entry.hidden or entry, state=None),
        carries=entry.carries,
    )


def in_the_open(entry: Entry, seen: Entry) -> Entry:
    """For a move that the table sees, though not all that went into it."""
    return entry if seen == entry else replace(seen, facts=(), hidden=replace(entry, state=None))


def with_no_secret_reasons(game: Game[Any], entry: Entry) -> Entry:
    """The first release stored one "why" for everybody. Unless only players were in the move, it is the GM's."""
    move = game.moves.get(entry.move)
    if entry.hidden or move is None or not others_in(game, move, entry):
        return entry
    return in_the_open(entry, replace(entry, why=""))


def revealed(entry: Entry) -> Entry:
    return replace(entry.hidden or entry, state=entry.state, at=entry.at, audience=entry.audience, unseen_since=0)


@dataclass(frozen=True)
class Revealed:
    """The history as the GM reads it."""

    stored: History

    def entry(self, entry_id: int) -> Entry:
        return revealed(self.stored.entry(entry_id))

    def latest_child(self, entry_id: int) -> Entry | None:
        child = self.stored.latest_child(entry_id)
        return revealed(child) if child else None


def changes_a_secret_sheet(game: Game[Any], before: Any, after: Any) -> bool:
    were, are = _secret_rows(game, before), _secret_rows(game, after)
    return any(rows != were.get(name, rows) for name, rows in are.items())


def _secret_rows(game: Game[Any], state: Any) -> dict[str, object]:
    return {sheet.name: sheet.rows for sheet in game.sheets(state) if not sheet.is_player}


def is_plain_to_see(game: Game[Any], before: Any, entry: Entry, *, mends_an_open_roll: bool) -> bool:
    """Whether a move from the GM's view, such as a wound, did only what the table can see for itself."""
    if not mends_an_open_roll and (entry.throws or game.for_players(before) == game.for_players(entry.state)):
        return False
    were, are = _secret_rows(game, before), _secret_rows(game, entry.state)
    has_a_new_sheet = any(rows != were.get(name, rows if entry.move == "rename" else ()) for name, rows in are.items())
    waiting = {sheet for sheet in game.off_stage(before) if not sheet.is_player}
    return not has_a_new_sheet and waiting <= set(game.off_stage(entry.state))


def news(game: Game[Any], before: Any, after: Any) -> str:
    """What anybody who looks at the sheets in play would notice."""
    were, are = ({sheet.name: sheet.standing for sheet in game.sheets(state)} for state in (before, after))
    came, went = [name for name in are if name not in were], [name for name in were if name not in are]
    hurt = [f"{does(name, 'have')} {now}" for name, now in are.items() if were.get(name, now) != now]
    was_up, is_up = (game.whose_turn(game.for_players(state)) if game.whose_turn else "" for state in (before, after))
    turn = is_up if is_up != was_up and not (came or went) else ""
    return sentences(_are(game, after, came, "in play"), _are(game, before, went, "out of play"), *hurt, turn)


def _are(game: Game[Any], state: Any, names: list[str], where: str) -> str:
    groups = {figure.name: figure.group for figure in game.figures(state)}
    counts = Counter(groups.get(name) or name for name in names)
    parts = [f"{spoken(count)} {name}" if count > 1 else name for name, count in counts.items()]
    if names[1:]:
        return f"{listed(parts)} are {where}"
    return "".join(
        f"{does('the ' * (name.islower() and not name[-1].isdigit()) + name, 'be')} {where}" for name in names
    )
