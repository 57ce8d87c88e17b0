"""What the table should be told about its names: those that can't be heard, and those that sound alike."""

import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import islice

from assistant.language.grammar import said_as
from assistant.language.vocabulary import Entries, Vocabulary
from assistant.rules.names import is_reserved, spoken_name
from assistant.rules.wording import listed
from assistant.speech.recognising.likeness import distance, sounds_of
from assistant.speech.recognising.pronunciation import in_latin_letters, pronounce

_CAST = "who"
_MOST_NAMED = 4
_MOST_NEWCOMERS = 3
"""More new names than this at once is another campaign, whose table was warned when they joined."""


class NameCheck:
    """Each piece of news is given once. `remedy` is for words that the recogniser can't listen for."""

    def __init__(self, remedy: str) -> None:
        self._remedy = remedy
        self._cast: Entries | None = None
        self._told: set[object] = set()

    def news(self, vocabulary: Vocabulary, unsayable: frozenset[str]) -> list[str]:
        """This is spoken, so it leaves out those whom the table has not met. The GM was told as she loaded them."""
        secrets = vocabulary.secrets
        cast = tuple(entry for entry in vocabulary.entries(_CAST) if entry not in secrets)
        unmet = {word.removesuffix("'s") for word in _words_of(secrets) - _words_of(cast)}
        told = frozenset(word for word in unsayable if word.removesuffix("'s") not in unmet)
        return self._unsayable(told) + self._newcomers(cast, vocabulary.entries(_CAST))

    def _unsayable(self, words: frozenset[str]) -> list[str]:
        if not (new := sorted({word.removesuffix("'s") for word in words} - self._told)):
            return []
        self._told.update(new)
        named = (
            new if len(new) <= _MOST_NAMED else [*new[: _MOST_NAMED - 1], f"{len(new) - _MOST_NAMED + 1} more words"]
        )
        return [f"I can't listen for {listed(named, 'or')}, so {self._remedy}."]

    def _newcomers(self, cast: Entries, everybody: Entries) -> list[str]:
        before, self._cast = self._cast, everybody or self._cast
        newcomers = {value for _, value in set(cast) - set(before or cast)}
        if not 0 < len(newcomers) <= _MOST_NEWCOMERS:
            return []
        news = _romanised(sorted(map(str, newcomers - {value for _, value in before or ()})))
        return [*news, *_alike(cast, set(cast) - set(before or ()), self._told)][:_MOST_NEWCOMERS]


def doubts_about(names: Collection[str], vocabulary: Vocabulary, is_command: Callable[[str], bool]) -> list[str]:
    """What a GM should know of the names in her file, before the table tries to say them."""
    cast = vocabulary.entries(_CAST)
    ways = pronounce(_words_of(cast) | {word for name in names for word in said_as(name)})
    unheard = [name for name in names if not all(ways[word] for word in said_as(name))]
    doubts = [
        f"{name} already means something to me, so "
        + (f"say {spoken_name(name)!r}, or choose another name." if is_reserved(name) else "choose another name.")
        for name in names
        if is_reserved(name) or is_command(name)
    ]
    if unheard:
        doubts.append(f"I can't listen for {listed(unheard, 'or')}, so add a nickname in English letters, or type it.")
    alike = _alike(cast, {(text, value) for text, value in cast if value in names}, set())
    return [*doubts, *_romanised(names), *islice(alike, _MOST_NAMED)]


def _words_of(entries: Iterable[tuple[str, object]]) -> set[str]:
    return {word for text, _ in entries for word in said_as(text)}


def _romanised(names: Iterable[str]) -> list[str]:
    """A name in another script may not sound as its letters suggest, so the table is told what is listened for."""
    heard = []
    for name in names:
        is_latin = all("LATIN" in unicodedata.name(letter, "") for letter in name if letter.isalpha())
        if not is_latin and all(pronounce(words := said_as(name)).values()):
            heard.append(f"{name} as {' '.join(map(in_latin_letters, words)).title()}")
    return [f"I listen for {listed(heard)}. Add a nickname if that is not how it sounds."] if heard else []


def _alike(cast: Entries, among: set[tuple[str, object]], told: set[object]) -> Iterator[str]:
    """Each entry of `among` with each entry for someone else that is about one sound away from it, once a pair."""
    ways = pronounce(_words_of(cast))
    words = {text: said_as(text) for text, _ in cast}
    sounds = {text: sounds_of(words[text], ways) for text in words}
    for text, value in (entry for entry in cast if entry in among and sounds[entry[0]]):
        for other_text, other in cast:
            mine, theirs, pair = sounds[text], sounds[other_text], frozenset((value, other))
            if other == value or words[text] == words[other_text] or abs(len(mine) - len(theirs)) > 1 or pair in told:
                continue
            if len(set(mine) ^ set(theirs)) <= 6 and distance(mine, theirs) <= min(1.5, len(mine + theirs) / 5):
                told.add(pair)
                yield f"{text.title()} sounds like {other_text.title()}, so I may have to ask which you mean."
