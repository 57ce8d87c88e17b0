"""Follows spoken words through the word graph, with filler allowed anywhere, as the parser allows it."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from assistant.language.word_graph import SHORT_FORMS, WordGraph, written_out
from assistant.speech.recognising.first_ear import Progress


class Place(NamedTuple):
    """A state of the graph, and the rest of any filler phrase that is under way."""

    state: int = 0
    filler: tuple[str, ...] = ()


def advance(graph: WordGraph, place: Place, word: str) -> Iterator[tuple[Place, bool]]:
    """Each place that the word can lead to, and whether it got there as filler."""
    if place.filler:
        if word == place.filler[0]:
            yield Place(place.state, place.filler[1:]), True
        return
    # Some templates say "I'll" and others only "I will", so a contraction is followed both ways.
    for state in dict.fromkeys((graph.step(place.state, word), graph.walk(written_out(word), place.state))):
        if state is not None:
            yield Place(state), False
    for rest in _filler_openings(graph.filler).get(word, ()):
        yield Place(place.state, rest), True


def words_at(graph: WordGraph, place: Place) -> tuple[list[str], list[str]]:
    """The words with which `advance` may get somewhere: those of a command, and those of filler."""
    if place.filler:
        return [], [place.filler[0]]
    words = graph.next_words(place.state)
    shorts = [short for word in words for short in SHORT_FORMS.get(word, ())]
    return list(dict.fromkeys(words + shorts)), list(_filler_openings(graph.filler))


def is_complete(graph: WordGraph, place: Place) -> bool:
    return bool(place.state) and not place.filler and graph.is_final(place.state)


def progress_of(words: Iterable[str], graph: WordGraph) -> Progress:
    places = {Place()}
    for word in words:
        places = {after for place in places for after, _ in advance(graph, place, word)}
    if not any(is_complete(graph, place) for place in places):
        return Progress.UNFINISHED
    more = {word for place in places if place.state for word in graph.next_words(place.state)}
    return Progress.COULD_GO_ON if any((word,) not in graph.filler for word in more) else Progress.COMPLETE


@lru_cache(maxsize=8)
def _filler_openings(filler: frozenset[tuple[str, ...]]) -> dict[str, list[tuple[str, ...]]]:
    openings: dict[str, list[tuple[str, ...]]] = {}
    for words in sorted(filter(None, filler)):
        openings.setdefault(words[0], []).append(words[1:])
    return openings
