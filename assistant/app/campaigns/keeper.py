"""Keeps one campaign safe while it is played: saves, backups, and riding out a disk that refuses."""

import logging
import time

from assistant.app.campaigns.campaign import Campaign
from assistant.errors import Trouble
from assistant.messages.play import Save
from assistant.storage.held import Held

_log = logging.getLogger(__name__)
SAVES_BETWEEN_BACKUPS = 5
_RETRY_SECONDS = 5.0


class Keeper:
    def __init__(self, held: Held, campaign: Campaign) -> None:
        self.held, self.campaign = held, campaign
        self._saves_since_backup = SAVES_BETWEEN_BACKUPS
        self._saves_in_memory = 0
        self._next_retry = 0.0

    @property
    def is_stranded(self) -> bool:
        """Whether this is a real campaign that the disk won't take."""
        return self.held.path is not None and not self.held.is_on_disk

    def save(self, save: Save) -> None:
        self.campaign.save(save.position, save.entry)
        self._saves_since_backup += 1
        self._saves_in_memory += bool(self.is_stranded and save.entry)
        if not self.held.journal.is_settled:
            self.back_up(at_once=True)

    def go_on_in_memory(self) -> None:
        self.held.go_on_in_memory()
        self.campaign.journal = self.held.journal
        self._next_retry = time.monotonic() + _RETRY_SECONDS

    def return_to_disk(self) -> bool:
        """Waits for a move to write, or a disk with a scrap of room would win us back only to refuse the next."""
        if not (self.is_stranded and self._saves_in_memory and time.monotonic() >= self._next_retry):
            return False
        self._next_retry = time.monotonic() + _RETRY_SECONDS
        if self.held.return_to_disk():
            self.campaign.journal, self._saves_in_memory = self.held.journal, 0
        return self.held.is_on_disk

    def back_up(self, *, at_once: bool = False) -> None:
        """As a rule between inputs, so that no answer waits for it."""
        if self._saves_since_backup < (1 if at_once else SAVES_BETWEEN_BACKUPS):
            return
        self._saves_since_backup = 0
        try:
            if not self.held.back_up():
                self._saves_since_backup = SAVES_BETWEEN_BACKUPS
        except Trouble as trouble:
            _log.error("backing up %s: %s", self.campaign.name, trouble)
