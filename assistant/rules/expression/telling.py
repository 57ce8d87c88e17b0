"""An expression in words, and what came of throwing it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby

from assistant.rules.dice import COIN, FATE, dice_name, face_name, read_out, with_article
from assistant.rules.expression.phrases import FATE_FACES, PLURALS
from assistant.rules.expression.terms import (
    ENDLESS,
    OPERATIONS,
    Expression,
    Faces,
    Joined,
    Named,
    Pool,
    Roll,
    Span,
    Term,
    is_a_contest,
    pools_in,
    value_of,
)
from assistant.rules.expression.throwing import Fallen, Result, Thrown
from assistant.rules.game import Reply
from assistant.rules.wording import capital, counted, listed, sentences, signed, spoken

_MOST_LISTED = 12


def describe(expression: Expression) -> str:
    """Such as: two d twenty, keep the highest, plus five, against fifteen."""
    return "; then ".join(map(_describe_roll, expression.rolls))


def tell(thrown: Thrown) -> Reply:
    """The numbers leave out the single dice of a plain sum. `why` has them all."""
    results = thrown.results
    why = sentences(*(_working(result, every_die=True) for result in results))
    if len(results) == 1:
        headline, numbers = _headline(results[0]), _working(results[0])
        if numbers.startswith(f"{spoken(results[0].total)}, ") and isinstance(results[0].roll.term, Pool):
            rest = numbers.partition(", ")[2]
            headline, numbers = (
                (f"{headline}, {rest}", "") if headline == spoken(results[0].total) else (headline, rest)
            )
        return Reply(headline, numbers, _limits(results), why=why, label="roll")
    headlines, workings = [], []
    for roll, repeats in groupby(results, lambda result: result.roll):
        alike = list(repeats)
        headlines.append(_headline(alike[0]) if len(alike) == 1 else _repeats(roll, alike))
        workings.append(_working(alike[0]) if len(alike) == 1 else f"each is {describe_term(roll.term)}")
    return Reply(sentences(*headlines), sentences(*workings), _limits(results), why=why, label="roll")


def working(thrown: Thrown) -> str:
    """For a reply that has said the total in its own way: "three on one die, plus two"."""
    return sentences(
        *(_worked(each.roll.term, iter(each.fallen), False, _is_mixed(each))[1] for each in thrown.results)
    )


def plural(face: int, sides: int = 6) -> str:
    names = FATE_FACES if sides == FATE else PLURALS
    return next((name for name, number in names.items() if number == face), f"{spoken(face)}s")


def span_words(span: Span) -> str:
    if span.low == span.high:
        return f"exactly {spoken(span.low)}"
    if span.low > -ENDLESS and span.high < ENDLESS:
        return f"{spoken(span.low)} to {spoken(span.high)}"
    return f"{spoken(span.low)} or more" if span.high == ENDLESS else f"{spoken(span.high)} or less"


def faces_words(faces: Faces, sides: int) -> str:
    return listed(plural(span.low, sides) if span.low == span.high else span_words(span) for span in faces)


def _describe_roll(roll: Roll) -> str:
    times = {1: "", 2: "twice"}.get(roll.times, f"{spoken(roll.times)} times")
    label = roll.label if roll.label.startswith("to ") or not roll.label else f"for {roll.label}"
    return _commas(f"{describe_term(roll.term)} {label}".strip(), _against(roll.target), times)


def describe_term(term: Term, is_mixed: bool = False) -> str:
    is_mixed |= any(pool.sides != 6 for pool in pools_in(term))
    match term:
        case Pool():
            return _commas(dice_name(term.count, term.sides, is_mixed), *_rules(term))
        case Named():
            return f"{describe_term(term.term, is_mixed)} {term.label}"
        case Joined():
            left, right = (describe_term(part, is_mixed) for part in (term.left, term.right))
            words = _joined(term, left, right)
            return words.replace(",", "") if "," not in left + right and term.operator in "+-" else words
    return spoken(term)


def _rules(pool: Pool) -> Iterator[str]:
    if pool.rerolls:
        yield f"rerolling {faces_words(pool.rerolls, pool.sides)} {'once' if pool.only_once else 'every time'}"
    if pool.explodes:
        is_usual = pool.explodes == (Span(pool.sides, pool.sides),)
        yield ("compounding" if pool.compound else "exploding") + (
            "" if is_usual else f" on {faces_words(pool.explodes, pool.sides)}"
        )
    yield from _bounds(pool)
    if pool.drops:
        yield f"dropping {faces_words(pool.drops, pool.sides)}"
    ranks = {
        "dropping the lowest": pool.drop_lowest,
        "dropping the highest": pool.drop_highest,
        "keeping the highest": pool.keep_highest,
        "keeping the lowest": pool.keep_lowest,
    }
    yield from (words + f" {spoken(count)}" * (count > 1) for words, count in ranks.items() if count)
    yield from _counting(pool)


def _bounds(pool: Pool) -> Iterator[str]:
    bounds = (("minimum", pool.least), ("maximum", pool.most))
    return (f"{word} {spoken(bound)} each" for word, bound in bounds if bound is not None)


def _counting(pool: Pool) -> Iterator[str]:
    if pool.successes:
        yield f"counting {faces_words(pool.successes, pool.sides)}"
    if pool.failures:
        yield f"{faces_words(pool.failures, pool.sides)} cancel"


def _joined(term: Joined, left: str, right: str) -> str:
    match term.operator:
        case "max" | "min" if isinstance(term.right, int):
            return f"{left}, {'minimum' if term.operator == 'max' else 'maximum'} {right}"
        case "max" | "min":
            return f"the {'higher' if term.operator == 'max' else 'lower'} of {left}, and {right}"
        case "vs":
            return f"{left}, against {right}"
        case "*":
            return f"{left}, {'doubled' if term.right == 2 else f'times {right}'}"
        case "/" | "ceil":
            way = "up" if term.operator == "ceil" else "down"
            return f"{left}, {'halved' if term.right == 2 else f'divided by {right}'} and rounded {way}"
    return f"{left}, {'plus' if term.operator == '+' else 'minus'} {right}"


def _against(target: Span | None) -> str:
    if target is None:
        return ""
    return f"against {spoken(target.low)}" if target.high == ENDLESS else f"needing {span_words(target)}"


def _headline(result: Result) -> str:
    roll, total = result.roll, _total(result)
    if roll.label.startswith("to ") or roll.label.endswith(("damage", "healing", "gold", "stress", "harm")):
        total = f"{total} {roll.label}"
    elif roll.label:
        total = f"{roll.label}: {total}"
    if result.natural:
        natural = f"natural {spoken(result.natural)}"
        total = natural if total == spoken(result.natural) and isinstance(roll.term, Pool) else f"{total}, a {natural}"
    return f"{_verdict(result)}. {capital(total)}, {_against(roll.target)}" if roll.target else total


def _verdict(result: Result) -> str:
    """Fate counts shifts, and has ties."""
    target = result.roll.target
    verdict = "success" if result.succeeds else "failure"
    if target and target.high == ENDLESS and any(each.pool.sides == FATE for each in result.fallen):
        return f"{verdict} by {spoken(abs(result.total - target.low))}" if result.total != target.low else "a tie"
    return verdict


def _total(result: Result) -> str:
    pools, total = [each.pool for each in result.fallen], result.total
    if isinstance(term := result.roll.term, Joined) and is_a_contest(term):
        ours = value_of(term.left, (each.worth for each in result.fallen))
        verdict = f"the {'first' if total > 0 else 'second'} wins by {spoken(abs(total))}, {spoken(ours)} to"
        return f"{verdict if total else 'a tie at'} {spoken(ours - total)}"
    if result.roll.term == Pool(pools[0].count, COIN):
        heads, tails = (counted(count, side) for count, side in ((total, "head"), (pools[0].count - total, "tail")))
        return face_name(total, COIN) if pools[0].count == 1 else f"{heads} and {tails}"
    if all(pool.successes for pool in pools):
        return counted(total, "success", "successes") if total else "no successes"
    return signed(total) if total and any(pool.sides == FATE for pool in pools) else spoken(total)


def _repeats(roll: Roll, results: list[Result]) -> str:
    totals = listed(
        _total(each) + (f" with a natural {spoken(each.natural)}" if each.natural else "") for each in results
    )
    totals = f"{roll.label}: {totals}" if roll.label else totals
    if roll.target is None:
        return totals
    wins = sum(bool(each.succeeds) for each in results)
    return sentences(
        f"{spoken(wins) if wins else 'none'} of {spoken(len(results))} {'succeeds' if wins == 1 else 'succeed'}",
        f"{totals}, {_against(roll.target)}",
    )


def _working(result: Result, *, every_die: bool = False) -> str:
    term, first = result.roll.term, result.fallen[0]
    if isinstance(term, Pool) and term.is_plain:
        is_told = every_die or (term.sides == FATE and term.count > 1 and first.values)
        return read_out(first.throws[0]) if is_told else ""
    return _worked(term, iter(result.fallen), every_die, _is_mixed(result))[1]


def _is_mixed(result: Result) -> bool:
    return len({each.pool.sides for each in result.fallen}) > 1


def _worked(term: Term, fallen: Iterator[Fallen], every_die: bool, is_mixed: bool) -> tuple[int, str]:
    """Its value, and how that came about."""
    match term:
        case Pool():
            each = next(fallen)
            return each.worth, _pool_working(each, every_die, is_mixed)
        case Named():
            value, words = _worked(term.term, fallen, every_die, is_mixed)
            return value, f"{words} {term.label}" if every_die else f"{spoken(value)} {term.label}"
        case Joined():
            (left, first), (right, second) = (
                _worked(part, fallen, every_die, is_mixed) for part in (term.left, term.right)
            )
            if isinstance(term.right, Joined) and term.operator not in ("max", "min", "vs"):
                second = f"{spoken(right)}, from {second}"
            return OPERATIONS[term.operator](left, right), _joined(term, first, second)
    return term, spoken(term)


def _pool_working(fallen: Fallen, every_die: bool, is_mixed: bool) -> str:
    pool, worth = fallen.pool, spoken(fallen.worth)
    name = dice_name(pool.count, pool.sides, is_mixed)

    def named(faces: Iterable[int]) -> str:
        return listed(face_name(face, pool.sides) for face in faces)

    def each_a(faces: Iterable[int]) -> str:
        """ "Dropping two" would sound like two dice."""
        return listed(with_article(face, pool.sides) for face in faces)

    if pool.is_plain:
        if every_die and fallen.values:
            return read_out(fallen.throws[0]) + f" on {name}" * is_mixed
        return (
            f"{named(fallen.values)} make {worth}" if pool.sides == FATE and fallen.values[1:] else f"{worth} on {name}"
        )
    is_listed = every_die or len(fallen.values) <= _MOST_LISTED
    dice = named(fallen.values) if is_listed else dice_name(len(fallen.values), pool.sides)
    dropped = list((Counter(fallen.values) - Counter(fallen.kept)).elements())
    if 1 in (pool.keep_highest, pool.keep_lowest) and not pool.successes:
        ends = ("higher", "highest") if pool.keep_highest else ("lower", "lowest")
        how = f"the {ends[len(fallen.values) > 2]} of {dice}"
    elif dropped and is_listed:
        how = f"from {named(fallen.kept) or 'nothing'}, dropping {each_a(dropped)}"
    elif not (fallen.values[1:] or pool.successes or pool.compound):
        how = ""
    else:
        how = f"from {dice}" + f", dropping {spoken(len(dropped))}" * bool(dropped)
    rerolled = each_a(fallen.rerolled) if is_listed else counted(len(fallen.rerolled), "die", "dice")
    return _commas(
        worth if how else f"{worth} on {name}" if is_mixed else worth,
        how,
        *_counting(pool),
        f"after rerolling {rerolled}" if fallen.rerolled else "nothing to reroll" * bool(pool.rerolls),
        f"with {counted(fallen.explosions, 'explosion')}"
        if fallen.explosions
        else "no explosions" * bool(pool.explodes),
        *_bounds(pool),
    )


def _limits(results: Iterable[Result]) -> str:
    was_stopped = any(each.was_stopped for result in results for each in result.fallen)
    return "I stopped at my limit for rolling one die again" if was_stopped else ""


def _commas(*parts: str) -> str:
    return ", ".join(filter(None, parts))
