"""The roster kit: what any game with characters needs, with its sentences."""

from assistant.rules.roster.kit import EVERYONE, NEW_NAME, WHO, AmountIfSaid, Roster, several
from assistant.rules.roster.options import Option

__all__ = ["EVERYONE", "NEW_NAME", "WHO", "AmountIfSaid", "Option", "Roster", "several"]
