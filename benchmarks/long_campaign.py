"""Opening and saving with 100,000 moves behind us, beside the same with 100.

python -m benchmarks.long_campaign [--moves 100000]
"""

import argparse
import json
import statistics
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import msgspec

from assistant.app.campaigns.library import Library
from assistant.app.options import Options
from assistant.app.wiring import assemble
from assistant.messages.play import Save, Typed
from assistant.messages.records import Position
from assistant.storage.journal import Row
from assistant.storage.shelf import Shelf

_TRIES = 100


def grow(options, moves, padding=0):
    """One real bite, repeated, with `padding` characters more."""
    loop, _ = assemble(options)
    with closing(loop):
        loop.handle(Typed("Sharky bites Flounder"))
    with closing(Shelf(options.data_dir).hold(options.campaign)) as held:
        bite = held.journal.row(held.journal.newest_id())
        entry = json.loads(bite.record)
        entry["why"] += " " * padding
        rest = msgspec.json.encode({key: entry[key] for key in entry if key not in ("id", "parent", "base")}).decode()
        rows = (
            Row(n, n - 1, 0, bite.schema, f'{{"id":{n},"parent":{n - 1},"base":{n - 1},{rest[1:]}')
            for n in range(bite.id + 1, moves + 1)
        )
        held.journal.extend(f'{{"head":{moves}}}', rows)
        while not held.back_up():
            pass


def one_sitting(options):
    """Milliseconds to open the campaign, to save a move, and to back it up."""
    library, times = Library(options), [time.perf_counter()]
    keeper, table = library.open(options.campaign, "")
    times.append(time.perf_counter())
    entry = replace(table.head, id=table.newest + 1, parent=table.head.id, facts=())
    keeper.save(Save(Position(entry.id), entry))
    times.append(time.perf_counter())
    keeper.back_up(at_once=True)
    times.append(time.perf_counter())
    library.put_back(keeper.held)
    return [1000 * (times[step + 1] - times[step]) for step in range(3)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=100_000)
    sizes = (100, parser.parse_args().moves)
    with tempfile.TemporaryDirectory() as scratch:
        both = [Options(Path(scratch, str(size)), keyboard=True, demo=True, campaign="reef", seed=1) for size in sizes]
        for options, size in zip(both, sizes, strict=True):
            grow(options, size)
        sittings = [[one_sitting(options) for options in both] for _ in range(_TRIES)]
    for step, name in enumerate(("open", "save", "back up")):
        short, long = (statistics.median(sitting[which][step] for sitting in sittings) for which in (0, 1))
        print(f"{name}: {short:.2f} ms with {sizes[0]} moves, {long:.2f} ms with {sizes[1]}, ratio {long / short:.2f}")


if __name__ == "__main__":
    main()
