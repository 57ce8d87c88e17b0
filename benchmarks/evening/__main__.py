"""Plays an evening of each game aloud to the real program, through a virtual sound card.

Each line is in another of Kokoro's voices and another measured room, and three real people talk throughout. Dice are
photographs under a fake Pi camera, and the buttons are on mock pins.
"""

import argparse
import tempfile
from collections import Counter
from pathlib import Path

from assistant.cli.shared import add_shared_options, complete
from assistant.games import FOLDERS
from benchmarks.evening.players import Players
from benchmarks.hearing import kokoro
from benchmarks.latency.trials import bench_on
from tests.support.sound_card import sound_card


def main():
    parser = argparse.ArgumentParser("python -m benchmarks.evening", description=__doc__)
    add_shared_options(parser)
    parser.add_argument("data", type=Path, help="holds speech/ and dice/")
    parser.add_argument("kokoro", type=Path)
    parser.add_argument("--game", action="append", choices=FOLDERS)
    arguments = complete(parser.parse_args())
    voices = kokoro.voices(arguments.kokoro)[1::2]
    for game in arguments.game or FOLDERS:
        lines = Path(__file__).with_name(f"{game}.txt").read_text("utf-8").splitlines()
        steps = [line.split(" | ") for line in lines if not line.startswith("#")]
        with (
            sound_card() as card,
            tempfile.TemporaryDirectory() as folder,
            bench_on(card, Path(folder), "pocketsphinx", arguments.data_dir / "models") as bench,
        ):
            players = Players(bench, arguments.data, voices)
            players.rehearse(steps)
            with bench.box("--game", game) as box, players.at(box):
                counts = Counter(f"{kind}: {getattr(players, kind)(*rest)}" for kind, *rest in steps)
        print(f"\n{game}:", *(f"{count:4} {outcome}" for outcome, count in sorted(counts.items())), sep="\n")


if __name__ == "__main__":
    main()
