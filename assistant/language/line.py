"""A line of text, with what stands at each place in it: names, pronouns, numbers and the edges of clauses."""

import re
from collections.abc import Container, Iterator
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from assistant.language.grammar import ANY, PAST, Entries, Grammar
from assistant.language.shapes import NUMBER, token_for, words_in
from assistant.language.tokens import tokenize, words_of
from assistant.language.verbs import forms, present_forms
from assistant.language.vocabulary import Vocabulary

FILLER, _OF_A_CLASS = 1, 3
Kind = Literal["", "minor", "color", "unused"]
_Index = dict[str, list[tuple[tuple[str, ...], object]]]
_AFTER_IS = ("moods", "conditions", "prepositions", "determiners", "negations", "minor")
_ALSO_AFTER_IS = frozenset({"", "had", "got", "dead", "lunch", "down", "back", "gone", "hurt", "okay", "now"})
_OPEN_A_REFERENCE = ("number", "numbers", "whoever", "whichever", "who", "the", "that")
_SUPPOSITIONS = ("plan", "idea", "example", "theory", "dream", "rule", "rules")
_BEFORE_A_PLAIN_VERB = ("we", "they", "you", "them", "both", "all", "each", "will")
_LOADED = ("key_words", "qualifiers", "conditions", "times", "outcomes", "hedges", "negations")
_PARTICIPLE = re.compile(r"\w*[aeiouy]\w*ing")
_PAUSE = re.compile(r"[,;:.!?()\u2014\u2026]|\s[-\u2013]+\s")


class Skip(NamedTuple):
    """Words that may be passed over, up to `end`. Filler has no `kind`."""

    end: int
    cost: int
    kind: Kind = ""


class Passed(NamedTuple):
    start: int
    end: int
    kind: Kind


@lru_cache(maxsize=256)
def _by_first_word(entries: Entries) -> _Index:
    index: _Index = {}
    for text, value in entries:
        if words := words_of(text):
            index.setdefault(words[0], []).append((words, value))
    return index


@lru_cache(maxsize=8)
def _filler_index(grammar: Grammar) -> _Index:
    return _by_first_word(tuple((" ".join(words.said), None) for words in grammar.filler))


@lru_cache(maxsize=8)
def _indexes(vocabulary: Vocabulary) -> tuple[dict[str, _Index], frozenset[str]]:
    """Each list by first word, and the lists whose names matter now: the key lists, and those of any answer."""
    asked_for = set[str]().union(*(words_in(each.node) for each in vocabulary.templates if each.is_heard and each.when))
    indexes = {name: _by_first_word(entries) for name, entries in vocabulary.lists}
    return indexes, vocabulary.grammar.key_lists | {name for name in indexes if token_for(name) in asked_for}


class Line:
    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self.text, self.vocabulary, self.grammar = text, vocabulary, vocabulary.grammar
        self.tokens = tokenize(text)
        self.words = [token.word for token in self.tokens]
        self._classes = [self.grammar.classes_of.get(word, set()) for word in self.words]
        self._lists, self._key_lists = _indexes(vocabulary)
        self.people_tokens = {token_for(name) for name in self.grammar.people.lists}

    def word(self, at: int) -> str:
        return self.words[at] if 0 <= at < len(self.words) else ""

    def has(self, at: int, *word_classes: str) -> bool:
        return 0 <= at < len(self.words) and not self._classes[at].isdisjoint(word_classes)

    def first_word(self, at: int) -> int:
        """The first place from here that holds no joiner or interjection."""
        return next(
            place for place in range(at, len(self.words) + 1) if not self.has(place, "joiners", "interjections")
        )

    def is_only_a_verb(self, at: int) -> bool:
        """As Bob, Pat and Chase are. A verb of the rules is loaded as well."""
        return self.has(at, "verbs") and not self.has(at, "auxiliaries", "interjections", "asking", "prepositions")

    def is_a_noun(self, at: int) -> bool:
        is_owned = at - 1 in self.in_people and self.is_a_possessive(at - 1)
        is_opened = self.has(at - 1, "determiners", "adjectives") and self.word(at - 1) not in ("that", "this")
        return (is_owned or is_opened) and not self.is_an_edge(at)

    def is_a_participle(self, at: int) -> bool:
        """As "biting" is, and "bring" and "swing" are not."""
        return bool(_PARTICIPLE.fullmatch(self.word(at))) and at not in self.in_people

    def is_a_new_name(self, at: int) -> bool:
        """As in "call him Osric", "she's Wren" and "Tom here"."""
        if self.word(at - 1) in ("is", "am") and self.has(at - 2, "subjects") and at not in self.in_people:
            return self.text_of(at, at + 1).istitle()
        if self.word(at - 3) in ("he", "she") and self.word(at - 2) == "is" and any(self.entries_at("trade", at)):
            return True  # "she's a priestess" tells of somebody new
        if self.words[max(at - 2, 0) : at] == ["this", "is"] and "i" in self.words[at + 1 : at + 3]:
            return not (at in self.in_people or self._classes[at])
        if self.word(at + 1) in ("here", "again", "speaking") and self.is_an_edge(at) and self.is_an_edge(at + 2):
            return not (at in self.in_people or self._classes[at])
        is_given = self.word(at - 2) in ("call", "name") and self.has(at - 1, "objects")
        return is_given and not self.is_an_edge(at) and not self.has(at, "determiners", "prepositions")

    def is_a_verb(self, at: int, verb_class: str) -> bool:
        return self.has(at, verb_class, verb_class + PAST) and not self.is_a_noun(at)

    def is_a_possessive(self, at: int) -> bool:
        """ "Doug's" before a noun. Before "going" or "stuck" it is "Doug is"."""
        is_is = (
            self.word(at + 1).endswith(("ing", "ed"))
            or self.has(at + 1, *_AFTER_IS)
            or self.word(at + 1) in _ALSO_AFTER_IS
        )
        return self.text_of(at, at + 1).endswith(("'s", "\u2019s")) and not is_is

    def text_of(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end] if start < end else ""

    def punctuation_before(self, at: int) -> str:
        start = self.tokens[at - 1].end if at else 0
        return self.text[start : self.tokens[at].start if at < len(self.tokens) else None]

    def is_after_a_pause(self, at: int) -> bool:
        return bool(_PAUSE.search(self.punctuation_before(at)))

    def is_an_edge(self, at: int) -> bool:
        """Whether punctuation or a joining word shows that one clause ends here and another begins."""
        return self._edges[at]

    def is_a_sentence(self, start: int, end: int) -> bool:
        return all(at in (0, len(self.words)) or set(self.punctuation_before(at)) & set(".!?") for at in (start, end))

    def leaves_open(self, end: int) -> bool:
        """Whether the words up to here only frame what follows: "the plan is", "it looks like", "he warns that"."""
        reports = self.word(end - 1) == "that" and self.is_a_verb(end - 2, "minding")
        goes_on = end < len(self.words) and not self.has(end, "joiners")
        return goes_on and (reports or self.word(end - 1) in ("is", "like", "say", "seems", "think"))

    def number_at(self, at: int) -> int | None:
        """The "one" of "that one" is no number, though that of "make that one extra die" is."""
        if not self.word(at).isdigit():
            return None
        is_a_pronoun = self.text_of(at, at + 1).casefold() == "one" and self.has(at - 1, "before_one")
        is_a_die = self.word(at + 2) == "a" and self.word(at + 3).isdigit()  # "that one is a four"
        if is_a_pronoun and not (is_a_die or self.word(at - 2) == "make" or self.has(at + 1, "counted")):
            return None
        return int(self.words[at])

    def phrases_at(self, entries: Entries, at: int) -> Iterator[tuple[int, int, object]]:
        return self._entries_at(_by_first_word(entries), at)

    def entries_at(self, list_name: str, at: int) -> Iterator[tuple[int, int, object]]:
        """The end, cost and value of each entry of the list that begins here."""
        if list_name.startswith(ANY):
            return iter([(at + 1, _OF_A_CLASS, None)] * self.has(at, list_name.removeprefix(ANY)))
        return self._entries_at(self._lists.get(list_name, {}), at)

    def spoken_of(self, start: int = 0, end: int | None = None) -> list[str]:
        """Whoever is named beyond doubt, in play or not, unless it is only to rule them out."""
        found = {at: names for at, (_, names) in self.people.items() if self.word(at - 1) != "not"}
        for at in set(self._places) - self.in_people:
            is_a_trade = self.word(at - 2) in ("is", "am") and self.word(at - 3) in ("he", "she", "i")  # "he's a thief"
            if (
                not is_a_trade
                and self.is_a_noun(at)
                and (kinds := [str(kind) for *_, kind in self.entries_at("absent", at)])
            ):
                found[at] = kinds[:1]
        return [found[at][0] for at in self._places[start:end] if len(found.get(at, ())) == 1]

    def is_loaded(self, at: int) -> bool:
        """Whether the word could change what a command means, wherever it stands."""
        if self.word(at) == "round" and not (self.has(at - 1, "determiners") or self.word(at - 1) in ("next", "per")):
            return False  # "spins round"
        if self.word(at) == "mine" and self.is_a_noun(at):
            return False
        if self.word(at) == "next":
            is_a_later_roll = self.has(at - 1, "determiners") and (
                self.has(at + 1, "key_words") or self.word(at + 1) == "swim"
            )
            return is_a_later_roll or self.has(at + 1, "times") or self.word(at + 1) in ("turn", "time")
        is_unreal = self.has(at, "unreal") and self._is_an_unreal_place(at)
        return at in self.named or self.number_at(at) is not None or self.has(at, *_LOADED) or is_unreal

    def _is_an_unreal_place(self, at: int) -> bool:
        """ "In his head" is one, and "in the head" and "shakes his head" are not."""
        if self.word(at) in ("head", "book", "mind", "past"):
            return self.word(at - 2) == "in" and (self.word(at - 1) != "the" or self.word(at) != "head")
        return "in" in self.words[max(at - 3, 0) : at] or self.word(at - 1) == "for" or self.word(at) in _SUPPOSITIONS

    @cached_property
    def named(self) -> set[int]:
        """The places that are part of a name on one of the lists that matter now."""
        spans = (
            range(at, end) for at in self._places for name in self._key_lists for end, *_ in self.entries_at(name, at)
        )
        return {place for span in spans for place in span}

    @cached_property
    def people(self) -> dict[int, tuple[int, list[str]]]:
        """Where each person's name begins: its end, and whom it may mean."""
        found: dict[int, tuple[int, list[str]]] = {}
        after = 0
        for at in self._places:
            if at >= after and (entries := list(self.entries_at("who", at))):
                after = max(end for end, *_ in entries)
                found[at] = (after, [str(value) for end, _, value in entries if end == after])
        return found

    @cached_property
    def in_people(self) -> set[int]:
        return {at for start, (end, _) in self.people.items() for at in range(start, end)}

    @cached_property
    def in_pronouns(self) -> set[int]:
        """The places inside "both of them" and the like."""
        index = _by_first_word(self.grammar.people.pronouns)
        return {place for at in self._places for end, *_ in self._entries_at(index, at) for place in range(at, end)}

    @cached_property
    def filler(self) -> list[list[Skip]]:
        index = _filler_index(self.grammar)
        return [[Skip(end, FILLER * (end - at)) for end, *_ in self._entries_at(index, at)] for at in self._places]

    def asides_at(self, at: int) -> list[int]:
        return [end for end, *_ in self._entries_at(_by_first_word(self.grammar.asides), at)]

    @cached_property
    def starts(self) -> list[set[str]]:
        """At each place: its word, and the tokens that stand for a number or a list's name beginning there."""
        starts = [{word, NUMBER} if word.isdigit() else {word} for word in self.words]
        for at, word in enumerate(self.words):
            starts[at].update(token_for(name) for name, index in self._lists.items() if word in index)
            if self.has(at, "verbs", "key_words") and self.word(at - 1) in _BEFORE_A_PLAIN_VERB and len(word) > 2:
                starts[at].add(forms(word)[1])  # "they learn" is as good as "he learns"
            if word.endswith("ing") and (at - 1 in self.in_people or self.word(at - 1) in ("is", "are", "am")):
                starts[at].update(present_forms(word) * self.has(at, "verbs"))  # "Sharky's putting"
            starts[at].update(["is"] * (word == "am"))
            starts[at].update(token_for(ANY + name) for name in self._classes[at])
            if word.isdigit() or word in _OPEN_A_REFERENCE or word in self._first_words_of_references:
                starts[at] |= self.people_tokens
        return [*starts, set()]

    @cached_property
    def _first_words_of_references(self) -> Container[str]:
        people = self.grammar.people
        return _by_first_word(people.pronouns + people.possessives + people.describing + people.excepting)

    @cached_property
    def _edges(self) -> list[bool]:
        inner = range(1, len(self.words))
        marked = (self.is_after_a_pause(at) or self.has(at, "joiners") or self.has(at - 1, "joiners") for at in inner)
        edges = [True, *marked, True]
        edges[self.opening] = True
        for at in inner:  # "death and dismemberment"
            names = (end for name in self._key_lists for end, *_ in self.entries_at(name, at - 1))
            if self.words[at] == "and" and max(names, default=0) > at + 1:
                edges[at] = edges[at + 1] = False
        return edges

    @cached_property
    def opening(self) -> int:
        """Where the line begins in earnest, after any "okay, wait, actually"."""
        return next((at for at in self._places if not self._is_a_call(at)), 0)

    def _is_a_call(self, at: int) -> bool:
        is_a_hail = (
            self.words[at] in ("everyone", "everybody", "guys", "folks") and at > 0 and self.is_after_a_pause(at + 1)
        )
        is_an_order = self.words[at] in ("look", "listen") and self.word(at + 1) == "again"
        return is_a_hail or (self.has(at, "interjections") and not is_an_order) or self.words[at] == "no"

    @property
    def _places(self) -> range:
        return range(len(self.words))

    def _entries_at(self, index: _Index, at: int) -> Iterator[tuple[int, int, object]]:
        for words, value in index.get(self.word(at), ()):
            if tuple(self.words[at : at + len(words)]) == words:
                yield at + len(words), 0, value
            elif self.word(at + 1) == "the" and tuple(self.words[at + 2 : at + len(words) + 1]) == words[1:]:
                yield at + len(words) + 1, FILLER, value
