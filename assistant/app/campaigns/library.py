"""Chooses a campaign, opens it, and lays the table for it."""

from contextlib import suppress
from typing import NamedTuple

from assistant.app.campaigns.campaign import Campaign
from assistant.app.campaigns.keeper import Keeper
from assistant.app.campaigns.log import where_it_ends
from assistant.app.cubes.faces import known_faces
from assistant.app.options import Options
from assistant.app.resources import grammar_for
from assistant.dialogue.table import Seat, Table
from assistant.errors import Trouble
from assistant.games import FOLDERS, GAMES
from assistant.storage.faults import Corrupt, Unwritable
from assistant.storage.held import FROM_BACKUP, LOST, RESTORED, Held
from assistant.storage.journal import Journal
from assistant.storage.shelf import Listing, Shelf

NOT_KEPT = "You can play, but this game isn't being kept until that is mended."


class Opened(NamedTuple):
    keeper: Keeper
    table: Table

    @property
    def held(self) -> Held:
        return self.keeper.held


class Library:
    """A campaign that is only in memory stays open to the end, so that leaving it and coming back loses nothing."""

    def __init__(self, options: Options) -> None:
        self._options = options
        self._shelf = Shelf(options.data_dir)
        self._in_memory: dict[object, Held] = {}
        self._played: list[Listing] = []

    def name_for(self, name: str, game: str) -> str:
        """The campaign meant: the named one, or else the last played (of this game). Empty for a demo."""
        if name or (self._options.demo and not self._options.campaign):
            return " ".join(name.split()) or name
        if not game and (recent := next(filter(self._shelf.has, self._shelf.recent()), "")):
            return recent
        listings = self._listings()
        played = [listing.name for listing in listings if game in ("", listing.game)]
        taken = {listing.name.casefold() for listing in listings}
        fresh = (f"{game or FOLDERS[0]} {number}".removesuffix(" 1") for number in range(1, len(taken) + 2))
        return played[0] if played else next(name for name in fresh if name not in taken)

    def is_open(self, keeper: Keeper, name: str, game: str) -> bool:
        name = self.name_for(name, game)
        return bool(name) and self._shelf.path_of(name) == keeper.held.path

    def open(self, name: str, game: str) -> Opened:
        if not (name := self.name_for(name, game)):
            return self.open_demo(game)
        held = self._in_memory.pop(self._shelf.path_of(name), None)
        try:
            opened = self._take_up(held or self._shelf.hold(name), name, game)
        except Unwritable as trouble:
            held = self._shelf.hold_in_memory(name)
            held.notices = (str(trouble), NOT_KEPT, *held.notices)
            opened = self._take_up(held, name, game)
        self._shelf.mark_played(opened.table.campaign)
        self._played = list(dict.fromkeys([Listing(opened.table.campaign, opened.table.game.key), *self._played]))
        return opened

    def open_demo(self, game: str) -> Opened:
        game = game or FOLDERS[0]
        return self._take_up(self._in_memory.setdefault(game, Held(Journal(None))), "demo", game)

    def restore(self, keeper: Keeper) -> Opened:
        """For damage that comes to light in play."""
        held, campaign = keeper.held, keeper.campaign
        with suppress(Trouble):  # the damage may be in old moves only, which the backup already has
            held.back_up()
        try:
            held.restore()
        except Unwritable as trouble:
            held.close()
            held = self._shelf.hold_in_memory(campaign.name)
            held.notices = (str(trouble), NOT_KEPT, *held.notices)
        return self._take_up(held, campaign.name, campaign.game.key)

    def put_back(self, held: Held) -> None:
        if held.path and not held.is_on_disk and not held.journal.is_blank:
            held.notices = ("This game isn't being kept.",)
            self._in_memory[held.path] = held
        elif held.path:
            held.close()

    def close(self) -> None:
        for held in self._in_memory.values():
            if held.path and not held.journal.is_blank:
                held.return_to_disk()
            held.close()

    def _listings(self) -> list[Listing]:
        """The disk may not know of those played since the start."""
        return list(dict.fromkeys([*self._played, *self._shelf.listings()]))

    def _take_up(self, held: Held, name: str, game: str, *, may_restore: bool = True) -> Opened:
        try:
            try:
                return self._lay(held, name, game)
            except Corrupt:
                if not (held.is_on_disk and may_restore):
                    raise
                held.restore()
        except Trouble:
            self.put_back(held)
            raise
        return self._take_up(held, name, game, may_restore=False)

    def _lay(self, held: Held, name: str, game: str) -> Opened:
        if held.journal.is_blank:
            Campaign.begin(held.journal, name, GAMES[game or FOLDERS[0]], demo=self._options.demo)
        campaign = Campaign(held.journal)
        if game not in ("", campaign.game.key):
            raise Trouble(f"{campaign.name} is a campaign of {campaign.game.title}, so choose another name.")
        position = campaign.position()
        head = campaign.entry(position.head)
        if {RESTORED, FROM_BACKUP, LOST} & set(held.notices):
            held.notices += (where_it_ends(head),)
        table = Table(
            game=campaign.game,
            grammar=grammar_for(campaign.game.key),
            history=campaign,
            campaign=campaign.name,
            head=head,
            newest=campaign.journal.newest_id(),
            saved=position,
            exchange=position.exchange,
            chosen_source=position.dice_source,
            cube_source=position.cube_source,
            hands_free=position.hands_free,
            queue=position.queue,
            claimed=position.claimed,
            gm=Seat(position.gm_exchange, queue=position.gm_queue),
            campaigns=tuple(listing.name for listing in self._listings()),
            kept=held.is_on_disk,
            faces=known_faces(self._options.data_dir),
        )
        return Opened(Keeper(held, campaign), table.at(head))
