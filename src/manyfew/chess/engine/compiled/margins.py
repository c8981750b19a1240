"""How boldly the search prunes and reduces, in the basic style and in the full one."""

from typing import Any

from manyfew.chess.engine.compiled.records import Record


def _both(basic: int, full: int) -> Any:
    return {"basic": basic, "full": full}


class Margins(Record):
    """Scores are in hundredths of a proletarian, and reductions in 1024ths of a ply."""

    window: int = _both(20, 15)  # the first aspiration window
    hopeless_capture: int = _both(100, 229)  # a capture must promise to come this near alpha
    standing_step: int = _both(100, 151)  # a lead of this for each ply is trusted unsearched
    null_reduction: int = _both(4096, 3605)
    late_moves: int = _both(40, 7)  # quiet moves tried next to the leaves
    late_growth: int = _both(16, 25)  # and more of them for each ply squared, in 16ths
    futility: int = _both(300, 235)
    futility_step: int = _both(130, 125)
    quiet_loss: int = _both(25, 26)  # material that a quiet move may lose, for each ply squared
    noisy_loss: int = _both(70, 45)  # and a capture, for each ply
    reduction: int = _both(600, 757)
    reduction_growth: int = _both(448, 847)
    cut_reduction: int = _both(1024, 929)
    worsening_reduction: int = _both(512, 444)
    noisy_relief: int = _both(1024, 575)
    history_relief: int = _both(128, 120)
    correction: int = _both(0, 1331)  # the weight that `history.corrected` gives to past errors
    bonus_step: int = _both(150, 121)  # what `history` learns from a refutation, for each ply
    context_bonus: int = _both(0, 20)  # and the part that a move's context learns, in 16ths
    gain_weight: int = _both(0, 86)  # how much a quiet move's usual gain adds to its priority
    own_rate: int = _both(0, 41)  # how fast that very move's usual gain is learnt, in 256ths
    context_rate: int = _both(0, 24)  # and that of its context
    gain_doubt: int = _both(2**16, 66)  # a move may beat its usual gain by this for each ply
    disrepute: int = _both(2**15, 4216)  # near the leaves, skip a move this low for each ply
    singular_depth: int = _both(2**16, 5)  # from here on, an only move goes a ply deeper


def margins_of(style: str) -> dict[str, int]:
    return {name: getattr(Margins, name)[style] for name in Margins.__annotations__}
