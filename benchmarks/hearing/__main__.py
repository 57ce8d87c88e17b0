"""Accuracy and refusal of the built-in recogniser, and of Vosk wherever its model is present."""

import argparse
import statistics
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path

from assistant.cli.shared import add_shared_options, complete
from assistant.errors import Trouble
from assistant.language.parser import parse
from assistant.messages.sound import SURE_ENOUGH
from assistant.speech.audio import LISTENING_RATE, to_samples
from assistant.speech.blocks import FRAME
from assistant.speech.recognising.choice import open_recognizer
from benchmarks.hearing import trials, voices

_PARTS = {"all": slice(None), "tuning": slice(0, None, 2), "held-out": slice(1, None, 2)}
_SETS = ("orders", "unrelated", "commands", "talk")
_OUTCOMES = ("right", "right, asked", "refused", "wrong, asked", "wrong action")


def main():
    parser = argparse.ArgumentParser("python -m benchmarks.hearing", description=__doc__)
    add_shared_options(parser)
    parser.add_argument("data", nargs="?", type=Path, help="orders.jsonl, orders.yaml, kitchen.flac and wake/")
    parser.add_argument("--only", nargs="+", choices=_SETS, default=_SETS)
    parser.add_argument("--part", choices=_PARTS, default="all")
    parser.add_argument("--piper", type=Path, metavar="FOLDER", help="Piper voices to speak with as well")
    parser.add_argument("--kokoro", type=Path, metavar="FOLDER", help="and Kokoro's model, tokenizer and voices")
    parser.add_argument("--vosk-model", default="", metavar="FOLDER|ZIP")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep the synthetic speech here for the next run")
    parser.add_argument("--misses", action="store_true", help="print every miss")
    arguments = complete(parser.parse_args())
    recognizers = [open_recognizer("pocketsphinx", "", arguments.data_dir)]
    try:
        recognizers.append(open_recognizer("vosk", arguments.vosk_model, arguments.data_dir))
    except Trouble as trouble:
        print(trouble)
    with tempfile.TemporaryDirectory() as scratch:
        for recognizer in recognizers:
            measure(recognizer, _trials(arguments, arguments.keep or Path(scratch)), arguments.misses)


def _trials(arguments, folder):
    speakers, part = voices.available(arguments.piper, arguments.kokoro), _PARTS[arguments.part]
    for name in arguments.only:
        if name in ("commands", "talk") and speakers:
            yield from getattr(trials, name)(speakers, folder, part)
        elif name in ("orders", "unrelated") and arguments.data:
            yield from getattr(trials, name)(arguments.data, part)


def measure(recognizer, all_trials, show_misses):
    rows, preparing, finishing, working, seconds = defaultdict(Counter), [], [], 0.0, 0.0
    for trial in all_trials:
        samples, clock = to_samples(trial.sound), [time.process_time()]
        recognizer.prepare(trial.vocabulary)
        clock.append(time.process_time())
        recognizer.begin(trial.vocabulary)
        for start in range(0, len(samples), FRAME):
            recognizer.feed(samples[start : start + FRAME])
        clock.append(time.process_time())
        heard = recognizer.finish()
        preparing.append(clock[1] - clock[0])
        finishing.append(time.process_time() - clock[2])
        working, seconds = working + clock[2] - clock[1] + finishing[-1], seconds + len(samples) / LISTENING_RATE
        outcome = _outcome(trial, heard)
        rows[trial.row, ""][outcome] += 1
        if trial.voice and trial.meaning:
            rows[trial.row, trial.voice][outcome] += 1
        if show_misses and outcome != ("right" if trial.meaning else "refused"):
            print(f"{trial.row}: {trial.voice} {trial.name}: {outcome}: {heard.text} ({heard.confidence:.2f})")
    if not rows:
        raise SystemExit("There is nothing to hear, so name a data folder or install flite.")
    print(f"\n{recognizer.name:50}clips", *(f"{outcome:>13}" for outcome in _OUTCOMES))
    order = [row for row, _ in rows]
    for (row, voice), counts in sorted(rows.items(), key=lambda item: order.index(item[0][0])):
        shares = (f"{counts[outcome] / counts.total():13.1%}" for outcome in _OUTCOMES)
        print(f"{f'  {voice}' if voice else row:50}{counts.total():5}", *shares)
    print(
        f"CPU: {working / seconds:.3f} s a second of sound; at most {max(preparing):.2f} s to prepare; to finish,",
        f"median {statistics.median(finishing):.3f} s, p95 {sorted(finishing)[len(finishing) * 19 // 20]:.3f} s",
    )


def _outcome(trial, heard):
    readings = parse(heard.text, trial.vocabulary)
    if not readings:
        return "refused"
    asked = heard.confidence < SURE_ENOUGH or len(readings) > 1
    if trial.meaning in [(reading.intent, reading.slots) for reading in readings]:
        return "right, asked" if asked else "right"
    return "wrong, asked" if asked else "wrong action"


if __name__ == "__main__":
    main()
