"""Keeps the microphone's and the speaker's streams open, through unplugging and a sound server's restart.

PortAudio raises nothing when a device goes: its callbacks just stop. It sees a new device only by starting afresh,
which ends every stream, so both streams have one keeper.
"""

import contextlib
import ctypes
import logging
import os
import platform
import re
import threading
import time
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any, Literal, NamedTuple

from assistant.errors import Trouble
from assistant.rules.wording import listed

Direction = Literal["input", "output"]

_log = logging.getLogger(__name__)
_NOUNS = {"input": "microphone", "output": "speaker"}
_CHECK_SECONDS, _STALLED_SECONDS = 0.25, 3.0
_RETRY_SECONDS = 1.0
_RETRY_BESIDE_A_WORKING_STREAM = 15.0
_SOUND_NODES = Path("/dev/snd")


class Device(NamedTuple):
    number: int
    name: str
    rate: int
    channels: int


class Port:
    """One end of the sound path. A subclass starts the stream, whose callback must set `last_call`."""

    direction: Direction

    def __init__(self, name: str) -> None:
        self.name = name
        self.stream: Any = None
        self.last_call = 0.0
        self.busy = False
        """Whether a break in the stream would be noticed just now."""

    @property
    def wants_another(self) -> bool:
        """Whether a device that is plugged in later is worth a break in the stream."""
        return False

    def open(self) -> None:
        self.open_device(candidates(self.name, self.direction)[0])

    def open_device(self, device: Device) -> None:
        sounddevice = _sounddevice()
        for rate, channels in _formats(device.rate, device.channels):
            try:
                self.last_call = time.monotonic()
                self.stream = self.make_stream(sounddevice, device.number, rate, channels)
                self.stream.start()
                return
            except sounddevice.PortAudioError as error:
                _log.debug("%s refused %d Hz, %d channels: %s", device.name, rate, channels, error)
                Port.shut(self)
        raise Trouble(f"The {_NOUNS[self.direction]} won't open, so close any other program that is using it.")

    def tend(self, *, while_speaking: bool) -> None:
        """Called a few times a second while it works."""

    def make_stream(self, sounddevice: ModuleType, index: int, rate: int, channels: int) -> Any:
        raise NotImplementedError

    def shut(self) -> None:
        stream, self.stream = self.stream, None
        if stream is not None:
            stream.close(ignore_errors=True)

    @property
    def works(self) -> bool:
        stream = self.stream
        return stream is not None and time.monotonic() - self.last_call < _STALLED_SECONDS and stream.active


class SoundSystem:
    def __init__(self) -> None:
        self._watchers: dict[Port, Callable[[bool], None]] = {}
        self._working: set[Port] = set()
        self._speaking = False
        self._lock, self._closing = threading.Lock(), threading.Event()
        self._nodes, self._refreshed = _nodes(), time.monotonic()
        self._thread = threading.Thread(target=self._keep, name="sound system", daemon=True)
        self._thread.start()

    def keep_open(self, port: Port, changed: Callable[[bool], None]) -> None:
        """Trouble if it won't open now, but it is looked for all the same. `changed` is told when it comes or goes."""
        with self._lock:
            self._watchers[port] = changed
            port.open()
            self._working.add(port)

    def release(self, port: Port) -> None:
        # A stream whose device has gone can hang as it closes, and that must not hold up the end of the program.
        closer = threading.Thread(target=self._release, args=(port,), name="sound system", daemon=True)
        closer.start()
        closer.join(2)

    def _release(self, port: Port) -> None:
        with self._lock:
            self._watchers.pop(port, None)
            self._working.discard(port)
            port.shut()
            if not self._watchers:
                self._closing.set()

    def _keep(self) -> None:
        while not self._closing.wait(_CHECK_SECONDS):
            with self._lock:
                try:
                    self._tend()
                    self._settle()
                    if self._is_time_to_look():
                        self._refresh()
                        self._settle()
                except Exception:  # PortAudio fails in many ways while devices come and go; try again
                    _log.exception("looking for sound devices")

    def _tend(self) -> None:
        spoke, self._speaking = self._speaking, any(port.busy for port in self._working if port.direction == "output")
        for port in self._working:
            with contextlib.suppress(Trouble):  # it then no longer works, and is looked for again
                port.tend(while_speaking=spoke or self._speaking)

    def _settle(self) -> None:
        for port, changed in self._watchers.items():
            if (works := port.works) != (port in self._working):
                self._working ^= {port}
                self._nodes = None  # look again soon
                changed(works)
            if not works:
                port.shut()

    def _is_time_to_look(self) -> bool:
        waited = time.monotonic() - self._refreshed
        if waited < _RETRY_SECONDS or any(port.busy for port in self._working):
            return False
        if len(self._working) == len(self._watchers):
            return any(port.wants_another for port in self._working) and self._nodes != _nodes()
        return not self._working or waited > _RETRY_BESIDE_A_WORKING_STREAM or _nodes() != self._nodes

    def _refresh(self) -> None:
        self._nodes, self._refreshed = _nodes(), time.monotonic()
        for port in self._watchers:
            port.shut()
        with contextlib.suppress(Trouble):
            # sounddevice's own _initialize shuts off stderr meanwhile, and with it any notice being printed.
            portaudio = _sounddevice()._lib
            portaudio.Pa_Terminate()
            portaudio.Pa_Initialize()
        for port in self._watchers:
            with contextlib.suppress(Trouble):
                port.open()


def device_names(direction: Direction) -> list[str]:
    return [device.name for device in _devices(_sounddevice(), direction)]


def plain_name(name: str) -> str:
    """Fit to be said: "Jabra SPEAK 410 USB: Audio (hw:2,0)" is "Jabra SPEAK 410 USB"."""
    return re.split(r": | \(hw:", name)[0]


def _sounddevice() -> ModuleType:
    try:
        import sounddevice
    except OSError:
        raise Trouble("I have no sound without PortAudio, so install libportaudio2.") from None
    except Exception as error:  # PortAudio starts on import, and may refuse to
        raise Trouble("The sound system won't start, so check that it is running.") from error
    _silence_c_libraries()
    return sounddevice  # type: ignore[no-any-return]


@cache
def _silence_c_libraries() -> None:
    """ALSA and PortAudio print every hiccup over the prompt. Python's own stderr does not go through C's."""
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.fopen.restype = ctypes.c_void_p
        if nowhere := libc.fopen(os.devnull.encode(), b"we"):
            ctypes.c_void_p.in_dll(libc, "stderr").value = nowhere


def _devices(sounddevice: ModuleType, direction: Direction) -> list[Device]:
    return [
        Device(number, device["name"], int(device["default_samplerate"]), channels)
        for number, device in enumerate(sounddevice.query_devices())
        if (channels := device[f"max_{direction}_channels"])
    ]


def candidates(name: str, direction: Direction) -> list[Device]:
    """Those that may be meant, the likeliest first. By name, since a number changes each time it is plugged in."""
    sounddevice, noun, wanted = _sounddevice(), _NOUNS[direction], name.strip().casefold()
    try:
        devices = _devices(sounddevice, direction)
    except sounddevice.PortAudioError:
        devices = []
    if not devices:
        raise Trouble(f"No {noun}: plug one in.")
    if not wanted:
        return _usual(devices, sounddevice.default.device[direction])
    named = [device for device in devices if wanted in device.name.casefold()]
    if not named:
        others = listed([device.name for device in devices][:4], "or")
        raise Trouble(f"No {noun} called {name}: plug it in, or name {others} in the settings file.")
    return [min(named, key=lambda device: device.name.casefold() != wanted)]


def _usual(devices: list[Device], default: int) -> list[Device]:
    """A desktop's default is its user's choice. On bare ALSA it is the board's own HDMI or jack, so USB comes first."""
    systems = next((device for device in devices if device.number == default), devices[0])
    cards = [device for device in devices if "(hw:" in device.name]
    if any(device.name in ("pulse", "pipewire") for device in devices) or not any("USB" in card.name for card in cards):
        return [systems]
    return sorted(cards, key=lambda card: "USB" not in card.name)


def _formats(own_rate: int, most_channels: int) -> Iterator[tuple[int, int]]:
    for rate in dict.fromkeys((own_rate, 48_000, 44_100, 16_000)):
        for channels in dict.fromkeys((min(2, most_channels), 1, most_channels)):
            yield rate, channels


def _nodes() -> list[Path] | None:
    """Changes when a sound card is plugged in, on Linux."""
    return sorted(_SOUND_NODES.glob("*"))
