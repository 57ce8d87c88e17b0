"""The words that Vosk is told to listen for, and the way back from them to the graph's own.

Vosk chooses between "two" and "to" by counts alone, so it is given one spelling for each sound. A word that its model
lacks is spelt from words that it has.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from assistant.language.word_graph import WordGraph
from assistant.speech.recognising.likeness import sound_alikes
from assistant.speech.recognising.pronunciation import Phones, pronounce
from assistant.speech.recognising.readings import Place, advance, is_complete
from assistant.speech.recognising.vosk_phrases import Phrase

_MOST_READINGS = 32


class Spelling:
    def __init__(self, words: Iterable[str], knows: Callable[[str], bool]) -> None:
        words = set(words)
        alikes = sound_alikes(unknown := {word for word in words if not knows(word)}, knows)
        self.unsayable = frozenset(unknown - alikes.keys())
        spelt = {word: alikes.get(word, (word,)) for word in words - self.unsayable}
        standing_for = _homophones({part for parts in spelt.values() for part in parts})
        self._spelt = {word: tuple(standing_for[part] for part in parts) for word, parts in spelt.items()}
        self._meant: defaultdict[str, list[str]] = defaultdict(list)
        for word, parts in sorted(self._spelt.items()):
            self._meant[parts[0]].append(word)

    def of(self, phrase: Phrase) -> str:
        return " ".join(part for word in phrase for part in self._spelt[word])

    def readings(self, heard: Phrase, graph: WordGraph) -> list[Phrase]:
        """The graph's sentences that sound like this with the least filler: "roll two dice", not "roll, too, dice"."""
        reached: list[dict[tuple[Phrase, Place], int]] = [{((), Place()): 0}, *({} for _ in heard)]
        for start in range(len(heard)):
            for (said, place), padding in sorted(reached[start].items(), key=lambda way: way[1])[:_MOST_READINGS]:
                for word, end in self._words_from(heard, start):
                    for after, is_filler in advance(graph, place, word):
                        reached[end].setdefault(((*said, word), after), padding + is_filler)
        whole = [(padding, said) for (said, place), padding in reached[-1].items() if is_complete(graph, place)]
        return list(dict.fromkeys(said for padding, said in whole if padding == min(whole)[0]))

    def _words_from(self, heard: Phrase, start: int) -> Iterator[tuple[str, int]]:
        for word in self._meant.get(heard[start], ()):
            if heard[start : (end := start + len(self._spelt[word]))] == self._spelt[word]:
                yield word, end


def _homophones(words: set[str]) -> dict[str, str]:
    """For each word, the one that stands for it: one that can be said in all of its ways."""
    ways = {word: set(each) for word, each in pronounce(words).items()}
    by_sound: defaultdict[Phones, list[str]] = defaultdict(list)
    for word in sorted(words, key=lambda word: (-len(ways[word]), word)):
        for way in ways[word]:
            by_sound[way].append(word)
    return {
        word: next(other for other in by_sound[min(its)] if its <= ways[other]) if its else word
        for word, its in ways.items()
    }
