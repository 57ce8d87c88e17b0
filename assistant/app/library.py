"""Chooses a campaign, opens it, and lays the table for it."""

from dataclasses import dataclass

from assistant.app.campaign import Campaign
from assistant.app.faces import known_faces
from assistant.app.options import Options
from assistant.app.resources import grammar_for
from assistant.dialogue.table import Table
from assistant.errors import Trouble
from assistant.games import GAMES
from assistant.storage.journal import Journal
from assistant.storage.shelf import Held, Shelf

_FIRST_GAME = "fish"


@dataclass(frozen=True)
class Opened:
    held: Held
    campaign: Campaign
    table: Table


class Library:
    def __init__(self, options: Options) -> None:
        self._options = options
        self._shelf = Shelf(options.data_dir)
        self._demos: dict[str, Journal] = {}

    def name_for(self, name: str, game: str) -> str:
        """The campaign meant: the named one, or else the last played (of this game). Empty for a demo."""
        if name or (self._options.demo and not self._options.campaign):
            return name
        if not game:
            recent = [name for name in self._shelf.recent() if self._shelf.path_of(name).exists()]
            if recent:
                return recent[0]
        listings = self._shelf.listings()
        played = [listing.name for listing in listings if game in ("", listing.game)]
        taken = {listing.name.casefold() for listing in listings}
        fresh = (f"{game or _FIRST_GAME} {number}".removesuffix(" 1") for number in range(1, len(taken) + 2))
        return played[0] if played else next(name for name in fresh if name not in taken)

    def open(self, name: str, game: str) -> Opened:
        name = " ".join(self.name_for(name, game).split())
        held = self._shelf.hold(name) if name else self._demo(game or _FIRST_GAME)
        try:
            if held.journal.is_blank:
                Campaign.begin(held.journal, name or "demo", GAMES[game or _FIRST_GAME], demo=self._options.demo)
            campaign = Campaign(held.journal)
            if game not in ("", campaign.game.key):
                raise Trouble(f"{campaign.name} is a campaign of {campaign.game.title}, so choose another name.")
            if name:
                self._shelf.mark_played(campaign.name)
            return Opened(held, campaign, self._table(campaign, kept=bool(name)))
        except Trouble:
            self.put_back(held)
            raise

    def put_back(self, held: Held) -> None:
        """Demos stay open until the end, so that switching games and back loses nothing."""
        if held.journal not in self._demos.values():
            held.close()

    def close(self) -> None:
        for journal in self._demos.values():
            journal.close()

    def _demo(self, game: str) -> Held:
        if game not in self._demos:
            self._demos[game] = Journal(None)
        return Held(self._demos[game])

    def _table(self, campaign: Campaign, *, kept: bool) -> Table:
        position = campaign.position()
        return Table(
            game=campaign.game,
            grammar=grammar_for(campaign.game.key),
            history=campaign,
            campaign=campaign.name,
            head=campaign.entry(position.head),
            newest=campaign.journal.newest_id(),
            saved=position,
            exchange=position.exchange,
            chosen_source=position.dice_source,
            campaigns=tuple(listing.name for listing in self._shelf.listings()),
            kept=kept,
            faces=known_faces(self._options.data_dir),
        )
