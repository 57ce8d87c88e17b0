"""Speech that was meant for the box goes the way of a typed line, once it has been weighed."""

from dataclasses import replace
from functools import partial

from assistant.dialogue import queries, understanding
from assistant.dialogue.attention.turn_taking import meant_for_the_box
from assistant.dialogue.attention.weighing import Verdict, weigh
from assistant.dialogue.table import Table
from assistant.dialogue.topics import prompt_of
from assistant.dialogue.turn import Turn
from assistant.dialogue.understanding import Reading
from assistant.dialogue.understanding.intents import changes_anything, intent_of
from assistant.messages.sound import Heard


def verdict_on(table: Table, heard: Heard) -> Verdict[Reading]:
    """Words that the box could not know beforehand, such as a new name, are read back before they change the game."""
    verdict = weigh(heard, partial(understanding.readings_of, table))
    new_words = (
        each.command
        for each in verdict.readings
        if each.decided.is_free_text and not intent_of(table, each.command).verbatim
    )
    return replace(verdict, sure=False) if any(changes_anything(table, each) for each in new_words) else verdict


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
