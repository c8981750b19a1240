"""`manyfew chess ...`"""

import json
import sys
from collections.abc import Iterator
from typing import Annotated, Any

import typer

from manyfew.cli.errors import bad_input
from manyfew.cli.progress import progress_bar

app = typer.Typer(help="socialists vs CAPITALISTS: the engine and its tools.")

DEEPEST_PERFT = 20

RuleOptions = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="NAME=VALUE", help="A rule option, such as succession=keep."),
]


def _options(pairs: list[str] | None, **given: object) -> dict[str, object]:
    options = {name: value for name, value in given.items() if value is not None}
    for pair in pairs or []:
        name, equals, value = pair.partition("=")
        if not equals:
            raise ValueError(f"--rule needs NAME=VALUE, not {pair[:40]!r}")
        options[name.strip()] = value
    return options


@app.command()
def perft(
    depth: Annotated[int, typer.Option(min=0, max=DEEPEST_PERFT, help="Plies in each sequence.")],
    fen: Annotated[str | None, typer.Option(help="The position. Default: the opening.")] = None,
    rule: RuleOptions = None,
) -> None:
    """Count the sequences of moves from a position."""
    from manyfew.chess import Board, Rules
    from manyfew.chess.engine import uncompiled, warming

    with bad_input():
        board = Board(fen, Rules.from_options(_options(rule)))
    if warming.possible():
        from manyfew.chess.engine.compiled.perft import perft
    else:
        perft = uncompiled.load("perft").perft
    print(perft(board, depth))


@app.command()
def uci() -> None:
    """Run the engine for a chess GUI, speaking UCI on standard input and output."""
    from manyfew.chess.engine.uci import LONGEST_LINE, Session

    Session(lambda line: print(line, flush=True)).run(_commands(LONGEST_LINE))


def _commands(longest: int) -> Iterator[str]:
    """Lines as they arrive. UCI is ASCII, so UTF-16 is read by dropping its zeros and its mark."""
    most = 4 * longest + 8
    while data := sys.stdin.buffer.readline(most):
        rest = data
        while len(rest) == most and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(most)
        yield from data.translate(None, b"\0\xff\xfe").decode("utf-8-sig", "replace").splitlines()


@app.command()
def balance(
    games: Annotated[int, typer.Option(help="How many games to play.")] = 100,
    rows: Annotated[int | None, typer.Option(help="Ranks of proletarians.  [default: 2]")] = None,
    proletarians: Annotated[int | None, typer.Option(help="Their number, not rows.")] = None,
    order: Annotated[
        str | None, typer.Option(help="The CAPITALISTS from the a-file, or random.")
    ] = None,
    rule: RuleOptions = None,
    nodes: Annotated[int | None, typer.Option(help="Positions a move.  [default: 2500]")] = None,
    level: Annotated[int | None, typer.Option(help="Play at this level, not by nodes.")] = None,
    preset: Annotated[str | None, typer.Option(help="Start from fair-fight or small.")] = None,
    fen: Annotated[str | None, typer.Option(help="The position. Default: the opening.")] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same figures.")] = 0,
    jobs: Annotated[int | None, typer.Option(help="Processes.  [default: every core]")] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not a table.")] = False,
) -> None:
    """Have the engine play both sides, to see whom a setting favours."""
    from manyfew.chess.presets import setting
    from manyfew.lab import balance as lab

    with bad_input(), progress_bar("Playing", games) as show:
        if nodes is not None and level is not None:
            raise ValueError("give --nodes or --level, not both")
        options = _options(rule, rows=rows, order=order, proletarians=proletarians)
        rules, start = setting(preset, options)
        budget = lab.DEFAULT_NODES if nodes is None else nodes
        result = lab.balance(
            rules,
            games,
            nodes=budget,
            level=level,
            fen=fen or start,
            seed=seed,
            jobs=jobs,
            cluster=cluster,
            progress=show,
        ).to_json()
    print(json.dumps(result) if as_json else _balance_table(result))


def _balance_table(result: dict[str, Any]) -> str:
    def row(label: str, count: object, figure: dict[str, float], form: str) -> str:
        mean, low, high = (format(figure[key], form) for key in ("mean", "low", "high"))
        return f"{label:<18}{count:>7}{mean:>7}   {low} to {high}"

    shares = result["shares"]
    engine = "" if result["compiled"] else ", uncompiled, so with at most 5,000 nodes a move"
    level = f"level {result['level']}, " if result["level"] else ""
    lines = [
        " ".join(f"{name}={value}" for name, value in result["rules"].items()),
        *([f"from {result['fen']}"] if result["fen"] else []),
        f"{result['games']:,} games at {level}{result['nodes']:,} nodes a move{engine}",
        "",
        f"{'games':>25}{'':10}95% interval",
        row("socialists win", result["socialists"], shares["socialists"], ".0%"),
        row("draws", result["draws"], shares["draws"], ".0%"),
        row("CAPITALISTS win", result["capitalists"], shares["capitalists"], ".0%"),
        row("socialists' score", "", result["score"], ".0%"),
        row("length in plies", "", result["plies"], ".0f"),
        "",
        "Ended by " + ", ".join(f"{why} {count}" for why, count in result["endings"].items()),
    ]
    return "\n".join(lines)
