"""What the full network says, against what happens in play."""

import pytest

from manyfew.chess import Board, Move, Rules
from manyfew.chess.engine.analysis import Limits
from manyfew.chess.fen import format_fen


@pytest.mark.parametrize(
    ("options", "least", "most"),
    [
        ({}, 0.45, 0.55),
        ({"rows": 1}, 0, 0.02),
        ({"rows": 4}, 0.85, 1),
        ({"succession": "keep"}, 0.75, 0.95),
        ({"last_stand": "on"}, 0.75, 1),
    ],
)
def test_the_opening_is_judged_as_the_measured_odds_have_it(engine, options, least, most):
    assert least <= engine.search(Board(rules=Rules(**options)), nodes=30_000).expectation <= most


@pytest.mark.parametrize(
    ("fen", "move"),
    [
        ("rbnkqlig/8/8/8/8/8/PPPPPPPP/PPPPPPPP w - - 0 1", "a2a4"),
        ("8/1k1n4/2r3i1/7M/3M1MM1/M1MM3M/1M1MM3/8 b - - 20 41", "b7a7"),
        ("8/k5lq/8/8/MM5M/MM4MM/8/R6M w - - 70 60", "h1g1"),
    ],
)
def test_a_position_and_its_mirror_image_are_judged_alike(engine, fen, move):
    def score(board, move):
        engine.forget()
        return engine.think(board, Limits(depth=1, moves=(move,))).score

    board, played = Board(fen, Rules(succession="keep")), Move.from_uci(move)
    squares = "".join(board.position.squares[square ^ 7] for square in range(64))
    mirrored = Board(format_fen(board.position._replace(squares=squares)), board.rules)
    reflection = Move(played.from_square ^ 7, played.to_square ^ 7)
    assert score(board, played) == score(mirrored, reflection)
