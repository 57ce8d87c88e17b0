"""The words that can come next in a command."""

from functools import cache

from assistant.language.grammar import said_as
from assistant.language.nodes import Dice, FreeText, InOrder, Means, Name, Node, Number, OneOf, Rare, Repeated, Words
from assistant.language.vocabulary import Vocabulary


def next_words(text: str, vocabulary: Vocabulary) -> list[str]:
    typed, following = said_as(text), set[str]()

    def past(phrases: list[tuple[str, ...]], start: int) -> frozenset[int]:
        rest = typed[start:]
        following.update(words[len(rest)] for words in phrases if len(words) > len(rest) and words[: len(rest)] == rest)
        return frozenset(start + len(words) for words in phrases if rest[: len(words)] == words)

    @cache
    def ends(node: Node, start: int) -> frozenset[int]:
        match node:
            case Words():
                return past([node.said], start)
            case Means() | Repeated() | Dice():
                return ends(node.node, start)
            case Rare():
                return frozenset()
            case OneOf():
                return frozenset().union(*(ends(option, start) for option in node.options))
            case InOrder():
                places = frozenset({start})
                for part in node.parts:
                    places = frozenset().union(*(ends(part, place) for place in places))
                return places
            case Number():
                return past([said_as(str(value)) for value in node.values[:100]], start)
            case Name() | FreeText():
                return past([said_as(said) for said, _ in vocabulary.entries(node.list_name)], start)

    for template in vocabulary.templates:
        if template.is_heard:
            ends(template.node, 0)
    return sorted(following)
