"""What a template's shape tells without matching it. A number counts as the word "#", and a list's name as "{list}"."""

from functools import lru_cache

from assistant.language.nodes import Dice, FreeText, InOrder, Means, Name, Node, Number, OneOf, Rare, Repeated, Words

NUMBER, ANYTHING, NOTHING = "#", "*", ""
_remembered = lru_cache(maxsize=65536)


def token_for(list_name: str) -> str:
    return f"{{{list_name}}}"


@_remembered
def words_in(node: Node) -> frozenset[str]:
    match node:
        case Words():
            return frozenset(node.tokens)
        case Means() | Repeated() | Rare() | Dice():
            return words_in(node.node)
        case InOrder(children) | OneOf(children):
            return frozenset().union(*map(words_in, children))
    return openers(node)


def values_in(node: Node, slot: str) -> list[object]:
    """The fixed values that can be put in the slot."""
    match node:
        case Means() if node.slot == slot:
            return [node.value]
        case InOrder(children) | OneOf(children):
            return [value for child in children for value in values_in(child, slot)]
    return []


@_remembered
def openers(node: Node) -> frozenset[str]:
    """The words that can begin a match, with NOTHING if it can be empty."""
    match node:
        case Words():
            return frozenset(node.tokens[:1] or [NOTHING])
        case Means() | Repeated() | Rare():
            return openers(node.node)
        case OneOf():
            return frozenset().union(*map(openers, node.options))
        case InOrder():
            words: frozenset[str] = frozenset()
            for part in node.parts:
                words |= openers(part) - {NOTHING}
                if NOTHING not in openers(part):
                    return words
            return words | {NOTHING}
        case Number():
            return frozenset({NUMBER})
        case Name():
            return frozenset({token_for(node.list_name)})
        case FreeText() | Dice():
            return frozenset({ANYTHING})


@_remembered
def needs(node: Node) -> tuple[frozenset[str], ...]:
    """Sets of words. Any match has a word from each, in this order."""
    match node:
        case Words():
            return tuple(frozenset({word}) for word in node.tokens)
        case Means() | Repeated() | Rare():
            return needs(node.node)
        case InOrder():
            return tuple(words for part in node.parts for words in needs(part))
        case OneOf():
            each = [needs(option) for option in node.options]
            return (frozenset().union(*(max(sets, key=_rarity) for sets in each)),) if all(each) else ()
    return (openers(node),)


def _rarity(words: frozenset[str]) -> int:
    """Long words are rare ones, but nearly every line has somebody's name."""
    return min(0 if word.startswith("{") else len(word) for word in words)
