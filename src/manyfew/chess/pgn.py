"""PGN: whole games, with the rule options in their tags."""

import re
import textwrap
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from manyfew.chess.board import Board
from manyfew.chess.fen import complete_fen
from manyfew.chess.options import OPTIONS, UNSET, Rules
from manyfew.chess.san import parse_san
from manyfew.chess.variations import DEEPEST, TOO_DEEP, Branch, MoveTree
from manyfew.words import complaint, say

VARIANT = "socialists vs CAPITALISTS"
ROSTER = {"Event": "?", "Site": "?", "Date": "????.??.??", "Round": "?", "White": "?", "Black": "?"}
OPTION_TAGS = {name: name.title().replace("_", "") for name in OPTIONS}
BOARD_TAGS = {tag.lower() for tag in [*OPTION_TAGS.values(), "Variant", "SetUp", "FEN"]}
"""Written from the board, whatever a game's own tags say."""
RESULTS = ("1-0", "0-1", "1/2-1/2", "*")
LONGEST_TAG = 255
EMOJI_JOINER = "\u200d"
SIGNS = "±⌓\u2190-\u22ff\u25a0-\u25ff\u27c0-\u27ff\u2900-\u2aff"
"""What annotators write beside a move: Unicode's arrows, mathematical signs and shapes."""

TOKEN = re.compile(
    r"""
    (?P<skip> [\s\ufeff\x1a]+ | \{[^}]*\} | ;.* | ^%.* | \$[0-9]+ | [!?.…]+
           | (?!--)[-+=/SIGNS]+ )
  | (?P<tag> \[ \s*+ (?P<name>[A-Za-z0-9_]++) \s*+ (?:"|(?P<curly>“))
             # A value may be wrapped, but an unclosed one must not swallow the next tag.
             (?P<value>(?:\\.|[^\\\n]|\n(?![ \t]*+[\[\n])){0,1000}?) (?(curly)”|") \s*+ \] )
  | (?P<result> 1[-–]0 | 0[-–]1 | 1/2[-–]1/2 | ½[-–]½ | \* )
  | (?P<number> (?!0000)[0-9]+ )
  | (?P<open> \( ) | (?P<close> \) )
  | (?P<move> (?:[^\s(){}\[\];$*=SIGNS]|=(?=[A-Za-z]))+ )
  | (?P<stray> . )
    """.replace("SIGNS", SIGNS),
    re.VERBOSE | re.MULTILINE,
)
STRAYS = {"{": say("a comment is never closed"), "[": say('a tag must look like [White "Ada"]')}


@dataclass
class Game:
    """A board with its moves played, and tags such as `White`, `Black` and `Result`."""

    board: Board
    tags: dict[str, str] = field(default_factory=dict)

    def result(self) -> str:
        """The board's result or, if it has none, the tag's: someone may have resigned."""
        stated = self.tags.get("Result", "*")
        return stated if self.board.result() == "*" and stated in RESULTS else self.board.result()

    def pgn(self, branches: Sequence[Branch] = ()) -> str:
        options = self.board.rules.options()
        rules = {OPTION_TAGS[name]: value for name, value in options.items() if value != UNSET}
        start = {"SetUp": "1", "FEN": self.board.root().fen()}
        given = {name: value for name, value in self.tags.items() if _fold(name) not in BOARD_TAGS}
        tags = {**ROSTER, "Result": "*", **given}
        tags |= {"Result": self.result(), "Variant": VARIANT, **rules, **start}
        head = "".join(_format_tag(name, value) for name, value in tags.items())
        tree = MoveTree(self.board)
        tree.add_all(branches)
        moves = f"{tree.movetext()} {self.result()}".strip()
        return f"{head}\n{textwrap.fill(moves, 79, break_on_hyphens=False)}\n"


def read_pgn(text: str) -> Iterator[Game]:
    """Each game in `text`, by its main line. A fault is a ValueError that names its line."""
    for record in split_pgn(text):
        yield record.game()


class Word(NamedTuple):
    text: str
    line: int


@dataclass
class GameText:
    """One game's tags and moves, not yet checked against the rules."""

    line: int
    tags: dict[str, str] = field(default_factory=dict)
    moves: list[Word] = field(default_factory=list)
    """The main line."""
    words: list[Word] = field(default_factory=list)
    """Every move, and the brackets round the variations."""

    def game(self) -> Game:
        line = self.line
        try:
            board = _starting_board(self.tags)
            for move in self.moves:
                line = move.line
                board.push_san(move.text)
        except ValueError as error:
            raise _fault(line, str(error)) from None
        return Game(board, self.tags)

    def tree(self, board: Board) -> tuple[MoveTree, list[str]]:
        """The variations on `game().board`, and the faults at which any of them were cut short."""
        tree, faults = MoveTree(board), []
        # The places before and after the last move. Nothing follows a faulty one.
        before: int | None = 0
        at: int | None = 0
        outer: list[tuple[int | None, int | None]] = []
        for text, line in self.words:
            if text == "(":
                outer.append((before, at))
                at = before
                if len(outer) == DEEPEST + 1:
                    faults.append(str(_fault(line, TOO_DEEP)))
                    before = at = None
            elif text == ")":
                before, at = outer.pop()
            elif (before := at) is not None:
                try:
                    at = tree.add(before, parse_san(tree.places[before].position, text, tree.rules))
                except ValueError as error:
                    faults.append(str(_fault(line, str(error))))
                    at = None
        return tree, faults


def split_pgn(text: str) -> Iterator[GameText]:
    record = None
    for token, line, depth in _tokens(text):
        name = token["name"]
        # A file may leave out the result between two games.
        if record and name and (record.moves or name == next(iter(record.tags))):
            yield record
            record = None
        if not record and (depth or token["close"]):
            continue  # a variation between two games belongs to neither
        record = record or GameText(line)
        if name:
            value = " ".join(part.strip() for part in token["value"].split("\n"))
            record.tags[name] = re.sub(r'\\(["\\])', r"\1", value)
        elif not token["result"]:
            record.words.append(Word(token[0], line))
            if token["move"] and not depth:
                record.moves.append(record.words[-1])
        else:
            if record.tags.get("Result", "*") == "*":
                record.tags["Result"] = token["result"].replace("½", "1/2").replace("–", "-")
            yield record
            record = None
    if record:
        yield record


def _tokens(text: str) -> Iterator[tuple[re.Match[str], int, int]]:
    """The tags, results, moves and brackets, each with its line and its depth in variations."""
    line = 1
    variations: list[int] = []
    for token in TOKEN.finditer(re.sub(r"\r\n?", "\n", text.lstrip("\ufeff"))):
        if token["stray"]:
            raise _fault(
                line,
                STRAYS.get(token[0]) or say("{found} does not belong here", found=repr(token[0])),
            )
        if token["open"]:
            variations.append(line)
        elif token["close"]:
            if not variations:
                raise _fault(line, say("')' closes no variation"))
            variations.pop()
        kind = token.lastgroup
        if kind in ("move", "open", "close") or (kind in ("tag", "result") and not variations):
            yield token, line, len(variations)
        line += token[0].count("\n")
    if variations:
        raise _fault(variations[0], say("a variation is never closed"))


def _starting_board(tags: Mapping[str, str]) -> Board:
    given = {_fold(name): value for name, value in tags.items()}
    variant = given.get("variant", VARIANT)
    if _fold(variant) not in (_fold(VARIANT), "manyfew", "fromposition"):
        raise complaint(
            "this is a game of {found}, not of socialists vs CAPITALISTS", found=repr(variant[:40])
        )
    rules = Rules.from_options({n: given[_fold(n)] for n in OPTIONS if _fold(n) in given})
    if rules.order == "random" and "fen" not in given:
        raise complaint("a game with a random order needs a FEN tag")
    return Board(complete_fen(given["fen"]) if "fen" in given else None, rules)


def _fold(name: str) -> str:
    return re.sub(r"[\W_]", "", name).lower()


def _format_tag(name: str, value: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9_]+", name):
        raise ValueError(f"{name[:40]!r} cannot be the name of a PGN tag")
    # A name must not break its line, nor reorder the text around it.
    visible = "".join(
        letter
        for letter in " ".join(value.split())
        if letter == EMOJI_JOINER or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )
    escaped = re.sub(r'(["\\])', r"\\\1", visible[:LONGEST_TAG])
    return f'[{name} "{escaped}"]\n'


def _fault(line: int, cause: str) -> ValueError:
    return complaint("bad PGN, line {line}: {cause}", line=line, cause=cause)
