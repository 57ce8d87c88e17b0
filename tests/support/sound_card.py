"""A private PulseAudio with a microphone to speak into and a speaker to record."""

import os
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np


def synthesize(text, path, voice="rms"):
    subprocess.run(["flite", "-voice", voice, "-t", text, "-o", path], check=True)
    return path


class SoundCard:
    def __init__(self, folder):
        self._folder = folder
        (folder / "asound.conf").write_text("pcm.!default { type pulse }\nctl.!default { type pulse }\n")
        self.variables = {
            **dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "PULSE_RUNTIME_PATH", "PULSE_STATE_PATH"), str(folder)),
            "PULSE_SERVER": f"unix:{folder}/socket",
            "PULSE_SOURCE": "mic.monitor",
            "PULSE_SINK": "spk",
            "ALSA_CONFIG_PATH": str(folder / "asound.conf"),
        }

    @property
    def env(self):
        return os.environ | self.variables

    def start(self):
        (self._folder / "socket").unlink(missing_ok=True)
        modules = [
            f"module-native-protocol-unix socket={self._folder}/socket auth-anonymous=1",
            "module-null-sink sink_name=mic norewinds=1",
            "module-null-sink sink_name=spk norewinds=1",
        ]
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes"]
        loads = [f"--load={module}" for module in modules]
        self._server = subprocess.Popen([*command, *loads], env=self.env, stderr=subprocess.DEVNULL)
        for _ in range(200):
            if b"spk" in subprocess.run(["pactl", "list", "short", "sinks"], env=self.env, capture_output=True).stdout:
                return
            time.sleep(0.05)
        raise TimeoutError("PulseAudio did not start")

    def stop(self):
        self._server.kill()
        self._server.wait()

    def speak(self, path):
        subprocess.run(["paplay", "--device=mic", "--latency-msec=20", path], env=self.env, check=True)

    @contextmanager
    def recording(self):
        """Yields a function that gives what the speaker has played so far, at 16 kHz."""
        path = self._folder / "speaker.raw"
        command = ["parec", "--device=spk.monitor", "--latency-msec=20", "--rate=16000", "--channels=1"]
        with path.open("wb") as file:
            recorder = subprocess.Popen([*command, "--format=s16le"], env=self.env, stdout=file)
        try:
            yield lambda: np.fromfile(path, np.int16)
        finally:
            recorder.kill()
            recorder.wait()


@contextmanager
def sound_card():
    with tempfile.TemporaryDirectory(prefix="pa") as folder:  # short, as a socket's path must be
        card = SoundCard(Path(folder))
        card.start()
        try:
            yield card
        finally:
            card.stop()
