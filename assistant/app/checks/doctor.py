"""Checks each part of the box outside play. No check changes a campaign, and none can stop the next."""

import logging
import queue
import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from pathlib import Path

from assistant import __version__
from assistant.app.checks.inspector import check_disk, check_picture
from assistant.app.claim import claim_devices
from assistant.app.power import PowerWatch
from assistant.controls.chip import has_pins
from assistant.errors import Trouble
from assistant.messages.base import Input
from assistant.messages.box import Finding
from assistant.messages.controls import Button, Light, Pressed, Status
from assistant.rules.wording import counted, listed
from assistant.settings.file import FILE_NAME, load_settings
from assistant.storage.faults import InUse
from assistant.storage.journal import Journal
from assistant.storage.shelf import Shelf

_log = logging.getLogger(__name__)
_PHRASES = ("where are we", "roll three dice")
LISTENING_SECONDS, PRESS_SECONDS, PICTURE_SECONDS, OPENING_SECONDS = 3.0, 10.0, 5.0, 30.0


class Doctor:
    """`ask` puts an instruction to the person. Without `attended`, nobody is there to press the buttons."""

    def __init__(self, data_dir: Path, ask: Callable[[str], None], *, attended: bool, camera: str | None) -> None:
        self._data_dir, self._show, self._attended = data_dir, ask, attended
        self._settings, self._mistakes = load_settings(data_dir)
        self._camera_source = camera or self._settings.camera.source
        self._speaks = False

    def examine(self) -> Iterator[Finding]:
        with closing(PowerWatch()) as power:  # the other checks are the load that a weak supply sags under
            yield from self._examine_parts()
            yield from filter(None, [power.finding()])

    def check_hearing(self, agrees: Callable[[str], bool]) -> Iterator[Finding]:
        from assistant.app.checks.hearing_check import check_hearing

        self._speaks = True
        try:
            with claim_devices(self._data_dir):
                yield check_hearing(self._data_dir, self._settings.listening, self._ask, agrees)
        except InUse as refusal:
            yield Finding("hearing", False, f"{refusal} Or say to it: check your hearing.")
        except Trouble as trouble:
            yield Finding("hearing", False, str(trouble))

    def _examine_parts(self) -> Iterator[Finding]:
        yield Finding("program", True, f"Tablehand {__version__}. The data folder is {self._data_dir}.")
        yield Finding("settings", not self._mistakes, " ".join(self._mistakes) or f"{FILE_NAME} has no mistakes.")
        yield check_disk(self._data_dir)
        yield from _each(campaigns=self._campaigns, cubes=self._cubes, voice=self._voice, recognizer=self._recognizer)
        try:
            claim = claim_devices(self._data_dir)
        except InUse as refusal:
            yield Finding("devices", False, f"{refusal} Or say to it: self test.")
            return
        with claim:
            yield from _each(
                speaker=self._speaker, microphone=self._microphone, camera=self._camera, buttons=self._buttons
            )

    def _campaigns(self) -> str:
        paths = Shelf(self._data_dir).paths()
        if faults := [fault for path in paths if (fault := _fault_in_campaign(path))]:
            raise Trouble(" ".join(faults))
        return f"I read {counted(len(paths), 'campaign')} through and found no damage." if paths else "None yet."

    def _cubes(self) -> str:
        from assistant.vision.cubes.store import Store

        store = Store(self._data_dir)
        sets = store.sets()
        if store.faults:
            raise Trouble(" ".join(store.faults.values()))
        return f"I read {counted(len(sets), 'taught set')}." if sets else "None taught yet."

    def _voice(self) -> str:
        from assistant.speech.speaking.synthesis import Synthesizer

        with closing(Synthesizer()) as synthesizer:
            synthesizer.render("Testing.", self._settings.voice.rate)
        return "The voice can turn text into sound."

    def _recognizer(self) -> str:
        import soxr

        from assistant.app.campaigns.library import Library
        from assistant.app.options import Options
        from assistant.dialogue.topics import vocabulary_of
        from assistant.speech.audio import LISTENING_RATE, VOICE_RATE
        from assistant.speech.recognising.choice import WITHOUT_A_SECOND_EAR, first_ear, with_second_ear
        from assistant.speech.speaking.synthesis import Synthesizer

        listening = self._settings.listening
        first = first_ear(listening.recognizer, listening.vosk_model, self._data_dir)
        recognizer, news = with_second_ear(first, self._data_dir)
        if news not in ("", WITHOUT_A_SECOND_EAR):
            raise Trouble(news)
        advice = (
            "To try your own voice, run: tablehand doctor --hearing." if recognizer.second else WITHOUT_A_SECOND_EAR
        )
        with closing(Library(Options(self._data_dir, demo=True))) as library, closing(Synthesizer()) as synthesizer:
            vocabulary = vocabulary_of(library.open_demo("").table)
            for phrase in _PHRASES:
                try:
                    sound = synthesizer.render(phrase, 150)
                except Trouble:
                    return f"{recognizer.name} loads, but I have no voice to try it with. {advice}"
                if recognizer.hear(vocabulary, soxr.resample(sound, VOICE_RATE, LISTENING_RATE)).text == phrase:
                    return f"{recognizer.name} understood my own voice saying: {phrase}. {advice}"
        return f"{recognizer.name} runs, but did not follow my own voice. {advice}"

    def _speaker(self) -> str:
        from assistant.speech.card.sound_system import device_names
        from assistant.speech.speaking.voice import say_once

        say_once("If you can hear this, the speaker works.", self._settings.voice)
        self._speaks = True
        choices = listed(device_names("output"), "or")
        return f"I played a sentence. If you heard nothing, set speaker in {FILE_NAME} to part of: {choices}."

    def _microphone(self) -> str:
        from assistant.speech.card.microphone import sample_microphone
        from assistant.speech.levels import level_fault, peak_of

        name = self._settings.listening.microphone
        sample_microphone(name, 0)  # so as not to ask for speech with nothing to hear it
        self._ask("Say a few words now.")
        choices = [""]
        samples = sample_microphone(name, LISTENING_SECONDS, choices.append)
        if fault := level_fault(samples):
            raise Trouble(f"{fault} {choices[-1]}".strip())
        return f"The level is good: it peaked at {peak_of(samples):.0%}. {choices[-1]}".strip()

    def _camera(self) -> str:
        if self._camera_source == "none":
            return "It is switched off in the settings."
        from assistant.vision.eyes import open_camera
        from assistant.vision.sources.live import SLOW

        opening_ends = time.monotonic() + OPENING_SECONDS
        with closing(open_camera(self._camera_source, lambda _: None, self._settings.camera)) as camera:
            while camera.missing == SLOW and camera.newest() is None and time.monotonic() < opening_ends:
                time.sleep(0.25)
            if camera.missing and camera.newest() is None:
                remedy = f' Check its cable, or set source = "none" in {FILE_NAME}.'
                raise Trouble(camera.missing + remedy * (self._camera_source == "auto"))
            deadline = time.monotonic() + PICTURE_SECONDS
            # Exposure and focus take a moment to settle.
            while not (finding := check_picture(camera.newest())).ok and time.monotonic() < deadline:
                time.sleep(0.25)
        if not finding.ok:
            raise Trouble(finding.words)
        return finding.words

    def _buttons(self) -> str:
        if not has_pins():
            return "This is not a Raspberry Pi, so the function keys stand in."
        from assistant.controls.panel import Panel

        touches: queue.SimpleQueue[Input] = queue.SimpleQueue()
        with closing(Panel(self._settings.buttons, touches.put)) as panel:
            panel.carry_out(Light(Status.BUSY))
            tried = [self._try(button, touches) for button in panel.fitted if self._attended]
            if faults := [*panel.faults, *filter(None, tried)]:
                raise Trouble(" ".join(faults))
        if tried:
            return "Every button works. If the light did not blink meanwhile, turn the LED round."
        return "The pins open and no button is stuck. To try each one, run this at a terminal or say: self test."

    def _try(self, button: Button, touches: "queue.SimpleQueue[Input]") -> str:
        self._ask(f"Press {button}.")
        pin = getattr(self._settings.buttons, button)
        with suppress(queue.Empty):
            while not isinstance(touch := touches.get(timeout=PRESS_SECONDS), Pressed):
                pass
            if touch.button is not button:
                return f"For {button} I felt {touch.button}, so move its wire to BCM {pin}."
            return ""
        return f"I felt nothing from {button}, so check its wires to BCM {pin} and to ground."

    def _ask(self, instruction: str) -> None:
        self._show(instruction)
        if self._speaks:
            from assistant.speech.speaking.voice import say_once

            with suppress(Trouble):
                say_once(instruction, self._settings.voice)


def _each(**checks: Callable[[], str]) -> Iterator[Finding]:
    for part, check in checks.items():
        try:
            yield Finding(part, True, check())
        except Trouble as trouble:
            yield Finding(part, False, str(trouble))
        except Exception as error:  # device libraries fail in every way, on import too
            _log.exception("checking %s", part)
            yield Finding(part, False, f"Its library failed ({error}), so install Tablehand again.")


def _fault_in_campaign(path: Path) -> str:
    try:
        with closing(Journal(path, read_only=True)) as journal:
            return "" if journal.is_blank else journal.faults()
    except Trouble as trouble:
        return str(trouble)
