"""A yes or a no with more words after it: "sure, roll it", "nah, I was only wondering"."""

from assistant.dialogue.queries import Query
from assistant.dialogue.table import Command, Table
from assistant.language.line import Line
from assistant.language.parser import parse
from assistant.language.tokens import words_of

_LONGEST_OPENING = 3
_EMPTY = ("assenting", "subjects", "objects", "determiners", "auxiliaries", "interjections", "minor")


def answer_in(table: Table, line: Line) -> Command | None:
    """A yes may only echo the question. A no changes nothing, so it need only not name or count anything."""
    query, size = table.note(Query), len(line.words)
    if len(query.options) != 1 or "?" in line.text:
        return None
    asked = words_of(query.prompt.rpartition("I don't know")[0] or query.prompt)
    for end in range(min(_LONGEST_OPENING, size - 1), 0, -1):
        rest = [at for at in range(end, size) if line.word(at) not in asked and not line.filler[at]]
        match [each.intent for each in parse(line.text_of(0, end), line.vocabulary)]:
            case ["answer_query"] if all(line.has(at, *_EMPTY) for at in rest):
                return Command("answer_query", when=("yes_no",), said=line.text)
            case ["dismiss_query"] if not any(_may_correct(line, at) for at in rest):
                return Command("dismiss_query", when=("query",), said=line.text)
    return None


def _may_correct(line: Line, at: int) -> bool:
    is_a_move = line.has(at, "key_words", "harming", "healing") and line.word(at) != "roll"
    return (
        is_a_move or at in line.named or line.number_at(at) is not None or line.word(at) in ("problem", "idea", "back")
    )
