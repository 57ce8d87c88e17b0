"""Which words of a line decide what its verb means.

"Mira rolls her eyes" and "Mira dies laughing" are commands with a word or two left over, and so is "Sharky bites poor
Flounder on the tail". The difference is grammar: an adjective, an adverb or a trailing phrase can go, but not the word
that completes the verb.
"""

from collections.abc import Container

from assistant.language.tokens import Token, tokenize

_PREPOSITIONS = frozenset({
    "across", "against", "along", "around", "as", "at", "behind", "by", "during", "for", "from", "in", "into", "like",
    "near", "of", "on", "onto", "out", "over", "past", "through", "to", "toward", "towards", "under", "using", "with",
})  # fmt: skip
_JOINERS = frozenset({"and", "then", "so"})
_ADVERBS = frozenset({
    "again", "away", "fast", "first", "forward", "hard", "headlong", "here", "next", "overnight", "quick", "straight",
    "there", "today", "together", "tonight",
})  # fmt: skip
_PRONOUNS = frozenset({"him", "her", "it", "them"})
_COPULAS = frozenset({"is", "are"})
_OPENERS = frozenset({"the", "a", "an", "okay", "so", "now", "then", "and", "well", "right", "oh", "um"})


def complements(text: str, names: Container[str]) -> set[str]:
    """The last word of each phrase that completes the verb, in a line that opens with one of the `names`' words."""
    found: set[str] = set()
    predicate = _predicate(tokenize(text), names)
    is_a_state = bool(predicate) and predicate[0].word in _COPULAS  # "is down for that"
    has_object = False
    for token, following in zip(predicate, [*predicate[1:], None], strict=False):
        word = token.word
        if word in _PREPOSITIONS and following and (has_object or not (is_a_state or word == "of")):
            break
        has_object = has_object or word in names or word.isdigit()
        ends_a_phrase = following is None or following.word in _PREPOSITIONS or _is_an_adverb(following.word)
        is_a_particle = has_object and word in ("up", "down")  # "gobbles Flounder up"
        if ends_a_phrase and not (_is_an_adverb(word) or word in _PRONOUNS or is_a_particle):
            found.add(word)
    return found


def _predicate(tokens: list[Token], names: Container[str]) -> list[Token]:
    """What follows the subject, up to the end of its clause. Nothing, if the line has no subject."""
    start = next((at for at, token in enumerate(tokens) if token.word not in _OPENERS), 0)
    verb = next((at for at in range(start, len(tokens)) if tokens[at].word not in names), start)
    if verb == start:
        return []
    ends = (at for at in range(verb, len(tokens)) if tokens[at].after_break or tokens[at].word in _JOINERS)
    return tokens[verb : next(ends, len(tokens))]


def _is_an_adverb(word: str) -> bool:
    return word in _ADVERBS or word.endswith("ly")
