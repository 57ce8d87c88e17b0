"""What a roll is for: "fire damage", "to hit", "for prowl". A word that could change the roll is never a label."""

import re
from collections.abc import Callable

from assistant.rules.expression.phrases import plain
from assistant.rules.expression.scanning import Scanner

_LONGEST = 3
_SMALL_WORDS = "(?:(?:an?|my|his|her|their|our) )?"
_KNOWN = frozenset((
    "attack", "damage", "healing", "initiative", "save", "saving", "throw", "check", "roll", "death", "concentration",
    "sneak", "smite", "spell", "weapon", "acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic",
    "piercing", "poison", "psychic", "radiant", "slashing", "thunder", "strength", "dexterity", "constitution",
    "intelligence", "wisdom", "charisma", "dex", "con", "acrobatics", "arcana", "athletics", "deception", "history",
    "insight", "intimidation", "investigation", "medicine", "nature", "perception", "performance", "persuasion",
    "religion", "stealth", "survival", "action", "resistance", "fortune", "engagement", "luck", "sanity", "stress",
    "harm", "gold", "stats", "hp",
))  # fmt: skip
_ENDINGS = frozenset({"attack", "damage", "save", "check", "roll", "table"})
_NEVER = frozenset((
    "advantage", "disadvantage", "plus", "minus", "times", "twice", "half", "halved", "double", "doubled", "triple",
    "keep", "drop", "reroll", "explode", "exploding", "max", "maximum", "min", "minimum", "crit", "critical", "extra",
    "bonus", "no", "not", "each", "every", "all", "everyone", "and", "or", "then", "but", "with", "without", "against",
    "versus", "vs", "d", "dice", "die", "coin", "fate", "fudge", "percentile", "count", "successes", "hits", "ac", "dc",
    "for", "to", "of", "on", "at", "in", "if", "me", "us", "it", "again", "highest", "lowest", "best", "worst", "a",
    "an", "another", "take", "taking", "keeping", "dropping",
))  # fmt: skip


class LabelScanner(Scanner):
    """`own_words` counts those so far that only `may_label` vouched for."""

    def __init__(self, text: str, start: int, may_label: Callable[[str], bool]) -> None:
        super().__init__(plain(text), start)
        self._as_written, self._may_label, self.own_words = text, may_label, 0

    def written_label(self) -> str:
        found = self.take(r"\[([^\[\]]+)\]|# ?([^;\[\]]+)")
        return self._as_written[slice(*found.span(found.lastindex or 0))].strip() if found else ""

    def label(self) -> str:
        """Words of the table's own are a label only after "for" or "to", or before a word like "damage"."""
        if label := self.written_label() or (self.take("to hit") and "to hit"):
            return label
        if found := self.take(rf"(?:for )?{_SMALL_WORDS}(hit (?:points|dice|die))", cue="hit"):
            return found[1]
        start, places = self.at, list[re.Match[str]]()
        opening = self.take(rf"(?:(for|to) |as |of |on |points of |worth of )?{_SMALL_WORDS}(?=[a-z])", whole=False)
        while opening and len(places) < _LONGEST and not (places and self.is_at_a_pause()):
            word = self.take(r"[^\W\d_]+(?:'s)?")
            if not word or word[0] in _NEVER or (word[0] in ("roll", "throw") and not places):
                break
            if not (word[0] in _KNOWN or self._may_label(word[0])):
                break
            places.append(word)
        while opening and places:
            own = sum(word[0] not in _KNOWN for word in places)
            is_labelled = not own or opening[1] or (places[-1][0] in _ENDINGS and opening[1] != "to")
            if is_labelled and places[-1][0] != "saving":
                self.at, self.own_words = places[-1].end(), self.own_words + own
                label = self._as_written[places[0].start() : self.at]
                return f"to {label}" if opening[1] == "to" else label.removesuffix(" roll")
            places.pop()
        self.at = start
        return ""
