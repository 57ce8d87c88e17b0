"""`tablehand roll 3d6+2`: one roll, printed."""

import argparse

from assistant.cli.shared import UNSET, Commands, add_command, show
from assistant.errors import Trouble
from assistant.rules.limits import MAX_LINE


def add_to(commands: Commands) -> None:
    parser = add_command(commands, "roll", "roll dice once", run)
    parser.add_argument("dice", nargs="+", help='such as 3d6+2, or "three dice"')
    parser.add_argument("--seed", type=int, default=UNSET, metavar="N", help="repeatable dice")


def run(arguments: argparse.Namespace) -> int:
    from assistant.app.chance import Chance
    from assistant.app.resources import grammar_for
    from assistant.language.parser import parse
    from assistant.language.vocabulary import Vocabulary
    from assistant.rules.dice import check_pool
    from assistant.rules.refusal import Refusal

    text = " ".join(arguments.dice)
    readings = parse(f"roll {text}", Vocabulary(grammar_for("fish"))) if len(text) <= MAX_LINE else []
    if len(readings) != 1 or readings[0].intent != "roll" or not readings[0].slots.get("count"):
        raise Trouble(f"I can't read {text[:40]!r} as dice, so write it like 3d6+2.")
    slots = readings[0].slots
    count, sides, bonus = slots["count"], slots.get("sides", 6), slots.get("plus", 0) - slots.get("minus", 0)
    try:
        check_pool(count, sides)
    except Refusal as refusal:
        raise Trouble(str(refusal)) from None
    faces = Chance(getattr(arguments, "seed", None)).roll((sides,) * count)
    total = sum(faces) + bonus
    working = " ".join(map(str, faces)) + (f", {bonus:+}" if bonus else "")
    show(arguments, {"roll": text, "total": total, "values": faces, "bonus": bonus}, f"{total} ({working})")
    return 0
