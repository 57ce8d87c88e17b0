"""What the search follows: at each place, the words that may come next, as a tree of phones with their costs."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Protocol

from assistant.speech.recognising.pronunciation import pronounce
from assistant.speech.recognising.readings import Place

Entry = tuple[float, bytes, str]
"""A word's cost in nats, one way to say it, and the word."""
Move = tuple[Place, bool, float]
"""Where a word leads, whether as filler, and at what cost."""


class Branch:
    """The words that begin with the same `depth` phones, cheapest first. It is divided only if the search gets here."""

    def __init__(self, entries: list[Entry], depth: int = 0) -> None:
        self._entries, self._depth = entries, depth
        self.cost = entries[0][0] if depth else 0.0

    @cached_property
    def words(self) -> list[str]:
        """Those that end here."""
        return list(dict.fromkeys(word for _, phones, word in self._entries if len(phones) == self._depth))

    @cached_property
    def goes_on(self) -> bool:
        return any(len(phones) > self._depth for _, phones, _ in self._entries)

    @cached_property
    def children(self) -> list[tuple[int, float, "Branch"]]:
        """Each phone that can come next, what it adds to the cost, and where it leads."""
        groups: defaultdict[int, list[Entry]] = defaultdict(list)
        for entry in self._entries:
            if len(entry[1]) > self._depth:
                groups[entry[1][self._depth]].append(entry)
        return [(phone, each[0][0] - self.cost, Branch(each, self._depth + 1)) for phone, each in groups.items()]


class Paths(Protocol):
    def tree(self, place: Place) -> Branch: ...

    def onward(self, place: Place, word: str, /) -> list[Move]: ...

    def is_complete(self, place: Place) -> bool: ...


def ways_to_say(words: Iterable[str], numbers: Mapping[str, int]) -> dict[str, list[bytes]]:
    return {word: [bytes(map(numbers.__getitem__, way)) for way in ways] for word, ways in pronounce(words).items()}
