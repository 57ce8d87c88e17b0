"""Dice that the camera reads: a wrong count or a doubt is asked about, never announced."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from assistant.dialogue.moves import exchange
from assistant.dialogue.table import Command, Table
from assistant.dialogue.throws import doubts, kinds
from assistant.dialogue.throws.answering import PERCENTILE_PAIR, give, handful, prompt_for
from assistant.dialogue.throws.doubts import Doubted
from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.messages.records import DiceSource
from assistant.messages.sight import READ_SIDES, TENS, CameraChanged, Look, LookAway, Seen, SeenDie
from assistant.rules.dice import dice_name, each_die, throw_of_faces
from assistant.rules.game import by_name
from assistant.rules.questions import Answer, CubesQuestion, DiceQuestion, Question, TrayQuestion
from assistant.rules.refusal import Refusal
from assistant.rules.wording import dice_count, spoken


@dataclass(frozen=True)
class Looking:
    """The throw that is being watched for `question`.

    `lying` holds the faces last read in the tray, and `lifted` those of earlier batches. `lent` says how many of them
    the exchange has been given for now: the next reading may differ, since a die that is thrown in can knock another.
    """

    order: int = 0
    question: Question | None = None
    source: DiceSource = "camera"
    lifted: tuple[int, ...] = ()
    lying: tuple[int, ...] = ()
    lent: int = 0
    misses: int = 0


def check_camera(table: Table) -> None:
    if "camera" not in table.devices:
        raise Refusal("I have no camera. Connect one, or start me with the camera option.")


def look(turn: Turn) -> None:
    turn.keep(Doubted())
    _watch(turn, Looking())


def pose_tray(turn: Turn, question: TrayQuestion) -> None:
    if "camera" in turn.table.devices:
        _watch(turn, Looking(), new_throw=False)
    else:
        last = turn.table.head
        rolled = (last.words, *each_die(last.throws)) if last.throws else ()
        turn.say(*rolled or ["I have no camera. Connect one, or say: roll three dice."])
        exchange.close(turn)


def read_for_question(turn: Turn) -> bool:
    """Reads the tray as it lies, if the open question is one that the camera can answer."""
    question, looking = turn.table.question, turn.table.note(Looking)
    if not (isinstance(question, DiceQuestion) and question.sides in READ_SIDES and "camera" in turn.table.devices):
        return False
    _watch(turn, replace(looking, misses=0), new_throw=False, goes_on=bool(looking.order))
    return True


def reread_dice(turn: Turn) -> None:
    if not read_for_question(turn):
        raise Refusal("I can't see those dice. Call out the total.")


def _watch(turn: Turn, looking: Looking, *, new_throw: bool = True, goes_on: bool = False) -> None:
    order = turn.new_order()
    turn.keep(replace(looking, order=order, question=turn.table.question, source=turn.table.dice_source))
    question = turn.table.question
    sides = question.sides if isinstance(question, DiceQuestion) and not handful(turn.table, question)[1:] else 0
    turn.emit(Look(order, new_throw, goes_on, sides=sides))


def _seen(turn: Turn, seen: Seen) -> None:
    question, looking = turn.table.question, turn.table.note(Looking)
    if seen.order != looking.order or question != looking.question:
        return
    turn.keep(Looking())
    if seen.dice:  # after a look that failed, she can still name the die that was in doubt
        turn.keep(Doubted())
    if isinstance(question, TrayQuestion):
        _read_tray(turn, seen)
    elif isinstance(question, DiceQuestion) and question.sides == TENS:
        _read_percentile(turn, seen, looking)
    elif isinstance(question, DiceQuestion):
        _read_pool(turn, seen, looking, question.count + looking.lent, question.sides)


def announce(turn: Turn, dice: Sequence[SeenDie]) -> None:
    """Records sure dice as a reading of the tray, asked for or not, so that they can be repeated or corrected."""
    if fault := kinds.pairing_fault(dice):
        exchange.close(turn)
        turn.say(fault)
        return
    reading = exchange.new_exchange(turn.table, Command("read_dice"))
    exchange.advance(turn, replace(reading, answers=tuple(Answer("tray", each) for each in kinds.throws_of(dice))))


def _read_tray(turn: Turn, seen: Seen) -> None:
    if seen.dice and not doubts.doubtful(seen.dice):
        announce(turn, seen.dice)
        return
    exchange.close(turn)
    if not seen.dice:
        turn.say(seen.trouble or "I see no dice.")
    elif doubts.are_strange(seen.dice):
        turn.say(doubts.what_is_wrong(seen.dice))
    else:
        turn.keep(Doubted(seen.dice, turn.table.head.id))
        turn.say(doubts.what_is_wrong(seen.dice), f"{doubts.remedy(seen.dice)}, then ask me to read the dice")


def _read_percentile(turn: Turn, seen: Seen, looking: Looking) -> None:
    thrown = [die for die in seen.dice if die.age != "old"]
    others = kinds.of_other_kinds(thrown, TENS, 10)
    dice = [die for die in thrown if die not in others]
    pair = sorted(die.sides for die in dice)
    if pair == [10, TENS] and not doubts.doubtful(dice):
        turn.say(kinds.left_out(others))
        give(turn, kinds.throws_of(dice)[0])
        return
    if doubts.doubtful(dice):
        fault, remedy = doubts.what_is_wrong(dice), doubts.remedy(dice)
    elif others and len(pair) < 2:
        missing = f"the {kinds.name_of(10 + TENS - pair[0])}" if pair else PERCENTILE_PAIR
        fault, remedy = kinds.wrong_dice(others, 10), f"Throw {missing}"
    elif len(pair) == 1:
        fault, remedy = f"I see the {kinds.name_of(pair[0])}", f"Throw the {kinds.name_of(10 + TENS - pair[0])} too"
    else:
        fault, remedy = "I need one tens die and one d ten", "Lift the rest out and throw those"
    if seen.trouble or looking.misses + 1 >= doubts.TRIES or doubts.are_strange(dice):
        _ask_aloud(turn, looking, seen.trouble or fault)
    else:
        turn.say(fault, remedy)
        _watch(turn, replace(looking, misses=looking.misses + 1), goes_on=True)


def _read_pool(turn: Turn, seen: Seen, looking: Looking, wanted: int, sides: int) -> None:
    thrown = [die for die in seen.dice if die.age != "old"]
    others = kinds.of_other_kinds(thrown, sides)
    dice = [die for die in thrown if die not in others]
    partners, others = _partners(turn.table, others)
    lifted = _lifted(looking, dice, wanted)
    lying = doubts.faces(dice)
    if len(lifted + lying) == wanted and not doubts.any_guessed(doubts.doubtful(dice)):
        _lend(turn, looking, ())
        turn.say(kinds.left_out(others))
        give(turn, throw_of_faces(lifted + lying, sides), partners)
        return
    too_many, unsure = len(lifted) + len(dice) > wanted, bool(doubts.doubtful(dice))
    headway = not (too_many or unsure) and len(lifted + lying) > looking.lent
    looking = replace(looking, lifted=lifted, lying=lying, misses=0 if headway else looking.misses + 1)
    if unsure and not too_many:
        turn.keep(Doubted(tuple(dice), turn.table.head.id))
    no_news = thrown and all(die.age == "seen" for die in thrown)
    mistake = kinds.wrong_dice(others, sides) if others and not (too_many or unsure) else ""
    if seen.trouble or no_news or looking.misses >= doubts.TRIES or doubts.are_strange(dice):
        _ask_aloud(turn, looking, seen.trouble or mistake or _why_not(dice, wanted - len(lifted)))
    elif too_many and not unsure:
        left = wanted - len(lifted)
        turn.say(f"I see {dice_count(len(dice))}, not {spoken(left)}", f"Lift them out and throw {spoken(left)}")
        _watch(turn, _lend(turn, replace(looking, lying=()), lifted))
    elif unsure:
        turn.say(doubts.what_is_wrong(dice), "Take out any extra" if too_many else "", doubts.remedy(dice))
        _watch(turn, _lend(turn, looking, lifted), goes_on=True)
    else:
        looking = _lend(turn, looking, lifted + lying)
        turn.say(mistake, "" if mistake and not lying else _count_so_far(seen, looking, wanted), _prompt(turn.table))
        _watch(turn, looking, goes_on=True)


def _partners(table: Table, others: Sequence[SeenDie]) -> tuple[list[Answer], list[SeenDie]]:
    """Dice of the handful's other kinds, unless there are too many of one, and those that are left over."""
    assert isinstance(table.question, DiceQuestion)
    answers, left = [], list(others)
    for pool in handful(table, table.question)[1:]:
        if 0 < len(alike := [die for die in others if die.sides == pool.sides]) <= pool.count:
            answers.append(Answer(pool.key, throw_of_faces(doubts.faces(alike), pool.sides)))
            left = [die for die in left if die.sides != pool.sides]
    return answers, left


def _lifted(looking: Looking, dice: Sequence[SeenDie], wanted: int) -> tuple[int, ...]:
    """The faces that count although their dice have been taken out, to be thrown again for a large pool."""
    stayed = doubts.faces([die for die in dice if die.age == "seen"])
    gone = tuple((Counter(looking.lying) - Counter(stayed)).elements())
    only_knocked = stayed and len(dice) > len(looking.lying)
    if not only_knocked and len(looking.lifted + gone) + len(dice) <= wanted:
        return looking.lifted + gone if dice else looking.lifted
    return () if len(dice) == wanted else looking.lifted


def _lend(turn: Turn, looking: Looking, faces: tuple[int, ...]) -> Looking:
    """Puts these faces, too few to finish the pool, in the place of any that were lent before."""
    waiting, question = exchange.open_exchange(turn.table), turn.table.question
    assert isinstance(question, DiceQuestion)
    answers = waiting.answers[:-1] if looking.lent else waiting.answers
    batch = (Answer(question.key, throw_of_faces(faces, question.sides)),) if faces else ()
    exchange.advance(turn, replace(waiting, answers=answers + batch))
    turn.must_pose = False
    return replace(looking, lent=len(faces))


def _count_so_far(seen: Seen, looking: Looking, wanted: int) -> str:
    if not looking.lying:
        return "Those dice have been counted already" if seen.dice else "I see no dice"
    return f"{'That makes' if looking.lifted else 'I see'} {spoken(looking.lent)} of {spoken(wanted)}"


def _why_not(dice: Sequence[SeenDie], wanted: int) -> str:
    if doubts.doubtful(dice):
        return doubts.what_is_wrong(dice)
    return f"I still see {dice_count(len(dice))}, not {spoken(wanted)}" if dice else "I still see no new dice"


def _ask_aloud(turn: Turn, looking: Looking, why: str) -> None:
    _lend(turn, looking, looking.lifted)
    question = turn.table.question
    assert isinstance(question, DiceQuestion)
    rest = "the last die" if question.count == 1 else f"the total of the last {spoken(question.count)}"
    what = "the total" if question.count == question.pool else rest
    if question.each or question.also:
        what = f"{'each of ' * (question.count > 1)}{dice_name(question.count, question.sides, bool(question.also))}"
    turn.say(why, f"Call out {what}")


def _prompt(table: Table) -> str:
    return prompt_for(table, table.question) if isinstance(table.question, DiceQuestion) else ""


def _camera_changed(turn: Turn, changed: CameraChanged) -> None:
    table = turn.table
    if changed.works:
        turn.change(devices=table.devices | {"camera"})
        turn.say("The camera is back.")
        turn.must_pose = isinstance(table.question, DiceQuestion) and turn.table.dice_source == "camera"
        return
    turn.change(devices=table.devices - {"camera"})
    turn.say("I've lost the camera. Check its cable.")
    if isinstance(table.question, TrayQuestion):
        exchange.close(turn)
    elif isinstance(table.question, DiceQuestion) and table.dice_source == "camera":
        turn.say(_prompt(table), "Call it out, or press OK and I'll roll.")
    elif table.dice_source == "camera" and not isinstance(table.question, CubesQuestion):
        turn.say("I'll roll until it's back.")
    turn.keep(Looking())


def _settle(turn: Turn) -> None:
    table, looking = turn.table, turn.table.note(Looking)
    if (table.question, table.dice_source) != (looking.question, looking.source):
        turn.keep(Looking())
        turn.emit(LookAway())


TOPIC = Topic(commands=by_name(reread_dice), during=(Looking,), inputs={Seen: _seen}, settle=_settle)
CAMERA = Topic(inputs={CameraChanged: _camera_changed})
