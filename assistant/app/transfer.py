"""A whole campaign as one JSON file."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import msgspec

from assistant.app.campaign import Campaign
from assistant.errors import Trouble
from assistant.files.text import read_text
from assistant.messages.records import Entry
from assistant.storage.journal import Journal, Row
from assistant.storage.shelf import Shelf

FORMAT, VERSION = "tablehand-campaign", 1
MAX_BYTES = 300_000_000


class _Heading(msgspec.Struct):
    format: str = ""
    version: int = 0


class _StoredEntry(msgspec.Struct):
    at: float
    schema: int
    entry: msgspec.Raw


class _Export(msgspec.Struct):
    name: str
    game: str
    position: msgspec.Raw
    entries: list[_StoredEntry]


def export_json(campaign: Campaign) -> Iterator[str]:
    """Every entry, undone ones too, one to a line."""
    name, game, position = campaign.journal.heading()
    heading = msgspec.json.encode({"format": FORMAT, "version": VERSION, "name": name, "game": game}).decode()
    yield f'{heading[:-1]},"position":{position},"entries":['
    for place, row in enumerate(campaign.journal.rows()):
        yield f'{"," * bool(place)}\n{{"at":{row.at},"schema":{row.schema},"entry":{row.record}}}'
    yield "\n]}\n"


def import_json(path: Path, shelf: Shelf, name: str = "") -> str:
    """Checks the whole file before anything is written, and returns the new campaign's name."""
    text = read_text(path, MAX_BYTES)
    try:
        heading = msgspec.json.decode(text, type=_Heading)
        if heading.format != FORMAT:
            raise Trouble(f"{path} is not an exported campaign, so make one with: tablehand campaigns export.")
        if heading.version > VERSION:
            raise Trouble(f"{path} is from a newer Tablehand, so upgrade to import it.")
        export = msgspec.json.decode(text, type=_Export)
        rows = list(_rows(export))
    except (msgspec.DecodeError, RecursionError) as error:
        raise Trouble(f"{path} is damaged ({error}), so export it again.") from None
    name, position = " ".join((name or export.name).split()), _compact(export.position)
    try:
        is_taken = shelf.has(name)
    except Trouble as bad_name:
        raise Trouble(f"{bad_name} Give this one another with --campaign.") from None
    if is_taken:
        raise Trouble(f"There is already a campaign called {name}, so give this one another name with --campaign.")
    with closing(Journal(None)) as trial:
        trial.begin(name, export.game, position, rows)
        _check(Campaign(trial), path)
    with closing(shelf.hold(name)) as held:
        held.journal.begin(name, export.game, position, rows)
    return name


def _compact(raw: msgspec.Raw) -> str:
    return msgspec.json.format(bytes(raw), indent=-1).decode()


def _rows(export: _Export) -> Iterator[Row]:
    for number, stored in enumerate(export.entries, 1):
        entry = msgspec.json.decode(stored.entry, type=Entry)
        first = int(number > 1)
        if entry.id != number or not (first <= entry.parent < number and first <= entry.base < number):
            raise msgspec.DecodeError(f"entry {number} is out of order")
        if stored.schema < 1 or not 0 <= stored.at < 1e11:
            raise msgspec.DecodeError(f"entry {number} has no valid schema or time")
        yield Row(entry.id, entry.parent, stored.at, stored.schema, _compact(stored.entry))


def _check(campaign: Campaign, path: Path) -> None:
    try:
        position = campaign.position()
        campaign.entry(position.head)
        for row in campaign.journal.rows():
            state: Any = campaign.decode(row).state
            for sheet in campaign.game.sheets(state):
                if not 0 <= sheet.health <= sheet.full_health or not sheet.name.strip():
                    raise ValueError(f"entry {row.id} has an impossible sheet for {sheet.name!r}")
        campaign.game.names(campaign.entry(position.head).state)
    except (Trouble, ValueError, LookupError) as error:
        cause = error.__cause__ or error
        raise Trouble(f"{path} can't be imported: {str(cause).rstrip('.')}.") from error
