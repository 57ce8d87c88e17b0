from fractions import Fraction
from itertools import product

import pytest

from assistant.rules.odds import Side, chances, per_cent


@pytest.mark.parametrize(("ours", "bonus", "theirs"), [(2, 2, 2), (2, -11, 2), (0, 0, 3), (1, 0, 0), (3, -1, 2)])
def test_chances_match_a_count_of_every_throw(ours, bonus, theirs):
    leads = [sum(each[:ours]) + bonus - sum(each[ours:]) for each in product(range(1, 7), repeat=ours + theirs)]
    expected = (Fraction(sum(lead > 0 for lead in leads), len(leads)), Fraction(leads.count(0), len(leads)))
    assert chances(Side("a", ours, bonus), Side("b", theirs)) == expected


def test_a_near_certainty_is_not_called_one():
    assert per_cent(Fraction(9999, 10000)) == "over ninety-nine per cent"
    assert per_cent(Fraction(1, 10000)) == "under one per cent"
    assert per_cent(Fraction(1)) == "one hundred per cent"
