"""`manyfew economy ...`"""

import json
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from manyfew.cli.errors import bad_input
from manyfew.cli.progress import progress_bar

if TYPE_CHECKING:
    from manyfew.economy import EraDocument
    from manyfew.lab.simulate import Summary

MAX_SCENARIO_BYTES = 32 * 2**20
# The measures in the printed table, with each one's heading and how it is written.
COLUMNS = {
    "gini": ("Gini", "{:.3f}"),
    "total_wealth": ("Total wealth", "{:,.0f}"),
    "poorest": ("Poorest", "{:,.0f}"),
    "bankruptcies": ("Bankruptcies", "{:.2f}"),
    "turns_lost": ("Turns lost", "{:.1f}"),
}

EraFiles = Annotated[
    list[Path] | None,
    typer.Option(
        metavar="FILE", help="An era of your own, in TOML or JSON. Give it once for each."
    ),
]

app = typer.Typer(help="Economic Systems: eras, scenarios and bot games.")


@app.command()
def era(
    name: Annotated[
        str, typer.Argument(metavar="NAME|FILE", help="A built-in era, or a TOML or JSON file.")
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not TOML.")] = False,
) -> None:
    """Check an era, and print its whole document."""
    from manyfew.economy import built_in_eras

    known = built_in_eras()
    with bad_input():
        if name.lower() in known:
            document = known[name.lower()].document
        elif name == "-" or Path(name).exists():
            (document,) = _read_eras([Path(name)])
        else:
            raise ValueError(f"{name} is neither a file nor one of {', '.join(known)}")
    if as_json:
        print(json.dumps(document.to_json(), indent=2))
    else:  # TOML is UTF-8, whatever the terminal's encoding is
        sys.stdout.buffer.write(document.to_toml().encode())


@app.command()
def scenario(
    file: Annotated[Path, typer.Argument(help="One scenario a line; - is standard input.")],
    era_file: EraFiles = None,
) -> None:
    """Play scripted scenarios, and print each one's final state as a line of JSON."""
    from manyfew.economy.scenario import play_scenarios
    from manyfew.files import read_text

    with bad_input():
        for state in play_scenarios(read_text(file, MAX_SCENARIO_BYTES), _read_eras(era_file)):
            print(json.dumps(state))


@app.command()
def simulate(
    games: Annotated[int, typer.Option(help="How many games to play.")],
    players: Annotated[int, typer.Option(help="Seats at each table, 3 to 8.")] = 4,
    eras: Annotated[
        str | None, typer.Option(metavar="A,B", help="Which eras, in order.  [default: all six]")
    ] = None,
    rounds: Annotated[
        str, typer.Option(metavar="N[,N...]", help="Rounds in every era, or a number for each.")
    ] = "8",
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B", help="self-interested, fair-minded or random, dealt round the table."
        ),
    ] = "self-interested",
    comeback: Annotated[
        str,
        typer.Option(
            help="When players who are out return: next-era, never, or the house rule next-round."
        ),
    ] = "next-era",
    telling_cards: Annotated[
        bool, typer.Option("--telling-cards", help="Put each era's most telling cards on top.")
    ] = False,
    work: Annotated[
        bool, typer.Option("--work", help="House rule: each round ends with a working day.")
    ] = False,
    meeting: Annotated[
        bool,
        typer.Option("--meeting", help="House rule, with --work: a table meeting in each era."),
    ] = False,
    era_file: EraFiles = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same figures.")] = 0,
    jobs: Annotated[int | None, typer.Option(help="Processes.  [default: every core]")] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write CSV files and an HTML report here.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not a table.")] = False,
) -> None:
    """Play many games of bots, and sum them up by era."""
    from manyfew.economy import PRINTED_ERAS
    from manyfew.lab import simulate as lab
    from manyfew.lab import tidy

    with bad_input(), ExitStack() as stack:
        study = lab.Study(
            games,
            players,
            PRINTED_ERAS if eras is None else _names(eras),
            _rounds(rounds),
            seed,
            _names(bots),
            comeback=comeback,
            telling_cards=telling_cards,
            work=work,
            meeting=meeting,
            era_documents=(documents := _read_eras(era_file)),
        )
        for document in documents:
            if document.name not in study.settings.eras:
                print(f"{document.name} is not played: name it in --eras", file=sys.stderr)
        write = None
        if out:
            out.mkdir(parents=True, exist_ok=True)
            write = stack.enter_context(tidy.csv_file(out / "games.csv", tidy.GAME_COLUMNS))
        started = time.perf_counter()
        with progress_bar("Playing", games) as show:
            summary = lab.simulate(study, jobs=jobs, cluster=cluster, progress=show, each_row=write)
        seconds = time.perf_counter() - started
        if out:
            from manyfew.features.debrief.reports import lab_report

            tidy.write_summary(summary, out)
            (out / "report.html").write_bytes(lab_report(summary.to_json()))
    if as_json:
        print(json.dumps(summary.to_json()))
    else:
        _print_table(summary)
    print(f"{games:,} games, {summary.turns:,} turns in {seconds:.1f} s", file=sys.stderr)


def _read_eras(paths: list[Path] | None) -> "tuple[EraDocument, ...]":
    """A file may be based on one that comes before it."""
    from manyfew.economy import MAX_ERA_TEXT, check_eras, read_era
    from manyfew.files import decode, read_bytes

    documents: list[EraDocument] = []
    for path in paths or ():
        data = read_bytes(path, 4 * MAX_ERA_TEXT)
        try:
            documents.append(read_era(decode(data), documents))
        except ValueError as error:
            raise ValueError(f"{path}: {error}") from None
    return check_eras(documents)


def _names(text: str) -> tuple[str, ...]:
    return tuple(name.strip().lower() for name in text.split(","))


def _rounds(text: str) -> int | tuple[int, ...]:
    try:
        numbers = tuple(int(number) for number in text.split(","))
    except ValueError:
        raise ValueError(f"--rounds takes whole numbers, not {text[:40]!r}") from None
    return numbers[0] if len(numbers) == 1 else numbers


def _print_table(summary: "Summary") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    from manyfew.lab.report import cautions, with_margin

    run = summary.to_json()
    caption = "Means at each era's close, with 95% intervals. Bots played these games."
    table = Table("Era", box=box.SIMPLE_HEAD, caption=caption, padding=0, pad_edge=False)
    for heading, _ in COLUMNS.values():
        table.add_column(heading, justify="right")
    for era in run["eras"]:
        cells = [with_margin(era, key, form.format) for key, (_, form) in COLUMNS.items()]
        # As Text, a title's square brackets are not read as markup.
        table.add_row(Text(era["title"]), *(f" {cell}".replace("± ", "±") for cell in cells))
    Console().print(table, *map(Text, cautions(run)), sep="\n")
