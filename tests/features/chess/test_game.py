import json

import pytest
from hypothesis import given, settings

from manyfew.chess import Board, Move, Outcome, Reason, Rules, Side, read_pgn
from manyfew.features.chess import ChessGame, Clock, Computer
from manyfew.features.chess.views import premoves
from manyfew.rooms import Conflict, Invalid, Outage, Seat, Viewer
from tests.chess.games import random_games

ADA, BO = Viewer(frozenset({"ada"})), Viewer(frozenset({"bo"}))


def game_of(moves="", rules=None, fen=None, **set_up):
    """Ada's socialists against Bo's CAPITALISTS, with every move played at time 0."""
    seats = [Seat("Ada", "ada"), Seat("Bo", "bo", bot="computer" in set_up)]
    game = ChessGame(seats, Board(fen, rules), **set_up).begun(0)
    for move in moves.split():
        play(game, move)
    return game


def play(game, move, now=0):
    game.play(Move.from_uci(move), now)


def reloaded(game):
    return ChessGame.load(json.loads(json.dumps(game.save())))


def test_a_save_brings_back_everything_that_a_player_sees():
    game = game_of("e2e4 h8c4", Rules(rows=2, last_stand="on"), clock=Clock.of(60, 2))
    game.propose("draw", 0, 5)
    assert reloaded(game).view(BO, 9) == game.view(BO, 9)
    game.resign(1, 9)
    assert reloaded(game).outcome == Outcome(Side.SOCIALISTS, Reason.RESIGNATION)


def test_time_starts_once_both_have_moved_and_gains_the_increment():
    game = game_of(clock=Clock.of(60, 2))
    play(game, "e2e4", now=500)
    assert game.due() is None
    play(game, "c8d6", now=900)
    play(game, "d2d4", now=910)
    assert (game.clock.left, game.due()) == ([52, 60], 970)


@pytest.mark.parametrize("late", [ChessGame.tick, lambda game, now: play(game, "d2d4", now)])
def test_whoever_runs_out_of_time_loses(late):
    game = game_of("e2e4 c8d6", clock=Clock.of(60))
    game.tick(59.9)
    assert not game.finished
    late(game, 60)
    assert (game.outcome, game.ply, game.due()) == (Outcome(Side.CAPITALISTS, Reason.TIME), 2, None)


def test_neither_a_pause_nor_a_restart_costs_time():
    game = game_of("e2e4 c8d6", clock=Clock.of(60))
    game.pause(True, 10)
    with pytest.raises(Conflict, match="paused"):
        play(game, "d2d4", 11)
    game.pause(False, 1000)
    assert game.due() == 1050
    game = reloaded(game)
    game.recover(Outage(1020, 5000, "restart"))
    assert (game.due(), game.phase) == (5030, "playing")  # only the downtime is free


def test_a_game_with_a_running_clock_wakes_from_sleep_paused():
    timed, untimed = game_of("e2e4 c8d6", clock=Clock.of(60)), game_of("e2e4 c8d6")
    for game in (timed, untimed):
        game.recover(Outage(10, 100, "sleep"))
    assert (timed.phase, timed.clock.left, untimed.phase) == ("paused", [50, 60], "playing")


def test_a_takeback_needs_consent_and_undoes_the_reply_too():
    game = game_of("e2e4 c8d6 d2d4 d6e4")
    game.propose("takeback", 0, 0)
    game.propose("takeback", 0, 0)
    assert game.ply == 4
    game.propose("takeback", 1, 0)
    play(game, "a2a3")
    assert [ply["san"] for ply in game.view(ADA, 0)["plies"]] == ["e4", "Nd6", "a3"]


def test_a_declined_offer_cannot_be_repeated_until_a_move_is_made():
    game = game_of("e2e4")
    game.propose("draw", 0, 0)
    game.decline(1, game.offers.open[0].id)
    with pytest.raises(Conflict):
        game.propose("draw", 0, 0)
    play(game, "c8d6")
    game.propose("draw", 0, 0)
    play(game, "d2d4")  # the offer stands while its maker moves
    game.propose("draw", 1, 0)
    assert game.outcome == Outcome(None, Reason.AGREEMENT)


def test_moving_turns_an_offer_down():
    game = game_of("e2e4")
    game.propose("draw", 0, 0)
    play(game, "c8d6")
    assert game.view(ADA, 0)["offers"] == []


@pytest.mark.parametrize(("hope", "drawn"), [(0.9, False), (0.2, True)])
def test_the_computer_takes_a_draw_only_if_it_hopes_for_no_more(hope, drawn):
    moves = "a2a3 d8d7 b2b3 d7d6 c2c3 d6e6 d2d3 e6f6 e2e3 f6g6 f2f3 g6g7 g2g3 g7f7 h2h3 f7e7"
    game = game_of(f"{moves} a1a2 e7d8 b1b2 d8d7", computer=Computer(1, 0, hope))
    game.propose("draw", 0, 0)
    assert game.finished == drawn


def test_a_forced_pass_plays_itself_and_is_taken_back_with_its_cause():
    game = game_of("h1b1", fen="7k/8/8/8/8/8/r7/M6r b - - 0 1")
    assert [ply["uci"] for ply in game.view(ADA, 0)["plies"]] == ["h1b1", "0000"]
    with pytest.raises(Conflict, match="no move to take back"):
        game.propose("takeback", 0, 0)
    game.propose("takeback", game.last_mover, 0, agreed=True)
    assert game.ply == 0


def test_a_rematch_swaps_sides_and_keeps_the_finished_game():
    game = game_of("e2e4 c8d6", clock=Clock.of(60))
    game.resign(0, 30)
    game.propose("rematch", 0, 40)
    assert game.finished
    game.propose("rematch", 1, 40)
    (kept,) = read_pgn(game.take_events()[0]["pgn"])
    assert (kept.tags["White"], kept.result(), len(kept.board.move_stack)) == ("Ada", "0-1", 2)
    assert (game.held(ADA), game.phase, game.clock.left) == ([1], "arranging", [60, 60])
    game.arrange("gilqknbr")
    assert game.view(ADA, 40)["start"].startswith("gilqknbr/")


def test_a_game_cannot_start_from_a_finished_position():
    with pytest.raises(Invalid, match="already over"):
        game_of(fen="8/8/8/8/8/8/8/M7 w - - 0 1")


def test_only_real_promotions_are_offered_as_promoting_premoves():
    game = game_of(fen="7k/R1M5/8/8/8/8/1M4r1/8 b - - 0 1")
    offered = set(game.view(ADA, 0)["premoves"])
    assert {"b2b1", "b2a1", "a7a8", "a7c7", "c7c8q", "c7d8g"} <= offered
    assert "a7d7" not in offered  # c7 will hold a piece of one side or the other
    assert {move[:2] for move in offered if len(move) == 5} == {"c7"}
    assert game.view(BO, 0)["premoves"] == []


@settings(max_examples=15)
@given(random_games(plies=30))
def test_every_move_that_turns_out_legal_could_have_been_premoved(board):
    offered = {*premoves(board.position, board.rules), "0000"}
    for move in board.legal_moves:
        replies = board.position.after(move, board.rules).moves(board.rules)
        assert {reply.uci() for reply in replies} <= offered


@pytest.mark.parametrize(
    ("clock", "last_stand", "warning"),
    [
        (79, "off", ""),
        (80, "off", "A draw after 20 more"),
        (19, "on", "CAPITALISTS lose after 1 more"),
    ],
)
def test_a_nearing_end_is_warned_of(clock, last_stand, warning):
    game = game_of(rules=Rules(last_stand=last_stand), fen=f"7q/8/8/8/8/8/8/1MM5 w - - {clock} 60")
    shown = game.view(ADA, 0)["position"]["warning"]
    assert warning in shown if warning else shown is None
