"""What each kind of free text may hold."""

from assistant.language.line import Line
from assistant.language.nodes import FreeText

_STRANGERS = ("person", "owner", "people", "capitals")
_ORDERS = ("add", "remove", "get", "bring", "give", "heal", "set", "roll", "end", "undo", "read", "take")
_NO_MERE_ACTION = ("minding", "leaving", "healing", "striving", "changing")


def may_be_free(line: Line, node: FreeText, start: int, at: int) -> bool:
    """Whether free text that began at `start` may go on over this word."""
    if node.kind == "verbatim":
        return True
    if line.words[at] in node.ends_at or (at > start and node.stops_at_a_pause and line.is_after_a_pause(at)):
        return False
    if node.slot == "quality" and line.word(at) in ("half", "all", "most", "rest", "more", "less"):
        return False
    if node.slot == "quality" and at - 1 in line.in_people and line.has(at, "verbs"):
        return False  # "Boris throws a knife"
    if node.kind in _STRANGERS:
        return _may_be_named(line, node.kind, start, at)
    if node.kind == "name":
        is_will = line.text_of(at, at + 1) == "Will" and (at > 0 or len(line.words) == 1)
        runs_on = _runs_on(line, node, start, at)
        runs_on |= node.list_name == "species" and at > start and (line.is_a_participle(at) or line.has(at, "places"))
        is_a_talent = node.slot in ("skill", "ability", "talent", "occupation")
        is_small = is_a_talent and line.has(at, "prepositions") and (at == start or line.word(at) == "from")
        return is_will or not (is_small or line.has(at, "never_in_names") or runs_on)
    if line.has(at, "joiners") or line.number_at(at) is not None:
        return False
    if node.kind == "reason" and line.word(start - 1) == "and":
        return False
    is_a_remark = line.word(start - 1) == "that" and line.is_after_a_pause(start - 1)
    if is_a_remark or (node.slot == "effect" and at == start and line.has(at, "prepositions")):
        return False
    if node.kind == "deed" and line.word(start) in ("get", "gets") and line.is_loaded(start + 1):
        return False  # "Wren gets minus one"
    if node.kind == "deed" and line.word(start).startswith("aim"):
        return False  # it is an attack or nothing
    if node.kind == "deed" and at == start and not line.has(at, "moving", "handling", "striving", "harming"):
        return False
    if node.kind == "action" and any(line.is_a_verb(at, each) for each in _NO_MERE_ACTION):
        return False
    if node.slot == "_" and (line.has(at, "times") or line.has(at, "hedges")):
        return False
    if node.list_name == "scenery" and at == start and line.word(at - 1) in ("you", "us", "them"):
        return line.has(at, "prepositions", "particles") and not line.is_loaded(at)
    is_a_clause = (
        line.has(at, "subjects")
        or line.words[at] in ("him", "them")
        or (line.has(at, "subordinators") and line.words[at] != "to")
    )
    return node.kind == "reason" or not (is_a_clause or line.is_loaded(at))


def end_of_a_note(line: Line, start: int) -> int:
    """Verbatim text takes the rest of the line, up to any order that follows: ", then remove Clark"."""
    size = len(line.words)
    thens = (at for at in range(start + 1, size) if line.word(at) == "then" and line.word(at + 1) in _ORDERS)
    return next(filter(line.is_after_a_pause, (at - (line.word(at - 1) == "and") for at in thens)), size)


def _runs_on(line: Line, node: FreeText, start: int, at: int) -> bool:
    """Whether a new name would swallow the next clause, or somebody's name inside a new kind of opponent."""
    if at == start or at not in line.people:
        return line.word(at) in ("but", "so")
    end, (name, *_) = line.people[at]
    return not name.islower() if node.slot == "kind" else line.has(end, "verbs")


def _may_be_named(line: Line, kind: str, start: int, at: int) -> bool:
    """Whether a new name that began at `start` may go on over this word: "Ida", but not "my brother" or "nobody".

    A `person` is two words at most, and an `owner` is one with its apostrophe: "Thorin's". `people` is a list, which
    may hold known names. In `capitals` each stranger must be written as a name, for wordings that talk uses as well.
    """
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
