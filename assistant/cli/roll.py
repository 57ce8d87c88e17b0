"""`tablehand roll 3d6+2`: dice rolled once, and printed."""

import argparse
from typing import TYPE_CHECKING

from assistant.cli.shared import UNSET, Commands, add_command, show
from assistant.errors import Trouble
from assistant.rules.limits import MAX_LINE

if TYPE_CHECKING:
    from assistant.rules.expression.throwing import Result


def add_to(commands: Commands) -> None:
    parser = add_command(commands, "roll", "roll any dice", run)
    parser.add_argument("dice", nargs="+", help='such as 3d6+2, 4d6kh3, or "a d20 with advantage"')
    parser.add_argument("--seed", type=int, default=UNSET, metavar="N", help="repeatable dice")


def run(arguments: argparse.Namespace) -> int:
    from assistant.app.chance import Chance
    from assistant.rules.expression.terms import bonus_of
    from assistant.rules.expression.throwing import throw_with
    from assistant.rules.refusal import Refusal

    text = " ".join(arguments.dice)
    try:
        thrown = throw_with(Chance(getattr(arguments, "seed", None)).roll, _notation(text))
    except Refusal as refusal:
        raise Trouble(str(refusal)) from None
    for result in thrown.results:
        record = {"roll": text, "total": result.total, "values": result.faces, "bonus": bonus_of(result.roll.term)}
        kept = [value for each in result.fallen for value in each.kept]
        more = {"kept": kept, "label": result.roll.label, "success": result.succeeds, "natural": result.natural}
        show(arguments, record | more, _line(result))
    return 0


def _notation(text: str) -> str:
    """Read as the box would read it. If that fails, the text goes on as it is, to be refused with the cause."""
    from assistant.app.resources import grammar_for
    from assistant.language.dice import as_read
    from assistant.language.line import Line
    from assistant.language.parser import parse
    from assistant.language.vocabulary import Vocabulary

    if len(text) > MAX_LINE:
        return text
    vocabulary = Vocabulary(grammar_for(""))
    readings = (reading for line in (f"roll {text}", text) for reading in parse(line, vocabulary))
    rolls = (each.slots.get("dice") for each in readings if each.intent == "roll" and "manner" not in each.slots)
    return next(rolls, "") or as_read(Line(text, vocabulary))[0]


def _line(result: "Result") -> str:
    """A plain sum shows its dice and bonus, and anything else is told as the box would tell it."""
    from assistant.rules.expression import Thrown, tell
    from assistant.rules.expression.terms import Roll, bonus_of, with_bonus
    from assistant.rules.wording import sentences

    pool, bonus = result.fallen[0].pool, bonus_of(result.roll.term)
    working = f"{result.total} ({' '.join(map(str, result.faces))}{f', {bonus:+}' if bonus else ''})"
    if pool.is_plain and pool.sides > 0 and result.roll == Roll(with_bonus(pool, bonus), times=result.roll.times):
        return working
    reply = tell(Thrown((result,)))
    return f"{working} {sentences(reply.result, reply.numbers, reply.closing)}"
