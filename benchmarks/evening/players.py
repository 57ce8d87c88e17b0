"""The people at the table. Each step of an evening's script is one of their methods, and returns how it went."""

import itertools
import random
import subprocess
import time
from contextlib import contextmanager

import cv2
import numpy as np
import yaml

from assistant.language.tokens import words_of
from assistant.rules.wording import spoken
from assistant.speech.audio import LISTENING_RATE, to_samples
from benchmarks.hearing import kokoro
from benchmarks.hearing.places import Places, labels, through
from tests.support.voices import saved

_VOICE_LEVEL = 0.05
_WAKE = "Hey Jarvis"
_TRIES = 3
_PATIENCE = 12
"""Seconds. A reply that came after the wait would be taken for the next line's, and so would every one after it."""
_WRONG, _GIVEN_UP = "WRONG ACTION", "given up, and typed"


class Players:
    def __init__(self, bench, data, voices):
        self._bench, self._voices, self._places = bench, voices, Places(data / "speech")
        self._rng, self._turns = np.random.default_rng(0), itertools.count()
        photos = [each for each in labels(data / "dice" / "labels.jsonl") if each["view"] == "overhead"]
        self._photos = [(data / "dice" / each["file"], each["values"]) for each in photos]
        random.Random(0).shuffle(self._photos)

    def rehearse(self, steps):
        """Makes the speech beforehand, so that making it does not slow the box."""
        spoken_steps = (rest[0] for kind, *rest in steps if kind in ("say", "answer", "chat"))
        for text, voice in zip(spoken_steps, itertools.cycle(self._voices)):
            for each in (text, _WAKE, "Yes", "No"):
                kokoro.speak(voice, each)

    @contextmanager
    def at(self, box):
        self._box, room = box, self._places.room("near", self._rng)
        talk = self._places.talk(1200 * LISTENING_RATE, _VOICE_LEVEL**2, room, self._rng)
        command = ["paplay", "--device=mic", saved(to_samples(talk), self._bench.folder / "talk.wav")]
        with subprocess.Popen(command, env=self._bench.card.env) as talkers:
            self._bench.silence(box)
            try:
                yield
            finally:
                talkers.kill()

    def say(self, text, intent, slots="{}", *, wake=True):
        """What is not obeyed rightly is typed in the end, so that the rest of the evening still follows from it."""
        outcome = self._try(self._next_voice(), text, (intent, yaml.safe_load(slots)), wake)
        if outcome == _WRONG and wake:
            self.type("cancel")
        if outcome in (_WRONG, _GIVEN_UP):
            self.type(text)
        return outcome

    def answer(self, *line):
        """With no wake word, the first time."""
        return self.say(*line, wake=False)

    def chat(self, text):
        return "ANSWERED" if self._speak(self._next_voice(), text, wake=False) else "passed over"

    def type(self, text):
        self._box.type(text)
        return "done" if self._reply(text) else "no reply"

    def press(self, button, words):
        self._bench.tap(button)
        record = self._reply(button)
        return "right" if record and words in record["reply"] else "WRONG"

    def throw(self, count):
        """A doubt is settled by calling the faces."""
        path, values = self._photos.pop(next(n for n, each in enumerate(self._photos) if len(each[1]) == int(count)))
        photo = cv2.imread(str(path))
        photo = cv2.resize(photo, (1280, 1280 * photo.shape[0] // photo.shape[1]), interpolation=cv2.INTER_AREA)
        self._bench.film_pictures([cv2.medianBlur(photo, 255)])
        time.sleep(1.5)
        self._bench.film_pictures([np.roll(photo, shift, axis=1) for shift in (180, 120, 60, 0)])
        reply = (self._reply(f"{path.name} {values}") or {"reply": ""})["reply"].lower()
        if "?" not in reply and "again" not in reply and reply:
            self._box.type("why")
            why = (self._reply("why") or {"reply": ""})["reply"].lower()
            is_right = spoken(sum(values)) in reply or all(spoken(value) in why for value in values)
            return "read rightly" if is_right else f"READ WRONGLY: {reply}"
        self.type(f"I rolled {' and '.join(map(str, values))}")
        return f"not read, so called: {reply}"

    def _try(self, voice, text, meaning, wake):
        for attempt in range(_TRIES):
            record, outcome = self._speak(voice, text, wake or attempt), "said again" if attempt else "obeyed at once"
            if record and record["reply"].startswith("Did you say"):
                is_right = _gist(text) == _gist(record["reply"].removeprefix("Did you say"))
                record = self._speak(voice, "Yes" if is_right else "No", wake=True)
                outcome = outcome if attempt else "obeyed after a question"
                if not is_right:
                    continue
            if record and record["intent"]:
                return outcome if (record["intent"], record["slots"]) == meaning else _WRONG
        return _GIVEN_UP

    def _next_voice(self):
        return self._voices[next(self._turns) % len(self._voices)]

    def _speak(self, voice, text, wake):
        parts = [kokoro.speak(voice, _WAKE), np.zeros(2400)] * bool(wake) + [kokoro.speak(voice, text)]
        dry = np.concatenate(parts)
        sound = through(np.pad(dry, (0, LISTENING_RATE // 2)), self._places.room("near", self._rng))
        sound *= _VOICE_LEVEL / np.sqrt(np.square(sound).sum() / len(dry))
        self._bench.card.speak(saved(to_samples(sound), self._bench.folder / "speech.wav"))
        return self._reply(f"{voice.stem}: {text}", _PATIENCE if wake else 5)

    def _reply(self, cause, seconds=8):
        record = self._box.next_record(lambda record: record["reply"], seconds)
        print(f"> {cause}\n  [{record['heard']}] {record['reply']}" if record else f"> {cause}\n  ...", flush=True)
        self._bench.speaker.wait_for_quiet(0.8)
        return record


def _gist(text):
    """Nobody says no to "bite" for "bites", or to a stray "the"."""
    return [word.removesuffix("s") for word in words_of(text) if word not in ("the", "a", "and")]
