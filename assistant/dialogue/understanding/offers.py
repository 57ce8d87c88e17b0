"""What is left of a line that has unused words: whether it is worth offering, and in what words."""

import itertools
from collections.abc import Sequence

from assistant.dialogue.table import Table
from assistant.dialogue.understanding import referents
from assistant.dialogue.understanding.accounting import Stretch
from assistant.dialogue.understanding.drafts import Draft
from assistant.language import color
from assistant.language.clauses import Clause
from assistant.language.line import Line
from assistant.language.parser import FRAGMENTS
from assistant.rules.wording import listed


def is_most_of(line: Line, draft: Draft) -> bool:
    """A few words that happen to be a command, in a sentence about something else, are not one."""
    if any(
        end - start > 2 and line.is_a_sentence(start, len(line.words) if start else end) for start, end in draft.used
    ):
        return True
    unused = {at for stretch in draft.unused for at in range(*stretch)}
    used = [at for stretch in draft.used for at in range(*stretch) if at not in unused and not line.filler[at]]
    if sum(start < at < end for at in unused for start, end in draft.used) > 1 and len(used) < 2 * len(unused) + 2:
        return False
    has_a_name = any(at in line.people for at in used)
    if (
        not has_a_name
        and any(start <= at < end for at in unused for start, end in draft.used)
        and (len(unused) > 1 or len(used) < 3)
    ):
        return False
    is_whole = all(line.is_an_edge(start) and line.is_an_edge(end) for start, end in draft.used)
    return len(used) >= len(unused) + (len(used) < 2 and not is_whole) or (len(used) > 2 and (has_a_name or is_whole))


def makes_sense(line: Line, draft: Draft) -> bool:
    """A command that has lost its verb or its subject is no move to offer: "Then she again"."""
    holes = (at for stretch in draft.unused for at in range(*stretch))
    inner = [at for at in holes if any(start < at < end - 1 for start, end in draft.used)]
    if all(not clause.parses or clause.parses[0].intent in FRAGMENTS for _, clause in draft.commands):
        return False  # the echo would not say which move it leans on
    if any(_is_only_a_name(line, draft, clause) for _, clause in draft.commands):
        return False  # the echo would not say what is done
    if any(line.word(start).isdigit() and start - 1 in line.in_people for start, _ in draft.unused):
        return False  # without its number, "ruffian one" would be another ruffian
    edges = {at for stretch in draft.unused for at in stretch if not line.is_an_edge(at)}
    is_torn = any(own.start in edges or (own.end in edges and own.end - own.start < 2) for _, own in draft.commands[1:])
    if draft.commands[1:] and (inner or is_torn):
        return False  # nobody could tell from the echo where one move ends
    if any(line.word(at) in ("is", "are") for at in inner):
        return False  # "the troll is old, five hits" does nothing to it
    if any(line.is_a_noun(at) and line.has(at + 1, "auxiliaries") for at in inner):
        return False  # "my business is lunch"
    return not any(line.is_only_a_verb(at) and not line.is_a_noun(at) for at in inner)


def _is_only_a_name(line: Line, draft: Draft, clause: Clause) -> bool:
    lost = {at for stretch in draft.unused for at in range(*stretch)}
    kept = [at for at in range(clause.start, clause.end) if at not in lost and not line.filler[at]]
    is_a_name = all(at in line.in_people or line.has(at, "subjects", "objects", "prepositions") for at in kept)
    is_touched = bool(lost & {*range(clause.start, clause.end + 1)})
    return is_a_name and (is_touched or any(line.has(at, "key_words") for at in lost))


def is_hedged(line: Line, draft: Draft) -> bool:
    """An "if" or a "not" before a command's end leaves nothing to offer."""
    last = max(end for _, end in draft.used)
    before = [(start, end) for start, end in draft.unused if start < last]
    attached = (at for start, end in before if not line.is_an_edge(end) for at in range(start, end))
    is_conditional = any(line.word(start) in ("if", "unless", "when", "suppose") for start, _ in before)
    is_conditional |= any(line.word(end - 1) in ("before", "until") and not line.is_an_edge(end) for _, end in before)
    return is_conditional or any(line.has(at, "hedges") or line.has(at, "negations") for at in attached)


def of_a_part(table: Table, line: Line, draft: Draft) -> str:
    return f"I understood: {understood(table, line, draft)}. I don't know {quoted(line, draft.unused)}. Go on?"


def understood(table: Table, line: Line, draft: Draft) -> str:
    unused = {at for stretch in draft.unused for at in range(*stretch)}
    parts = []
    for stretch in sorted(draft.used):
        runs = (list(run) for is_lost, run in itertools.groupby(range(*stretch), unused.__contains__) if not is_lost)
        parts.append(" ".join(line.text_of(run[0], run[-1] + 1) for run in runs))
    return referents.by_name(table, Line(", ".join(parts), line.vocabulary), draft.whole())


def quoted(line: Line, stretches: Sequence[Stretch]) -> str:
    return listed(f"'{line.text_of(*stretch)}'" for stretch in merged(line, stretches))


def merged(line: Line, stretches: Sequence[Stretch]) -> list[Stretch]:
    merged: list[Stretch] = []
    for start, end in sorted(stretches):
        between = range(merged[-1][1], start) if merged else ()
        if merged and all(line.has(at, "joiners") or line.filler[at] or color.is_minor(line, at) for at in between):
            start, end = merged[-1][0], max(end, merged.pop()[1])
        merged.append((start, end))
    return merged
