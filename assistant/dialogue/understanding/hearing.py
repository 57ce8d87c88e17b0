"""Speech that was meant for the box goes the way of a typed line, once it has been weighed."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

from assistant.dialogue import queries, understanding
from assistant.dialogue.attention.turn_taking import meant_for_the_box
from assistant.dialogue.attention.weighing import Verdict, weigh
from assistant.dialogue.table import Command, Table
from assistant.dialogue.topics import prompt_of
from assistant.dialogue.turn import Turn
from assistant.dialogue.understanding import Reading
from assistant.dialogue.understanding.intents import changes_anything, intent_of
from assistant.messages.base import Input
from assistant.messages.sound import Heard, Hypothesis
from assistant.rules.intents import Role
from assistant.rules.refusal import Refusal

_AGAINST_THE_RULES = 0.05
"""How often people ask for what the rules refuse, beside something like it that they allow."""
_WORTH_TRYING = 0.02


def verdict_on(table: Table, heard: Heard) -> Verdict[Reading]:
    readings_of = cache(partial(understanding.readings_of, table))
    verdict = weigh(_knowing_the_rules(table, heard, readings_of), readings_of)
    return (
        replace(verdict, sure=False) if any(_needs_reading_back(table, each) for each in verdict.readings) else verdict
    )


def _needs_reading_back(table: Table, reading: Reading) -> bool:
    """The box can't know a new name beforehand. And where a move names no doer, its story may hold a misheard one."""
    intent, decided = intent_of(table, reading.command), reading.decided
    has_new_words = decided.is_free_text and not intent.verbatim
    may_hide_a_name = (
        decided.loose and decided.loose.told and not reading.slots.keys() >= {*intent.slots_as(Role.ACTOR)}
    )
    return bool(has_new_words or may_hide_a_name) and changes_anything(table, reading.command)


def _knowing_the_rules(table: Table, heard: Heard, readings_of: Callable[[str], list[Reading]]) -> Heard:
    """Six dice can make "fifteen" but not "fifty". Each kind of command keeps its chance, and shares it out anew."""
    chances, kinds = defaultdict[str, float](float), defaultdict[str, dict[str, Command]](dict)
    for text, chance in heard.hypotheses:
        chances[text] += chance  # the first ear may reach the same words by two paths
        if chances[text] > _WORTH_TRYING and (readings := readings_of(text)):
            kinds[readings[0].intent][text] = readings[0].command
    for first, *others in (kind.items() for kind in kinds.values()):
        if any(command != first[1] for _, command in others):
            shares = {text: chances[text] * _likelihood(table, command) for text, command in (first, *others)}
            scale = sum(chances[text] for text in shares) / sum(shares.values())
            chances |= {text: share * scale for text, share in shares.items()}
    ranked = [Hypothesis(*each) for each in sorted(chances.items(), key=lambda each: -each[1])]
    return Heard(*ranked[0], rivals=tuple(ranked[1:])) if ranked else heard


def _likelihood(table: Table, command: Command) -> float:
    rehearsal = Turn(table, Input())
    rehearsal.do(command)
    try:
        understanding.obey_all(rehearsal)
    except Refusal:
        return _AGAINST_THE_RULES
    return 1.0


def take(turn: Turn, heard: Heard) -> None:
    if not (meant := meant_for_the_box(turn, heard)):
        return
    verdict = verdict_on(turn.table, meant)
    # To read back a doubtful yes or no would only ask the same thing in place of the first question.
    is_a_doubtful_answer = not verdict.sure and any(
        each.intent in queries.TOPIC.commands and each.command.when for each in verdict.readings
    )
    if verdict.text and not is_a_doubtful_answer:
        decided = verdict.readings[0].decided if verdict.readings else None
        understanding.take(turn, verdict.text, decided, doubtful=not verdict.sure)
    else:
        turn.missed = True
        turn.say("I didn't catch that.", heard.advice or prompt_of(turn.table))
