"""Hands dice to the open exchange, wherever they came from."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.dialogue.moves import exchange
from assistant.dialogue.table import Table
from assistant.dialogue.turn import Turn
from assistant.messages.sight import READ_SIDES, TENS
from assistant.rules.dice import Throw, dice_name, read_out
from assistant.rules.questions import Answer, DiceQuestion
from assistant.rules.wording import listed, sentences, spoken

PERCENTILE_PAIR = "the tens die and a d ten"


def handful(table: Table, question: DiceQuestion) -> list[DiceQuestion]:
    """The pools that may be thrown together, since the camera can tell them apart by their kind."""
    pools = {question.sides: question}
    for each in question.also if table.dice_source == "camera" else ():
        if each.sides in pools or TENS in (question.sides, each.sides) or question.sides not in READ_SIDES:
            break
        if each.sides in READ_SIDES and not each.by_box:
            pools[each.sides] = each
    return list(pools.values())


def prompt_for(table: Table, question: DiceQuestion) -> str:
    if question.count < question.pool:
        return f"Throw {spoken(question.count)} more."
    pools = handful(table, question)
    is_mixed = any(each.sides != 6 for each in question.also) or "." in question.key
    dice = listed(dice_name(each.count, each.sides, is_mixed) for each in pools)
    if table.dice_source == "camera" and (question.sides, question.count) == (TENS, 1):
        dice = PERCENTILE_PAIR
    causes = (each.cause for each in pools)
    return sentences(*causes, f"{question.who}, {dice}" if question.who else f"Throw {dice}")


def give(turn: Turn, throw: Throw, others: Sequence[Answer] = ()) -> None:
    """A pool thrown by hand is read back when the move goes on to ask for something else."""
    question, waiting = turn.table.question, exchange.open_exchange(turn.table)
    assert question
    answers = (*waiting.answers, Answer(question.key, throw), *others)
    exchange.advance(turn, replace(waiting, answers=answers, draft=()))
    following = turn.table.question
    if following and following.key != question.key and not (isinstance(following, DiceQuestion) and following.cause):
        batches = [answer.throw for answer in answers if answer.key == question.key and answer.throw]
        is_each = isinstance(question, DiceQuestion) and question.each
        turn.say(", ".join(map(read_out, batches)) if is_each else spoken(sum(batch.as_called for batch in batches)))
