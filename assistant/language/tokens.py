"""Turns typed or recognised text, and the templates' own words, into comparable tokens."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from assistant.rules.names import lettered
from assistant.rules.wording import ORDINALS, TENS, UNITS

_PIECE = re.compile(r"\d{1,2}(?:,\d{3})+(?!\d)|\d+|[^\W\d_]+(?:'[^\W\d_]+)?|[-+&,;:.!?]")
_BREAKS = frozenset(",;:.!?")
_LOOKALIKES = str.maketrans("\u2018\u2019\u02bc\u2212\u2013\u2014", "'''--,")
_NUMBER_WORDS = {word: value for value, word in enumerate(UNITS)} | {
    word: value * 10 for value, word in enumerate(TENS) if word
}
_NUMBER_NEXT = re.compile(rf" *(?:\d|(?:{'|'.join(_NUMBER_WORDS)})\b)", re.I)
_SUFFIXES = {"ll": "will", "re": "are", "ve": "have", "d": "would", "m": "am"}
_TAKES_IS = frozenset(
    {"what", "who", "how", "where", "when", "that", "it", "there", "here", "he", "she", "whoever", "nobody"}
)
_SPELLINGS = {
    "+": "plus", "&": "and", "can't": "can not", "cannot": "can not", "won't": "will not",
    "let's": "let us", "lets": "let us", "whats": "what is", "hows": "how is", "whos": "who is",
    "wheres": "where is", "theres": "there is", "thats": "that is", "dont": "do not",
    "doesnt": "does not", "didnt": "did not", "isnt": "is not", "ok": "okay", "vs": "versus",
    "gonna": "going to", "wanna": "want to", "gimme": "give me", "nevermind": "never mind",
    "armour": "armor", "armoured": "armored", "pls": "please", "negative": "minus", "im": "i am", "ill": "i will",
    "hes": "he is", "shes": "she is", "theyre": "they are", "wont": "will not", "cant": "can not", "ive": "i have",
    "till": "until", "til": "until", "defense": "defence", "favour": "favor", "arent": "are not", "em": "them",
    "shouldnt": "should not", "wasnt": "was not", "cuz": "because", "cos": "because", "youre": "you are", "nah": "no",
    "ur": "you are", "u": "you", "r": "are", "nvm": "never mind",
    "sry": "sorry", "dm": "gm", "hasnt": "has not", "havent": "have not", "theyve": "they have",
    "weve": "we have", "youve": "you have", "couldnt": "could not", "wouldnt": "would not", "werent": "were not",
}  # fmt: skip
_DRAWN_OUT = re.compile(r"([aeouhlmrsy])\1{2,}$")
"""As in "nooo" and "yesss"."""
_MAX_DIGITS = 12


@dataclass(frozen=True, slots=True)
class Token:
    """Numbers are digits here however they were written. `start` and `end` index the text as given."""

    word: str
    start: int
    end: int
    after_break: bool = False


def tokenize(text: str) -> list[Token]:
    return _join_numbers(_plain_words(text.translate(_LOOKALIKES)))


@lru_cache(maxsize=16384)
def words_of(phrase: str) -> tuple[str, ...]:
    return tuple(token.word for token in tokenize(phrase))


def _plain_words(text: str) -> list[Token]:
    tokens: list[Token] = []
    after_break = False
    for match in _PIECE.finditer(lettered(text)):
        start, end = match.span()
        piece = text[start:end]
        if piece in _BREAKS:
            # "2.5" must not pass for a two and a five.
            if piece == "." and text[start - 1 : start].isdigit() and text[end : end + 1].isdigit():
                tokens.append(Token("point", start, end))
            after_break = True
            continue
        if piece in ("st", "nd", "rd", "th") and tokens and tokens[-1].end == start:
            number = tokens[-1]
            if number.word.isdigit() and 0 < int(number.word) < len(ORDINALS):
                tokens[-1] = Token(ORDINALS[int(number.word)], number.start, end, number.after_break)
                continue
        for word in _dash(text, end, tokens) if piece == "-" else _expand(piece):
            is_a_sign = piece.casefold() != "minus" or _NUMBER_NEXT.match(text, end)  # not Fate's "plus, minus"
            if word == "minus" and is_a_sign and tokens and tokens[-1].word == "plus":  # "plus negative five"
                after_break = tokens.pop().after_break
            tokens.append(Token(word, start, end, after_break))
            after_break = False
    return tokens


def _dash(text: str, end: int, before: list[Token]) -> list[str]:
    """A dash is "minus" in "4d6 - 2" and "-1", "to" in the score "22-15", and a space in "fire-bolt"."""
    follows_dice = len(before) >= 2 and before[-2].word == "d" and before[-1].word.isdigit()
    if follows_dice and text[end:].lstrip()[:1].isdigit():
        return ["minus"]
    if not text[end : end + 1].isdigit():
        return []
    if before and before[-1].end == end - 1 and before[-1].word != "plus":
        return ["to"] if before[-1].word.isdigit() else []
    return ["minus"]


def _expand(piece: str) -> list[str]:
    if (digits := piece.replace(",", "")).isdecimal():  # "1,500"
        return [str(int(digits[:_MAX_DIGITS]))]
    word = piece.casefold()
    if not word.isascii():
        word = "".join(c for c in unicodedata.normalize("NFKD", word) if not unicodedata.combining(c))
        word = "".join(filter(lambda c: not c.isdigit(), word)) or "number"
    word = _DRAWN_OUT.sub(r"\1", word)
    if word in _SPELLINGS:
        return _SPELLINGS[word].split()
    if word.endswith("n't"):
        return [word[:-3], "not"]
    stem, _, suffix = word.partition("'")
    if suffix == "s":
        return [stem, "is"] if stem in _TAKES_IS else [stem]
    return [stem, _SUFFIXES[suffix]] if suffix in _SUFFIXES else [word]


def _join_numbers(tokens: list[Token]) -> list[Token]:
    joined: list[Token] = []
    index = 0
    while index < len(tokens):
        value, length = _number_at(tokens, index)
        first, last = tokens[index], tokens[index + max(length, 1) - 1]
        joined.append(Token(str(value), first.start, last.end, first.after_break) if length else first)
        index += max(length, 1)
    return joined


def _number_at(tokens: list[Token], index: int) -> tuple[int, int]:
    """The number spelled out from here and how many words it takes, or a length of 0."""
    words = [tokens[index].word]
    for token in tokens[index + 1 : index + 5]:
        if token.after_break:
            break
        words.append(token.word)
    words += [""] * 5
    count = 1 if words[0] == "a" else _NUMBER_WORDS.get(words[0], 0)
    if count and words[1] in ("hundred", "thousand", "million"):
        base = count * {"hundred": 100, "thousand": 1000, "million": 10**6}[words[1]]
        gap = 3 if words[2] == "and" else 2
        is_in_hundreds = words[1] != "hundred" and words[gap + 1] == "hundred"  # "two thousand five hundred"
        rest, length = _number_at(tokens, index + gap) if is_in_hundreds else _below_hundred(words[gap:])
        return (base + rest, gap + length) if length else (base, 2)
    return _below_hundred(words)


def _below_hundred(words: list[str]) -> tuple[int, int]:
    if words[0] not in _NUMBER_WORDS:
        return 0, 0
    value, unit = _NUMBER_WORDS[words[0]], _NUMBER_WORDS.get(words[1], 0)
    return (value + unit, 2) if value >= 20 and 0 < unit < 10 else (value, 1)
