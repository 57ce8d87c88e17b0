"""The share of a core that watching a still tray takes, beside decoding every frame, and the memory kept.

python -m benchmarks.watching [--seconds N]

The cameras are stand-ins that deliver noisy 1280 by 960 JPEGs on time. What a real driver costs is not counted.
"""

import argparse
import ctypes
import itertools
import os
import queue
import sys
import tempfile
import time
from pathlib import Path
from unittest import mock

import cv2
import numpy as np

from assistant.messages.sight import Look
from assistant.settings.camera import Camera
from assistant.vision.eyes import Eyes, open_camera
from tests.support.tray import tray

USB_RATE = 30
RPICAM_VID = """
import itertools, pathlib, sys, time
rate = float(sys.argv[sys.argv.index("--framerate") + 1])
for jpeg in itertools.cycle([path.read_bytes() for path in pathlib.Path(__file__).parent.glob("*.jpg")]):
    sys.stdout.buffer.write(jpeg)
    sys.stdout.buffer.flush()
    time.sleep(1 / rate)
"""


class UsbCamera(mock.Mock):
    def deliver(self, jpegs):
        frames = itertools.cycle(jpegs)
        self.grab = lambda: time.sleep(1 / USB_RATE) or True
        self.retrieve = lambda: (True, next(frames))
        return self


def share_of_a_core(work):
    cpu, wall = time.process_time(), time.monotonic()
    work()
    return (time.process_time() - cpu) / (time.monotonic() - wall)


def watch(source, seconds, awaited):
    posted = []
    eyes = Eyes(open_camera(source, posted.append, Camera()))
    if awaited:
        eyes.carry_out(Look(1))
    time.sleep(1)
    share = share_of_a_core(lambda: time.sleep(seconds))
    eyes.close()
    if posted:
        sys.exit(f"A still tray gave {posted}")
    return share


def resident():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def memory_kept(source):
    """By the first reading, which loads the networks."""
    posted = queue.Queue()
    eyes = Eyes(open_camera(source, posted.put, Camera()))
    time.sleep(1)
    ctypes.CDLL(None).malloc_trim(0)  # or this program's own leavings would count as a saving
    before = resident()
    eyes.carry_out(Look(1, new_throw=False))
    posted.get()
    time.sleep(2)
    kept = resident() - before
    eyes.close()
    return kept


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seconds", type=float, default=10)
    seconds = parser.parse_args().seconds
    cv2.setNumThreads(1)
    scene, rng = cv2.resize(tray([1, 2, 3, 4, 5, 6]), (1280, 960)), np.random.default_rng(0)
    noisy = (cv2.convertScaleAbs(scene + rng.normal(0, 3, (960, 1280, 1))) for _ in range(7))
    jpegs = [cv2.imencode(".jpg", frame, [cv2.IMWRITE_JPEG_QUALITY, 90])[1] for frame in noisy]
    usb = UsbCamera().deliver(jpegs)
    frames = (usb.grab() and cv2.imdecode(usb.retrieve()[1], cv2.IMREAD_COLOR) for _ in range(3 * USB_RATE))
    baseline = share_of_a_core(lambda: sum(map(len, frames)))
    with tempfile.TemporaryDirectory() as name, mock.patch("cv2.VideoCapture", return_value=usb):
        for number, jpeg in enumerate(jpegs):
            Path(name, f"{number}.jpg").write_bytes(jpeg.tobytes())
        Path(name, "rpicam-vid").write_text(f"#!{sys.executable}{RPICAM_VID}")
        Path(name, "rpicam-vid").chmod(0o755)
        os.environ["PATH"] = name
        print(f"Decoding all {USB_RATE} frames a second: {baseline:.1%}")
        print(f"Memory kept after the first reading: {memory_kept('pi'):.0f} MB")
        for (label, source), awaited in itertools.product((("USB", "0"), ("Pi", "pi")), (False, True)):
            share, state = watch(source, seconds, awaited), "awaiting a throw" if awaited else "idle"
            print(f"A {label} camera, {state}: {share:.1%} ({share / baseline:.2f} of that)")


if __name__ == "__main__":
    main()
