import random
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from manyfew.chess import OPTIONS, PASS, Board, IllegalMoveError, Move, Rules
from tests.chess.games import moves_from, played


def test_the_landowner_jumps_and_captures_with_either_move():
    board = played("8/8/5M2/4M3/3l4/2k5/8/8 b - - 0 1")
    assert moves_from(board, "d4") == {"e5", "f6", "b2", "c5", "b6", "e3", "f2"}


def test_the_industrialist_captures_only_one_square_diagonally():
    board = played("8/8/8/8/8/2M5/M7/i1M5 b - - 0 1")
    assert moves_from(board, "a1") == {"b1", "b2"}
    assert moves_from(played("8/8/8/8/8/8/MM6/iM6 b - - 0 1"), "a1") == {"b2"}


@pytest.mark.parametrize(
    ("rules", "reach"),
    [
        ({}, "c2 b1 d1 b3 a4 d3 e4"),
        ({"bourgeoisie_slide": "outward"}, "c2 d3 e4"),
        ({"bourgeoisie_slide": "outward", "bourgeoisie_jump": "any"}, "c2 d3 e4 b3 c4 d5 e6 f7 g8"),
    ],
)
def test_the_bourgeoisie_jumps_then_slides_to_the_first_enemy(rules, reach):
    assert moves_from(played("8/8/8/8/4M3/8/8/g7 b - - 0 1", **rules), "a1") == set(reach.split())


def test_the_bourgeoisie_cannot_jump_onto_a_piece_and_so_must_pass():
    board = played("8/8/8/8/8/8/2M5/g7 b - - 7 9")
    assert board.legal_moves == [PASS]
    board.push_uci("0000")
    assert board.fen() == "8/8/8/8/8/8/2M5/g7 w - - 8 10"


def test_a_promotion_removes_every_sitting_secretary_unless_they_are_kept():
    fen = "k7/4M3/8/8/8/8/8/QR6 w - - 9 1"
    assert played(fen, "e7e8g").fen() == "k3G3/8/8/8/8/8/8/8 b - - 0 1"
    assert played(fen, "e7e8g", succession="keep").fen() == "k3G3/8/8/8/8/8/8/QR6 b - - 0 1"


def test_a_secretary_who_reaches_rank_8_is_not_promoted_again():
    assert "a8" in moves_from(played("7k/R7/8/8/8/8/8/8 w - - 0 1"), "a7")


def test_under_each_move_the_secretary_has_every_movement():
    board = played("8/4M3/8/8/8/8/8/k7 w - - 0 1", "e7e8s a1a2", secretary="each-move")
    each = [played(board.fen().replace("S", letter)) for letter in "RBNKQLIG"]
    assert moves_from(board, "e8") == set().union(*(moves_from(one, "e8") for one in each))


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("a2a5", "proletarian on a2 cannot go to a5"),
        ("h8h7", "socialists are to move, and have no piece on h8"),
        ("e7e8", "must be written e7e8r, e7e8b"),
        ("e7e8s", "must be written e7e8r, e7e8b"),
        ("a2a3q", "must be written a2a3"),
        ("0000", "socialists have a move"),
        ("a1a1", "not a move"),
        ("a2a9", "not a move"),
    ],
)
def test_an_illegal_move_is_refused_by_name_and_changes_nothing(move, cause):
    board = played(fen := "7k/4M3/8/8/8/8/P7/8 w - - 0 1")
    with pytest.raises(ValueError, match=cause):
        board.push_uci(move)
    assert (board.fen(), board.move_stack) == (fen, [])


def test_a_move_off_the_board_is_refused():
    with pytest.raises(IllegalMoveError, match="0 to 63"):
        Board().push(Move(-56, 16))


def test_pop_copy_and_root_leave_each_other_alone():
    board = played(None, "e2e4 c8d6")
    twin = board.copy()
    assert board.pop() == Move.from_uci("c8d6")
    assert len(twin.move_stack) == 2
    assert twin.root().fen() == "rbnkqlig/8/8/8/8/8/PPPPPPPP/PPPPPPPP w - - 0 1"
    with pytest.raises(IndexError):
        twin.root().pop()


def test_the_options_shape_the_opening():
    rules = Rules(rows=1, order="gilqknbr", first="capitalists")
    assert Board(rules=rules).fen() == "gilqknbr/8/8/8/8/8/8/PPPPPPPP b - - 0 1"
    orders = {Rules(order="random").start_fen(random.Random(seed))[:8] for seed in (1, 1, 2)}
    assert [sorted(order) for order in orders] == [sorted("rbnkqlig")] * 2


def test_the_table_of_options_has_the_defaults_first():
    assert Rules().options() == {name: option.choices[0] for name, option in OPTIONS.items()}


@pytest.mark.parametrize(
    "options", [{"rows": 5}, {"order": "rrnkqlig"}, {"secretary": "twice"}, {"castling": "on"}]
)
def test_a_bad_option_is_named(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        Rules.from_options(options)


def test_a_board_draws_itself_with_a_symbol_for_every_piece():
    picture = ElementTree.fromstring(played("rbnkqlig/8/8/8/8/8/PM6/GS6 w - - 0 1")._repr_svg_())
    used = {use.get("href") for use in picture.findall(".//{*}use")}
    assert len(used) == 12
    assert used == {f"#{symbol.get('id')}" for symbol in picture.findall("{*}symbol")}


@pytest.mark.process
def test_the_rules_load_without_the_compiler():
    check = "import sys, manyfew.chess; sys.exit('numba' in sys.modules or 'numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


@pytest.mark.parametrize(
    ("number", "ranks"),
    [
        (1, "8/8/8/3P4"),
        (7, "8/8/8/PPPPPPP1"),
        (8, "8/8/8/PPPPPPPP"),
        (11, "8/8/2PPP3/PPPPPPPP"),
        ("13", "8/8/1PPPPP2/PPPPPPPP"),
        (30, "1PPPPPP1/PPPPPPPP/PPPPPPPP/PPPPPPPP"),
        (None, "8/PPPPPPPP/PPPPPPPP/PPPPPPPP"),
        ("unset", "8/PPPPPPPP/PPPPPPPP/PPPPPPPP"),
    ],
)
def test_proletarians_take_the_place_of_rows_and_fill_from_the_middle(number, ranks):
    rules = Rules.from_options({"rows": 3, "proletarians": number})
    assert rules.start_fen() == f"rbnkqlig/8/8/8/{ranks} w - - 0 1"
    assert Rules.from_options(rules.options()) == rules


@pytest.mark.parametrize("number", [0, 33, -1, 2.5, "many", True])
def test_an_impossible_number_of_proletarians_is_refused(number):
    with pytest.raises(ValueError, match="proletarians must be a whole number from 1 to 32"):
        Rules(proletarians=number)
