"""Asks for dice from the table's source, and takes those that the box rolls or a player calls out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import accumulate, islice

from assistant.dialogue.moves import corrections, exchange
from assistant.dialogue.table import Command, Table
from assistant.dialogue.throws import by_camera, last_roll
from assistant.dialogue.throws.answering import give, prompt_for
from assistant.dialogue.topic import Lists, QuestionKind, Topic
from assistant.dialogue.turn import Turn
from assistant.messages.controls import Button
from assistant.messages.play import Roll, Rolled
from assistant.messages.records import DiceSource
from assistant.messages.sight import READ_SIDES
from assistant.rules.dice import FATE, dice_name, face_name, faces_of, throw_of_faces, throw_of_total, with_article
from assistant.rules.expression import read, terms
from assistant.rules.expression.telling import plural
from assistant.rules.game import by_name
from assistant.rules.intents import intent
from assistant.rules.questions import Answer, DiceQuestion, Question, TrayQuestion, answers_to, sides_of
from assistant.rules.references import reference_in
from assistant.rules.refusal import Refusal
from assistant.rules.wording import counted, spoken

_MOST_ALIKE, _MOST_FACES = 12, 100
_NATURAL = ("natural", "a natural", "nat", "a nat")
_SOURCES = {
    "box": "I'll roll the dice.",
    "camera": "I'll read the dice with the camera.",
    "called": "You roll, and call out the total or the faces.",
}


@dataclass(frozen=True)
class Rolling:
    order: int = 0


def _pose(turn: Turn, question: DiceQuestion) -> None:
    source = turn.table.dice_source
    if question.by_box or source == "box":
        _roll(turn, question)
        return
    turn.say(prompt_for(turn.table, question))
    if source == "camera" and question.sides in READ_SIDES:
        by_camera.look(turn)
    elif question.each and question.count == question.pool > 1:
        turn.say("Call each one.")
    elif source == "camera":
        turn.say("Call it out.")


def _roll(turn: Turn, question: DiceQuestion) -> None:
    order = turn.new_order()
    turn.keep(Rolling(order))
    turn.emit(Roll(order, sides_of(_for_the_box(turn, question))))
    turn.awaits_roll = True


def _for_the_box(turn: Turn, question: DiceQuestion) -> list[DiceQuestion]:
    """Asked to roll one pool of a table that has its own dice, it rolls no other."""
    return [question, *(each for each in question.also if each.by_box or turn.table.dice_source == "box")]


def _rolled(turn: Turn, rolled: Rolled) -> None:
    question = turn.table.question
    if isinstance(question, DiceQuestion) and rolled.order == turn.table.note(Rolling).order:
        turn.keep(Rolling())
        waiting, answers = exchange.open_exchange(turn.table), answers_to(_for_the_box(turn, question), rolled.faces)
        exchange.advance(turn, replace(waiting, answers=(*waiting.answers, *answers)))


def _press(turn: Turn, question: DiceQuestion, button: Button) -> bool:
    if button is Button.OK:
        _roll(turn, question)
    elif button in (Button.PREV, Button.NEXT):
        turn.say(prompt_for(turn.table, question), "Or press OK and I'll roll.")
    return button in (Button.OK, Button.PREV, Button.NEXT)


def _question_for(turn: Turn, roller: str) -> Question | None:
    """A result with somebody's name on it counts only for that somebody."""
    question = turn.table.question
    if roller and isinstance(question, DiceQuestion) and _stem(roller) not in question.who.casefold():
        raise Refusal(f"I need another roll first. {prompt_for(turn.table, question)}")
    return question


def _stem(roller: str) -> str:
    group = reference_in(roller)
    return (group.of if group else roller).casefold().removesuffix("s")


def call_total(turn: Turn, total: int, roller: str = "", with_bonus: bool = False) -> None:
    question = _question_for(turn, roller)
    if not isinstance(question, DiceQuestion):
        raise Refusal("Say each die, like: a six, a four and a one.")
    if not question.each or question.count == 1:
        bonus = _bonus(turn, question) if with_bonus else None
        give(turn, throw_of_total(total, question.count, question.sides, bonus))
    elif total in faces_of(question.sides) and not with_bonus:
        call_faces(turn, [total], roller)
    else:
        raise Refusal(f"I need each of the {dice_name(question.count, question.sides)}, not their total.")


def _bonus(turn: Turn, question: DiceQuestion) -> int:
    ask = exchange.rehearse(turn.table, exchange.open_exchange(turn.table))[1]
    if ask.stakes:
        return sum(side.bonus for side in (ask.stakes.first, ask.stakes.second) if side.key == question.key)
    if not ask.expressions:
        return 0
    term = read(ask.expressions[question.key]).rolls[0].term if question.key in ask.expressions else 0
    if term != terms.with_bonus(terms.Pool(question.pool, question.sides), terms.bonus_of(term)):
        raise Refusal("Call the dice as they lie, and I'll do the rest.")
    return terms.bonus_of(term)


def call_faces(turn: Turn, faces: Sequence[int], roller: str = "") -> None:
    """Faces beyond this pool's go to the pools that follow it, if they fill them exactly."""
    question = _question_for(turn, roller)
    if not isinstance(question, DiceQuestion):
        give(turn, throw_of_faces(faces))
        return
    pools, rest = [question, *question.also], iter(faces)
    filled = list(accumulate(pool.count for pool in pools))
    if len(faces) > question.count and len(faces) not in filled:
        raise Refusal(f"That's {counted(len(faces), 'die', 'dice')}, and I need {spoken(question.count)}.")
    batches = [(pool, list(islice(rest, pool.count))) for pool in pools]
    first, *others = (Answer(pool.key, throw_of_faces(batch, pool.sides)) for pool, batch in batches if batch)
    assert first.throw
    give(turn, first.throw, others)


def roll_for_me(turn: Turn) -> None:
    if isinstance(question := turn.table.question, DiceQuestion):
        _roll(turn, question)


@intent(offered=True, for_the_table=True)
def set_dice_source(turn: Turn, source: DiceSource) -> None:
    if source == "camera":
        by_camera.check_camera(turn.table)
    turn.change(chosen_source=source)
    turn.say(_SOURCES[source])
    if isinstance(turn.table.question, DiceQuestion):
        exchange.set_source(turn, None)


@intent(exact=True)
def roll_again(turn: Turn, anything: bool = False, held_too: bool = False, in_its_place: bool = False) -> None:
    """With `anything`, a move that used no dice is made again too. A blow that is rerolled lands only once."""
    table, head = turn.table, turn.table.head if anything else last_roll.last_roll_made(turn.table)
    if last_roll.is_holding(table) and not held_too:
        turn.do(Command("reroll_some", {"but": "now"}))
        return
    if not (corrections.can_run_again(table, head) and (head.throws or anything)):
        raise Refusal("The last move used no dice." if head.move or not anything else "There is nothing to do again.")
    again = corrections.as_a_command(table, head)
    if in_its_place and head.id == table.head.id and head.move in table.game.moves and not table.exchange:
        exchange.advance(turn, replace(exchange.new_exchange(table, again), corrects=head.id))
    else:
        turn.do(again)


@cache
def _face_names(sides: int) -> Lists:
    """Dice as people read them off: "a six", "two fives", "double three"."""
    single: list[tuple[str, object]] = []
    alike: list[tuple[str, object]] = [("snake eyes", (1, 1))] * (sides != FATE)
    for face in faces_of(sides):
        name, several = face_name(face, sides), plural(face, sides)
        single += [(said, (face,)) for said in (name, with_article(face, sides), f"another {name}")]
        if face <= _MOST_ALIKE:
            alike += [(said, (face, face)) for said in (f"double {name}", f"double {several}", f"a pair of {several}")]
            alike += [(f"{spoken(count)} {several}", (face,) * count) for count in range(2, 10)]
    if sides == FATE:
        single += [(f"one {face_name(face, sides)}", (face,)) for face in faces_of(sides)]
    if sides == 20:
        single += [(f"{way} {spoken(face)}", (face,)) for way in _NATURAL for face in (1, 20)]
    return {"faces": [*single, *alike], "like_faces": alike}


def _lists(table: Table) -> Lists:
    """The faces of the largest die that is wanted."""
    question = table.question
    if not isinstance(question, DiceQuestion):
        return _face_names(6)
    largest = max(6, *(each.sides for each in (question, *question.also)))
    is_one_die = question.count == 1 and not question.also
    return _face_names(FATE if question.sides == FATE else 6 if is_one_die or largest > _MOST_FACES else largest)


TOPIC = Topic(
    during=(DiceQuestion, TrayQuestion),
    lists=_lists,
    situations=lambda table: (
        ["fate_dice"] * (isinstance(table.question, DiceQuestion) and table.question.sides == FATE)
    ),
    commands=by_name(call_total, call_faces, roll_for_me, set_dice_source, roll_again),
    inputs={Rolled: _rolled},
    questions={
        DiceQuestion: QuestionKind("dice", prompt_for, _pose, _press),
        TrayQuestion: QuestionKind("dice", lambda *_: "Throw the dice, or call them out.", by_camera.pose_tray),
    },
)
