from collections import Counter

import pytest

from manyfew.chess import Board, Side
from manyfew.chess.engine import Engine
from manyfew.chess.puzzles import GRADES
from tests.chess.engine.proving import PUZZLES, finishing, winning_material

pytestmark = pytest.mark.slow

SAMPLE = {(puzzle.goal, puzzle.grade, Board(puzzle.fen).turn): puzzle for puzzle in PUZZLES}
"""One of each kind."""


def test_there_are_200_different_puzzles_in_order_of_grade_with_legal_lines():
    grades = [puzzle.grade for puzzle in PUZZLES]
    assert len({puzzle.fen for puzzle in PUZZLES}) == len(grades) >= 200
    assert grades == sorted(grades)
    assert all(Counter(grades)[grade] >= 10 for grade in GRADES)
    assert {side for _, _, side in SAMPLE} == set(Side)
    for puzzle in PUZZLES:
        board = Board(puzzle.fen)
        solver = board.turn
        for move in puzzle.line.split():
            board.push_uci(move)
        assert board.turn is solver.other
        assert puzzle.goal == "material" or board.outcome().winner is solver


@pytest.mark.usefixtures("compiled")
@pytest.mark.parametrize("puzzle", SAMPLE.values(), ids=lambda puzzle: puzzle.line)
def test_a_sample_is_proved_again(puzzle):
    board, line = Board(puzzle.fen), puzzle.line.split()
    if puzzle.goal == "finish":
        proved = finishing(board.position, board.rules, (len(line) + 1) // 2)
    else:
        proved = winning_material(Engine(), board)
    assert [move.uci() for move in proved] == line


@pytest.mark.usefixtures("compiled")
def test_a_position_with_two_solutions_or_none_is_no_puzzle():
    two_ways = Board("rbnk1lig/8/8/4q3/3M1M2/8/8/PPPPPPPP w - - 0 1")
    assert winning_material(Engine(), two_ways, nodes=20_000) is None
    assert winning_material(Engine(), Board(), nodes=20_000) is None
    one, two = Board("8/8/8/3M4/8/8/8/3r4 b - - 0 1"), Board("8/8/8/r2M4/8/8/8/3r4 b - - 0 1")
    assert [move.uci() for move in finishing(one.position, one.rules, 1)] == ["d1d5"]
    assert finishing(two.position, two.rules, 1) is None
