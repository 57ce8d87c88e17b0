"""The spoken self-test: speaker, camera and disk at once, then the microphone, then each button in turn.

No step waits on the part under test: any other button, or "skip", moves on.
"""

from dataclasses import dataclass, replace

from assistant.dialogue.table import Table
from assistant.dialogue.topic import Topic, for_the_table
from assistant.dialogue.turn import Turn
from assistant.messages.box import Inspect, Inspected
from assistant.messages.controls import Button, Pressed
from assistant.messages.sound import Heard
from assistant.rules.wording import listed

_MICROPHONE = "microphone"
_SPOKEN = {Button.PREV: "previous", Button.OK: "OK"}
_NOT_UNDERSTOOD = "I couldn't make out the words. Speak at arm's length in a quiet room."


@dataclass(frozen=True)
class SelfTest:
    """`steps` are those still to come. `faults` names the parts that failed or were skipped."""

    steps: tuple[str, ...] = ()
    faults: tuple[str, ...] = ()
    running: bool = False


@dataclass(frozen=True)
class Pins:
    """A machine with no pins, such as a laptop, is not meant to have buttons."""

    are_there: bool = False


def self_test(turn: Turn) -> None:
    devices = turn.table.devices
    missing = {
        "voice": "No speaker: plug one in, or check its name in the settings file.",
        _MICROPHONE: "No microphone: plug one in, or check its name in the settings file.",
    }
    if turn.table.has(Pins):
        missing["buttons"] = "No buttons: run tablehand doctor."
    faults = tuple("speaker" if part == "voice" else part for part in missing if part not in devices)
    steps = [_MICROPHONE] * (_MICROPHONE in devices) + [button.value for button in Button] * ("buttons" in devices)
    turn.keep(SelfTest(tuple(steps), faults, running=True))
    turn.say("Self test.", "If you can hear me, the speaker works." * ("voice" in devices))
    turn.say(*(remedy for part, remedy in missing.items() if part not in devices))
    turn.emit(Inspect(("camera", "disk", "power")))


def sound_check(turn: Turn) -> None:
    turn.say("I understood you.")
    turn.emit(Inspect((_MICROPHONE,)))


def skip_test(turn: Turn) -> None:
    _advance(turn, fault=_part(_step(turn.table)))


def end_test(turn: Turn) -> None:
    turn.keep(SelfTest())
    turn.say("Self test stopped.")
    turn.must_pose = True


def _step(table: Table) -> str:
    return next(iter(table.note(SelfTest).steps), "")


def _part(step: str) -> str:
    return step if step == _MICROPHONE else f"the {_name(Button(step))} button"


def _name(button: Button) -> str:
    return _SPOKEN.get(button, button.value)


def _prompt(table: Table) -> str:
    if (step := _step(table)) == _MICROPHONE:
        return "Speak to me as you would in play, and say: testing, one, two, three."
    return f"Press {_name(Button(step))}." if step else ""


def _advance(turn: Turn, fault: str = "") -> None:
    test = turn.table.note(SelfTest)
    turn.keep(replace(test, steps=test.steps[1:]))
    _go_on(turn, [fault] * bool(fault))


def _go_on(turn: Turn, faults: list[str]) -> None:
    test = turn.table.note(SelfTest)
    test = replace(test, faults=tuple(dict.fromkeys([*test.faults, *faults])))
    turn.keep(test if test.steps else SelfTest())
    if test.steps:
        turn.say(_prompt(turn.table))
    else:
        turn.say("Self test over.", f"Look at: {listed(test.faults)}" if test.faults else "Everything works.")
        turn.must_pose = True


def _say_findings(turn: Turn, inspected: Inspected) -> None:
    turn.say(*(finding.words for finding in inspected.findings))


def _inspected(turn: Turn, inspected: Inspected) -> None:
    faults = [finding.part for finding in inspected.findings if not finding.ok]
    if _step(turn.table) == _MICROPHONE and any(finding.part == _MICROPHONE for finding in inspected.findings):
        _advance(turn, *faults)
    else:
        _go_on(turn, faults)


def _talk_pressed(turn: Turn, pressed: Pressed) -> None:
    """Out of its turn TALK just listens, so that "skip" can be said."""
    if pressed.button is Button.TALK and _step(turn.table) == Button.TALK:
        _press(turn, Button.TALK)


def _press(turn: Turn, button: Button) -> bool:
    step = _step(turn.table)
    if step == button:
        turn.say("Good.")
        _advance(turn)
    elif step == _MICROPHONE:
        turn.say("I heard nothing, so check the microphone's cable and level.")
        _advance(turn, step)
    elif step:
        turn.say(f"That was {_name(button)}", f"If you tried {_name(Button(step))}, check its two wires")
        _advance(turn, _part(step))
    return bool(step)


def _settle(turn: Turn) -> None:
    if isinstance(turn.cause, Heard) and turn.missed and _step(turn.table) == _MICROPHONE:
        test = turn.table.note(SelfTest)
        turn.words[:] = [_NOT_UNDERSTOOD]
        turn.keep(replace(test, faults=(*test.faults, "recogniser")))
        turn.emit(Inspect((_MICROPHONE,)))


FINDINGS = Topic(inputs={Inspected: _say_findings})
TOPIC = Topic(
    commands=for_the_table(self_test, sound_check, skip_test, end_test),
    during=(SelfTest,),
    inputs={Inspected: _inspected, Pressed: _talk_pressed},
    press=_press,
    situations=lambda table: ["self_test"] * bool(_step(table)),
    prompt=_prompt,
    interrupted=lambda turn, _: turn.keep(SelfTest()),
    settle=_settle,
)
