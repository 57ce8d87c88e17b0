"""Asks for dice from the table's source, and takes those that the box rolls or a player calls out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from assistant.dialogue import corrections, exchange
from assistant.dialogue.throws import by_camera
from assistant.dialogue.throws.answering import give, prompt_for
from assistant.dialogue.topic import Lists, QuestionKind, Topic
from assistant.dialogue.turn import Turn
from assistant.messages.controls import Button
from assistant.messages.play import Roll, Rolled
from assistant.messages.records import DiceSource
from assistant.messages.sight import READ_SIDES
from assistant.rules.dice import throw_of_faces, throw_of_total
from assistant.rules.game import by_name
from assistant.rules.intents import intent
from assistant.rules.questions import DiceQuestion, Question, TrayQuestion, answers_to, sides_of
from assistant.rules.references import reference_in
from assistant.rules.refusal import Refusal
from assistant.rules.wording import counted, spoken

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
    if question.each and question.count > 1:
        call_faces(turn, [total], roller)
        return
    if with_bonus and (stakes := exchange.rehearse(turn.table, exchange.open_exchange(turn.table))[1].stakes):
        total -= sum(side.bonus for side in (stakes.first, stakes.second) if side.key == question.key)
    give(turn, throw_of_total(total, question.count, question.sides))


def call_faces(turn: Turn, faces: Sequence[int], roller: str = "") -> None:
    question = _question_for(turn, roller)
    if not isinstance(question, DiceQuestion):
        give(turn, throw_of_faces(faces))
    elif len(faces) > question.count:
        raise Refusal(f"That's {counted(len(faces), 'die', 'dice')}, and I need {spoken(question.count)}.")
    else:
        give(turn, throw_of_faces(faces, question.sides))


def roll_for_me(turn: Turn) -> None:
    if isinstance(question := turn.table.question, DiceQuestion):
        _roll(turn, question)


@intent(offered=True)
def set_dice_source(turn: Turn, source: DiceSource) -> None:
    if source == "camera":
        by_camera.check_camera(turn.table)
    turn.change(chosen_source=source)
    turn.say(_SOURCES[source])
    if isinstance(turn.table.question, DiceQuestion):
        exchange.set_source(turn, None)


@intent(exact=True)
def roll_again(turn: Turn, anything: bool = False) -> None:
    """With `anything`, a move that used no dice is made again too."""
    table, head = turn.table, turn.table.head
    if not (corrections.can_run_again(table, head) and (head.throws or anything)):
        raise Refusal("The last move used no dice." if head.move or not anything else "There is nothing to do again.")
    turn.do(corrections.as_a_command(table, head))


def _face_names() -> Lists:
    """Dice as people read them off: "a six", "two fives", "double three"."""
    single: list[tuple[str, object]] = []
    alike: list[tuple[str, object]] = [("snake eyes", (1, 1))]
    for face in range(1, 7):
        name = spoken(face)
        plural = name + ("es" if face == 6 else "s")
        single += [(said, (face,)) for said in (name, f"a {name}", f"another {name}")]
        alike += [(said, (face, face)) for said in (f"double {name}", f"double {plural}", f"a pair of {plural}")]
        alike += [(f"{spoken(count)} {plural}", (face,) * count) for count in range(2, 10)]
    return {"faces": [*single, *alike], "like_faces": alike}


_FACE_NAMES = _face_names()

TOPIC = Topic(
    lists=lambda table: _FACE_NAMES if isinstance(table.question, DiceQuestion | TrayQuestion) else {},
    commands=by_name(call_total, call_faces, roll_for_me, set_dice_source, roll_again),
    inputs={Rolled: _rolled},
    questions={
        DiceQuestion: QuestionKind("dice", prompt_for, _pose, _press),
        TrayQuestion: QuestionKind("dice", lambda *_: "Throw the dice, or call them out.", by_camera.pose_tray),
    },
)
