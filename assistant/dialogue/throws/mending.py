"""Corrects one face by voice: one that was counted wrongly, or the one that the camera could not read."""

from dataclasses import replace

from assistant.dialogue.moves import corrections, exchange
from assistant.dialogue.table import Table
from assistant.dialogue.throws import by_camera, doubts
from assistant.dialogue.throws.answering import give, handful
from assistant.dialogue.throws.doubts import Doubted
from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.messages.records import Exchange
from assistant.messages.sight import READ_SIDES, TENS
from assistant.rules.dice import Throw, read_out, throw_of_faces
from assistant.rules.game import by_name
from assistant.rules.questions import DiceQuestion
from assistant.rules.refusal import Refusal
from assistant.rules.wording import spoken


def correct_face(turn: Turn, right: int, wrong: int = 0, nth: int = 0, roller: str = "") -> None:
    """Changes a `wrong` face, or the `nth` die, of the latest throw or the `roller`'s, and runs its move again."""
    if wrong == 1 and not roller and _situations(turn.table):  # "that one is a four"
        name_die(turn, right)
        return
    move = corrections.correctable(turn.table)
    key = _pool_of(turn.table, move, roller, wrong)
    batches = [(place, each.throw) for place, each in enumerate(move.answers) if each.key == key and each.throw]
    dice = [(place, batch, index) for place, batch in batches for index in range(len(batch.faces))]
    found = dice[nth - 1 : nth] if nth else [die for die in dice if die[1].faces[die[2]] == wrong]
    if not found:
        had = ", ".join(read_out(batch) for _, batch in batches)
        raise Refusal(f"That throw has no {'such die' if nth else spoken(wrong)}. I have {had}.")
    place, batch, index = found[-1]
    faces, answers = list(batch.faces), list(move.answers)
    wrong, faces[index] = faces[index], right
    answers[place] = replace(answers[place], throw=throw_of_faces(faces, batch.sides))
    turn.say(f"{spoken(right)}, not {spoken(wrong)}")
    exchange.advance(turn, replace(move, answers=tuple(answers)))
    if turn.table.question and turn.table.question.key != key:
        turn.say(spoken(sum(batch.total for _, batch in batches) + right - wrong))


def name_die(turn: Turn, face: int) -> None:
    dice, question = turn.table.note(Doubted).dice, turn.table.question
    if isinstance(question, DiceQuestion):
        throw = throw_of_faces((*doubts.faces(dice), face), question.sides)
        turn.keep(Doubted())
        give(turn, throw)
        return
    (die,) = doubts.doubtful(dice)
    sides = next(sides for sides in (die.sides, *READ_SIDES) if face <= sides != TENS)
    turn.keep(Doubted())
    by_camera.announce(turn, [*(each for each in dice if not each.doubt), replace(die, value=face, sides=sides)])


def _pool_of(table: Table, move: Exchange, roller: str, wrong: int) -> str:
    pools: dict[str, Throw] = {}
    for answer in move.answers:
        if answer.throw:
            pools[answer.key] = pools[answer.key] + answer.throw if answer.key in pools else answer.throw
    if not pools:
        raise Refusal("I have no dice to correct.")
    if not roller:
        rollers, latest = exchange.rehearse(table, move)[1].rollers, list(pools)[-1]
        own = (key for key in reversed(pools) if rollers.get(key) == rollers.get(latest))
        return next((key for key in own if wrong in pools[key].faces), latest)
    for who, throw in exchange.rehearse(table, move)[1].throws:
        key = next((key for key, pool in pools.items() if pool == throw), "")
        if key and roller.casefold() in who.casefold():
            return key
        pools.pop(key, None)  # the other side may have thrown just the same
    raise Refusal(f"I have no finished throw of {roller}'s in that move.")


def _situations(table: Table) -> list[str]:
    doubted, question = table.note(Doubted), table.question
    is_one_kind = isinstance(question, DiceQuestion) and not handful(table, question)[1:]
    fits = question is None or (
        isinstance(question, DiceQuestion) and is_one_kind and len(doubted.dice) <= question.count
    )
    unread = [die.sides for die in doubts.doubtful(doubted.dice)]
    return ["doubtful_die"] * (doubted.head == table.head.id and fits and len(unread) == 1 and unread != [TENS])


def _forget(turn: Turn) -> None:
    """A doubt belongs to one throw, and lapses when play moves on."""
    if turn.table.note(Doubted) is turn.before.note(Doubted) and turn.table.exchange != turn.before.exchange:
        turn.keep(Doubted())


TOPIC = Topic(commands=by_name(correct_face, name_die), during=(Doubted,), situations=_situations, settle=_forget)
