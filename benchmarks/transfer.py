"""Exports and imports a very long campaign of 200 characters, each under a cap on its memory. Linux only.

python -m benchmarks.transfer [--moves 100000]

It needs five times the export's size on the disk. The baseline is a tenth as many moves.
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from assistant.app.campaigns.loading import load_cast
from assistant.app.options import Options
from assistant.storage.shelf import Shelf
from benchmarks.long_campaign import grow

_CAP = 512 * 10**6


def crowd(folder):
    names = ["Sharky", "Flounder", *(f"Fish {a}{b}{c}" for a in "BDFGKLMNP" for b in "aeiou" for c in "bdgmp")][:200]
    cast = folder / "cast.csv"
    cast.write_text("Name,Player,Bite,Swim,Magic,Traits\n" + "".join(f'{n},yes,3,3,4,"Ink, Camo"\n' for n in names))
    load_cast(cast, folder, "reef", "fish")


def capped(folder, *arguments):
    """The command's CPU seconds and its peak memory in MB."""
    process = subprocess.Popen(
        [sys.executable, "-m", "assistant", "--data-dir", folder, "campaigns", *arguments],
        stdout=subprocess.DEVNULL,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (_CAP, _CAP)),
    )
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, arguments
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000


def measure(moves):
    with tempfile.TemporaryDirectory() as scratch:
        folder, file = Path(scratch), Path(scratch, "reef.json")
        crowd(folder)
        grow(Options(folder, keyboard=True, campaign="reef", seed=1), moves)
        costs = {
            "export": capped(folder, "export", file),
            "import": capped(folder, "import", file, "--campaign", "copy"),
        }
        with closing(Shelf(folder).read("reef")) as original, closing(Shelf(folder).read("copy")) as copy:
            assert all(one == other for one, other in zip(original.rows(), copy.rows(), strict=True))
        told = ", ".join(f"{step} {seconds:.1f} s and {peak:.0f} MB" for step, (seconds, peak) in costs.items())
        print(f"{moves} moves, {file.stat().st_size / 10**6:.0f} MB, every move the same: {told}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=100_000)
    moves = parser.parse_args().moves
    measure(moves // 10)
    measure(moves)


if __name__ == "__main__":
    main()
