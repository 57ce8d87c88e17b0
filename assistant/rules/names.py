"""Characters' names: what makes a good one, and the shorter ways that people say it."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import lru_cache

from assistant.rules.limits import MAX_CHARACTERS, MAX_NAME
from assistant.rules.refusal import Refusal
from assistant.rules.wording import ORDINALS, TENS, UNITS

_PLAIN_PUNCTUATION = str.maketrans("\u2018\u2019\u02bc\u05f3\u2010\u2011\u2013\u05be\u00b7\u30fb\u0f0b", "''''-------")
_JOINERS = "\u200c\u200d"
_SMALL_WORDS = frozenset({"the", "of", "and", "a", "an", "de", "von", "van"})
_NUMBERS = frozenset({*UNITS, *TENS, "hundred", "thousand"})
_RESERVED = frozenset({
    "undo", "redo", "cancel", "never mind", "stop", "quit", "exit", "help", "repeat", "again", "why", "back", "go back",
    "yes", "yeah", "yep", "no", "nope", "ok", "okay", "done", "none", "neither", "tablehand",
    "everyone", "everybody", "all", "both", "party", "nobody", "no one", "someone", "somebody", "anyone", "anybody",
    "i", "me", "you", "him", "her", "it", "we", "us", "they", "them",
})  # fmt: skip
"""What may be said in any game just where a name may: a way out of a question, an answer, or a word for people."""


def tidy(text: str, what: str = "name") -> str:
    """One line of letters in any script, digits, spaces, hyphens and apostrophes."""
    text = " ".join(unicodedata.normalize("NFC", text).split()).strip(" .")
    if not text:
        raise Refusal(f"The {what} is missing.")
    if len(text) > MAX_NAME:
        raise Refusal(f"A {what} has at most {MAX_NAME} letters.")
    if not (text[0].isalpha() and re.fullmatch(r"[\w .'-]+", lettered(folded(text)))):
        raise Refusal(
            f"A {what} starts with a letter, and has only letters, digits, spaces and hyphens, unlike {text!r}."
        )
    return text


def folded(name: str) -> str:
    """The same however its capitals, apostrophes and hyphens were typed."""
    return name.casefold().translate(_PLAIN_PUNCTUATION)


def lettered(text: str) -> str:
    """For a pattern to search: `\\w` misses vowel signs and joiners, as in Hindi or Thai, so each becomes a letter."""
    if text.isascii():
        return text
    return "".join("a" if unicodedata.category(each)[0] == "M" or each in _JOINERS else each for each in text)


def words_in(text: str) -> list[str]:
    text = folded(text)
    return [text[word.start() : word.end()] for word in re.finditer(r"[^\W\d_]+(?:'[^\W\d_]+)?", lettered(text))]


@lru_cache(maxsize=4096)
def is_reserved(name: str) -> bool:
    """Whether saying the name would already mean something else, in every game."""
    words = [word for word in re.split("[ .-]+", folded(name)) if word not in _SMALL_WORDS]
    return " ".join(words) in _RESERVED or _NUMBERS.issuperset(words)


def check_not_a_command(name: str, is_command: Callable[[str], bool] = is_reserved) -> None:
    """The dialogue passes its own `is_command`, since it knows the sentences of the game in play."""
    if is_command(name):
        raise Refusal(f"{name} already means something to me, so it can't be a name. Choose another, or add a word.")


def written_name(text: str, taken: Collection[str]) -> str:
    """A name as a file gives it. One that is reserved still loads, and `spoken_names` keeps it apart."""
    name = tidy(text)
    if name.islower():
        name = " ".join(word if word in _SMALL_WORDS else word.capitalize() for word in name.split())
    if all(word in _SMALL_WORDS for word in name.casefold().split()):
        raise Refusal(f"I can't use {name} as a name.")
    if other := namesake(name, taken):
        raise Refusal(f"The name {other} is taken. Choose another.")
    check_room(len(taken) + 1)
    return name


def new_name(text: str, taken: Collection[str]) -> str:
    name = written_name(text, taken)
    check_not_a_command(name)
    return name


def namesake(name: str, among: Iterable[str]) -> str:
    wanted = folded(name)
    return next((other for other in among if folded(other) == wanted), "")


def check_room(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        raise Refusal(f"A campaign holds at most {MAX_CHARACTERS} characters. Remove some first.")


def spoken_name(name: str) -> str:
    """A file or an old campaign may hold a fish called Undo, and "undo" must never mean her."""
    return f"character {name}" if is_reserved(name) else name


def spoken_names(aliases: Mapping[str, Iterable[str]]) -> list[tuple[str, str]]:
    """Each name, its aliases and its single words. Somebody's whole name never means anybody else."""
    whole = set(map(folded, aliases))
    names = []
    for name, others in aliases.items():
        words = folded(name).split()
        parts = [] if words[-1].isdigit() else [word for word in words if word not in ORDINALS and word[0].isalpha()]
        short = [alias for alias in dict.fromkeys([*map(folded, others), *parts]) if alias not in whole]
        names += [(spoken_name(name), name), *((alias, name) for alias in short if not is_reserved(alias))]
    return names


def is_plural(name: str) -> bool:
    """Groups go by lower-case plurals ("orcs"), or by titles that end like a people's name ("Border Ruffians")."""
    *title, last = name.split()
    if last in ("people", "fish", "men"):
        return True
    is_a_people = bool(title) and last.endswith(("ians", "ites", "lings"))
    return last.endswith("s") and not last.endswith(("ss", "us", "is")) and (last.islower() or is_a_people)


def does(name: str, verb: str) -> str:
    """The name with its verb in agreement: "Boris takes", "orcs take"."""
    if is_plural(name):
        return f"{name} {'are' if verb == 'be' else verb}"
    irregular = {"be": "is", "have": "has", "go": "goes", "do": "does", "miss": "misses", "try": "tries"}
    return f"{name} {irregular.get(verb, verb + 's')}"


def possessive(name: str) -> str:
    return f"{name}'" if is_plural(name) and name.endswith("s") else f"{name}'s"


def possessives(names: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    """A list of spoken names, as they sound in "Pearl's Swim"."""
    return [(said if said[-1].isdigit() or is_plural(said) else f"{said}'s", name) for said, name in names]
