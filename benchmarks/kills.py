"""Kills a game at random moments, and checks after each that the disk has all that was announced.

python -m benchmarks.kills [--kills 1000] [--seed 1]

The baseline is the same game played in memory and written out only as it closes, which shows that the check can fail.
"""

import argparse
import json
import os
import random
import signal
import tempfile
import time
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path

import msgspec

from assistant.app.campaigns.campaign import Campaign
from assistant.app.campaigns.keeper import Keeper
from assistant.app.options import Options
from assistant.app.wiring import assemble
from assistant.errors import Trouble
from assistant.messages.sound import Say
from assistant.storage.backup import catch_up
from assistant.storage.shelf import Shelf
from assistant.terminal.plain import input_for

LINES = (
    *("roll three dice", "roll a d20", "Sharky bites Flounder", "Flounder bites Sharky", "undo", "undo", "redo"),
    *("Pearl casts a spell", "pick one, two, three and four", "/swap", "/next", "/ok", "/ok", "/back", "cancel"),
)
_KILLS_A_CAMPAIGN = 25


def plain(value):
    return json.loads(msgspec.json.encode(value))


class Witness:
    """In the doomed process: tells the benchmark of each announcement as it is made, and of each save before it is."""

    def __init__(self, pipe):
        self._pipe, self.loop = pipe, None

    def tell(self, event, **details):
        os.write(self._pipe, json.dumps({"event": event, **details}).encode() + b"\n")

    def carry_out(self, effect):
        if isinstance(effect, Say):
            table = self.loop.table
            head = [table.head.id, table.head.words, plain(table.state)]
            self.tell("announcing", position=plain(table.position), head=head, text=effect.text)

    def close(self):
        pass


def play_until_killed(folder, campaign, seed, witness, *, forgetful):
    chance, real_save, real_back_up, in_memory = random.Random(seed), Keeper.save, Keeper.back_up, {}

    def save(keeper, wanted):
        witness.tell("saving", position=plain(wanted.position))
        on_disk = keeper.held.journal
        if forgetful and on_disk not in in_memory:  # skipping saves would leave holes in what the game reads back
            keeper.campaign.journal = in_memory[on_disk] = on_disk.in_memory()
        real_save(keeper, wanted)

    def back_up(keeper, **options):
        witness.tell("backing up")
        real_back_up(keeper, **options)
        witness.tell("playing")

    Keeper.save, Keeper.back_up = save, back_up
    while True:
        witness.tell("opening")
        options = Options(folder, keyboard=True, demo=True, campaign=campaign, seed=chance.randrange(10**9))
        witness.loop, rig = assemble(options)
        rig.devices["witness"] = witness
        rig.script = (input_for(chance.choice(LINES)) for _ in range(chance.randrange(12)))
        for _ in witness.loop.run():
            pass
        while in_memory:
            catch_up(*in_memory.popitem())
        witness.loop.close()


def kill_once(folder, campaign, chance, *, forgetful):
    """Everything that the process told before it died. It is forked, which spares the imports."""
    (reading, writing), seed = os.pipe(), chance.random()
    if not (child := os.fork()):
        try:
            play_until_killed(folder, campaign, seed, Witness(writing), forgetful=forgetful)
        finally:
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        told = [pipe.readline() for _ in range(chance.choice([1, chance.randrange(1, 50), chance.randrange(1, 50)]))]
        time.sleep(chance.random() ** 2 * 0.01)
        os.kill(child, signal.SIGKILL)
        crashed = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) != -signal.SIGKILL
        return [json.loads(line) for line in [*told, *pipe] if line.endswith(b"\n")], crashed


def is_kept(folder, name, told):
    """Whether play stands where it was last announced, or at a save that was begun after that."""
    announced = [place for place, each in enumerate(told) if each["event"] == "announcing"]
    if not announced:
        return True
    with suppress(Trouble), closing(Shelf(folder).read(name)) as journal:
        campaign = Campaign(journal)
        if plain(campaign.position()) not in [each.get("position") for each in told[announced[-1] :]]:
            return False
        heads = [told[place]["head"] for place in announced]
        entries = [campaign.entry(head[0]) for head in heads if head[0] <= journal.newest_id()]
        return [[entry.id, entry.words, plain(entry.state)] for entry in entries] == heads and not journal.faults()
    return False


def measure(kills, seed, *, forgetful=False):
    chance, tally, phases = random.Random(seed), Counter(), Counter()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        assemble(Options(folder, keyboard=True, demo=True))[0].close()  # loads the sentences before any fork
        for kill in range(kills):
            name = f"campaign {kill if forgetful else kill // _KILLS_A_CAMPAIGN}"
            told, crashed = kill_once(folder, name, chance, forgetful=forgetful)
            phases[told[-1]["event"]] += 1
            tally["announcements"] += sum(each["event"] == "announcing" for each in told)
            tally["crashes"] += crashed or any("didn't happen" in each.get("text", "") for each in told)
            tally["losses"] += not is_kept(folder, name, told)
        return {"kills": kills, **tally, "repairs": len(list(folder.glob("set-aside/*"))), "killed after": dict(phases)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    print(json.dumps({"run": "tablehand", **measure(arguments.kills, arguments.seed)}), flush=True)
    print(json.dumps({"run": "baseline", **measure(min(arguments.kills, 50), arguments.seed, forgetful=True)}))


if __name__ == "__main__":
    main()
