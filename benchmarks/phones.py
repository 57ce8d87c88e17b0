"""Does the page slow a spoken reply? `python -m benchmarks.phones [--commands N]`

Three boxes play the same moves in turn: two without the page, whose ratio is the noise, and one with ten phones
connected, of which one reads nothing. The time runs from the recognised words to the reply's first sound.
"""

import argparse
import asyncio
import multiprocessing
import queue
import random
import socket
import statistics
import tempfile
import threading
import time
from contextlib import closing, suppress
from pathlib import Path

from assistant.app.loop import Ended
from assistant.app.options import Options
from assistant.app.wiring import assemble
from assistant.messages.sound import Heard, Spoke
from assistant.speech.card.speaker import WavFile
from assistant.speech.speaking.voice import Voice

READING_TABS = ["table"] * 5 + ["characters", "map", "map&gm", "setup"]
MOVES = ["sharky bites flounder", "undo", "flounder bites pearl", "undo", "roll three d six", "how is everyone"]
_REST_SECONDS = 0.07


class Stopwatch(WavFile):
    first_sound = None

    def play(self, samples, cut):
        self.first_sound = self.first_sound or time.perf_counter()


class Box:
    def __init__(self, folder, web):
        folder.mkdir()
        self._output, self._events = Stopwatch(folder / "voice.wav"), queue.SimpleQueue()
        options = Options(folder, demo=True, campaign="bench", seed=1, keyboard=True, offline=True, web=web)
        self._thread = threading.Thread(target=self._run, args=(options,), daemon=True)
        self._thread.start()
        self._events.get(timeout=60)

    def _run(self, options):
        loop, self.rig = assemble(options)
        voice = Voice(self._output, self.rig.settings.voice, self.rig.post)
        self.rig.devices = {"voice": voice, **self.rig.devices}
        with closing(loop):
            for report in loop.run():
                if isinstance(report.cause, Spoke):
                    self._events.put(report)

    def time_reply(self, words):
        self._output.first_sound, began = None, time.perf_counter()
        self.rig.post(Heard(words))
        self._events.get(timeout=60)
        time.sleep(_REST_SECONDS)
        return (self._output.first_sound - began) * 1000

    def close(self):
        self.rig.post(Ended())
        self._thread.join()


def phones(port, events, drops):
    """In a process of their own, as real ones take nothing from the box's interpreter."""

    def request(tab):
        return f"GET /api/events?tab={tab} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode()

    async def read(tab):
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write(request(tab))
        while data := await reader.read(65536):
            events.value += data.count(b'"lines"')

    async def stall():
        while True:
            with socket.socket() as phone, suppress(ConnectionError):
                phone.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
                phone.connect(("127.0.0.1", port))
                phone.sendall(request("characters"))
                while True:  # blank lines mean nothing to the server, but fail once it has hung up
                    await asyncio.sleep(0.5)
                    phone.send(b"\r\n")
            drops.value += 1

    async def all_ten():
        await asyncio.gather(stall(), *map(read, READING_TABS))

    asyncio.run(all_ten())


def compare(times, baseline):
    """The median of the ratios for the same move, and its 95% bootstrap interval."""
    ratios, chance = [one / other for one, other in zip(times, baseline, strict=True)], random.Random(0)
    medians = sorted(statistics.median(chance.choices(ratios, k=len(ratios))) for _ in range(1000))
    return f"{statistics.median(ratios):.2f} ({medians[25]:.2f} to {medians[-26]:.2f})"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--commands", type=int, default=360)
    count, context = parser.parse_args().commands, multiprocessing.get_context("spawn")
    events, drops, chance = context.Value("i"), context.Value("i"), random.Random(0)
    with tempfile.TemporaryDirectory() as folder:
        addresses = {"no page": None, "no page, again": None, "ten phones": "127.0.0.1:0"}
        boxes = {name: Box(Path(folder, name), address) for name, address in addresses.items()}
        port = boxes["ten phones"].rig.devices["web"].port
        crowd = context.Process(target=phones, args=(port, events, drops), daemon=True)
        crowd.start()
        while events.value < len(READING_TABS) and crowd.is_alive():
            time.sleep(0.1)
        times = {name: [] for name in boxes}
        for number in range(count):
            for name in chance.sample(list(boxes), len(boxes)):
                times[name].append(boxes[name].time_reply(MOVES[number % len(MOVES)]))
        crowd.kill()
        for box in boxes.values():
            box.close()
    for name, each in times.items():
        median, slow = statistics.median(each), statistics.quantiles(each, n=20)[-1]
        print(f"{name:15} median {median:5.1f} ms, 95th {slow:5.1f} ms, ratio {compare(each, times['no page'])}")
    print(f"Each reading phone got {events.value / len(READING_TABS) - 1:.0f} of {count} replies as they came.")
    print(f"The stalled phone was dropped and came back {drops.value} times.")


if __name__ == "__main__":
    main()
