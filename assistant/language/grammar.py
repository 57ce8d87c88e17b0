"""Compiled templates. `compiler` makes them; whoever only uses them need not load hassil."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from assistant.language.nodes import Node, Words
from assistant.language.tokens import words_of
from assistant.rules.names import words_in
from assistant.rules.wording import spoken

Entries = tuple[tuple[str, object], ...]
ANY, PAST = "word_", "_past"
"""A class of words is also a list, named with the first. A class of verbs has its past forms under the second."""


@dataclass(frozen=True, eq=False)
class Template:
    """`when` names the situations in which it applies; empty means always. `example` is offered to the lost.

    One that is not `is_heard` is left out of the word graph, so it costs the recognisers nothing. An `exact` one
    takes no colour. `needs` holds sets of words, and a line must have one from each to match.
    """

    intent: str
    node: Node
    slots: Mapping[str, object]
    when: frozenset[str]
    text: str
    example: str = ""
    is_heard: bool = True
    exact: bool = False
    needs: tuple[frozenset[str], ...] = ()


@dataclass(frozen=True, eq=False)
class People:
    """How somebody on one of the `lists` may be meant without a name. Each entry gives a kind of reference.

    `describing` words stand before a name or "one", and `relative` ones after. `excepting` ones leave names out.
    `heard` has the few that are listened for, by slot.
    """

    lists: frozenset[str]
    possessive_lists: frozenset[str]
    pronouns: Entries
    possessives: Entries
    describing: Entries
    relative: Entries
    excepting: Entries
    heard: Mapping[str, tuple[str, ...]]


class KindOfMove(NamedTuple):
    """What a question calls it, and the `acts` of the clause network that agree with it."""

    noun: str
    acts: frozenset[str]


@dataclass(frozen=True, eq=False)
class Grammar:
    """`filler` may stand anywhere in a command, as may `asides`, which are not listened for.

    `classes` sorts other words by what they could do to its meaning,
    and names on the `key_lists` always could.
    `known` has every word of the templates and the classes, but for everyday verbs.
    `plain` has the wordings in which `restating.py` puts each act, and `moves` the intents that the network checks.

    With `open_ranges`, a range limits what is listened for, but any typed number reaches the rules, which
    can say why it is wrong.
    """

    templates: tuple[Template, ...]
    filler: tuple[Words, ...]
    asides: Entries
    classes: Mapping[str, frozenset[str]]
    key_lists: frozenset[str]
    people: People
    known: frozenset[str]
    plain: Mapping[str, tuple[str, ...]]
    moves: Mapping[str, KindOfMove]
    open_ranges: bool

    @cached_property
    def classes_of(self) -> Mapping[str, set[str]]:
        found: dict[str, set[str]] = {}
        for name, words in self.classes.items():
            for word in words:
                found.setdefault(word, set()).add(name)
        return found

    def words(self, word_class: str) -> frozenset[str]:
        return self.classes.get(word_class, frozenset())

    @property
    def hedges(self) -> frozenset[str]:
        """Words that turn a command into talk about one."""
        return self.words("hedges") | self.words("negations")


def phrase(text: str) -> Words:
    return Words(said_as(text), words_of(text))


def said_as(text: str) -> tuple[str, ...]:
    """The words that a recogniser listens for."""
    spelled = re.sub(r"\d+", lambda digits: f" {spoken(int(digits.group()))} ", text.casefold())
    return tuple(words_in(spelled))
