"""Which moves the search skips, and which it looks at less deeply."""

import math

import numpy as np

from manyfew.chess.engine.compiled.encoding import target_of
from manyfew.chess.engine.compiled.exchange import wins_at_least
from manyfew.chess.engine.compiled.history import reputation, usual_gain
from manyfew.chess.engine.compiled.jit import inline
from manyfew.chess.engine.compiled.layout import Frame, State
from manyfew.chess.engine.compiled.position import is_quiet

LOGS = np.array([round(32 * math.log(max(n, 1))) for n in range(64)], np.int64)


@inline
def unpromising(state: State, frame: Frame, move: int, depth: int, alpha: int) -> bool:
    """Whether a quiet move has kept failing, or has lately gained too little to reach `alpha`."""
    margins = state.margins
    if depth <= 4 and reputation(state, frame, move) < -margins.disrepute * depth:
        return True
    return frame.evaluation + usual_gain(state, frame, move) + margins.gain_doubt * depth <= alpha


@inline
def loses_material(state: State, frame: Frame, move: int, depth: int) -> bool:
    """Whether a move near the leaves just gives material away."""
    position = frame.position
    if depth > 6 or not frame.attacks[position.turn ^ 1] >> target_of(move) & 1:
        return False
    margins = state.margins
    loss = margins.quiet_loss * depth if is_quiet(position, move) else margins.noisy_loss
    return not wins_at_least(state, frame, move, -loss * depth)


@inline
def reduction_of(state: State, frame: Frame, move: int, depth: int, tried: int) -> int:
    """More for a late move and a deep search, and less for a move with a good record."""
    margins, lateness = state.margins, LOGS[min(depth, 63)] * LOGS[min(tried + 1, 63)]
    relief = margins.noisy_relief
    if is_quiet(frame.position, move):
        relief = reputation(state, frame, move) * margins.history_relief >> 10
    return int(margins.reduction + (lateness * margins.reduction_growth >> 10) - relief)
