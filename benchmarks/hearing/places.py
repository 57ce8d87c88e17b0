"""Puts clean speech in a measured room, among real talkers, or in a kitchen."""

import json
from functools import cached_property

import numpy as np

from assistant.speech.audio import LISTENING_RATE, load_sound

TRAINED_ON = ("engineering", "msb", "msu", "old", "paul", "ranch", "unknown", "villa")
"""How the names of the rooms that the phone network knows begin. Only the other buildings are measured in."""
PLACES = ("dry", "near", "talkers", "far")
"""Amid talkers, the microphone is near."""
_FRAME = 2048
_TALKERS, _TALK_DECIBELS = 3, 12


class Places:
    """Each `pairing` gives the same seed another room, other talk and other noise."""

    def __init__(self, data, pairing=0):
        self._data, self._rooms, self._pairing = data, {True: [], False: []}, pairing
        for room in labels(data / "rooms.jsonl"):
            if not room["file"].removeprefix("rooms/").startswith(TRAINED_ON):
                self._rooms[room["near"]].append(load(data / room["file"]))

    def put(self, speech, place, seed, quiet=0.4):
        """With `quiet` seconds before and after."""
        rng, sound = self._chance(seed), np.pad(speech, round(quiet * LISTENING_RATE))
        if place != "dry":
            room = self.room(place, rng)
            sound = through(sound, room)
            if place == "talkers":
                sound += self.talk(len(sound), np.square(sound).sum() / len(speech), room, rng)
        return _at_half_scale(sound)

    def room(self, place, rng):
        rooms = self._rooms[place != "far"]
        return rooms[rng.integers(len(rooms))]

    def talk(self, length, power, room, rng):
        """Three real people, who together are 12 dB below `power`."""
        others = through(sum(_stretch(self._talk, length + len(room), rng) for _ in range(_TALKERS)), room)[-length:]
        return others * np.sqrt(power / others.var() / 10 ** (_TALK_DECIBELS / 10))

    def in_the_kitchen(self, speech, decibels, seed):
        """As in Picovoice's benchmark, the ratio is that of the loudest frames."""
        noise = _stretch(self._kitchen, len(speech), self._chance(seed))
        return _at_half_scale(speech + noise * np.sqrt(_loudest(speech) / _loudest(noise) / 10 ** (decibels / 10)))

    def _chance(self, seed):
        return np.random.Generator(np.random.PCG64(seed).jumped(self._pairing))

    @cached_property
    def _talk(self):
        clips = [trimmed(load(path)) for path in sorted(self._data.glob("orders/*"))]
        return np.concatenate([clip / clip.std() for clip in clips])

    @cached_property
    def _kitchen(self):
        return load(self._data / "kitchen.flac")


def load(path):
    return load_sound(path) / 32768


def labels(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def trimmed(sound):
    loud = np.flatnonzero(np.abs(sound) > np.abs(sound).max() / 10)
    return sound[max(loud[0] - 800, 0) : loud[-1] + 1600]


def through(sound, room):
    size = 1 << (len(sound) + len(room)).bit_length()
    return np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(room, size))[: len(sound)]


def _stretch(sound, length, rng):
    return sound.take(rng.integers(len(sound)) + np.arange(length), mode="wrap")


def _at_half_scale(sound):
    return sound / np.abs(sound).max() / 2


def _loudest(sound):
    return np.square(sound[: len(sound) // _FRAME * _FRAME]).reshape(-1, _FRAME).sum(axis=1).max()
