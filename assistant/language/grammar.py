"""Compiled templates. `compiler` makes them; whoever only uses them need not load hassil."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from assistant.language.nodes import (
    Node,
    Words,
)
from assistant.language.tokens import words_of
from assistant.rules.wording import spoken


@dataclass(frozen=True, eq=False)
class Template:
    """`when` names the situations in which it applies; empty means always. `example` is offered to the lost."""

    intent: str
    node: Node
    slots: Mapping[str, object]
    when: frozenset[str]
    text: str
    example: str = ""


@dataclass(frozen=True, eq=False)
class Grammar:
    """`filler` may stand anywhere in a command. A typed line may also have a few other words ignored, but never
    `key_words`, names on the `key_lists`, or `hedges`, which mark a sentence as mere talk. `minor_words` count for
    nothing even inside a name, and free text ends before any of `never_in_names`.

    With `open_ranges`, a range limits what is listened for, but any typed number reaches the rules, which
    can say why it is wrong.
    """

    templates: tuple[Template, ...]
    filler: tuple[Words, ...]
    minor_words: frozenset[str]
    hedges: frozenset[str]
    key_words: frozenset[str]
    key_lists: frozenset[str]
    never_in_names: frozenset[str]
    open_ranges: bool


def phrase(text: str) -> Words:
    return Words(said_as(text), words_of(text))


def said_as(text: str) -> tuple[str, ...]:
    """The words that a recogniser listens for."""
    spelled = re.sub(r"\d+", lambda digits: f" {spoken(int(digits.group()))} ", text.casefold())
    return tuple(re.findall(r"[^\W\d_]+(?:'[^\W\d_]+)?", spelled))
