"""How long a typed command takes, early and late in a campaign, and how soon keyboard play is ready.

Each time stands beside a baseline from the same run: a bare SQLite commit, and a bare Python start.
"""

import argparse
import compileall
import itertools
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

from assistant.app.options import Options
from assistant.app.wiring import assemble
from assistant.messages.play import Typed
from assistant.storage.shelf import Shelf

LINES = {
    "fish": (
        "Sharky bites Flounder, twenty against ten", "why", "heal Flounder two", "Pearl races Flounder", "undo",
        "roll three dice", "how's Sharky doing", "Pearl casts a spell", "pick one, two, three and four", "no swap",
    ),
    "halberds": (
        "add five orcs", "Boris attacks the orcs with his sword", "why", "undo", "Mira shoots a fire bolt at the orcs",
        "how many orcs are left", "end the fight", "everybody rests up to full", "roll for Mira", "two d six plus one",
    ),
}  # fmt: skip


def median_ms(action, times):
    samples = []
    for _ in range(times):
        start = time.perf_counter()
        action()
        samples.append(time.perf_counter() - start)
    return statistics.median(samples) * 1000


def play(folders, game, commands):
    """The median for each folder's campaign. They take turns, so that a change in the machine's load falls on all."""
    samples = [[] for _ in folders]
    with ExitStack() as stack:
        options = {"offline": True, "keyboard": True, "demo": True, "campaign": game, "game": game, "seed": 1}
        loops = [stack.enter_context(closing(assemble(Options(folder, **options))[0])) for folder in folders]
        for line in itertools.islice(itertools.cycle(LINES[game]), commands):
            for loop, times in zip(loops, samples, strict=True):
                start = time.perf_counter()
                loop.handle(Typed(line))
                times.append(time.perf_counter() - start)
    return [statistics.median(times) * 1000 for times in samples]


def lengthen(folder, game, moves):
    """Copies the last move until the campaign is this long."""
    with closing(Shelf(folder).hold(game)) as held:
        last = held.journal.row(held.journal.newest_id())
        rest = last.record.partition('"state"')[2]
        rows = (
            replace(last, id=n, parent=n - 1, record=f'{{"id":{n},"parent":{n - 1},"base":{n - 1},"state"{rest}')
            for n in range(last.id + 1, moves + 1)
        )
        held.journal.extend(f'{{"head":{moves}}}', rows)


def bare_commit_ms(folder):
    with closing(sqlite3.connect(folder / "bare.sqlite", isolation_level=None)) as db:
        db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE t (x)")
        return median_ms(lambda: db.execute("INSERT INTO t VALUES (?)", ("x" * 1000,)), 100)


def start_ms(*arguments):
    command = [sys.executable, *map(str, arguments)]
    return median_ms(lambda: subprocess.run(command, input=b"where are we\n", capture_output=True, check=True), 5)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=100_000)
    moves = parser.parse_args().moves
    compileall.compile_dir("assistant", quiet=1)  # as any install does
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        commit, python = bare_commit_ms(folder), start_ms("-c", "import sys; sys.stdin.read()")
        print(f"baselines: bare commit {commit:.2f} ms, bare Python start {python:.0f} ms")
        for game in LINES:
            play([folder / "short", folder], game, 140)
            lengthen(folder, game, moves)
            play([folder], game, 10)  # lets the backup catch up with the copied moves
            early, late = play([folder / "short", folder], game, 400)
            ready = start_ms("-m", "assistant", "--keyboard", "--offline", "--data-dir", folder, "--campaign", game)
            print(
                f"{game}: {early:.1f} ms a command after 100 moves ({early / commit:.0f} bare commits), "
                f"{late:.1f} ms after {moves:,} ({late / early:.2f} times); "
                f"start, one command and exit {ready:.0f} ms ({ready / python:.0f} bare starts)"
            )


if __name__ == "__main__":
    main()
