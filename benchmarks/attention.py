"""Does the box wake when it should, and keep quiet when it should? Runs the live listening path faster than life.

DATA holds speech/, as for the hearing benchmark, and phrases/chatter.txt.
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
from assistant.speech.audio import LISTENING_RATE, load_sound, to_samples
from assistant.speech.blocks import blocks_of
from assistant.speech.levels import loudness_of
from assistant.speech.listening.listener import Listener
from assistant.speech.listening.wake import WakeWord
from assistant.speech.recognising.choice import choose_recognizer
from assistant.speech.speaking.synthesis import Synthesizer
from benchmarks.hearing import kokoro
from benchmarks.hearing.places import PLACES, Places, load, trimmed
from tests.support.play import Play
from tests.support.room import Room, echo_path
from tests.support.voices import FLITE_VOICES, speech

QUESTIONS = {
    "dice": (("we'll call out our own rolls", "Sharky bites Flounder"), ("twenty four", "nineteen", "I got thirty")),
    "cubes": (("Pearl casts a spell",), ("pick one and four", "choose number seven", "pick two three and five")),
    "yes or no": (("delete Pearl",), ("yes", "no", "cancel", "never mind")),
}
REPLY = "Smiley face, home, tree. Book, key, parachute. Cane, magnet, hand. Swap the top one, or undo. Roll three dice."


class Trials:
    def __init__(self, data, kokoro_folder, recognizer, folder):
        self._speech, self._recognizer, self._folder = data / "speech", recognizer, folder
        self._places, self._voices, self._numbers = (
            Places(self._speech),
            kokoro.voices(kokoro_folder),
            itertools.count(),
        )
        self._chatter = (data / "phrases" / "chatter.txt").read_text().splitlines()
        self._orders = sorted(self._speech.glob("orders/*"))

    def wake(self):
        for word, clips in {
            "alexa": [trimmed(load(path)) for path in sorted(self._speech.glob("wake/*"))],
            "hey jarvis": [kokoro.speak(voice, "Hey Jarvis") for voice in self._voices] * 3,
        }.items():
            for place in PLACES:
                woke = [self._wakes(word, self._put(clip, place, seed, 1.5)) for seed, clip in enumerate(clips)]
                _show(f'"{word}" wakes it, {place}', woke)

    def breath(self):
        for place in PLACES:
            right = []
            for seed, voice in enumerate(self._voices):
                room = self._room(echo=echo_path(1))
                with closing(room.game):
                    room.hear(self._put(kokoro.speak(voice, "Hey Jarvis, Sharky bites Pearl"), place, seed, 2))
                right.append(
                    [each.slots for _, each in room.reports if each.intent]
                    == [{"attacker": "Sharky", "defender": "Pearl"}]
                )
            _show(f"Wake word and command in one breath, over the chime, {place}", right)

    def talk(self):
        room = self._room()
        real = [load(path) for path in self._orders]
        lines = (speech(line, voice) / 32768 for voice in itertools.cycle(FLITE_VOICES) for line in self._chatter)
        for seed, sound in enumerate(itertools.chain(real, lines)):
            if room.seconds < 3600:
                room.hear(self._put(sound, PLACES[seed % len(PLACES)], seed))
            else:
                break
        print(f"An hour of talk, {sum(map(len, real)) / LISTENING_RATE / 60:.0f} minutes of it real:", end=" ")
        print(f"{len(room.intents)} actions, {len(room.replies)} replies, {room.tones.count(Tone.LISTENING)} wakes")

    def window(self):
        """The worst case: every remark comes straight after a question."""
        voices = itertools.cycle(FLITE_VOICES)
        for number, (name, (lines, answers)) in enumerate(QUESTIONS.items()):
            talk = [speech(line, next(voices)) / 32768 for line in self._chatter[:: 1 if name == "dice" else 2]]
            talk += [trimmed(load(path)) for path in self._orders[number::40]]
            spoken = [kokoro.speak(voice, answer) for answer in answers for voice in self._voices[number::7]]
            for place in ("near", "talkers"):
                for what, sounds in (("Talk that draws a reply", talk), ("Answers taken", spoken)):
                    replied = [self._replies(lines, each, place) for each in sounds]
                    _show(f"{what} without the wake word, {name}, {place}", replied)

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

    def _put(self, sound, place, seed, quiet=0.4):
        return to_samples(self._places.put(sound, place, seed, quiet))

    def _replies(self, lines, sound, place):
        room = self._room()
        before, after = np.split(self._put(sound, place, len(sound), 3), [round(2.4 * LISTENING_RATE)])
        with closing(room.game):
            room.hear(before)
            for line in lines:
                room.send(Typed(line))
            room.reports.clear()
            room.hear(after)
            return bool(room.replies)

    def _wakes(self, word, sound):
        wake_word = WakeWord(word, self._recognizer.second)
        return any(wake_word.hear(block.heard, loudness_of(block.heard)) for block in blocks_of(sound))


def _cuts(room, words, moment, voice):
    room.send(Noticed(REPLY))
    before = room.cut_short
    room.hear(moment, words, 0.8, voice=voice)
    was_cut = room.cut_short > before
    room.carry_out(Hush())
    room.hear(6 if was_cut and words != "stop" else 1)
    return was_cut


def _show(name, outcomes):
    print(f"{name}: {sum(outcomes)} of {len(outcomes)}, {np.mean(outcomes):.0%}", flush=True)


def main():
    parts = ("wake", "breath", "talk", "window", "interruption", "idle")
    parser = argparse.ArgumentParser(prog="python -m benchmarks.attention", description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("kokoro", type=Path, metavar="KOKORO", help="Kokoro's model, tokenizer and voices")
    parser.add_argument("--only", choices=parts, action="append")
    parser.add_argument("--recognizer", choices=("pocketsphinx", "vosk"), default="pocketsphinx")
    arguments = parser.parse_args()
    owners = Path(os.environ.get("TABLEHAND_DATA_DIR") or platformdirs.user_data_dir("tablehand", False))
    recognizer, _ = choose_recognizer(arguments.recognizer, "", owners)
    print(f"Recogniser: {recognizer.name}, with{'' if recognizer.second else 'out'} Moonshine")
    with tempfile.TemporaryDirectory() as folder:
        trials = Trials(arguments.data, arguments.kokoro, recognizer, Path(folder))
        for part in arguments.only or parts:
            getattr(trials, part)()


if __name__ == "__main__":
    main()
