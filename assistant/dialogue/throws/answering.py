"""Hands dice to the open exchange, wherever they came from."""

from assistant.dialogue import exchange
from assistant.dialogue.table import Table
from assistant.dialogue.turn import Turn
from assistant.rules.dice import Throw, dice_name
from assistant.rules.questions import Answer, DiceQuestion
from assistant.rules.wording import sentences, spoken


def prompt_for(table: Table, question: DiceQuestion) -> str:
    dice = dice_name(question.count, question.sides)
    if question.count < question.pool:
        return f"Throw {spoken(question.count)} more."
    return sentences(question.cause, f"{question.who}, {dice}" if question.who else f"Throw {dice}")


def give(turn: Turn, throw: Throw) -> None:
    """A pool thrown by hand is read back when the move goes on to ask for something else."""
    question = turn.table.question
    assert question
    exchange.answer(turn, Answer(question.key, throw))
    waiting, following = turn.table.exchange, turn.table.question
    if waiting and following and following.key != question.key:
        batches = [answer.throw for answer in waiting.answers if answer.key == question.key and answer.throw]
        turn.say(spoken(sum(batch.total for batch in batches)))
