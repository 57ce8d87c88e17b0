"""The microphone and the voice, or files in their place."""

from typing import TYPE_CHECKING

from assistant.app.device import Device, Rig
from assistant.app.wiring.attempt import attempt

if TYPE_CHECKING:
    from assistant.speech.recognizer import Recognizer


def wire(rig: Rig) -> None:
    options = rig.options
    if options.record or not options.keyboard:
        attempt(rig, "voice", lambda: _open_voice(rig), "Replies are text only.")
    if options.listen:
        rig.script = iter(())
        attempt(rig, "microphone", lambda: _open_recordings(rig), "")
    elif not options.keyboard:
        attempt(rig, "microphone", lambda: _open_ears(rig), "Type or use the buttons.")


def _open_voice(rig: Rig) -> Device:
    from assistant.speech.speaker import Speaker, WavFile
    from assistant.speech.voice import Voice

    settings, record = rig.settings.voice, rig.options.record
    return Voice(WavFile(record) if record else Speaker(settings.speaker), settings, rig.post)


def _open_recordings(rig: Rig) -> Device:
    from assistant.speech.ears import Recordings

    recordings = Recordings(_recognizer(rig))
    rig.script = recordings.play(rig.options.listen)
    return recordings


def _open_ears(rig: Rig) -> Device:
    from assistant.speech.ears import Ears
    from assistant.speech.microphone import Microphone

    microphone = Microphone(rig.settings.listening.microphone)
    try:
        return Ears(microphone, _recognizer(rig), rig.post)
    except BaseException:
        microphone.close()
        raise


def _recognizer(rig: Rig) -> "Recognizer":
    from assistant.speech.choice import choose_recognizer

    options, listening = rig.options, rig.settings.listening
    recognizer, notice = choose_recognizer(
        options.recognizer or listening.recognizer,
        options.vosk_model or listening.vosk_model,
        options.data_dir,
        offline=options.offline,
    )
    rig.notices += [notice] * bool(notice)
    return recognizer
