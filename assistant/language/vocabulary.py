"""Everything that can be said at one moment."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache

from assistant.language.grammar import Entries, Grammar, Template

__all__ = ["Entries", "Vocabulary", "frozen_lists"]


@dataclass(frozen=True)
class Vocabulary:
    """The templates, the play-time lists and the situations. Hashable, so that work on it can be cached.

    With `answers_only`, just the templates written for one of the situations apply. `in_play` names those
    who are likelier to be spoken of than the rest of the book.
    The entries in `secrets` may be said to the box, but it must never offer or mention them.
    """

    grammar: Grammar
    lists: tuple[tuple[str, Entries], ...] = ()
    situations: frozenset[str] = frozenset()
    answers_only: bool = False
    in_play: frozenset[str] = frozenset()
    secrets: frozenset[tuple[str, object]] = field(default=frozenset(), compare=False)

    @property
    def templates(self) -> tuple[Template, ...]:
        return _templates_in(self.grammar, self.situations, self.answers_only)

    def without_secrets(self) -> "Vocabulary":
        lists = {name: [each for each in entries if each not in self.secrets] for name, entries in self.lists}
        return replace(self, lists=frozen_lists(lists), secrets=frozenset())

    def entries(self, list_name: str) -> Entries:
        return next((entries for name, entries in self.lists if name == list_name), ())


@lru_cache(maxsize=32)
def _templates_in(grammar: Grammar, situations: frozenset[str], answers_only: bool) -> tuple[Template, ...]:
    return tuple(
        each for each in grammar.templates if not each.when.isdisjoint(situations) or not (each.when or answers_only)
    )


def frozen_lists(lists: Mapping[str, Iterable[tuple[str, object]]]) -> tuple[tuple[str, Entries], ...]:
    return tuple((name, tuple(entries)) for name, entries in lists.items())
