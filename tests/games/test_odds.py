from fractions import Fraction

import icepool
import pytest

from assistant.rules.odds import Side, chances, per_cent


@pytest.mark.parametrize(
    ("ours", "bonus", "theirs"), [(6, 0, 6), (2, 2, 2), (2, -11, 2), (0, 0, 3), (1, 0, 0), (12, 3, 14)]
)
def test_chances_match_icepool(ours, bonus, theirs):
    margin = ours @ icepool.d6 + bonus - theirs @ icepool.d6
    expected = (margin.probability(">", 0), margin.probability(0))
    assert chances(Side("a", ours, bonus), Side("b", theirs)) == expected


def test_a_near_certainty_is_not_called_one():
    assert per_cent(Fraction(9999, 10000)) == "over ninety-nine per cent"
    assert per_cent(Fraction(1, 10000)) == "under one per cent"
    assert per_cent(Fraction(1)) == "one hundred per cent"
