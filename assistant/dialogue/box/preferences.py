"""Speech rate, volume, voice and detail. Each change is remembered, and confirmed in the new manner."""

from dataclasses import dataclass, replace
from typing import Any

from assistant.dialogue.topic import Topic, for_the_table
from assistant.dialogue.turn import Turn
from assistant.messages.play import Remember
from assistant.rules.intents import intent
from assistant.rules.refusal import Refusal
from assistant.rules.wording import listed, spoken

_SLOWEST, _FASTEST, _RATE_STEP = 80, 450, 25
_QUIETEST, _LOUDEST, _VOLUME_STEP = 10, 100, 10
_DETAILS = {
    "brief": "Brief replies: just the result.",
    "normal": "Normal replies: the result and the numbers.",
    "full": "Full replies, with the reasons.",
}


@dataclass(frozen=True)
class Preferences:
    """How the box speaks and is called. `voices` are those on offer; `absent` names sound devices not yet seen."""

    rate: int = 175
    volume: int = 80
    voice: str = "standard"
    voices: tuple[str, ...] = ()
    wake_word: str = ""
    absent: frozenset[str] = frozenset()


@intent(repeatable=False)
def set_speech_rate(turn: Turn, rate: int) -> None:
    if not _SLOWEST <= rate <= _FASTEST:
        raise Refusal(f"I can speak from {spoken(_SLOWEST)} to {spoken(_FASTEST)} words a minute.")
    _remember(turn, "rate", rate)
    turn.say(f"{spoken(rate)} words a minute")


@intent(repeatable=False)
def step_speech_rate(turn: Turn, steps: int, again: bool = False) -> None:
    rate = turn.table.note(Preferences).rate
    wanted = min(max(rate + steps * _RATE_STEP, _SLOWEST), _FASTEST)
    if wanted == rate:
        turn.say(f"This is my {'fastest' if steps > 0 else 'slowest'}")
    else:
        set_speech_rate(turn, wanted)
    turn.say(turn.table.last_said * again)


@intent(repeatable=False)
def set_volume(turn: Turn, percent: int) -> None:
    """People say "volume seven" for seven out of ten."""
    percent = percent * 10 if percent < _QUIETEST else percent
    if not _QUIETEST <= percent <= _LOUDEST:
        raise Refusal("The volume goes from ten to a hundred per cent.")
    _remember(turn, "volume", percent)
    turn.say(f"Volume {spoken(percent)} per cent")


@intent(repeatable=False)
def step_volume(turn: Turn, steps: int) -> None:
    volume = turn.table.note(Preferences).volume
    wanted = min(max(volume + steps * _VOLUME_STEP, _QUIETEST), _LOUDEST)
    if wanted == volume:
        turn.say("This is my loudest, so turn the speaker itself up" if steps > 0 else "This is my quietest")
    else:
        set_volume(turn, wanted)


@intent(repeatable=False)
def set_voice(turn: Turn, voice: str) -> None:
    if voice not in turn.table.note(Preferences).voices:
        remedy = "It needs Piper and a voice file: see listening in the manual." if voice == "natural" else ""
        raise Refusal(f"I don't have the {voice} voice. {remedy or _on_offer(turn)}")
    _remember(turn, "voice", voice)
    turn.say(f"This is the {voice} voice")


@intent(repeatable=False)
def next_voice(turn: Turn) -> None:
    preferences = turn.table.note(Preferences)
    voices = preferences.voices or (preferences.voice,)
    place = voices.index(preferences.voice) if preferences.voice in voices else -1
    set_voice(turn, voices[(place + 1) % len(voices)])


def list_voices(turn: Turn) -> None:
    turn.say(_on_offer(turn))


@intent(repeatable=False)
def set_detail(turn: Turn, detail: str) -> None:
    if detail not in _DETAILS:
        raise Refusal(f"Replies can be {listed(_DETAILS, 'or')}.")
    turn.change(detail=detail)
    turn.emit(Remember("voice", "detail", detail))
    turn.say(_DETAILS[detail])


@intent(repeatable=False)
def step_detail(turn: Turn, steps: int) -> None:
    levels = list(_DETAILS)
    set_detail(turn, levels[min(max(levels.index(turn.table.detail) + steps, 0), len(levels) - 1)])


def _on_offer(turn: Turn) -> str:
    return f"My voices are {listed(turn.table.note(Preferences).voices)}."


def _remember(turn: Turn, key: str, value: Any) -> None:
    turn.keep(replace(turn.table.note(Preferences), **{key: value}))
    turn.emit(Remember("voice", key, value))


TOPIC = Topic(
    commands=for_the_table(
        set_speech_rate,
        step_speech_rate,
        set_volume,
        step_volume,
        set_voice,
        next_voice,
        list_voices,
        set_detail,
        step_detail,
    ),
)
