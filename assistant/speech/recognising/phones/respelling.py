"""A free transcript as paths for the search, with the table's own words on offer in place of any of its words.

The second ear writes "Sharkey" and "Dunkle Osteus". Here the phones choose between its spelling and the table's.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from assistant.language.grammar import said_as
from assistant.rules.wording import TENS, UNITS
from assistant.speech.recognising.phones.lexicon import Lexicon
from assistant.speech.recognising.phones.paths import Branch, Entry, Move, ways_to_say
from assistant.speech.recognising.readings import Place

# In nats.
_KNOWN_WORD, _STRANGE_WORD = 1.5, 4.0
_FOR_A_CHANGE = 2.5
_SHORTEST_NAME = 3
_MOST_REPLACED = 3


class OwnWords:
    """What may be put into a transcript: `names` and numbers anywhere, and any other word for its homophone."""

    def __init__(self, lexicon: Lexicon, names: Iterable[str]) -> None:
        self.known = lexicon.ways
        self.anywhere = {*filter(self._is_long_enough, names), *filter(self.known.get, (*UNITS, *TENS))}
        self.by_sound: defaultdict[bytes, list[str]] = defaultdict(list)
        for word, ways in self.known.items():
            for way in ways:
                self.by_sound[way].append(word)
        self.entries = [(_KNOWN_WORD + _FOR_A_CHANGE, way, word) for word in self.anywhere for way in self.known[word]]

    def _is_long_enough(self, name: str) -> bool:
        """Two phones would fit anywhere."""
        return any(len(way) >= _SHORTEST_NAME for way in self.known.get(name, ()))


class Respelling:
    """A place's `state` counts the transcript's words that have gone by. If `faithful`, only homophones are offered."""

    def __init__(self, transcript: str, own: OwnWords, phones: Mapping[str, int], *, faithful: bool) -> None:
        self._own, self._anywhere = own, set() if faithful else own.anywhere
        self._words: list[str] = []
        self._marks: dict[int, str] = {}
        for piece in transcript.replace("+", " plus ").split():
            self._words += said_as(piece)
            self._marks[len(self._words)] = piece[-1] if piece[-1] in ",.?!" else ""
        ways = ways_to_say(self._words, phones)
        self._choices = [self._spellings(word, ways[word]) for word in self._words]
        self._trees = [*(Branch(sorted(each + own.entries * (not faithful))) for each in self._choices), Branch([])]

    def tree(self, place: Place) -> Branch:
        return self._trees[place.state]

    def is_complete(self, place: Place) -> bool:
        return place.state == len(self._words) > 0

    def onward(self, place: Place, word: str) -> list[Move]:
        costs = [cost for cost, _, spelling in self._choices[place.state] if spelling == word]
        moves = [(Place(place.state + 1), False, min(costs))] if costs else []
        if word in self._anywhere:
            ends = range(place.state + 1, min(place.state + _MOST_REPLACED, len(self._words)) + 1)
            moves += [(Place(end), False, _KNOWN_WORD + _FOR_A_CHANGE) for end in ends]
        return moves

    def written(self, words: Iterable[str], places: Iterable[Place]) -> str:
        """With the transcript's own stops, which tell clauses and questions apart."""
        marked = (word + self._marks.get(place.state, "") for word, place in zip(words, places, strict=True))
        return " ".join(marked).rstrip(".,!")

    def _spellings(self, word: str, ways: list[bytes]) -> list[Entry]:
        cost = _KNOWN_WORD if word in self._own.known else _STRANGE_WORD
        alike = [(_KNOWN_WORD + _FOR_A_CHANGE, way, each) for way in ways for each in self._own.by_sound.get(way, ())]
        names = [(_KNOWN_WORD, way, each) for _, way, each in alike if each in self._own.anywhere]
        if names and word not in self._own.known:  # "dug" is Doug
            return names
        return [*((cost, way, word) for way in ways), *alike]
