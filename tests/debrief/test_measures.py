from dataclasses import replace

import pytest

from manyfew.debrief.contrasts import Contrast, Sample
from manyfew.debrief.eras import Standing
from manyfew.economy.measures import gini
from tests.debrief.games import chapters_of, one_table


@pytest.mark.parametrize(
    ("worths", "expected"),
    [([7, 7, 7], 0), ([0, 0, 0], 0), ([0, 0, 0, 900], 0.75), ([1, 2, 3, 4], 0.25)],
)
def test_gini_of_known_tables(worths, expected):
    assert gini(worths) == pytest.approx(expected)


def test_equals_share_their_place_and_their_half():
    table = []
    table += [Standing(None, None, worth, None, {}, table) for worth in (2600, 700, 50, 50, 50)]
    assert [standing.place for standing in table] == [1, 2, 3, 3, 3]
    assert [standing.in_richer_half for standing in table] == [1, 1, 0, 0, 0]


def test_a_tie_is_no_lead():
    def replayed(ours, theirs):
        births = {"t0": {"royalty": {"feudalism": ours}, "peasant": {"feudalism": theirs}}}
        return chapters_of(replace(one_table(), births=births))["birth"].sheet.rows

    assert replayed([3, 2, 1, 9, 9], [1, 2, 3, 0, 0]) == [["Feudalism", "5", "4", "75%"]]
    assert replayed([1], [1]) == [["Feudalism", "1", "0", "–"]]


@pytest.mark.parametrize(
    ("a", "b", "right"),
    [
        ({1: 0.8, 2: 0.9, 3: 0.85}, {1: 0.4, 2: 0.5, 3: 0.45}, "A"),
        ({1: 0.4}, {1: 0.8}, "B"),
        ({1: 0.504, 2: 0.504}, {1: 0.5, 2: 0.5}, "No clear difference"),  # rounding
        ({1: 0.9, 2: 0.3, 3: 0.6}, {1: 0.2, 2: 0.7, 3: 0.3}, "No clear difference"),  # the spread
        ({1: 0.9}, {2: 0.1}, "No clear difference"),  # two tables are no more than their spread
        ({1: 0.5}, {1: 0.5}, "No clear difference"),
    ],
)
def test_a_difference_must_be_clear_of_rounding_and_of_the_spread(a, b, right):
    guess = Contrast({"A": Sample(a.items()), "B": Sample(b.items())}, 0.05).guess("Which?")
    assert guess.options == ["A", "B", "No clear difference"]
    assert [guess.options[index] for index in guess.right] == [right]
