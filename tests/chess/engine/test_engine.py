import threading
from contextlib import nullcontext
from dataclasses import replace
from functools import partial

import pytest

from manyfew.chess import PASS, Board, Move, Rules
from manyfew.chess.engine import LEVELS, Engine, warming
from manyfew.chess.engine.analysis import Limits
from manyfew.chess.engine.selfplay import play_out, prospects


@pytest.fixture(params=["compiled", "uncompiled"])
def either(request, monkeypatch):
    """What the rules demand holds for the fallback too."""
    if request.param == "compiled":
        return request.getfixturevalue("engine")
    monkeypatch.setattr(warming, "compiling", lambda: True)
    return Engine()


def played(fen, moves, **rules):
    board = Board(fen, Rules(**rules))
    for move in moves.split():
        board.push_uci(move)
    return board


def test_says_which_search_answered(either, request):
    analysis = either.search(Board(), nodes=300)
    assert analysis.compiled is (request.node.callspec.id == "compiled")
    assert analysis.move in Board().legal_moves


@pytest.mark.slow
@pytest.mark.parametrize(
    ("level", "plies", "fen", "rules"),
    [
        (1, 200, None, {}),
        (2, 120, None, {"secretary": "each-move", "bourgeoisie_jump": "any"}),
        (3, 12, "r5ig/1M4M1/8/2M5/8/8/8/7M w - - 0 30", {"succession": "keep"}),
        (4, 2, None, {"bourgeoisie_slide": "outward"}),
    ],
)
def test_uncompiled_it_finds_just_what_it_finds_compiled(
    engine, monkeypatch, level, plies, fen, rules
):
    board, uncompiled = Board(fen, Rules(**rules)), Engine()
    engine.play(board, level)
    monkeypatch.setattr(warming, "compiling", lambda: True)
    while len(board.move_stack) < plies and not board.outcome():
        found = engine.play(board, level, seed=5)
        assert found.compiled
        assert uncompiled.play(board, level, seed=5) == replace(found, compiled=False)
        board.push(found.move)


@pytest.mark.slow
def test_only_a_budget_that_had_to_be_cut_is_called_weakened(either):
    found = either.play(Board(), 5)
    assert found.weakened is not found.compiled
    assert not either.play(Board(), 1).weakened


def test_takes_the_last_piece(either):
    analysis = either.search(Board("8/8/8/3q4/8/8/8/3M4 b - - 0 1"), depth=2)
    assert (analysis.move.uci(), analysis.win_in) == ("d5d1", -1)
    assert analysis.expectation < 0.001


def test_passes_when_blocked(either):
    assert either.search(Board("8/8/8/8/8/8/r7/Mk6 w - - 0 1"), depth=2).move == PASS


def test_leaves_a_guarded_proletarian_for_an_unguarded_one(either):
    board = Board("3q4/8/8/M7/3M4/2M5/8/7M b - - 0 1")
    assert either.search(board, depth=2).move.uci() == "d8a5"


def test_a_losing_side_takes_a_third_repetition(either):
    board = played("rbnkq3/8/8/8/8/8/8/6MM b - - 0 1", "a8a7 h1h2 a7a8 h2h1 a8a7 h1h2 a7a8")
    analysis = either.search(board, depth=2)
    assert (analysis.move.uci(), analysis.score) == ("h2h1", 0)


def test_a_winning_side_avoids_one(either):
    board = played("rbnkq3/8/8/8/8/8/8/M1M5 w - - 0 1", "a1b1 d8d7 b1a1 d7d8 a1b1 d8d7 b1a1")
    assert either.search(board, depth=2).move.uci() != "d7d8"


def test_the_clock_draws_unless_something_is_taken(either):
    assert either.search(Board("rbnkq3/8/8/8/8/8/8/6MM w - - 99 80"), depth=2).score == 0
    # A proletarian for an ARISTOCRAT is a bad trade, but the only way to play on.
    board = Board("1rr1q3/8/8/8/8/5n2/7M/6M1 b - - 99 80")
    board.push(either.search(board, depth=2).move)
    assert board.clock == 0


def test_last_stand_is_a_win_only_under_the_house_rule(either):
    fen = "7q/8/8/8/8/8/1M6/M1M5 w - - 19 80"
    assert either.search(Board(fen, Rules(last_stand="on")), depth=2).win_in == 1
    assert either.search(Board(fen), depth=2).win_in is None


def test_a_second_promotion_costs_the_first_secretary(engine):
    def score(succession):
        board = Board("8/M7/8/6kr/4n2b/5l2/1MMM4/Q7 w - - 0 1", Rules(succession=succession))
        engine.forget()
        return engine.think(board, Limits(depth=1, moves=(Move.from_uci("a7a8q"),))).score

    assert score("keep") > score("replace") + 300


@pytest.mark.parametrize("quarry", "kn")
def test_catches_a_lone_piece(engine, quarry):
    def player(board):
        return engine.search(board, nodes=50_000).move

    board = Board(f"8/8/8/3{quarry}4/8/8/8/Q7 w - - 0 1")
    assert play_out(board, player, player).result() == "1-0"


def test_a_node_budget_repeats_whatever_came_before(engine):
    first = engine.search(Board(), nodes=20_000)
    engine.search(Board(rules=Rules(rows=3)), nodes=20_000)
    assert engine.search(Board(), nodes=20_000) == first == Engine(1).search(Board(), nodes=20_000)


def test_reports_each_depth(either):
    heard = []
    analysis = either.search(Board(), depth=3, on_info=heard.append)
    assert [info.depth for info in heard] == [1, 2, 3]
    assert heard[-1] == analysis


def test_stops_on_request_from_another_thread(either):
    started, answers = threading.Event(), []
    search = partial(either.search, Board(), on_info=lambda _: started.set())
    thinker = threading.Thread(target=lambda: answers.append(search()))
    thinker.start()
    started.wait()
    either.stop()
    thinker.join()
    assert answers[0].move in Board().legal_moves
    assert either.search(Board(), depth=2).depth == 2


def test_stops_when_time_is_up(either):
    assert either.search(Board(), seconds=0.02).move in Board().legal_moves


def test_keeps_to_its_time_even_if_the_alarm_never_rings(engine, monkeypatch):
    monkeypatch.setattr(engine, "_repeating", lambda *_: nullcontext())
    assert engine.search(Board(), seconds=0.01, nodes=20_000_000).nodes < 20_000_000


def test_a_level_repeats_with_its_seed_and_varies_without(engine):
    assert engine.play(Board(), 3, seed=7) == engine.play(Board(), 3, seed=7)
    assert len({engine.play(Board(), 3, seed=seed).move for seed in range(20)}) > 3


@pytest.mark.parametrize(
    ("level", "fen"),
    [
        (1, "8/8/6i1/1r6/n4BM1/M2MM1M1/1MMMM2M/2M3P1 w - - 9 41"),
        (2, "1i6/1k1nlg2/2r5/4M3/3M1M2/1MMM2Mq/MMMMM3/1M6 w - - 20 41"),
        (3, "8/8/5MM1/8/1l4q1/8/8/8 w - - 0 41"),
        (4, "i7/b1gq1k2/8/1M3MMr/2MMMM2/1MMMM3/4M3/5P2 w - - 36 41"),
    ],
)
def test_the_lower_levels_play_the_games_that_the_odds_were_measured_on(engine, level, fen):
    board = Board()
    engine.search(board, nodes=500)  # the other network must leave no trace
    while len(board.move_stack) < 80 and not board.outcome():
        board.push(engine.play(board, level, seed=5).move)
    assert board.fen() == fen


def test_a_higher_level_wins_with_either_side(engine):
    def player(level):
        return lambda board: engine.play(board, level).move

    assert play_out(Board(), player(4), player(1)).result() == "1-0"
    assert play_out(Board(), player(1), player(4)).result() == "0-1"


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda e: e.search(Board("8/8/8/8/8/8/8/M7 b - - 0 1")), "game is over"),
        (lambda e: e.search(Board(), nodes=0), "nodes must be more than 0"),
        (lambda e: e.search(Board(), seconds=float("nan")), "seconds must be more than 0"),
        (lambda e: e.play(Board(), len(LEVELS) + 1), "level must be from 1 to 6"),
    ],
)
def test_refusals_name_their_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call(Engine())


def test_a_lone_monarchess_is_a_draw_unless_a_house_rule_helps(engine):
    fen = "8/2MMM3/3MMM2/3Q4/8/8/8/q7 w - - 0 1"
    assert abs(engine.search(Board(fen), nodes=5000).score) < 20
    assert engine.search(Board(fen, Rules(last_stand="on")), nodes=5000).score > 1000


@pytest.mark.usefixtures("compiled")
def test_a_stopped_game_is_judged_as_the_measured_curve_has_it():
    few, many = (Board(rules=Rules(proletarians=n, last_stand="on")) for n in (9, 18))
    assert (prospects(Engine(1), few), prospects(Engine(1), many)) == (0, 1)
    assert not many.move_stack
