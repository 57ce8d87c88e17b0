"""How many wordings are understood, and how much table talk is taken for a command when it is typed.

A wordings file has one JSON object a line: `game`, `say`, `means`, and `after` (earlier lines). Whether a reading is
the right one takes judgement, so --show prints each beside what was meant. The baseline is the templates alone,
with none of the allowances that typed lines get.
"""

import argparse
import json
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

from assistant.app.options import Options
from assistant.app.wiring import assemble
from assistant.dialogue.topics import vocabulary_of
from assistant.language.parser import parse
from assistant.messages.play import Typed

SCENES = (
    ("fish", ()),
    ("fish", ("We'll call out our own rolls", "Sharky bites Flounder")),
    ("fish", ("Pearl casts a spell", "pick one, two, three and four")),
    ("halberds", ("Add five orcs", "Add a troll")),
)


@contextmanager
def demo(game, earlier):
    with tempfile.TemporaryDirectory() as folder:
        loop, _ = assemble(Options(Path(folder), offline=True, keyboard=True, demo=True, game=game, seed=1))
        with closing(loop):
            for line in earlier:
                loop.handle(Typed(line))
            yield loop


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, help="wordings (.jsonl) or table talk (.txt)")
    parser.add_argument("--show", action="store_true")
    arguments = parser.parse_args()
    for file in arguments.files:
        lines = [line for line in file.read_text("utf-8").splitlines() if line.strip()]
        if file.suffix == ".txt":
            cases = [{"game": game, "after": after, "say": line} for line in lines for game, after in SCENES]
        else:
            cases = [json.loads(line) for line in lines]
        taken = strictly = 0
        for case in cases:
            with demo(case["game"].replace("any", "fish"), case.get("after", ())) as loop:
                strictly += bool(parse(case["say"], vocabulary_of(loop.table)))
                report = loop.handle(Typed(case["say"]))
            taken += report.intent is not None
            if arguments.show and (report.intent or "means" in case):
                print(
                    f"{case['say']}\n  meant: {case.get('means', 'nothing')}\n  taken: {report.intent} {report.slots}"
                )
        print(f"{file.name}: {taken} of {len(cases)} taken as commands; {strictly} by the templates alone")


if __name__ == "__main__":
    main()
