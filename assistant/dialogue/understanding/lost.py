"""What is said to somebody who was not understood: short, near in meaning, and harmless."""

from itertools import pairwise

from assistant.dialogue import queries
from assistant.dialogue.bearings import guidance
from assistant.dialogue.secrecy import known
from assistant.dialogue.table import Command
from assistant.dialogue.topics import QUESTIONS, prompt_of, vocabulary_of
from assistant.dialogue.turn import Turn
from assistant.dialogue.understanding.decision import TALK
from assistant.dialogue.understanding.intents import may_be_offered
from assistant.language import clauses, story
from assistant.language.line import Line
from assistant.language.mending import nearest_example

_LONGEST_ANSWER = 3


def give_a_hint(turn: Turn, text: str, reason: str) -> None:
    turn.missed = True
    line = Line(text, vocabulary_of(turn.table))
    is_brief = len(line.words) <= _LONGEST_ANSWER and not (
        line.people and len(turn.table.note(queries.Query).options) == 1
    )
    is_an_attempt = line.word(0) in ("yes", "yeah", "yep", "no") or line.words[:2] == ["the", "1"]
    if not (turn.table.queue or is_brief or is_an_attempt):
        queries.drop(turn)  # they have moved on from it
    table, vocabulary = turn.table, vocabulary_of(turn.table)
    prompt = prompt_of(table)
    if table.question and not table.note(queries.Query).options:
        kind = QUESTIONS[type(table.question)]
        prompt = kind.reminder(table, table.question) if kind.reminder else prompt
    if not reason and len(line.words) > _LONGEST_ANSWER and _is_talk(line):
        reason = TALK
    if reason or prompt:
        turn.say(reason or "I didn't catch that", prompt)
        return
    offered = (each for each in vocabulary.templates if may_be_offered(table, Command(each.intent)))
    offered = (each for each in offered if not (each.example and known.hints_at_a_secret(table, each.example)))
    example = guidance.with_this_cast(table, nearest_example(text, offered, vocabulary))
    turn.say("I didn't catch that", f"Try something like: {example}" if example else "Say help for things to try")


def _is_talk(line: Line) -> bool:
    """It is hedged, or tells only of harmless things: "Mira stays back and watches the door"."""
    size = len(line.words)
    edges = [0, *filter(line.is_an_edge, range(1, size)), size]
    pieces = (piece for piece in pairwise(edges) if not all(line.has(at, "joiners") for at in range(*piece)))
    is_story = not clauses.is_a_question(line, 0, size) and all(
        story.kind_of(line, *each) == "story" for each in pieces
    )
    return is_story or any(line.has(at, "hedges") for at in range(size))
