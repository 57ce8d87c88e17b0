"""Every sentence of a vocabulary as one graph of words, for the recognisers.

Written out in full, a game's graph has hundreds of thousands of arcs. So a state is made only when a walk reaches
it, and what the recognisers need up front, which word may follow which, comes straight from the templates.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache

from assistant.language.grammar import said_as
from assistant.language.nodes import Dice, FreeText, InOrder, Means, Name, Node, Number, OneOf, Rare, Repeated, Words
from assistant.language.parts import Part, all_within, in_order, joints, one_of, usage
from assistant.language.tokens import words_of
from assistant.language.vocabulary import Vocabulary

EDGE = ""
"""Stands before the first word and after the last in `WordGraph.pairs`."""
_MAX_SPOKEN_NUMBERS = 1000
_EVEN, _FAIRLY_EVEN = 1e6, 15
_CONTRACTIONS = (
    "what's", "who's", "how's", "where's", "that's", "it's", "there's", "he's", "she's", "i'm", "i'll", "i've", "i'd",
    "we're", "we'll", "we've", "they're", "you're", "let's", "don't", "doesn't", "didn't", "isn't", "can't", "gonna",
    "wanna",
)  # fmt: skip


_Rest = tuple[Part, ...]
"""What is still to be said."""


@lru_cache(maxsize=2)
def word_graph(vocabulary: Vocabulary, without: frozenset[str] = frozenset()) -> "WordGraph":
    return WordGraph(vocabulary, without)


@lru_cache(maxsize=4096)
def written_out(word: str) -> tuple[str, ...]:
    """A word as the parser takes it: "what's" is "what is"."""
    return said_as(" ".join(words_of(word))) if "'" in word or word in _CONTRACTIONS else (word,)


SHORT_FORMS = {
    first: [short for short in _CONTRACTIONS if written_out(short)[0] == first]
    for first, _ in map(written_out, _CONTRACTIONS)
}
"""The contractions that begin with each word."""


class WordGraph:
    """A deterministic automaton that starts at state 0. A word in `without` takes its whole phrase with it."""

    def __init__(self, vocabulary: Vocabulary, without: frozenset[str]) -> None:
        self._vocabulary, self._without = vocabulary, without
        self._words: dict[str, Part] = {}
        self._compiled: dict[object, Part | None] = {}
        heard = (template for template in vocabulary.templates if template.is_heard)
        self._whole = one_of((self._compile(template.node) for template in heard), _EVEN)
        self._parts = all_within(self._whole) if self._whole else []
        self._names = list(self._words)
        self._rests: dict[tuple[Part, str], list[_Rest]] = {}
        self._numbers: dict[frozenset[_Rest], int] = {}
        self._states: list[tuple[frozenset[_Rest], Part]] = []
        self._steps: dict[tuple[int, str], int | None] = {}
        self._state(frozenset([(self._whole,)] if self._whole else []))
        self.hedges = vocabulary.grammar.hedges - without
        self.filler = frozenset(words.said for words in vocabulary.grammar.filler if without.isdisjoint(words.said))

    def step(self, state: int, word: str) -> int | None:
        if (state, word) not in self._steps:
            (rests, ahead), part = self._states[state], self._words.get(word)
            target = None
            if part and ahead.first & part.first:
                target = self._state(frozenset(new for rest in rests for new in self._after_sequence(rest, word)))
            self._steps[state, word] = target
        return self._steps[state, word]

    def walk(self, words: Iterable[str], state: int = 0) -> int | None:
        for word in words:
            if (target := self.step(state, word)) is None:
                return None
            state = target
        return state

    def is_final(self, state: int) -> bool:
        return self._states[state][1].optional

    def choice(self, state: int) -> int:
        """The same number for any two states that have the same next words."""
        return self._states[state][1].first

    def next_words(self, state: int) -> list[str]:
        return sorted(self._named(self._states[state][1].first))

    @cached_property
    def commonness(self) -> dict[str, float]:
        """Every word that a sentence holds, with a guess at how often one command uses it."""
        uses = usage(self._parts)
        words = {word: uses[part] for word, part in self._words.items() if part in uses}
        shorts = {short: words[word] / 4 for word in words for short in SHORT_FORMS.get(word, ())}
        return {word: use for word, use in (shorts | words).items() if word not in self._without}

    @cached_property
    def words(self) -> set[str]:
        return set(self.commonness).union(*self.filler)

    @cached_property
    def pairs(self) -> dict[str, list[str]]:
        """For each word, every word that follows it in some sentence. Filler is left out."""
        if self._whole is None:
            return {}
        after: defaultdict[str, int] = defaultdict(int, {EDGE: self._whole.first})
        for lasts, firsts in joints(self._parts).items():
            for word in self._named(lasts):
                after[word] |= firsts
        named = {firsts: list(self._named(firsts)) for firsts in set(after.values())}
        pairs = {word: list(named[firsts]) for word, firsts in after.items()}
        for word in self._named(self._whole.last):
            pairs.setdefault(word, []).append(EDGE)
        return self._with_contractions(pairs)

    def _with_contractions(self, pairs: dict[str, list[str]]) -> dict[str, list[str]]:
        for short in _CONTRACTIONS:
            first, second = written_out(short)
            if second in pairs.get(first, ()) and short not in self._without:
                pairs[short] = list(dict.fromkeys(pairs.get(short, []) + pairs[second]))
                for followers in pairs.values():
                    if first in followers and short not in followers:
                        followers.append(short)
        return pairs

    def _named(self, bits: int) -> Iterator[str]:
        while bits:
            place = bits.bit_length() - 1
            bits ^= 1 << place
            yield self._names[place]

    def _state(self, rests: frozenset[_Rest]) -> int:
        if rests not in self._numbers:
            ahead = Part(optional=False)
            for rest in rests:
                for part in rest:
                    ahead.first |= part.first
                    if not part.optional:
                        break
                else:
                    ahead.optional = True
            self._numbers[rests] = len(self._states)
            self._states.append((rests, ahead))
        return self._numbers[rests]

    def _after_sequence(self, parts: _Rest, word: str) -> Iterator[_Rest]:
        bit = self._words[word].first
        for index, part in enumerate(parts):
            if part.first & bit:
                yield from (rest + parts[index + 1 :] for rest in self._after(part, word))
            if not part.optional:
                return

    def _after(self, part: Part, word: str) -> list[_Rest]:
        """What is left of a part that begins with this word, once the word has been said."""
        if (part, word) not in self._rests:
            bit = self._words[word].first
            if part.in_order:
                rests = list(self._after_sequence(part.parts, word)) if part.parts else [()]
            else:
                rests = [rest for option in part.parts if option.first & bit for rest in self._after(option, word)]
            self._rests[part, word] = [(*rest, part) if part.repeats else rest for rest in dict.fromkeys(rests)]
        return self._rests[part, word]

    def _compile(self, node: Node) -> Part | None:
        """None if the node can't be spoken."""
        key: object = node.values if isinstance(node, Number) else node
        if isinstance(node, Name | FreeText):
            key = (node.list_name, self._pronouns(node))
        if key not in self._compiled:
            self._compiled[key] = self._build(node)
        return self._compiled[key]

    def _build(self, node: Node) -> Part | None:
        match node:
            case Words():
                return self._phrase(node.said)
            case Means() | Dice():
                return self._compile(node.node)
            case Rare():
                return None
            case InOrder():
                return in_order(map(self._compile, node.parts))
            case OneOf():
                is_a_list = all(isinstance(option, Means) for option in node.options)
                return one_of(map(self._compile, node.options), _EVEN if is_a_list else 1)
            case Repeated():
                entry = self._compile(node.node)
                more = in_order([one_of([Part(), self._phrase(("and",))]), entry])
                return more and in_order([entry, Part((more,), repeats=True, first=more.first, last=more.last)])
            case Number():
                values = list(node.values[:_MAX_SPOKEN_NUMBERS])
                if self._vocabulary.grammar.open_ranges:  # or "fifty" would be taken for the "fifteen" that is allowed
                    values += [(teen - 10) * 10 for teen in range(13, 20) if teen in node.values]
                phrases = list(map(str, values))
            case Name() | FreeText():
                phrases = [text for text, _ in self._vocabulary.entries(node.list_name)]
                phrases += self._pronouns(node) if phrases else ()
        return one_of((self._phrase(words) for words in dict.fromkeys(map(said_as, phrases)) if words), _FAIRLY_EVEN)

    def _pronouns(self, node: Name | FreeText) -> tuple[str, ...]:
        people = self._vocabulary.grammar.people
        is_a_person = node.list_name in people.lists - people.possessive_lists
        return people.heard.get(node.slot, ()) if is_a_person else ()

    def _phrase(self, words: tuple[str, ...]) -> Part | None:
        if words not in self._compiled:
            in_full = tuple(each for word in words for each in (written_out(word) if word in _CONTRACTIONS else [word]))
            self._compiled[words] = one_of(in_order(map(self._word, form)) for form in dict.fromkeys([words, in_full]))
        return self._compiled[words]

    def _word(self, word: str) -> Part | None:
        if word not in self._words and word not in self._without:
            bit = 1 << len(self._words)
            self._words[word] = Part(optional=False, first=bit, last=bit)
        return self._words.get(word)
