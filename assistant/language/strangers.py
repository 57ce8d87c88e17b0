"""Which words may be the name of somebody new: "Ida", but not "my brother", "nobody" or "the kids".

A `person` is two words at most, and an `owner` is one with its apostrophe: "Thorin's". `people` is a list, which may
hold known names too. In `capitals` each stranger must be written as a name, for wordings that talk uses as well.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from assistant.language.line import Line

KINDS = ("person", "owner", "people", "capitals")


def may_be_named(line: "Line", kind: str, start: int, at: int) -> bool:
    """Whether a name that began at `start` may go on over this word."""
    written = line.text_of(at, at + 1)
    if kind in ("people", "capitals"):
        is_known = any(first <= at < end for first, (end, _) in line.people.items())
        if is_known or (at > start and line.words[at] in ("and", "then")):
            return True
    fits = {
        "person": at - start < 2 and not (at > start and line.is_after_a_pause(at)),
        "owner": at == start and written[-2:] in ("'s", "\u2019s"),
        "people": True,
        "capitals": not written[0].islower(),
    }[kind]
    is_common = line.words[at] in line.grammar.classes_of and not (written.istitle() and line.is_only_a_verb(at))
    return fits and not (is_common or line.is_loaded(at) or line.has(start - 1, "determiners"))
