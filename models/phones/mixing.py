"""Puts a planned batch at a table: in rooms, among other people and noises, before cheap microphones."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
import torch
from torch.nn import functional

from assistant.speech.recognising.phones.reverberation import without_ringing
from assistant.speech.recognising.phones.spectrum import BANDS, HERTZ, RANGE, WIDTH, mel_filters
from models.phones import rooms
from models.phones.spans import HIGHEST_PITCH

_EARLY = 800
"""Echoes within 50 ms help a listener, so they count as the speaker."""
_FADE = 120
_TALKERS = 4


class Mixer:
    def __init__(self, speech, measured_rooms, stock, device):
        def on_device(array):
            return torch.from_numpy(np.asarray(array)).to(device)

        with ThreadPoolExecutor() as pool:
            self._rooms = on_device(list(pool.map(partial(rooms.room, measured_rooms), range(stock))))
            noises = pool.map(partial(rooms.noise, speech.noises), range(stock // 8))
            self._noise = on_device(np.concatenate(list(noises)))
        self._device, self._speech, self._hertz = device, on_device(speech.sound), on_device(HERTZ).float()
        self._filters = on_device([mel_filters(HERTZ * ratio) for ratio in np.linspace(0.92, 1.08, 17)])
        self._window = torch.hann_window(WIDTH, device=device)

    def __call__(self, plan):
        """The network's input, each band's share that is the speaker's, and whether the speaker is heard at all."""
        heard, _, early, present = self.sounds(plan)
        filters = self._microphones()
        levels, wanted = (self._levels(each, plan.hop, filters) for each in (heard, early))
        # When the speaker has finished, the level of that voice is still remembered.
        remembered = wanted.amax((1, 2))[:, None] + 0.2 - 99 * (present | self._happens(0.3))
        peak = torch.maximum(levels.amax((1, 2))[:, None], remembered) + self._between(-0.2, 0.3)
        shares = (10 ** ((wanted - levels) / 4)).clamp(max=1) * present[..., None]
        return self._masked(((levels - peak[..., None]).clamp(min=-RANGE) + 5) / 4), shares, present[:, 0]

    def sounds(self, plan, amid_talk=0.45, speaking=0.965, dried=0.6, amid_noise=0.35):
        """What is heard, the speaker alone, the same with the early echoes, and whether the speaker is heard."""
        length = (plan.frames - 1) * plan.hop + WIDTH
        dry = self._dry(plan, length)
        self._count, size = len(dry), -(-(length + rooms.ECHO) // 16384) * 16384
        spoken = (dry != 0).sum(1, keepdim=True).clamp(min=1)

        def through(sound, echo):
            return torch.fft.irfft(torch.fft.rfft(sound, size) * torch.fft.rfft(echo, size), size)[:, :length]

        room = self._some_room(0.8)
        echoed = through(dry, room)
        loudness = (echoed.square().sum(1, keepdim=True) / spoken).sqrt() + 1e-4
        speaker, early = echoed / loudness, through(dry, room[:, :_EARLY]) / loudness
        talk = through(self._talk(length), torch.where(self._happens(0.5), room, self._some_room(0.9)))
        noise = through(self._stretch(self._noise, length), self._some_room(0.5))
        mixed = torch.randn_like(dry) * 10 ** self._between(-5, -1.8)
        # All at their worst together would be past hearing, and teach little. So the rest give way to the echo.
        easing = 7 * room[:, _EARLY:].square().sum(1, keepdim=True)
        talks = self._happens(amid_talk)
        mixed += _unit(talk) * talks * 10 ** (-(7 + easing + 16 * self._between(0, 1) ** 1.5) / 20)
        noisy = self._happens(amid_noise) * 10 ** (-(easing + 6 * talks + 30 * self._between(0, 1) ** 1.3) / 20)
        mixed += _unit(noise) * noisy
        present = self._happens(speaking)
        mixed += speaker * present
        limit = mixed.abs().amax(1, keepdim=True) * torch.where(self._happens(0.05), self._between(0.1, 0.6), 1)
        return self._dried(mixed.clamp(-limit, limit), dried), dry, early, present

    def _dry(self, plan, length):
        spans, pitches = (torch.from_numpy(each).to(self._device, non_blocking=True) for each in plan[2:4])
        places = torch.arange(int(length * HIGHEST_PITCH) + 4, device=self._device)
        sound = 0
        for start, size, at in spans.permute(1, 2, 0)[..., None]:
            within = places - at
            fade = (torch.minimum(within, size - within) / _FADE).clamp(0, 1)
            sound = sound + self._speech[(start + within).clamp(0, len(self._speech) - 1)] * fade
        where = places[:length] * pitches[:, None]
        part, whole = where.frac(), where.long()
        a, b, c, d = (sound.gather(1, (whole + step).clamp(min=0)) for step in range(-1, 3))
        return b + part / 2 * (c - a + part * (2 * a - 5 * b + 4 * c - d + part * (3 * (b - c) + d - a)))

    def _dried(self, sounds, share):
        """As the box does to a command, though not to the wake word."""
        pairs = zip(sounds.cpu().numpy(), self._happens(share), strict=True)
        return torch.from_numpy(np.stack([without_ringing(each) if dried else each for each, dried in pairs])).to(
            sounds
        )

    def _talk(self, length):
        """One to four people, who may start or stop in the middle."""
        places, talk = torch.linspace(0, 1, length, device=self._device), 0
        for number in range(_TALKERS):
            talking = (places > self._between(-3, 0.5)) & (places < self._between(0.5, 4))
            loudness = self._between(0.5, 1) * self._happens(0.6 if number else 1)
            talk = talk + self._stretch(self._speech, length) * talking * loudness
        return talk

    def _stretch(self, sound, length):
        return sound.unfold(0, length, 1)[self._any_of(len(sound) - length)].float()

    def _some_room(self, share):
        no_room = functional.pad(torch.ones(1, 1, device=self._device), (0, rooms.ECHO - 1))
        return torch.where(self._happens(share), self._rooms[self._any_of(len(self._rooms))], no_room)

    def _microphones(self):
        """Mel filters with a response of their own, and a warp that stands for a longer or shorter throat."""
        hertz, bumps = self._hertz, torch.randn(self._count, 1, 9, device=self._device)
        decibels = functional.interpolate(bumps, len(hertz), mode="linear")[:, 0] * self._between(0, 5)
        decibels += torch.log2(hertz / 1000 + 0.1) * self._between(-2, 2.5)
        decibels -= (hertz - self._between(3400, 7500)).relu() / self._between(5, 40) * self._happens(0.15)
        decibels -= torch.log2(self._between(80, 400) / (hertz + 10)).relu() * 12 * self._happens(0.3)
        return self._filters[self._any_of(len(self._filters))] * 10 ** (decibels.clamp(min=-90) / 10)[..., None]

    def _levels(self, sound, hop, filters):
        frames = sound.unfold(1, WIDTH, hop)
        spectrum = torch.fft.rfft((frames - frames.mean(2, keepdim=True)) * self._window)
        return torch.log10(spectrum.abs().square() @ filters + 1e-10)

    def _masked(self, levels):
        """Hides a few bands and a few moments."""
        hidden = torch.zeros_like(levels, dtype=torch.bool)
        for axis, size, widest in [(1, BANDS, 12)] * 2 + [(2, levels.shape[1], 8)] * (1 + levels.shape[1] // 150):
            past = torch.arange(size, device=self._device) - self._between(0, size)
            hidden |= ((past > 0) & (past < self._between(0, widest)) & self._happens(0.15)).unsqueeze(axis)
        return torch.where(hidden, levels.mean((1, 2), keepdim=True), levels)

    def _between(self, low, high):
        return torch.empty(self._count, 1, device=self._device).uniform_(low, high)

    def _happens(self, share):
        return torch.rand(self._count, 1, device=self._device) < share

    def _any_of(self, choices):
        return torch.randint(choices, (self._count,), device=self._device)


def _unit(sound):
    return sound / (sound.std(1, keepdim=True) + 1e-3)
