"""Checks dice expressions against d20 and icepool on seeded random ones, and times rolls and odds.

python -m benchmarks.notation [--cases N] [--seed N]
"""

import argparse
import random
import statistics
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

import d20
import icepool

from assistant.rules.expression import notation_of, read, throw
from assistant.rules.expression.chances import spreads_of
from assistant.rules.expression.throwing import throw_with
from assistant.rules.limits import MAX_EXPLOSIONS, MAX_REROLLS
from assistant.rules.questions import Ask, Need, answers_to, sides_of
from assistant.rules.refusal import Refusal

ROLLS = ("3d6+2", "a d20 with advantage plus five against fifteen", "4d6 drop the lowest six times", "10d10!10>=8")
ODDS = ("2d6", "d20+5 with advantage", "4d6 drop the lowest", "8d6", "6d6 exploding", "10d10>=8", "4d6!kh3", "20d20")
TOO_LONG = ("100d1000", "100d100kh50", "30d20!dl3")


def avrae_notation(chance, depth=2):
    """Something that d20 reads too, and means the same by."""
    if depth and chance.random() < 0.6:
        left = avrae_notation(chance, depth - 1)
        right = chance.choice((avrae_notation(chance, depth - 1), chance.randint(0, 9), chance.randint(-9, 9)))
        shapes = (f"{left}+{right}", f"{left} - {right}", f"({left})*{right}", f"{left}-({right})", f"({left})//3")
        return chance.choice(shapes)
    count, sides = chance.randint(1, 8), chance.choice((4, 6, 8, 10, 12, 20, 100))
    few = chance.randint(1, count)
    steps = (
        ("rr1", "rr<3", "ro1", "ro<3", f"ro>{sides - 2}", "ro1ro3"),
        (f"e{sides}", f"e>{sides - 2}"),
        ("mi2", f"ma{sides - 1}"),
        (f"kh{few}", f"kl{few}", "p1", "p<3", "k>2", *((f"ph{few}", f"pl{few}") if few < count else ())),
    )
    text = f"{'' if count == 1 and chance.random() < 0.5 else count}d{sides}"
    return text + "".join(chance.choice(step) for step in steps if chance.random() < 0.35)


def agrees_with_d20(chance):
    """Both are given the same dice in the same order. None if one of our limits was reached."""
    text, seed = avrae_notation(chance), chance.random()
    with mock.patch("d20.expression.random", random.Random(seed)):
        theirs = d20.roll(text).total
    dice, answers = random.Random(seed), []
    while True:
        try:
            (result,) = throw(Ask(answers), "roll", "", text).results
            break
        except Need as need:
            answers += answers_to([need.question], [dice.randrange(each) + 1 for each in sides_of([need.question])])
    is_same = result.total == theirs and read(notation_of(read(text))) == read(text)
    return text, None if any(each.was_stopped for each in result.fallen) else is_same


@dataclass
class Case:
    """One roll written three ways: as notation, in words, and in icepool's own terms."""

    notation: str
    words: str
    die: icepool.Die


def random_case(chance):
    count, sides = chance.randint(1, 5), chance.choice((4, 6, 8, 10, "F"))
    die = icepool.Die([-1, 0, 1]) if sides == "F" else icepool.d(sides)
    case = Case(f"{count}d{sides}", f"{count} fate dice" if sides == "F" else f"{count} d {sides}", count @ die)
    few, least = chance.randint(1, count), chance.randint(2, 4)

    def add(notation, words, changed):
        case.notation, case.words, case.die = case.notation + notation, f"{case.words}, {words}", changed

    action = "" if sides == "F" else chance.choice(("", "once", "always", "explode", "compound"))
    die = {
        "once": lambda: die.reroll([1, 2], depth=1),
        "always": lambda: die.reroll([1], depth=MAX_REROLLS),
        "compound": lambda: die.explode(depth=MAX_EXPLOSIONS),
    }.get(action, lambda: die)()
    pool = die.explode_to_pool(count, depth=MAX_EXPLOSIONS) if action == "explode" else die.pool(count)
    ways = {
        "once": ("ro1ro2", "reroll ones and twos"),
        "always": ("r", "always reroll ones"),
        "explode": (f"!{sides}", "exploding"),
        "compound": (f"!!{sides}", "compounding"),
    }
    if action:
        add(*ways[action], None)
    rank = chance.choice(("", "", "kh", "kl", *(("dl", "dh") if few < count else ())))
    if rank:
        end = "highest" if rank[1] == "h" else "lowest"
        add(f"{rank}{few}", f"{'keep' if rank[0] == 'k' else 'drop'} the {end} {few}", None)
        pool = getattr(pool, end)(few) if rank[0] == "k" else getattr(pool, end)(drop=few)
    if sides != "F" and chance.random() < 0.3:
        add(f"cs>={least}", f"successes on {least}", pool.keep_outcomes(lambda face: face >= least).size())
    else:
        case.die = pool.sum()
    if chance.random() < 0.3 and "cs" not in case.notation:
        add("-1d4", "minus a d 4", case.die - icepool.d4)
    if bonus := chance.randint(-3, 3):
        add(f"{bonus:+}", f"{'plus' if bonus > 0 else 'minus'} {abs(bonus)}", case.die + bonus)
    if scale := chance.choice((None, None, ("/2", "halved", case.die // 2), ("*2", "doubled", case.die * 2))):
        case.notation = f"({case.notation})"
        add(*scale)
    return case


def agrees_with_icepool(chance):
    """The words mean the notation, the odds of every total are icepool's, and throws average what it expects.

    None if the odds were refused as too long.
    """
    case = random_case(chance)
    term = read(case.notation).rolls[0].term
    try:
        (spread,) = spreads_of([term])
    except Refusal:
        return case.notation, None
    same_odds = all(spread.chance(total.__eq__) == case.die.probability(total) for total in case.die)
    totals = [throw_with(lambda sides: [chance.randint(1, n) for n in sides], case.notation).total for _ in range(100)]
    is_near = abs(statistics.fmean(totals) - float(case.die.mean())) <= 5 * case.die.sd() / 10 + 0.02
    return f"{case.notation} or {case.words}", same_odds and is_near and read(case.words) == read(case.notation)


def milliseconds(work, trials):
    def once():
        start = time.process_time()
        work()
        return 1000 * (time.process_time() - start)

    return [once() for _ in range(trials)]


def time_it():
    from tests.support.play import Play

    with tempfile.TemporaryDirectory() as folder:
        table = Play(Path(folder))
        baseline = statistics.median(milliseconds(lambda: table("Sharky bites Flounder", "undo"), 30)) / 2
        print(f"Baseline, a bite or its undo: {baseline:.1f} ms")
        lines = [(f"roll {dice}", 30) for dice in ROLLS] + [
            (f"odds of ten or more on {dice}", 1) for dice in ODDS + TOO_LONG
        ]
        for line, trials in lines:
            taken = milliseconds(lambda line=line: table(line), trials)
            median = statistics.median(taken)
            print(
                f"{median:6.1f} ms, {median / baseline:5.1f} x, first {taken[0]:5.1f}  {line}: {table.last.reply[:40]}"
            )
        table.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    time_it()
    for check, cases in ((agrees_with_d20, 20 * arguments.cases), (agrees_with_icepool, arguments.cases)):
        chance = random.Random(arguments.seed)
        results = [check(chance) for _ in range(cases)]
        wrong, past = ([text for text, agrees in results if agrees is kind] for kind in (False, None))
        print(f"{check.__name__}: {cases - len(wrong) - len(past)} of {cases}; {len(past)} past a limit {past[:4]}")
        print(*wrong[:10], sep="\n")


if __name__ == "__main__":
    main()
