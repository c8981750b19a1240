"""The records that the kernels share, and their sizes."""

import math
from typing import Annotated, Any

import numpy as np

from manyfew.chess.engine.compiled.margins import Margins
from manyfew.chess.engine.compiled.pieces import EMPTY, EVERY_MOVEMENT, PIECES
from manyfew.chess.engine.compiled.records import Record
from manyfew.chess.outcome import DRAW_CLOCK

MAX_PLY = 100
MAX_MOVES = 2048  # room for 32 pieces that reach 32 squares each, and every promotion
INFINITE = 32000
HIDDEN = 64  # the network's units

Array = Any
Short = Annotated[int, np.int16]
Index = Annotated[int, np.uint32]  # unsigned, to spare the test for counting from the end


class Variant(Record):
    """The rule options that bear on play, each 0 or 1."""

    any_jump: int
    outward: int
    each_move: int
    keep: int
    last_stand: int


class Row(Record):
    lanes: Annotated[Array, np.int16, HIDDEN]


class Position(Record, whole_lines=True):
    sums: Row  # the network's rows for the pieces on their squares, added up
    squares: Annotated[Array, np.int8, 64]
    kinds: Annotated[Array, int, EMPTY + 1]
    sides: Annotated[Array, int, 2]
    key: int
    material: int
    turn: Index
    clock: int
    unbroken: int  # plies of real, reversible play that a repetition could span


class Features(Record):
    """What the network is told besides where the pieces stand. See `features`."""

    one: Short
    turn: Short
    keep: Short
    lone_capitalist: Short
    lone_socialist: Short
    minority_colour: Short
    guarded: Short
    guarded_twice: Short
    abreast: Short
    hanging: Short
    outnumbered: Short
    safe_advances: Short
    safe_threats: Short
    leader_rank: Short
    guarded_far: Short
    promoting_safely: Short
    clear_runs: Short
    secretary_moves: Short
    secretary_attacked: Short
    promotions_spent: Short
    defended: Short
    harried: Short
    loose: Short
    last_rank_held: Short
    capitalist_moves: Annotated[Array, np.int16, EVERY_MOVEMENT]
    # The basic network ends here.
    clock: Short
    last_stand: Short
    each_move: Short
    refuges: Short
    cornered: Short
    monarchess_attacked: Short
    forks: Short
    stragglers: Short
    bare_on_diagonals: Short
    open_to_attack: Short
    linked_advances: Short
    rear_rank: Short
    infiltrators: Short
    trades_offered: Short
    supported_promotions: Short
    secretary_prey: Short
    ground_guarded: Short
    ground_lost: Short
    safe_steps: Short
    blocked: Short
    files_held: Short
    in_the_way: Short
    colour_mix: Short
    late_clock: Short


FEATURES = Features.dtype.itemsize // 2


class FeatureRows(Record):
    rows: Annotated[Array, Row, FEATURES]


OUTPUTS = 16  # see `evaluation.situation`
CORRECTIONS = 8192

# The shapes of the patterns. A proletarian has the first, and a CAPITALIST the other four.
COMPANY = (2,) * 9  # the proletarians round it; the middle says it is attacked, or whose turn it is
FREEDOM = (8, 2, 8, 2, 2)  # its kind, the turn, its safe moves, whether attacked, whether menaced
PREY = (8, 2, 3, 4, 2)  # its kind, the turn, the unguarded and guarded that it attacks, if defended
PLACE = (8, 8, 8)  # its kind, the proletarians that have reached its rank, those within two squares
PATTERN_SHAPES = (COMPANY, FREEDOM, PREY, COMPANY, PLACE)
PATTERNS = sum(map(math.prod, PATTERN_SHAPES))
MAX_PATTERNS = 128


class Patterns(Record):
    numbers: Annotated[Array, np.uint16, MAX_PATTERNS]


class PatternRows(Record):
    rows: Annotated[Array, Row, PATTERNS]


class Weights(Record, whole_lines=True):
    squares: Annotated[Array, Row, PIECES * 64]
    features: Annotated[Array, FeatureRows, OUTPUTS]
    patterns: PatternRows
    output: Annotated[Array, Row, OUTPUTS]
    values: Annotated[Array, int, PIECES]


class MoveList(Record):
    moves: Annotated[Array, np.int32, MAX_MOVES]


class Marks(Record):
    """Eight facts about each square, a bit each. See `marks`."""

    squares: Annotated[Array, np.uint8, 64]


class Frame(Record, whole_lines=True):
    """One ply of the search."""

    position: Position
    attacks: Annotated[Array, int, 2]  # where each side could capture
    menaced: int  # where a proletarian could capture after one safe step
    evaluation: int
    arrival: Index  # piece * 64 + target of the move that led here
    killer: int
    hinted: int  # the table's move
    excluded: int  # a move left out, to learn whether it is the only good one
    stage: int
    size: int
    left: int
    taken: int
    postponed: Index
    resumed: Index
    line_length: int
    losing: Annotated[Array, np.uint16, 32]  # captures postponed until after the quiet moves
    failed: Annotated[Array, np.uint16, 32]  # quiet moves tried in vain
    marks: Marks
    targets: Annotated[Array, int, 64]  # where the CAPITALIST or secretary on a square may go
    list: MoveList
    line: Annotated[Array, np.int32, MAX_PLY + 1]


class MoveRecord(Record):
    credit: Short  # for refuting things
    gain: Short  # its part in `history.usual_gain`


class History(Record):
    by_threat: Annotated[Array, MoveRecord, 8 * 4096]
    in_context: Annotated[Array, MoveRecord, 32 * 4096]
    as_reply: Annotated[Array, np.int16, PIECES * 64 * PIECES * 64]
    misjudged: Annotated[Array, np.int16, 4 * CORRECTIONS]


class State(Record):
    """Everything that one search reads and writes."""

    weights: Weights
    frames: Annotated[Array, Frame, MAX_PLY + 2]
    variant: Variant
    margins: Margins
    features: Features
    patterns: Patterns
    sums: Row
    history: History
    keys: Annotated[Array, int, DRAW_CLOCK + MAX_PLY + 2]  # the root's is at DRAW_CLOCK
    played: Annotated[Array, int, DRAW_CLOCK]  # the moves that `set_up` replays
    candidates: Annotated[Array, int, MAX_MOVES]  # if there are any, the root tries only these
    candidate_count: int
    table: int  # an address
    table_mask: int
    age: int
    seed: int
    noise: int
    stop: int
    node_limit: int
    nodes: int
    depth: int
    score: int
    line_length: int
    line: Annotated[Array, np.int32, MAX_PLY + 1]
