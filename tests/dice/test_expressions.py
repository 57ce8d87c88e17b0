"""The value itself: how it is read, thrown and weighed."""

import random
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from assistant.rules.expression import amended, describe, notation_of, read, tell
from assistant.rules.expression.chances import spreads_of
from assistant.rules.expression.terms import pools_in
from assistant.rules.expression.throwing import throw_with
from assistant.rules.limits import MAX_EXPLOSIONS, MAX_REROLLS
from assistant.rules.refusal import Refusal
from benchmarks.notation import agrees_with_d20, agrees_with_icepool


def thrown(notation, numbers):
    numbers = iter(numbers)
    return throw_with(lambda sides: [next(numbers) for _ in sides], notation)


@pytest.mark.parametrize(
    ("text", "notation"),
    [
        ("1d20+-5", "1d20-5"),
        ("1d20--5", "1d20+5"),
        ("2d6+3*2", "2d6+3*2"),
        ("2d6 plus 3, times 2", "(2d6+3)*2"),
        ("3d6x10", "3d6*10"),
        ("4d6d1", "4d6dl1"),
        ("4D6K3", "4d6kh3"),
        ("4d6k>2", "4d6p<=2"),
        ("d%", "1d100"),
        ("4dFkh2", "4dFkh2"),
        ("10d10>7f1", "10d10cs>=8f1"),
        ("10d10!>=8", "10d10!>=8"),
        ("10d10>=8!", "10d10!10cs>=8"),
        ("2d6>=7", "2d6 vs >=7"),
        ("1d20+5>15", "1d20+5 vs >=16"),
        ("6#4d6kh3", "6x 4d6kh3"),
        ("floor(8d6/2) # Fire", "8d6/2 [Fire]"),
        ("d20, DC 15", "1d20 vs >=15"),
        ("4 dice, reroll ones and twos, fives and sixes explode", "4d6ro1ro2!5!6"),
        ("d20 adv", "2d20kh1"),
        ("d20 plus d4 plus 5 with disadvantage", "2d20kl1+1d4+5"),
        ("d8 plus 4d6 drop the lowest", "1d8+4d6dl1"),
        ("d20 plus d6 exploding", "1d20+1d6!"),
        ("a d8 and a d6, exploding, take the best, plus 1", "max(1d8!,1d6!)+1"),
        ("2d6+3 twice and take the higher", "max(2d6+3,2d6+3)"),
        ("5 dice, drop the highest and the lowest", "5d6dl1dh1"),
        ("6d10, 9 again, successes on 8", "6d10!>=9cs>=8"),
        ("2d6 plus 3, double the dice", "4d6+3"),
        ("d4 minus 2, minimum 1", "max(1d4-2,1)"),
        ("a number between 5 and 10", "1d6+4"),
        ("d20 plus 5 and 2d6 plus 3", "1d20+5; 2d6+3"),
        ("d8+3 slashing plus 2d6 fire", "(1d8+3)[slashing]+2d6[fire]"),
    ],
)
def test_what_is_read_and_that_its_notation_reads_the_same(text, notation):
    assert notation_of(read(text)) == notation
    assert read(notation) == read(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2d6 plus cool", "'plus cool'"),
        ("2d6+", "'[+]'"),
        ("2d6+1.5", "1.5"),
        ("4d6!p", "'p'"),
        ("(2d6", "2d6"),
        ("7", "'7'"),
        ("101d6", "at most one hundred"),
        ("d" + "9" * 400, "sides"),
        ("21x d6", "twenty rolls"),
        ("4x 100d6", "three hundred"),
        ("+".join(["d6"] * 21), "twenty parts"),
        ("(" * 200 + "d6" + ")" * 200, "twenty parts"),
        ("d1000*d1000*d1000*2", "billion"),
        ("d6" + " twice take best" * 30, "twenty parts"),
        ("d6/0", "divide"),
        ("d6!>0", "Every face"),
        ("d6r<7", "Every face"),
        ("3 dice, count sevens", "shows seven"),
        ("4d6kh5", "keep five"),
        ("4d6dl4", "drop four"),
        ("4d6kh3dl1", "either"),
        ("2d6 with advantage", "one die"),
        ("2d6 and 2d8, keep the highest 2", "mixed"),
        ("d100 against 45", "or under"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text)


def test_any_jumble_is_refused_or_can_be_stored_thrown_and_told():
    pieces = (
        "d6", "2d20", "4dF", "3 dice", "a coin", "+", "-", "*", "/", "(", ")", "2", "0", "kh", "dl1", "!", "!!", "r",
        ">=3", "<2", "f1", "min2", "[x]", ";", ",", " and ", " with advantage", " exploding", " halved", " rounded up",
        " twice", " against 5", " damage", " keep the highest", " count ones", " reroll ones", " minimum 2",
        " for luck", "ro", " against ", " add a die",
    )  # fmt: skip
    chance, understood = random.Random(0), 0
    for _ in range(4000):
        text = chance.choice(pieces[:5]) + "".join(chance.choices(pieces, k=chance.randint(1, 4)))
        try:
            expression = read(text)
        except Refusal:
            continue
        understood += 1
        assert read(notation_of(expression)) == expression, text
        assert tell(throw_with(lambda sides: [chance.randint(1, each) for each in sides], text)).result
        assert describe(expression)
    assert understood > 300


@pytest.mark.parametrize(("check", "cases"), [(agrees_with_d20, 200), (agrees_with_icepool, 12)])
def test_random_expressions_agree_with_other_libraries(check, cases):
    chance = random.Random(1)
    assert [text for text, agrees in (check(chance) for _ in range(cases)) if not agrees] == []


@pytest.mark.parametrize("notation", ["4d4dl1", "4d4dl1dh1", "3d4kl2cs>=3f1", "max(1d4,2dF)*2", "ceil(2d6min3/4)"])
def test_the_odds_are_those_of_every_possible_throw(notation):
    term = read(notation).rolls[0].term
    dice = [range(1, len(pool.faces) + 1) for pool in pools_in(term) for _ in range(pool.count)]
    totals = Counter(thrown(notation, numbers).total for numbers in product(*dice))
    (spread,) = spreads_of([term])
    assert {total: spread.chance(total.__eq__) for total in totals} == {
        total: Fraction(ways, totals.total()) for total, ways in totals.items()
    }


@pytest.mark.parametrize(("notation", "face", "dice"), [("1d6!", 6, MAX_EXPLOSIONS + 1), ("1d6r", 1, MAX_REROLLS + 1)])
def test_a_die_stops_at_its_limit_and_says_so(notation, face, dice):
    endless = thrown(notation, [face] * 100)
    assert len(endless.results[0].faces) == dice
    assert "limit" in tell(endless).closing
    assert spreads_of([read(notation).rolls[0].term])[0].chance(endless.total.__eq__) == Fraction(1, 6**dice)


def test_a_change_goes_to_the_roll_that_it_suits():
    axe = "1d20+5 vs >=10 [to hit]; 1d8+3 [damage]"
    assert amended(axe, "with advantage against 15") == "2d20kh1+5 vs >=15 [to hit]; 1d8+3 [damage]"
    assert amended(axe, "double the dice") == "1d20+5 vs >=10 [to hit]; 2d8+3 [damage]"
