"""Which ears to use, and how hard."""

import time
from pathlib import Path

import numpy as np

from assistant.downloads import first_time, vosk
from assistant.downloads.moonshine import MOONSHINE
from assistant.errors import Trouble
from assistant.speech.recognising.first_ear import FirstEar
from assistant.speech.recognising.moonshine import Moonshine
from assistant.speech.recognising.phones.ear import PhoneEar
from assistant.speech.recognising.phones.network import built_in_network
from assistant.speech.recognising.phones.spectrum import BANDS
from assistant.speech.recognising.recognizer import FULL, LIGHT, Effort, Recognizer

_REMEDY = "tablehand models fetch moonshine"
WITHOUT_A_SECOND_EAR = f"Without Moonshine I hear less well, and only set phrases, so run: {_REMEDY}."
_DAMAGED = f"Moonshine's files are damaged or outdated, and I hear less well without them, so run: {_REMEDY}."
_TRIAL_FRAMES, _SLOW_SECONDS = 600, 0.2
"""A laptop hears these six seconds in a third of that time."""


def choose_recognizer(wanted: str, own_model: str, data_dir: Path) -> tuple[Recognizer, str]:
    """For play, which goes on whatever happens: the recogniser, and a sentence for each part that it lacks."""
    try:
        return with_second_ear(first_ear(wanted, own_model, data_dir), data_dir)
    except Trouble as trouble:
        recognizer, news = with_second_ear(first_ear("pocketsphinx", "", data_dir), data_dir)
        return recognizer, f"{trouble} I'm listening with the built-in recogniser. {news}".strip()


def first_ear(wanted: str, own_model: str, data_dir: Path) -> FirstEar:
    """Exactly what was asked for, or Trouble. `auto` is the built-in one, unless the owner names a model of Vosk's."""
    built_in = PhoneEar(built_in_network())
    if not (wanted == "vosk" or (wanted == "auto" and own_model)):
        return built_in
    if not (folder := vosk.own_model(Path(own_model).expanduser(), data_dir) if own_model else vosk.fetched(data_dir)):
        raise Trouble("There is no Vosk model, so fetch one or name yours with --vosk-model.")
    try:
        from assistant.speech.recognising.vosk_ear import VoskEar
    except (ImportError, OSError) as error:
        raise Trouble(f"Vosk won't load here ({error}), so reinstall it or use pocketsphinx.") from error
    return VoskEar(folder, built_in)


def with_second_ear(first: FirstEar, data_dir: Path) -> tuple[Recognizer, str]:
    """Its absence is news only once, and damage is news until it is mended."""
    if MOONSHINE.is_present(data_dir):
        return Recognizer(first, Moonshine(MOONSHINE.folder(data_dir))), ""
    if MOONSHINE.folder(data_dir).exists():
        return Recognizer(first), _DAMAGED
    return Recognizer(first), WITHOUT_A_SECOND_EAR * first_time(data_dir, "announced-no-moonshine")


def changed_to(wanted: str, own_model: str, data_dir: Path, in_use: Recognizer) -> Recognizer:
    """Behind the same second ear. Play goes on as it was if that one can't be had."""
    try:
        return Recognizer(first_ear(wanted, own_model, data_dir), in_use.second, in_use.effort)
    except Trouble:
        return in_use


def affordable_effort() -> Effort:
    """By how fast this machine is just now."""
    network, began = built_in_network(), time.monotonic()
    network.hear(np.zeros((_TRIAL_FRAMES, BANDS), np.float32), 0)
    return LIGHT if time.monotonic() - began > _SLOW_SECONDS else FULL


def other_recognizers(in_use: Recognizer, own_model: str, data_dir: Path) -> list[Recognizer]:
    """Whichever else are present, behind the same second ear."""
    others = (changed_to(name, own_model, data_dir, in_use) for name in {"pocketsphinx", "vosk"} - {in_use.name})
    return [each for each in others if each is not in_use]
