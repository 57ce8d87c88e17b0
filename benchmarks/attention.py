"""Does the box wake when it should, and keep quiet when it should? Runs the live listening path faster than life.

DATA holds speech/listening/wake (clips of "alexa"), speech/orders (unrelated speech), speech/kitchen.flac and
phrases/chatter.txt.
"""

import argparse
import itertools
import os
import tempfile
import time
from contextlib import closing
from pathlib import Path

import numpy as np
import platformdirs

from assistant.messages.play import Noticed, Typed
from assistant.messages.sound import Hush, Tone
from assistant.speech.audio import LISTENING_RATE, load_sound
from assistant.speech.blocks import blocks_of
from assistant.speech.listening.listener import Listener
from assistant.speech.listening.wake import WakeWord
from assistant.speech.recognising.choice import choose_recognizer
from assistant.speech.speaking.synthesis import Synthesizer
from tests.support.play import Play
from tests.support.room import Room, echo_path
from tests.support.voices import FLITE_VOICES, script, speech

QUESTIONS = {
    "dice": (("we'll call out our own rolls", "Sharky bites Flounder"), ("twenty four", "nineteen", "I got thirty")),
    "cubes": (("Pearl casts a spell",), ("pick one and four", "choose number seven", "pick two three and five")),
    "yes or no": (("delete Pearl",), ("yes", "no", "cancel")),
}
COMMANDS = {"Sharky bites Flounder": "bite", "roll three dice": "roll", "where are we": "where_are_we"}
REPLY = "Smiley face, home, tree. Book, key, parachute. Cane, magnet, hand. Swap the top one, or undo. Roll three dice."


class Trials:
    def __init__(self, data, recognizer, folder):
        self._data, self._recognizer, self._folder, self._numbers = data, recognizer, folder, itertools.count()
        self._chatter = (data / "phrases" / "chatter.txt").read_text().splitlines()
        self._orders = sorted((data / "speech" / "orders").glob("*.flac"))

    def wake(self):
        clips = [load_sound(path) for path in sorted((self._data / "speech" / "wake").glob("*.flac"))]
        kitchen = load_sound(self._data / "speech" / "kitchen.flac")
        talk = np.concatenate([_trimmed(load_sound(path)) for path in self._orders[:40]])
        for name, change in {
            "as recorded": lambda sound: sound,
            "kitchen noise at 12 dB": lambda sound: _with_noise(sound, kitchen, 12),
            "someone talking at 12 dB": lambda sound: _with_noise(sound, talk, 12),
            "30 dB quieter": lambda sound: sound // 32,
        }.items():
            woke = [_wakes(change(script(1.5, clip, 1))) for clip in clips]
            _show(f'Real "alexa" clips that wake it, {name}', woke)

    def breath(self):
        right = []
        for (text, intent), voice, pause in itertools.product(COMMANDS.items(), FLITE_VOICES, (0.03, 0.2)):
            room = self._room(echo=echo_path(1))
            room.hear(1.5, "hey jarvis", pause, text, 1.5, voice=voice)
            right.append(room.intents == [intent])
        _show("Wake word and command in one breath, over the chime", right)

    def talk(self):
        room = self._room()
        lines = (speech(line, voice) for voice in itertools.cycle((*FLITE_VOICES, "en-us")) for line in self._chatter)
        for order in self._orders:
            room.hear(load_sound(order))
        real = room.seconds
        while room.seconds < 3600:
            room.hear(next(lines), 0.4)
        print(f"An hour of talk, {real / 60:.0f} minutes of it real: {len(room.intents)} actions,", end=" ")
        print(f"{len(room.replies)} replies, {room.tones.count(Tone.LISTENING)} false wakes")

    def window(self):
        """The worst case: every remark comes straight after a question."""
        voices = itertools.cycle(FLITE_VOICES)
        for number, (name, (lines, answers)) in enumerate(QUESTIONS.items()):
            talk = [speech(line, next(voices)) for line in self._chatter[:: 1 if name == "dice" else 2]]
            talk += [_trimmed(load_sound(path)) for path in self._orders[number::40]]
            _show(f"Talk that draws a reply after a question, {name}", [self._replies(lines, each) for each in talk])
            spoken = [speech(answer, voice) for answer in answers for voice in FLITE_VOICES]
            _show(f"Answers taken without the wake word, {name}", [self._replies(lines, each) for each in spoken])

    def interruption(self):
        with closing(Synthesizer()) as synthesizer:
            for name, echo in {"no echo": None, "echo 6 dB below the voice": echo_path(1)}.items():
                room = self._room(synthesizer=synthesizer, echo=echo)
                room.send(Noticed(REPLY))
                room.wait_for_quiet(1)
                for words in ("stop", "hey jarvis"):
                    moments = itertools.product((0.9, 1.7, 2.6, 3.3), FLITE_VOICES[:3])
                    _show(f'Replies cut by "{words}", {name}', [_cuts(room, words, *each) for each in moments])
                remarks = zip(self._chatter[::3], itertools.cycle(FLITE_VOICES))
                _show(f"Replies cut by table talk, {name}", [_cuts(room, line, 1, voice) for line, voice in remarks])

    def idle(self):
        listener = Listener(self._recognizer, "hey jarvis")
        sound = np.concatenate([load_sound(path) for path in self._orders[:20]])
        began = time.process_time()
        for block in blocks_of(sound):
            listener.hear(block)
        share = (time.process_time() - began) * LISTENING_RATE / len(sound)
        print(f"Waiting for the wake word while people talk: {share:.1%} of a core")

    def _room(self, **options):
        return Room(Play(self._folder / str(next(self._numbers))), self._recognizer, **options)

    def _replies(self, lines, sound):
        room = self._room()
        with closing(room.game):
            for line in lines:
                room.send(Typed(line))
            room.reports.clear()
            room.hear(0.6, sound, 1.6)
            return bool(room.replies)


def _wakes(sound):
    wake_word = WakeWord("alexa")
    return any(wake_word.hear(block.heard) for block in blocks_of(sound))


def _cuts(room, words, moment, voice):
    room.send(Noticed(REPLY))
    before = room.cut_short
    room.hear(moment, words, 0.8, voice=voice)
    was_cut = room.cut_short > before
    room.carry_out(Hush())
    room.hear(6 if was_cut and words != "stop" else 1)
    return was_cut


def _trimmed(sound):
    loud = np.flatnonzero(np.abs(sound) > np.abs(sound).max() / 10)
    return sound[loud[0] : loud[-1]]


def _with_noise(sound, noise, decibels):
    """Compares the loudest frames, as the wake word's own benchmark does."""
    start = np.random.default_rng(len(sound)).integers(len(noise) - len(sound))
    sound, noise = sound.astype(float), noise[start : start + len(sound)].astype(float)
    peaks = [np.square(each[: len(each) // 2048 * 2048]).reshape(-1, 2048).sum(1).max() for each in (sound, noise)]
    mixed = sound + noise * np.sqrt(peaks[0] / peaks[1] / 10 ** (decibels / 10))
    return (mixed * 16_384 / np.abs(mixed).max()).astype(np.int16)


def _show(name, outcomes):
    print(f"{name}: {sum(outcomes)} of {len(outcomes)}, {np.mean(outcomes):.0%}", flush=True)


def main():
    parts = ("wake", "breath", "talk", "window", "interruption", "idle")
    parser = argparse.ArgumentParser(prog="python -m benchmarks.attention", description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("--only", choices=parts, action="append")
    parser.add_argument("--recognizer", choices=("pocketsphinx", "vosk"), default="pocketsphinx")
    arguments = parser.parse_args()
    owners = Path(os.environ.get("TABLEHAND_DATA_DIR") or platformdirs.user_data_dir("tablehand", False))
    recognizer, _ = choose_recognizer(arguments.recognizer, "", owners, offline=True)
    print(f"Recogniser: {recognizer.name}")
    with tempfile.TemporaryDirectory() as folder:
        trials = Trials(arguments.data, recognizer, Path(folder))
        for part in arguments.only or parts:
            getattr(trials, part)()


if __name__ == "__main__":
    main()
