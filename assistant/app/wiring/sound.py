"""The microphone and the voice, or files in their place."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from assistant.app.device import Device, Rig
from assistant.app.wiring.attempt import attempt
from assistant.dialogue.box.preferences import Preferences
from assistant.dialogue.topics import vocabulary_of
from assistant.dialogue.understanding import readings_of
from assistant.errors import Trouble
from assistant.speech.speaking.voices import NATURAL, piper_model, voices_on_offer

if TYPE_CHECKING:
    from assistant.speech.card.sound_system import SoundSystem
    from assistant.speech.listening.ears import Ears
    from assistant.speech.listening.listening_worker import Setup
    from assistant.speech.speaking.voice import Voice

_WITHOUT = {"voice": "Replies are text only.", "microphone": "Type or use the buttons."}


def wire(rig: Rig) -> None:
    """Leaves the recogniser and the voice loading in their own processes, until `wait_until_ready`."""
    options, voice = rig.options, rig.settings.voice
    piper = piper_model(voice.piper_model, options.data_dir)
    speaks = bool(options.record or not options.keyboard)
    if voice.voice == NATURAL and speaks and not piper:
        rig.notices.append("The natural voice needs Piper and a voice file, so I'm using the standard one.")
    if options.record:
        attempt(rig, "voice", lambda: _open_wav_file(rig, piper), _WITHOUT["voice"])
    if not options.keyboard:
        _wire_sound_card(rig, piper)
    if options.listen:
        rig.script = iter(())
        attempt(rig, "microphone", lambda: _open_recordings(rig), "")
    absent = frozenset(rig.awaited & _WITHOUT.keys())
    rig.notes.append(
        Preferences(voice.rate, voice.volume, voice.voice, voices_on_offer(piper), _wake_word(rig), absent)
    )


def wait_until_ready(rig: Rig) -> None:
    supervisor = getattr(rig.devices.get("microphone"), "supervisor", None)
    if supervisor is None or "microphone" in rig.awaited:
        return
    readings_of(rig.first_table, "roll two dice")  # meanwhile, the parser indexes its words
    try:
        notice = supervisor.wait_until_loaded()
    except Trouble as trouble:
        rig.devices.pop("microphone").close()
        rig.notices.append(f"{trouble} {_WITHOUT['microphone']}")
        return
    rig.notices += [notice] * bool(notice)
    if wake_word := _wake_word(rig):
        rig.notices.append(f"Say {wake_word}, then a command.")


def microphone_level(rig: Rig, seconds: float = 0.5) -> float | None:
    """The peak of the last few seconds, from 0 to 1, or None without a microphone. Safe from any thread."""
    level = getattr(rig.devices.get("microphone"), "level", None)
    return level(seconds) if level else None


def _wire_sound_card(rig: Rig, piper: Path | None) -> None:
    options = rig.options
    if options.record and options.listen:
        return
    from assistant.speech.blocks import Played
    from assistant.speech.card.sound_system import SoundSystem
    from assistant.speech.card.speaker import Speaker
    from assistant.speech.listening.ears import Ears
    from assistant.speech.speaking.voice import Voice

    system, played, settings = SoundSystem(), Played(), rig.settings
    devices: dict[str, Ears | Voice] = {}
    if not options.listen:
        devices["microphone"] = Ears(settings.listening.microphone, _setup(rig), played, rig.post)
    if not options.record:
        devices["voice"] = Voice(Speaker(settings.voice.speaker, played), settings.voice, rig.post, piper)
    for name, device in devices.items():
        attempt(rig, name, partial(_attached, device, system), _WITHOUT[name])
        if name not in rig.devices:
            rig.devices[name] = device
            rig.awaited.add(name)


def _attached(device: "Ears | Voice", system: "SoundSystem") -> Device:
    device.attach(system)
    return device


def _open_wav_file(rig: Rig, piper: Path | None) -> Device:
    from assistant.speech.card.speaker import WavFile
    from assistant.speech.speaking.voice import Voice

    assert rig.options.record
    return Voice(WavFile(rig.options.record), rig.settings.voice, rig.post, piper)


def _open_recordings(rig: Rig) -> Device:
    from assistant.speech.listening.ears import Recordings
    from assistant.speech.recognising.choice import choose_recognizer

    setup = _setup(rig)
    recognizer, notice = choose_recognizer(setup.recognizer, setup.vosk_model, setup.data_dir)
    rig.notices += [notice] * bool(notice)
    recordings = Recordings(recognizer)
    rig.script = recordings.play(rig.options.listen)
    return recordings


def _setup(rig: Rig) -> "Setup":
    from assistant.downloads import fetch_for_play
    from assistant.speech.listening.listening_worker import Setup

    options, listening = rig.options, rig.settings.listening
    wanted = options.recognizer or listening.recognizer, options.vosk_model or listening.vosk_model, options.data_dir
    if not options.offline:
        rig.notices += fetch_for_play(*wanted)
    return Setup(*wanted, _wake_word(rig), listening.patience, vocabulary_of(rig.first_table))


def _wake_word(rig: Rig) -> str:
    return "" if rig.settings.listening.wake_word == "off" else rig.settings.listening.wake_word
