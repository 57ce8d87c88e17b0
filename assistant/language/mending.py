"""Other ways to take the words of a line that was not understood, and the example nearest to it."""

import difflib
import math
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from assistant.language.grammar import Template
from assistant.language.shapes import words_in
from assistant.language.tokens import tokenize, words_of
from assistant.language.verbs import forms, present_of
from assistant.language.vocabulary import Entries, Vocabulary

_REGRET = re.compile(
    r"^(?:\W*(?:no|oh|sorry|oops|whoops|wait|actually|i forgot(?: that)?"
    r"|hmm+|wrong (?:one|\w+(?=,))|hang on|hold on|i meant?|my (?:bad|mistake))\b)+\W*",
    re.I,
)
_CLEFT = re.compile(r"^(?:it|that) (?:was|is|should be|should have been) (.+?) (?:who |that |(?=\w+ing\b))", re.I)
_INTENDED = re.compile(
    r"\b(?:(?:was|were)(?: (?:meant|supposed|going) to(?: be)?)?|meant to|wanted to"
    r"|(?:should|would) (?:each |all )?(?:have|be)|would)\s"
    r"|(?<=\w)['\u2019]d(?: have)?(?=\s)",
    re.I,
)
_IS = re.compile(
    r"\b([^\W\d_]+)['\u2019]s(?= (?:an?|not|dead|lunch|down|gone|hurt|on|at|in|out|up|got|playing"
    r"|back (?:to|up|in|on))\b)"
    r"|^([^\W\d_]+)['\u2019]s(?= back\W*$)"
)
_PLAYS = re.compile(r"\b([A-Z]\w+)['\u2019]s (?=(\w+)(?:[,.]|$| and))")
_ITS = re.compile(
    r"\b(it)s(?= (?:an?|not|still|hard|easy|tricky|in|on|at|stuck|standing|going|dead|down)\b)"
    r"|\b(whichever(?: one)?|which one)['\u2019]?s\b(?! (?:are|were|have|has|did|do|can|remain|lie)\b)",
    re.I,
)
_CAUSE = re.compile(r"['\u2019]cause\b|\bcause(?= (?:s?he|it|they|that|i|we|you)(?:s|\b))", re.I)
_OVER_AND_OVER = re.compile(r"\b(again|over) and \1\b", re.I)
_PERFECT = re.compile(r"\bha(?:s|ve) (?:just )?(?=(?:earns|learns|gains|finds|loses|takes)\b)", re.I)
_REMAINS = re.compile(r"\b(?:is|are|hits?|levels?|health|ones?) left\b", re.I)
_MOST_TYPOS = 3
_SMALL_WORDS = (
    "qualifiers", "times", "hedges", "negations", "joiners", "determiners", "subjects", "objects", "subordinators",
    "auxiliaries", "question_words", "asking", "prepositions", "interjections", "minor", "adverbs", "adjectives",
)  # fmt: skip


@lru_cache(maxsize=4)
def known_words(vocabulary: Vocabulary) -> frozenset[str]:
    return vocabulary.grammar.known.union(*(_words_on(entries) for _, entries in vocabulary.lists))


@lru_cache(maxsize=64)
def _words_on(entries: Entries) -> frozenset[str]:
    return frozenset(word for text, _ in entries for word in words_of(text))


def with_known_endings(text: str, vocabulary: Vocabulary) -> str:
    """Turns "pearls" into "pearl", and "Doug's dead" into "Doug is dead".

    That can't change a meaning, as a change of tense or of letters can.
    """
    known = known_words(vocabulary)
    names = {word for said, _ in vocabulary.entries("who") for word in words_of(said)}
    text = _OVER_AND_OVER.sub("repeatedly", _CAUSE.sub("because", text))
    text = _ITS.sub(lambda found: f"{found[1] or found[2]} is", text)

    def spelled_out(found: re.Match[str]) -> str:
        name, following = found[1] or found[2], found.string[found.end() :].split()[0]
        is_a_name = words_of(name)[-1] in names or (following == "playing" and _is_strange(name.casefold(), vocabulary))
        return f"{name} {'has' if following == 'got' else 'is'}" if is_a_name else found[0]

    def who_plays(found: re.Match[str]) -> str:
        is_a_player = _is_strange(found[1].casefold(), vocabulary) and found[2].casefold() in players
        return f"{found[1]} is " if is_a_player else found[0]

    players = {said.casefold() for said, _ in vocabulary.entries("player")}
    text = _PLAYS.sub(who_plays, _IS.sub(spelled_out, text))
    return _rewritten(
        text, lambda word: word[:-1] if word not in known and word[-1] == "s" and word[:-1] in names else word
    )


def in_the_present(text: str, vocabulary: Vocabulary) -> str:
    known = known_words(vocabulary)

    def present(word: str) -> str:
        verbs = (verb for verb in (present_of(word), *_stems(word)) if verb and forms(verb)[1] in known)
        return next((forms(verb)[1] for verb in verbs), word)

    present_tense = _rewritten(text, lambda word: word if word == "left" and _REMAINS.search(text) else present(word))
    return _PERFECT.sub("", present_tense) if present_tense != text else text


def as_it_should_be(text: str, vocabulary: Vocabulary) -> str:
    """A correction told in the past, as a command: "no, it was Doug who bit her" is "Doug bites her"."""
    text = _REGRET.sub("", text)
    text = _CLEFT.sub(r"\1 ", text)
    return in_the_present(_INTENDED.sub("", text), vocabulary)


def without_typos(text: str, vocabulary: Vocabulary) -> str:
    known = known_words(vocabulary)
    unknown = [word for word in words_of(text) if _is_strange(word, vocabulary) and len(word) > 3]
    nearest = {}
    for word in unknown if len(unknown) <= _MOST_TYPOS else ():
        alike = [each for each in known if abs(len(each) - len(word)) < 3 and word[0] in each[:2]]
        alike = [each for each in alike if each not in (word + "ly", word + "s")]
        swapped = [each for each in alike if sorted(each) == sorted(word) and each[0] == word[0]]
        nearest[word] = next(iter(difflib.get_close_matches(word, alike, 1, 0.78) or sorted(swapped)), word)
    return _rewritten(text, lambda word: nearest.get(word, word))


def with_a_known_name(text: str, vocabulary: Vocabulary) -> tuple[str, str]:
    """The line's one unknown word or name, and the line with somebody in the cast in its place."""
    cast, tokens = vocabulary.entries("who"), tokenize(text)
    is_new = (token.word not in known_words(vocabulary) and text[token.start].isupper() for token in tokens)
    places = [at for at, is_a_name in enumerate(is_new) if is_a_name or _is_strange(tokens[at].word, vocabulary)]
    if not cast or not places or places[-1] - places[0] > 1:
        return "", text
    start, end = tokens[places[0]].start, tokens[places[-1]].end
    return text[start:end], text[:start] + cast[0][0] + text[end:]


def nearest_example(text: str, templates: Iterable[Template], vocabulary: Vocabulary) -> str:
    """The example of the templates that share the rarest telling words with the line, if any is near."""
    words_by_example: dict[str, set[str]] = {}
    templates = [template for template in templates if template.is_heard or template.example]
    firsts = {template.intent: template.example for template in reversed(templates) if template.example}
    for template in templates:
        if example := template.example or firsts.get(template.intent):
            words_by_example.setdefault(example, set()).update(words_in(template.node))
    grammar = vocabulary.grammar
    small = map(grammar.words, _SMALL_WORDS)
    said = {word for word in words_of(text) if not word.isdigit()}.difference(
        *small, *(f.tokens for f in grammar.filler)
    )
    uses = Counter(word for words in words_by_example.values() for word in words & said)

    def closeness(example: str) -> float:
        shown, shared = set(words_of(example)), words_by_example[example] & said
        return sum(math.log(len(words_by_example) / uses[word]) * (1 + (word in shown)) for word in shared)

    best = max(words_by_example, key=closeness, default="")
    return best if best and closeness(best) > math.log(len(words_by_example) / 4) else ""


def has_strange_words(text: str, vocabulary: Vocabulary) -> bool:
    return any(_is_strange(word, vocabulary) for word in words_of(text))


def _is_strange(word: str, vocabulary: Vocabulary) -> bool:
    return word.isalpha() and word not in known_words(vocabulary) and word not in vocabulary.grammar.classes_of


def _stems(word: str) -> Iterator[str]:
    if word.endswith("ed") and len(word) > 4:
        yield from (word[:-1], word[:-2], word[:-3])


def _rewritten(text: str, rewrite: Callable[[str], str]) -> str:
    for token in reversed(tokenize(text)):
        if (word := rewrite(token.word)) != token.word:
            text = text[: token.start] + word + text[token.end :]
    return text
