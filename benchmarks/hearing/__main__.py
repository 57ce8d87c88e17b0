"""How often each recogniser obeys rightly, asks, refuses or acts wrongly, through `tablehand hear`."""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

import soundfile

from assistant.cli.shared import add_shared_options, complete
from assistant.downloads import vosk
from assistant.downloads.moonshine import MOONSHINE
from assistant.speech.audio import LISTENING_RATE
from benchmarks.hearing.trials import PARTS, SETS, Trials

_OUTCOMES = ("right", "right, asked", "refused", "wrong, asked", "wrong action")
_ROOT = Path(__file__).parents[2]


def main():
    parser = argparse.ArgumentParser("python -m benchmarks.hearing", description=__doc__)
    add_shared_options(parser)
    parser.add_argument("data", type=Path, help="the recordings and the rooms")
    parser.add_argument("--kokoro", type=Path, metavar="FOLDER", help="Kokoro's model, tokenizer and voices")
    parser.add_argument("--only", nargs="+", choices=SETS, default=SETS)
    parser.add_argument("--part", choices=PARTS, default="held-out")
    parser.add_argument("--pairing", type=int, default=0, help="any other puts the clips in other rooms and noise")
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT", help="another version, to hear the same clips")
    parser.add_argument("--misses", action="store_true", help="print every miss")
    arguments = complete(parser.parse_args())
    source = Trials(arguments.data.absolute(), arguments.kokoro, arguments.part, arguments.pairing)
    trials = [trial for name in arguments.only for trial in getattr(source, name)()]
    with tempfile.TemporaryDirectory() as scratch:
        for number, trial in enumerate(trials):
            soundfile.write(Path(scratch, f"{number}.wav"), trial.sound, LISTENING_RATE)
        for name, listener in _listeners(arguments, Path(scratch, "no models")):
            began = _children_time()
            records = _hear(trials, Path(scratch), *listener)
            cost = (_children_time() - began) / sum(len(trial.sound) / LISTENING_RATE for trial in trials)
            print(f"\n{name}: {cost:.3f} s of CPU for each second of sound")
            _show(trials, records, arguments.misses)


def _listeners(arguments, empty):
    if MOONSHINE.is_present(arguments.data_dir):
        yield "Both ears", (_ROOT, arguments.data_dir, "pocketsphinx")
    yield "The first ear alone", (_ROOT, empty, "pocketsphinx")
    if vosk.fetched(arguments.data_dir):
        yield "Vosk", (_ROOT, arguments.data_dir, "vosk")
    if arguments.beside:
        yield str(arguments.beside), (arguments.beside.absolute(), empty, "pocketsphinx")


def _hear(trials, folder, checkout, data_dir, recognizer):
    records, variables = {}, os.environ | {"PYTHONPATH": str(checkout), "OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, "-m", "assistant", "hear", "--json", "--data-dir", data_dir, "--recognizer", recognizer]
    for against in {trial.against for trial in trials}:
        files = [f"{number}.wav" for number, trial in enumerate(trials) if trial.against == against]
        options = ["--sentences" if isinstance(against, Path) else "--game", against]
        heard = subprocess.run([*command, *options, *files], cwd=folder, env=variables, check=True, capture_output=True)
        records |= {record["file"]: record for record in map(json.loads, heard.stdout.splitlines())}
    return [records[f"{number}.wav"] for number in range(len(trials))]


def _show(trials, records, show_misses):
    rows = defaultdict(Counter)
    for trial, record in zip(trials, records, strict=True):
        rows[trial.row][outcome := _outcome(trial, record)] += 1
        if show_misses and outcome != ("right" if trial.meant else "refused"):
            print(f"{trial.row}: {trial.name}: {outcome}: {record['text']}")
    print(f"{'':34}clips", *(f"{outcome:>13}" for outcome in _OUTCOMES))
    for row, counts in rows.items():
        print(
            f"{row:34}{counts.total():5}", *(f"{counts[each] / counts.total():13.1%}" for each in _OUTCOMES), flush=True
        )


def _outcome(trial, record):
    if record["intent"] is None:
        return "refused"
    if trial.is_meant_by(record["text"]):
        return "right" if record["sure"] else "right, asked"
    return "wrong action" if record["sure"] else "wrong, asked"


def _children_time():
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


if __name__ == "__main__":
    main()
