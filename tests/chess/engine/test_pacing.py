import math

import pytest

from manyfew.chess.engine.pacing import Pacer


@pytest.fixture
def affordable(monkeypatch):
    """What a search of ten seconds can afford, when it has done `nodes` at the time `now`."""
    clock = [0]
    monkeypatch.setattr("manyfew.chess.engine.pacing.perf_counter", lambda: clock[0])
    pacer = Pacer(10)

    def at(now, nodes):
        clock[0] = now
        return pacer.affordable(nodes)

    return at


def test_the_rest_of_the_time_is_expected_to_go_at_the_same_speed(affordable):
    assert affordable(1, 1000) == 10_000
    assert affordable(2, 4000) == 4000 + 8 * 3000


def test_a_few_nodes_set_no_limit(affordable):
    assert affordable(9, 60) == math.inf


def test_a_stall_costs_only_the_time_that_it_took(affordable):
    affordable(1, 1000)
    assert affordable(7, 2000) == 2000 + 3 * 1000


def test_nothing_more_is_affordable_once_the_time_is_up(affordable):
    assert affordable(11, 5000) < 5000
