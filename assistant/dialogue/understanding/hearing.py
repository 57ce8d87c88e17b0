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
from assistant.rules.wording import TENS, UNITS

_AGAINST_THE_RULES = 0.05
"""How often people ask for what the rules refuse, beside something like it that they allow."""
_WORTH_TRYING = 0.02
_SURE_OF_FREE_WORDS = 0.92
"""Outside the templates the ears offer few rivals, so the same chance is worth less."""
_PLEASANTRIES = frozenset({"acknowledge", "greet"})
_TWINS = {twin: other for pair in zip(UNITS[13:], TENS[3:], strict=True) for twin, other in (pair, pair[::-1])}
_OTHER_TWIN = 0.1
"""However sure both ears are of "fifty", an echo may have hidden the end of "fifteen"."""
_A_HINT_OF_A_TEEN = 0.04


def verdict_on(table: Table, heard: Heard) -> Verdict[Reading]:
    readings_of = cache(partial(understanding.readings_of, table))
    verdict = weigh(heard := _knowing_the_rules(table, heard, readings_of), readings_of)
    if verdict.readings and verdict.readings[0].intent in _PLEASANTRIES and verdict.chance < _SURE_OF_FREE_WORDS:
        return Verdict()  # it is worth no question, and "all right" would seem to accept a command that was misheard
    is_risky = any(_needs_reading_back(table, each, verdict.chance) for each in verdict.readings)
    return replace(verdict, sure=False) if is_risky or _may_be_a_teen(verdict.text, heard) else verdict


def _may_be_a_teen(text: str, heard: Heard) -> bool:
    """Noise takes the end off "sixteen" for both ears at once, but seldom adds one to "sixty"."""
    words = set(text.split())
    teens = {_TWINS[word] for word in words.intersection(TENS[3:])} - words
    return sum(chance for rival, chance in heard.hypotheses if teens.intersection(rival.split())) > _A_HINT_OF_A_TEEN


def _needs_reading_back(table: Table, reading: Reading, chance: float) -> bool:
    """The box can't know a new name beforehand. And where a move names no doer, its story may hold a misheard one."""
    intent, decided = intent_of(table, reading.command), reading.decided
    has_new_words = decided.is_free_text and not intent.verbatim
    has_story = decided.loose and decided.loose.told
    may_hide_a_name = has_story and not reading.slots.keys() >= {*intent.slots_as(Role.ACTOR)}
    is_thin = (has_story or decided.is_free_text) and chance < _SURE_OF_FREE_WORDS
    return bool(has_new_words or may_hide_a_name or is_thin) and changes_anything(table, reading.command)


def _knowing_the_rules(table: Table, heard: Heard, readings_of: Callable[[str], list[Reading]]) -> Heard:
    """Six dice can make "fifteen" but not "fifty". Each kind of command keeps its chance, and shares it out anew."""
    chances, kinds = defaultdict[str, float](float), defaultdict[str, dict[str, Command]](dict)
    for text, chance in heard.hypotheses:
        chances[text] += chance  # the first ear may reach the same words by two paths
    chances |= _twins_of_a_refused_number(table, chances, readings_of)
    for text, chance in chances.items():
        if chance > _WORTH_TRYING and (readings := readings_of(text)):
            kinds[readings[0].intent][text] = readings[0].command
    for first, *others in (kind.items() for kind in kinds.values()):
        if any(command != first[1] for _, command in others):
            shares = {text: chances[text] * _likelihood(table, command) for text, command in (first, *others)}
            scale = sum(chances[text] for text in shares) / sum(shares.values())
            chances |= {text: share * scale for text, share in shares.items()}
    ranked = [Hypothesis(*each) for each in sorted(chances.items(), key=lambda each: -each[1])]
    return Heard(*ranked[0], rivals=tuple(ranked[1:])) if ranked else heard


def _twins_of_a_refused_number(
    table: Table, chances: dict[str, float], readings_of: Callable[[str], list[Reading]]
) -> dict[str, float]:
    twins = {}
    for text, chance in chances.items():
        words = text.split()
        places = [place for place, word in enumerate(words) if word in _TWINS]
        if places and (readings := readings_of(text)) and _likelihood(table, readings[0].command) < 1:
            for place in places:
                twin = " ".join([*words[:place], _TWINS[words[place]], *words[place + 1 :]])
                if (its := readings_of(twin)) and _likelihood(table, its[0].command) == 1:
                    twins[twin] = max(chances.get(twin, 0), chance * _OTHER_TWIN)
    return twins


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
