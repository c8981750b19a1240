import json
from pathlib import Path

import pytest

from manyfew.chess import Board, Rules
from manyfew.chess.engine import uncompiled

FILE = Path(__file__).parents[1] / "cases" / "chess-perft.jsonl"
CASES = [json.loads(line) for line in FILE.read_text(encoding="utf-8").splitlines()]


def perft(board, depth):
    if depth == 1:
        return len(board.legal_moves)
    total = 0
    for move in board.legal_moves:
        board.push(move)
        total += perft(board, depth - 1)
        board.pop()
    return total


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_the_plain_rules_and_the_uncompiled_engine_match_the_cases(case):
    board = Board(case["fen"], rules=Rules(**case["rules"]))
    assert sorted(move.uci() for move in board.legal_moves) == case["moves"]
    for depth, count in enumerate(case["perft"], start=1):
        if count < 30_000:  # the compiled engine's tests count the deeper ones
            assert perft(board, depth) == uncompiled.load("perft").perft(board, depth) == count
    assert board.fen() == case["fen"]
