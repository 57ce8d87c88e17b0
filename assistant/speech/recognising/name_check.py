"""What the table should be told about its names: those that can't be heard, and those that sound alike."""

from assistant.language.grammar import said_as
from assistant.language.vocabulary import Entries, Vocabulary
from assistant.rules.wording import listed
from assistant.speech.recognising.likeness import distance, sounds_of
from assistant.speech.recognising.pronunciation import pronounce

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
        return self._unsayable(unsayable) + self._alike(vocabulary.entries(_CAST))

    def _unsayable(self, words: frozenset[str]) -> list[str]:
        if not (new := sorted(words - self._told)):
            return []
        self._told.update(new)
        named = (
            new if len(new) <= _MOST_NAMED else [*new[: _MOST_NAMED - 1], f"{len(new) - _MOST_NAMED + 1} more words"]
        )
        return [f"I can't listen for {listed(named, 'or')}, so {self._remedy}."]

    def _alike(self, cast: Entries) -> list[str]:
        before, self._cast = self._cast, cast or self._cast
        newcomers = {value for _, value in set(cast) - set(before or cast)}
        if not 0 < len(newcomers) <= _MOST_NEWCOMERS:
            return []
        news = []
        for (text, value), (other_text, other) in alike_names(cast, set(cast) - set(before or ())):
            if (pair := frozenset((value, other))) not in self._told:
                self._told.add(pair)
                news.append(f"{text.title()} sounds like {other_text.title()}, so I may have to ask which you mean.")
        return news[:_MOST_NEWCOMERS]


def alike_names(cast: Entries, among: set[tuple[str, object]]) -> list[tuple[tuple[str, object], tuple[str, object]]]:
    """Each entry of `among` with each entry for someone else that is about one sound away from it."""
    ways = pronounce(word for text, _ in cast for word in said_as(text))
    sounds = {text: sounds_of(said_as(text), ways) for text, _ in cast}
    return [
        ((text, value), (other_text, other))
        for text, value in cast
        if (text, value) in among and sounds[text]
        for other_text, other in cast
        if other != value
        and said_as(text) != said_as(other_text)
        and abs(len(sounds[text]) - len(sounds[other_text])) <= 1
        and distance(sounds[text], sounds[other_text]) <= min(1.5, (len(sounds[text]) + len(sounds[other_text])) / 5)
    ]
