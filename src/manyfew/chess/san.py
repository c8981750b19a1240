"""SAN: moves as a score sheet has them. Both sides' pieces go by their capital letter."""

import re

from manyfew.chess.move import PASS, Move, UnclearMoveError, illegal
from manyfew.chess.options import Rules
from manyfew.chess.pieces import EMPTY, PROLETARIAT, SECRETARIES, SOCIALISTS
from manyfew.chess.position import Position
from manyfew.chess.squares import SQUARE_NAMES, SQUARES, parse_square
from manyfew.words import complaint, listing, say

PASSES = ("--", "0000", "Z0", "pass")
SAN = re.compile(
    rf"(?P<letter>[{SOCIALISTS}])?(?P<origin>[a-h]?[1-8]?)[-x×:]?(?P<target>[a-h][1-8])"
    rf"(?:=?(?P<promotion>[{SECRETARIES}{SECRETARIES.lower()}]))?"
)


def format_san(position: Position, move: Move, rules: Rules) -> str:
    """The shortest clear way to write a legal move."""
    if move == PASS:
        return "--"
    letter = _letter(position.squares[move.from_square])
    captures = position.squares[move.to_square] != EMPTY
    origin = SQUARE_NAMES[move.from_square]
    rivals = {
        SQUARE_NAMES[other.from_square]
        for other in _moves_to(position, move.to_square, letter, "", rules)
    } - {origin}
    # For a proletarian, a bare rank would read as a move number and "ee4" as a slip of the pen.
    hints = ["", *origin] if letter else [origin[0] if captures else ""]
    hint = next((h for h in hints if not any(h in rival for rival in rivals)), origin)
    promotion = f"={move.promotion.upper()}" if move.promotion else ""
    return f"{letter}{hint}{'x' * captures}{SQUARE_NAMES[move.to_square]}{promotion}"


def parse_san(position: Position, text: str, rules: Rules) -> Move:
    """The legal move that `text` names. Long forms such as `Nc8-d6` and `c8d6` are read too."""
    bare = text.strip().rstrip("+#!?")
    if not position.army(position.turn) or not position.army(position.turn.other):
        raise illegal(say("{move} comes after the game is won", move=repr(text[:20])))
    if bare in PASSES:
        if not position.allows(PASS, rules):
            raise illegal(say("the {side} may not pass", side=position.turn.label))
        return PASS
    match = SAN.fullmatch(bare)
    if not match:
        raise complaint(
            "{text} is not a move such as e4, Nd6, dxe8=G or e2e4", text=repr(text[:20])
        )
    origin = match["origin"]
    letter = None if len(origin) == 2 and not match["letter"] else _letter(match["letter"] or "P")
    moves = _moves_to(position, parse_square(match["target"]), letter, origin, rules)
    if match["promotion"]:
        moves = [move for move in moves if move.promotion == match["promotion"].lower()]
    if not moves:
        raise illegal(say("the {side} cannot play {move}", side=position.turn.label, move=bare))
    if len(moves) > 1:
        meant = listing((format_san(position, move, rules) for move in moves), either=True)
        raise UnclearMoveError(say("unclear move: {move} could be {meant}", move=bare, meant=meant))
    return moves[0]


def _letter(piece: str) -> str:
    return "" if piece in PROLETARIAT else piece.upper()


def _moves_to(
    position: Position, target: int, letter: str | None, origin: str, rules: Rules
) -> list[Move]:
    """Moves by pieces of that letter (None: any) from a file, rank or square ("": any)."""
    return [
        move
        for square in SQUARES
        if origin in SQUARE_NAMES[square] and letter in (None, _letter(position.squares[square]))
        for move in position.moves_from(square, rules)
        if move.to_square == target
    ]
