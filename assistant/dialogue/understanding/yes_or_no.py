"""A yes or a no with more words after it: "sure, roll it", "nah, I was only wondering"."""

from assistant.dialogue.queries import Query
from assistant.dialogue.table import Command, Table
from assistant.language.line import Line
from assistant.language.parser import Parse, parse
from assistant.language.tokens import words_of
from assistant.rules.questions import ConfirmQuestion

_LONGEST_OPENING = 3
_EMPTY = ("assenting", "subjects", "objects", "determiners", "auxiliaries", "interjections", "minor")


def answer_in(table: Table, line: Line) -> Command | None:
    """A yes may only echo the question. A no changes nothing, so it need only not name or count anything."""
    query, size = table.note(Query), len(line.words)
    prompt = query.prompt or (table.question.prompt if isinstance(table.question, ConfirmQuestion) else "")
    if not prompt or "?" in line.text:
        return None
    asked = words_of(prompt.rpartition("I don't know")[0] or prompt) if len(query.options) < 2 else ()
    for end in range(min(_LONGEST_OPENING, size - 1), 0, -1):
        rest = [at for at in range(end, size) if line.word(at) not in asked and not line.filler[at]]
        match parse(line.text_of(0, end), line.vocabulary):
            case [Parse("answer_query" | "answer_yes" as yes, slots)] if not slots:
                if all(line.has(at, *_EMPTY) for at in rest):
                    return Command(yes, when=("yes_no" if query.options else "confirm",), said=line.text)
            case [Parse("dismiss_query")] if not any(_may_correct(line, at) for at in rest):
                is_a_choice = query.options[1:] and any(line.has(at, "before_one") for at in rest[:2])
                return None if is_a_choice else Command("dismiss_query", when=("query",), said=line.text)
    return None


def _may_correct(line: Line, at: int) -> bool:
    is_a_move = line.has(at, "key_words", "harming", "healing") and line.word(at) != "roll"
    return (
        is_a_move or at in line.named or line.number_at(at) is not None or line.word(at) in ("problem", "idea", "back")
    )
