"""A journal's JSON as the core's typed records, and back."""

from dataclasses import replace
from typing import Any

import msgspec

from assistant.dialogue.secrecy.sealing import SECRET_CHANGE, sealed, with_no_secret_reasons
from assistant.errors import Trouble
from assistant.games import GAMES
from assistant.messages.records import Entry, Position
from assistant.rules.game import Game
from assistant.storage.journal import Journal, Row

_SECRET_IN_FORMAT_1 = "preparation"


class Campaign:
    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.name, game, _ = journal.heading()
        if game not in GAMES:
            raise Trouble(f"The campaign {self.name} is of a game that I don't know, so upgrade to open it.")
        self.game = GAMES[game]

    @classmethod
    def begin(cls, journal: Journal, name: str, game: Game[Any], *, demo: bool = False) -> "Campaign":
        first = Entry(1, 0, 0, game.demo_state() if demo else game.first_state(), game.rules_version)
        journal.begin(name, game.key, _json(Position(head=1)), [_row(game, first)])
        return cls(journal)

    def position(self) -> Position:
        try:
            return msgspec.json.decode(self.journal.heading()[2], type=Position)
        except msgspec.DecodeError as error:
            raise self.journal.damaged(str(error)) from error

    def entry(self, entry_id: int) -> Entry:
        return self.decode(self.journal.row(entry_id))

    def latest_child(self, entry_id: int) -> Entry | None:
        row = self.journal.latest_child(entry_id)
        return self.decode(row) if row else None

    def save(self, position: Position, entry: Entry | None) -> None:
        self.journal.save(_json(position), _row(self.game, entry) if entry else None)

    def decode(self, row: Row) -> Entry:
        if row.schema > self.game.schema:
            raise Trouble(f"The campaign {self.name} is from a newer Tablehand, so upgrade to open it.")
        try:
            entry = msgspec.json.decode(row.record, type=Entry)
            entry = _sealed_as_today(entry) if entry.label == _SECRET_IN_FORMAT_1 else entry
            state = entry.state
            for upgrade in self.game.upgrades[row.schema - 1 :]:
                state = upgrade(state)
            entry = replace(entry, state=msgspec.convert(state, self.game.state_type), at=row.at)
            return with_no_secret_reasons(self.game, entry) if row.schema == 1 < self.game.schema else entry
        except msgspec.DecodeError as error:
            raise self.journal.damaged(f"move {row.id}: {error}") from error


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _sealed_as_today(entry: Entry) -> Entry:
    words = entry.secret or entry.words
    return sealed(replace(entry, label="change", words=words, gist=words, secret=""), SECRET_CHANGE)


def _row(game: Game[Any], entry: Entry) -> Row:
    return Row(entry.id, entry.parent, 0, game.schema, _json(_with_named_facts(entry)))


def _with_named_facts(entry: Entry) -> Entry:
    facts = tuple({"fact": type(fact).__name__, **msgspec.to_builtins(fact)} for fact in entry.facts)
    return replace(entry, facts=facts, hidden=entry.hidden and _with_named_facts(entry.hidden))
