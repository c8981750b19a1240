"""Analysis: reading a pasted game, and what the engine makes of a position."""

import re
from itertools import islice

from manyfew.chess import Board, Game, Move
from manyfew.chess.engine import thinking
from manyfew.chess.engine.selfplay import POINTS
from manyfew.chess.fen import complete_fen
from manyfew.chess.move import illegal
from manyfew.chess.pgn import GameText, split_pgn
from manyfew.chess.san import format_san
from manyfew.features.chess.views import landing, move_view, outcome_view, ply_view, scene_view
from manyfew.files import decode
from manyfew.store import Json
from manyfew.words import complaint, say

GRAPH_NODES, BEST_MOVE_NODES = 100_000, 500_000
LINE_PLIES = 8
GAMES_A_FILE = 500
FAULTS_TOLD = 5
PLIES_A_GAME = 8100
"""Above the longest possible game: 100 plies before each of 47 captures and 32 promotions."""
FEN_START = re.compile(r"\s*\w+(/\w+){2,}")


def evaluate(board: Board, nodes: int, seconds: float) -> Json:
    """Search a position. `expectation` is the socialists' expected result, from 0 to 1."""
    if outcome := board.outcome():
        return {"expectation": POINTS[outcome.winner], "outcome": outcome_view(outcome)}
    found = thinking.engine().search(board, nodes=nodes, seconds=seconds)
    line, position = [], board.position
    for move in found.pv[:LINE_PLIES]:
        line.append(format_san(position, move, board.rules))
        position = position.after(move, board.rules)
    return {
        "expectation": round(found.expectation, 4),
        "score": found.score,
        "win_in": found.win_in,
        "best": {"uci": found.move.uci(), "via": landing(board.position, found.move, board.rules)},
        "line": line,
        "depth": found.depth,
        "exact": found.exact,
        "solving": found.solving,
        "weakened": found.weakened,
    }


def practise(board: Board, move: Move | None) -> Json:
    """One side moves on and on, and nothing ends the game."""
    position, rules, played = board.position, board.rules, {}
    if move:
        if move not in position.piece_moves(rules):
            raise illegal(move.uci())
        played = {"ply": move_view(position, move, rules)}
        position = position._replace(squares=position.after(move, rules).squares)
    return scene_view(position, rules, position.piece_moves(rules)) | played


def read_file(data: bytes, index: int) -> Json:
    """Game number `index` of a PGN, with the titles of all its games; or a FEN, without rules."""
    text = decode(data)
    if FEN_START.match(text):
        nothing_else: Json = {"rules": None, "games": [], "branches": [], "skipped": []}
        return _game_view(Game(Board(complete_fen(text)))) | nothing_else
    records = list(islice(split_pgn(text), GAMES_A_FILE + 1))
    if len(records) > GAMES_A_FILE:
        raise complaint("a file may hold at most {most} games", most=GAMES_A_FILE)
    if index >= len(records):
        raise ValueError(
            say("there is no game {number} in that", number=index + 1)
            if index
            else say("that is empty")
        )
    if len(records[index].moves) > PLIES_A_GAME:
        raise complaint("a game may have at most {most:,} plies", most=PLIES_A_GAME)
    titles = [
        " ".join([tags.get("White", "?"), "vs", tags.get("Black", "?"), tags.get("Result", "*")])
        for tags in (record.tags for record in records)
    ]
    game = records[index].game()
    return _game_view(game) | _variations(records[index], game.board) | {"games": titles}


def _variations(record: GameText, board: Board) -> Json:
    """A game's variations. A faulty one does not refuse the game, but is told in `skipped`."""
    if sum(word.text not in "()" for word in record.words) - len(record.moves) > PLIES_A_GAME:
        return {
            "branches": [],
            "skipped": [say("the variations have over {most:,} plies", most=PLIES_A_GAME)],
        }
    tree, faults = record.tree(board)
    branches = [
        move_view(tree.places[after].position, move, board.rules) | {"after": after}
        for after, move in tree.branches
    ]
    return {"branches": branches, "skipped": faults[:FAULTS_TOLD]}


def _game_view(game: Game) -> Json:
    board = game.board
    return {
        "rules": board.rules.options(),
        "start": board.root().fen(),
        "plies": [ply_view(board, ply) for ply in range(len(board.move_stack))],
        "tags": game.tags,
    }
