"""Lines that ask: a move put as a question, and a look-up known by its key words."""

from dataclasses import replace

from assistant.dialogue.table import Command, Table
from assistant.dialogue.understanding.drafts import Draft, draft_of
from assistant.dialogue.understanding.intents import intent_of
from assistant.language import clauses
from assistant.language.clauses import Clause, Cut
from assistant.language.line import Line, Skip
from assistant.language.parser import Matcher
from assistant.rules.intents import Role

_ASKING, _LIGHT = "asking", 10


def is_only_asked(table: Table, line: Line, command: Command, clause: Clause) -> bool:
    """A template that is itself a question, as "can I have the key" is, has used the question's form."""
    if not clauses.is_a_question(line, clause.start, clause.end) or command.intent in ("answer_query", "answer_choice"):
        return False
    words = (
        at
        for at in range(clause.start, clause.end)
        if not line.has(at, "interjections") and not line.has(at, "joiners")
    )
    first = next(words, clause.start)
    is_its_own = line.has(first, "question_words", "auxiliaries", "asking")
    is_its_own &= not any(passed.start == first for parse in clause.parses[:1] for passed in parse.passed)
    is_a_bare_answer = bool(clause.parses) and clause.parses[0].is_free_text and bool(command.when)
    return not is_its_own or is_a_bare_answer or bool(intent_of(table, command).slot_as(Role.ACTOR))


def gist_of_a_question(table: Table, line: Line) -> Draft | None:
    """Questions come in too many forms to list, so a look-up may go by its key words. Names and numbers must fit."""
    size = len(line.words)
    is_asking = line.has(0, "auxiliaries") or any(line.has(at, "asking") for at in range(min(size, 3)))
    if not (is_asking or clauses.is_a_question(line, 0, size)):
        return None
    if any(word in ("would", "could", "if", "suppose", "should") for word in line.words) and line.people:
        return None
    prices = [_price_in_a_question(line, at) for at in range(size)]
    skips = [
        [Skip(at + 1, price, "unused" if price > _LIGHT else "")] if price else [] for at, price in enumerate(prices)
    ]
    asking = replace(line.vocabulary, situations=line.vocabulary.situations | {_ASKING})
    found = Matcher(line, skips).whole(template for template in asking.templates if _ASKING in template.when)
    if found is None:
        return None
    parses = tuple(replace(parse, template=None) for parse in found.parses)
    return draft_of(table, line, Cut(0, (Clause("command", 0, size, parses),)))


def _price_in_a_question(line: Line, at: int) -> int:
    """What it costs to pass over a word, or nothing if that can't be done."""
    if at in line.in_people or line.number_at(at) is not None:
        return 0
    if (line.has(at, "key_words", "qualifiers") and not line.has(at, "wondering")) or at in line.named:
        return 3 * _LIGHT
    is_light = line.has(at, "wondering", "asking", "interjections", "minor", "determiners", "joiners", "prepositions")
    return _LIGHT if is_light or line.filler[at] else _LIGHT + 1
