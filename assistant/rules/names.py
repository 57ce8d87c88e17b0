"""Characters' names: what makes a good one, and the shorter ways that people say it."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping

from assistant.rules.limits import MAX_CHARACTERS, MAX_NAME
from assistant.rules.refusal import Refusal

_SMALL_WORDS = frozenset({"the", "of", "and", "a", "an", "de", "von", "van"})
_NAME = re.compile(r"[^\W\d_][\w .'\u2019-]*")


def tidy(text: str, what: str = "name") -> str:
    """One line of letters, digits, spaces, hyphens and apostrophes."""
    text = " ".join(unicodedata.normalize("NFC", text).split()).strip(" .")
    if not text:
        raise Refusal(f"The {what} is missing.")
    if len(text) > MAX_NAME:
        raise Refusal(f"A {what} has at most {MAX_NAME} letters.")
    if not _NAME.fullmatch(text):
        raise Refusal(f"A {what} starts with a letter, and has only letters, digits, spaces and hyphens.")
    return text


def new_name(text: str, taken: Collection[str]) -> str:
    name = tidy(text)
    if name.islower():
        name = " ".join(word if word in _SMALL_WORDS else word.capitalize() for word in name.split())
    if all(word in _SMALL_WORDS for word in name.casefold().split()):
        raise Refusal(f"I can't use {name} as a name.")
    for other in taken:
        if other.casefold() == name.casefold():
            raise Refusal(f"The name {other} is taken. Choose another.")
    check_room(len(taken) + 1)
    return name


def check_room(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        raise Refusal(f"A campaign holds at most {MAX_CHARACTERS} characters. Remove some first.")


def spoken_names(aliases: Mapping[str, Iterable[str]]) -> list[tuple[str, str]]:
    """Each name, its aliases and its single words. Somebody's whole name never means anybody else."""
    whole = {name.casefold() for name in aliases}
    names = []
    for name, others in aliases.items():
        words = name.casefold().split()
        parts = [] if words[-1].isdigit() else [word for word in words if word not in _SMALL_WORDS]
        short = dict.fromkeys([*map(str.casefold, others), *parts])
        names += [(name, name), *((alias, name) for alias in short if alias not in whole)]
    return names


def is_plural(name: str) -> bool:
    """Groups go by lower-case plurals ("orcs") or titles such as "Border Ruffians"."""
    last = name.split()[-1]
    if last in ("people", "fish", "men"):
        return True
    return last.endswith("s") and not last.endswith(("ss", "us", "is")) and (last.islower() or last == "Ruffians")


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
