"""Dice that the camera reads: a wrong count or a doubt is asked about, never announced."""

from dataclasses import dataclass

from assistant.dialogue import exchange
from assistant.dialogue.throws.answering import give
from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.messages.sight import Look, Seen
from assistant.rules.dice import throw_of_faces
from assistant.rules.questions import DiceQuestion, TrayQuestion
from assistant.rules.wording import spoken

_TRIES = 2


@dataclass(frozen=True)
class Looking:
    order: int = 0
    misses: int = 0


def look(turn: Turn, *, new_throw: bool = True, misses: int = 0) -> None:
    order = turn.new_order()
    turn.keep(Looking(order, misses))
    turn.emit(Look(order, new_throw))


def pose_tray(turn: Turn, question: TrayQuestion) -> None:
    if "camera" in turn.table.devices:
        look(turn, new_throw=False)
    else:
        turn.say("I have no camera. Connect one, or say: roll three dice.")
        exchange.close(turn)


def _seen(turn: Turn, seen: Seen) -> None:
    question, looking = turn.table.question, turn.table.note(Looking)
    if seen.order != looking.order or not isinstance(question, DiceQuestion | TrayQuestion):
        return
    count = len(seen.dice)
    if isinstance(question, TrayQuestion) and not (seen.sure and count):
        turn.say(
            seen.trouble
            or ("I can't read them for sure. Spread them out and ask again." if count else "I see no dice.")
        )
        exchange.close(turn)
    elif isinstance(question, TrayQuestion) or (seen.sure and count == question.count):
        turn.keep(Looking())
        give(turn, throw_of_faces([die.value for die in seen.dice]))
    elif seen.trouble or looking.misses + 1 >= _TRIES:
        turn.say(seen.trouble or "I still can't read them.", "Call out the total.")
    else:
        if not seen.sure:
            turn.say("I can't read them for sure. Throw again.")
        elif count < question.count:
            turn.say(f"I see {spoken(count)} of {spoken(question.count)}. Throw {spoken(question.count - count)} more.")
        else:
            turn.say(f"I see {spoken(count)} dice, not {spoken(question.count)}. Throw again.")
        look(turn, misses=looking.misses + 1)


TOPIC = Topic(inputs={Seen: _seen})
