"""What to make of a typed line that no template matches: other word endings, stray words, typos, a hint."""

import difflib
import itertools
import math
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache

from assistant.language.grammar import Grammar
from assistant.language.idioms import complements
from assistant.language.nodes import InOrder, Means, Name, Node, OneOf, Repeated, Words
from assistant.language.parser import Parse, parse
from assistant.language.tokens import tokenize, words_of
from assistant.language.vocabulary import Vocabulary

CAST = "who"
_MOST_STRAYS = 5
_MOST_CLAUSES = 3
_PREPOSITIONS = frozenset({"with", "using", "at", "against", "as", "for"})
_JOINERS = frozenset({"and", "then", "so"})
_OPENING_JOINERS = re.compile(r"^(?:(?:and|then|so)\b\W*)+", re.IGNORECASE)
_PRONOUN = re.compile(r"^(?:he|she|it|they|i)\b(?:['\u2019](?:s|re|ll|m))?", re.IGNORECASE)
_BEFORE_A_SUBJECT = frozenset({"the", "okay", "so", "now", "then", "right", "um", "and", "well", "this", "is"})
_HARMLESS_IN_STORY = frozenset({"not", "no", "had", "hang", "wait", "was", "week"})
_LONGEST_LINE = 30
_QUESTION_OPENERS = frozenset(
    {
        "is",
        "are",
        "was",
        "were",
        "does",
        "did",
        "do",
        "has",
        "can",
        "will",
        "what",
        "who",
        "how",
        "why",
        "when",
        "which",
    }
)


def loose_readings(text: str, vocabulary: Vocabulary, is_harmless: Callable[[Parse], bool]) -> list[Parse]:
    """Readings that pass over a few words, or an opening piece of story, that can't have changed the meaning."""
    known = known_words(vocabulary)
    text = _rewritten(text, {word: _with_known_ending(word, known) for word in words_of(text) if word not in known})
    if len(words_of(text)) > _LONGEST_LINE:
        return []
    found = [_with_strays(text, vocabulary)]
    for head, tail in itertools.islice(_clauses(text), _MOST_CLAUSES):
        if words_of(head)[0] in _PREPOSITIONS:  # "With two extra dice, Pearl bites Doug"
            found.append(parse(f"{tail}, {head}", vocabulary))
        if opening := parse(head, vocabulary):
            found.append(_both_say(opening, tail, vocabulary, is_harmless))
        elif _is_story(head, vocabulary):
            subject = _subject_of(head, vocabulary)
            with_subject = _with_strays(f"{subject} {_PRONOUN.sub('', tail)}", vocabulary) if subject else []
            readings = with_subject or _with_strays(tail, vocabulary)
            found.append([replace(reading, strays=reading.strays + 1) for reading in readings])
    return min(filter(None, found), key=lambda readings: readings[0].strays, default=[])


def _with_strays(text: str, vocabulary: Vocabulary) -> list[Parse]:
    words, grammar, loaded = words_of(text), vocabulary.grammar, _loaded_words(vocabulary)
    ignorable = {word for word in words if word not in loaded and not word.isdigit()} - grammar.hedges
    if re.search(r"\d (to|until) \d", " ".join(words)):  # a range, not two numbers
        ignorable -= {"to", "until"}
    # The fewer telling words a line has, the closer it must be: "help" alone is a thin thread to hang it on.
    strays = min(_MOST_STRAYS, 1 + sum(word not in ignorable for word in words))
    readings = parse(text, vocabulary, strays=strays, ignorable=ignorable)
    needed = complements(
        text, {word for said, _ in vocabulary.entries(CAST) for word in words_of(said)} - {"the", "of"}
    )
    if readings and needed & ignorable:  # a reading that drops one of those is fit only to answer a question
        literal = parse(text, vocabulary, strays=strays, ignorable=ignorable - needed)
        return literal or [replace(reading, strays=_MOST_STRAYS) for reading in readings]
    return readings


def _both_say(
    opening: list[Parse], tail: str, vocabulary: Vocabulary, is_harmless: Callable[[Parse], bool]
) -> list[Parse]:
    """One command said twice is that command. A second, different one is never dropped unless it is harmless."""
    closing = _with_strays(tail, vocabulary)
    if not closing:
        return [replace(reading, strays=_MOST_STRAYS) for reading in opening if is_harmless(reading)]
    is_repeated = (
        not closing[0].strays
        and closing[0].intent == opening[0].intent
        and all(opening[0].slots.get(slot) == value for slot, value in closing[0].slots.items())
    )
    return opening if is_repeated else closing if is_harmless(opening[0]) else []


def _clauses(text: str) -> Iterator[tuple[str, str]]:
    """Each way to cut the line in two at a comma or a joining word, the last cut first."""
    tokens = tokenize(text)
    for before, token in reversed(list(itertools.pairwise(tokens))):
        if before.word not in _JOINERS and (token.after_break or token.word in _JOINERS):
            yield text[: before.end], _OPENING_JOINERS.sub("", text[token.start :])


def _is_story(clause: str, vocabulary: Vocabulary) -> bool:
    grammar = vocabulary.grammar
    telling = grammar.key_words | (grammar.hedges - _HARMLESS_IN_STORY)
    if any(word.isdigit() or word in telling for word in words_of(clause)):
        return False
    is_a_name = words_of(clause)[-1:] == words_of(_subject_of(clause, vocabulary))[-1:]  # "Sharky and Pearl bite"
    return not is_a_name and not is_a_question(clause)


def _subject_of(clause: str, vocabulary: Vocabulary) -> str:
    words = tuple(itertools.dropwhile(lambda word: word in _BEFORE_A_SUBJECT, words_of(clause)))
    names = (said for said, _ in vocabulary.entries(CAST) if words[: len(words_of(said))] == words_of(said))
    return max(names, key=len, default="")


@lru_cache(maxsize=4)
def _loaded_words(vocabulary: Vocabulary) -> frozenset[str]:
    """The words that could change what a command means: key words, and names from the lists that matter now."""
    grammar = vocabulary.grammar
    asked_for = (template.node for template in vocabulary.templates if template.when)
    lists = grammar.key_lists.union(*map(_lists_in, asked_for))
    names = {word for name in lists for said, _ in vocabulary.entries(name) for word in words_of(said)}
    return grammar.key_words | (names - grammar.minor_words - {"the", "and"})


@lru_cache(maxsize=65536)
def _lists_in(node: Node) -> frozenset[str]:
    match node:
        case Name():
            return frozenset({node.list_name})
        case Means() | Repeated():
            return _lists_in(node.node)
        case InOrder(children) | OneOf(children):
            return frozenset().union(*map(_lists_in, children))
    return frozenset()


def opening_command(text: str, vocabulary: Vocabulary) -> str:
    """The longest opening clause that is a command by itself."""
    heads = (head for head, _ in itertools.islice(_clauses(text), _MOST_CLAUSES))
    return next((head for head in heads if len(words_of(head)) > 2 and parse(head, vocabulary)), "")


def is_a_question(text: str) -> bool:
    words = words_of(text)
    asks_a_favour = words[1:2] in (("you",), ("we",), ("i",)) and words[0] in ("can", "will")
    return bool(words) and words[0] in _QUESTION_OPENERS and not asks_a_favour


def without_typos(text: str, vocabulary: Vocabulary) -> str:
    known = known_words(vocabulary)
    unknown = [
        word for word in words_of(text)[:_LONGEST_LINE] if word not in known and len(word) > 3 and word.isalpha()
    ]
    nearest = {word: difflib.get_close_matches(word, known, 1, 0.78) for word in unknown[:3]}
    return _rewritten(text, {word: close[0] for word, close in nearest.items() if close})


def unknown_name(text: str, vocabulary: Vocabulary) -> str:
    """The word that keeps the line from being a command only because it is not in the cast."""
    known, entries = known_words(vocabulary), vocabulary.entries(CAST)
    unknown = [
        token for token in tokenize(text) if _with_known_ending(token.word, known) not in known and token.word.isalpha()
    ]
    tokens, names = (
        tokenize(text),
        {word for said, _ in entries for word in words_of(said)} - vocabulary.grammar.minor_words,
    )
    describing = {token for token, following in itertools.pairwise(tokens) if following.word in names - {"the"}}
    if not entries or not 0 < len(unknown) <= 2 or any(t in describing or t.word.endswith("ly") for t in unknown):
        return ""
    stand_in = _rewritten(text, {token.word: entries[0][0] for token in unknown})
    return text[unknown[0].start : unknown[0].end] if parse(stand_in, vocabulary) else ""


def nearest_example(text: str, vocabulary: Vocabulary) -> str:
    """The example of the templates that share the rarest words with the line."""
    words_by_example: dict[str, set[str]] = {}
    for template in vocabulary.templates:
        if template.example:
            words_by_example.setdefault(template.example, set()).update(_words_in(template.node))
    said = {word for word in words_of(text) if not word.isdigit()} - vocabulary.grammar.minor_words
    uses = Counter(word for words in words_by_example.values() for word in words & said)

    def closeness(example: str) -> float:
        shown = set(words_of(example))
        shared = words_by_example[example] & said
        return sum(math.log(len(words_by_example) / uses[word]) * (1 + (word in shown)) for word in shared)

    best = max(words_by_example, key=closeness, default="")
    return best if best and closeness(best) > math.log(len(words_by_example) / 4) else ""


@lru_cache(maxsize=4)
def known_words(vocabulary: Vocabulary) -> frozenset[str]:
    listed = (word for _, entries in vocabulary.lists for text, _ in entries for word in words_of(text))
    return _template_words(vocabulary.grammar).union(listed)


@lru_cache(maxsize=4)
def _template_words(grammar: Grammar) -> frozenset[str]:
    nodes = (*(template.node for template in grammar.templates), *grammar.filler)
    return grammar.hedges.union(grammar.minor_words, grammar.key_words, *map(_words_in, nodes))


@lru_cache(maxsize=65536)
def _words_in(node: Node) -> frozenset[str]:
    match node:
        case Words():
            return frozenset(node.tokens)
        case Means() | Repeated():
            return _words_in(node.node)
        case InOrder(children) | OneOf(children):
            return frozenset().union(*map(_words_in, children))
    return frozenset()


def _with_known_ending(word: str, known: frozenset[str]) -> str:
    """Turns "chomped" into "chomp", and "pearls" into "pearl"."""
    return next((stem for stem in _stems(word) if stem in known and len(stem) > 2), word)


def _stems(word: str) -> Iterator[str]:
    for ending in ("s", "es", "ed", "ing"):
        if word.endswith(ending):
            stem = word.removesuffix(ending)
            yield from (stem, stem + "e", stem[:-1] if stem[-1:] == stem[-2:-1] else stem)


def _rewritten(text: str, replacements: dict[str, str]) -> str:
    for token in reversed(tokenize(text)):
        if replacements.get(token.word, token.word) != token.word:
            text = text[: token.start] + replacements[token.word] + text[token.end :]
    return text
