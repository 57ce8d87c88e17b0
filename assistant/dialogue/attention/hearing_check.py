"""The hearing check: the owner repeats ten lines from her seat, and each recogniser is scored on them."""

from dataclasses import dataclass
from functools import partial
from statistics import median

from assistant.dialogue import queries
from assistant.dialogue.attention.states import Told
from assistant.dialogue.attention.weighing import sure_words
from assistant.dialogue.table import Command, Table
from assistant.dialogue.topic import Topic, for_the_table
from assistant.dialogue.turn import Turn
from assistant.language.parser import parse
from assistant.language.vocabulary import Vocabulary
from assistant.messages.controls import Button
from assistant.messages.play import Remember
from assistant.messages.sound import Compared, Lapsed
from assistant.rules.refusal import Refusal
from assistant.rules.wording import listed, spoken

LINES = (
    "Roll three dice",
    "Where are we",
    "Roll two d six plus five",
    "Who's playing",
    "Roll fifteen dice",
    "What can I say",
    "Roll four d eight minus one",
    "Give me a recap",
    "Roll a d twenty",
    "What voices do you have",
)
"""Every game knows them, and none does harm if it is said with the wake word and so obeyed."""
INTRODUCTION = "Hearing check. Sit where you play, and repeat ten lines after me, with no wake word."
SILENCE = "I heard nothing, so check the microphone."
_NAMES = {"pocketsphinx": "the built-in recogniser", "vosk": "Vosk"}
_CLEARLY_BETTER, _GOOD = 2, 8
_TOO_FAR = 0.6
"""Below this share of the sound, the speaker is mostly echo and noise."""


@dataclass(frozen=True)
class Mark:
    """One line: whether each recogniser would have obeyed it at once, the one in use first."""

    right: dict[str, bool]
    clarity: float


@dataclass(frozen=True)
class HearingCheck:
    running: bool = False
    marks: tuple[Mark, ...] = ()


def mark(compared: Compared, line: str, vocabulary: Vocabulary) -> Mark:
    meaning = partial(parse, vocabulary=vocabulary)
    right = {name: meaning(sure_words(heard, meaning)) == meaning(line) for name, heard in compared.heard.items()}
    return Mark(right, compared.clarity)


def findings(marks: tuple[Mark, ...]) -> tuple[list[str], str, bool]:
    """What to say, any recogniser that is worth changing to, and whether all is well with the best one."""
    scores = {name: sum(each.right.get(name, False) for each in marks) for name in marks[0].right}
    words = [f"{listed(f'{_NAMES[name]} got {spoken(score)}' for name, score in scores.items())} out of ten"]
    best, in_use = max(scores, key=scores.__getitem__), next(iter(scores))
    too_far = median(each.clarity for each in marks) < _TOO_FAR
    if too_far:
        words.append("The microphone is too far away: I hear as much of the room as of you, so bring it nearer")
    elif scores[best] < _GOOD:
        words.append("The microphone is near enough, so try another one, or a quieter room")
    else:
        words.append("The microphone is near enough")
    better = best if scores[best] >= scores[in_use] + _CLEARLY_BETTER else ""
    return words, better, scores[best] >= _GOOD and not too_far


def offer(name: str) -> str:
    return f"Shall I use {_NAMES[name]} from now on?"


def check_hearing(turn: Turn) -> None:
    if "microphone" not in turn.table.devices:
        raise Refusal("I have no microphone to check.")
    turn.keep(HearingCheck(running=True))
    turn.say(INTRODUCTION, "Cancel, or the back button, ends it.", _prompt(turn.table))


def end_hearing_check(turn: Turn) -> None:
    turn.keep(HearingCheck())
    turn.say("Hearing check stopped.")
    turn.must_pose = True


def use_recognizer(turn: Turn, name: str) -> None:
    turn.emit(Remember("listening", "recognizer", name))
    turn.say(f"I'm listening with {_NAMES[name]}")


def _prompt(table: Table) -> str:
    return f"Say: {LINES[len(table.note(HearingCheck).marks)]}."


def _compared(turn: Turn, compared: Compared) -> None:
    window, marks = turn.table.note(Told).overhear, turn.table.note(HearingCheck).marks
    if compared.order != window.order or not window.vocabulary:
        return
    in_use = next(iter(compared.heard.values()))
    if any(reading.intent == "end_hearing_check" for reading in parse(in_use.text, window.vocabulary)):
        end_hearing_check(turn)
        return
    marks += (mark(compared, LINES[len(marks)], window.vocabulary),)
    if len(marks) < len(LINES):
        turn.keep(HearingCheck(True, marks))
        turn.say(_prompt(turn.table))
        return
    turn.keep(HearingCheck())
    words, better, _ = findings(marks)
    turn.say(*words)
    if better:
        queries.confirm(turn, offer(better), Command("use_recognizer", {"name": better}))
    else:
        turn.must_pose = True


def _lapsed(turn: Turn, lapsed: Lapsed) -> None:
    window = turn.table.note(Told).overhear
    if window.compares and lapsed.order == window.order:
        turn.say(SILENCE)
        end_hearing_check(turn)


def _press(turn: Turn, button: Button) -> bool:
    if button is Button.BACK:
        end_hearing_check(turn)
    else:
        turn.say(_prompt(turn.table))
    return True


TOPIC = Topic(
    commands=for_the_table(check_hearing, end_hearing_check, use_recognizer),
    during=(HearingCheck,),
    inputs={Compared: _compared, Lapsed: _lapsed},
    press=_press,
    situations=lambda _: ["hearing_check"],
    prompt=_prompt,
    interrupted=lambda turn, _: turn.keep(HearingCheck()),
)
