"""A whole campaign as one JSON file."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec

from assistant.app.campaigns.campaign import Campaign
from assistant.app.campaigns.export_file import ENTRY, members
from assistant.errors import Trouble
from assistant.storage.faults import Unwritable
from assistant.storage.journal import Row
from assistant.storage.shelf import Shelf

FORMAT, VERSION = "tablehand-campaign", 2


class _Kind(msgspec.Struct):
    format: str = ""
    version: int = 0


class _Heading(_Kind, kw_only=True):
    name: str
    game: str
    position: msgspec.Raw


class _StoredEntry(msgspec.Struct):
    at: float
    schema: int
    entry: msgspec.Raw


class _Links(msgspec.Struct):
    id: int
    parent: int
    base: int
    unseen_since: int = 0
    redo: int = 0
    carries: tuple[int, ...] = ()


def export_json(campaign: Campaign) -> Iterator[str]:
    """Every entry, undone ones too, one to a line."""
    name, game, position = campaign.journal.heading()
    heading = msgspec.json.encode({"format": FORMAT, "version": VERSION, "name": name, "game": game}).decode()
    yield f'{heading[:-1]},"position":{position},"entries":['
    for place, row in enumerate(campaign.journal.rows()):
        yield f'{"," * bool(place)}\n{{"at":{row.at},"schema":{row.schema},"entry":{row.record}}}'
    yield "\n]}\n"


def import_json(path: Path, shelf: Shelf, name: str = "") -> str:
    """All or nothing, and a move at a time. Returns the new campaign's name."""
    try:
        heading, entries = _read(path)
        name = " ".join((name or heading.name).split())
        position = _compact(heading.position)
        try:
            shelf.path_of(name)
        except Trouble as bad_name:
            raise Trouble(f"{bad_name} Give this one another with --campaign.") from None
        with shelf.adding(name) as journal:
            journal.begin(name, heading.game, position, ())
            try:
                campaign = Campaign(journal)
                journal.extend(position, _checked_rows(entries, campaign))
                if not 0 < (head := campaign.position().head) <= journal.newest_id():
                    raise Trouble(f"play stands at entry {head}, which is missing")
                campaign.game.names(campaign.entry(head).state)
            except Unwritable:
                raise
            except (Trouble, LookupError) as error:
                raise Trouble(f"{path} can't be imported: {str(error.__cause__ or error).rstrip('.')}.") from error
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise Trouble(f"{path} is damaged ({error}), so export it again.") from None
    except Unwritable as trouble:
        raise Trouble(f"Nothing was imported. {trouble}") from trouble
    return name


def _read(path: Path) -> tuple[_Heading, Iterator[str]]:
    """A file whose keys have been put in another order is read twice."""
    found: dict[str, msgspec.Raw] = {}
    rest, passed_entries, cause = members(path), False, ""
    try:
        for key, value in rest:
            passed_entries |= key == ENTRY
            if key in _Heading.__struct_fields__:
                found[key] = msgspec.Raw(value)
            if len(found) == len(_Heading.__struct_fields__):
                break
    except ValueError as error:
        if found or passed_entries:
            raise
        cause = f" ({error})"
    heading = msgspec.json.encode(found)
    kind = msgspec.json.decode(heading, type=_Kind)
    if kind.format != FORMAT:
        raise Trouble(f"{path} is not an exported campaign{cause}, so make one with: tablehand campaigns export.")
    if kind.version > VERSION:
        raise Trouble(f"{path} is from a newer Tablehand, so upgrade to import it.")
    entries = (value for key, value in (members(path) if passed_entries else rest) if key == ENTRY)
    return msgspec.json.decode(heading, type=_Heading), entries


def _compact(raw: msgspec.Raw) -> str:
    return msgspec.json.format(bytes(raw), indent=-1).decode()


def _checked_rows(entries: Iterable[str], campaign: Campaign) -> Iterator[Row]:
    for number, text in enumerate(entries, 1):
        try:
            stored = msgspec.json.decode(text, type=_StoredEntry)
            links = msgspec.json.decode(stored.entry, type=_Links)
        except msgspec.DecodeError as error:
            raise ValueError(f"entry {number}: {error}") from error
        first = int(number > 1)
        earlier = (links.parent, links.base, *links.carries, *filter(None, (links.unseen_since, links.redo)))
        if links.id != number or not all(first <= each < number for each in earlier):
            raise ValueError(f"entry {number} is out of order")
        if stored.schema < 1 or not 0 <= stored.at < 1e11:
            raise ValueError(f"entry {number} has no valid schema or time")
        row = Row(number, links.parent, stored.at, stored.schema, _compact(stored.entry))
        for sheet in campaign.game.sheets(campaign.decode(row).state):
            if (sheet.full_health and not 0 <= sheet.health <= sheet.full_health) or not sheet.name.strip():
                raise ValueError(f"entry {number} has an impossible sheet for {sheet.name!r}")
        yield row
