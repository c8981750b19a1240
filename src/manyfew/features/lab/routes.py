"""The lab's page: simulations on the server's spare cores, one or two side by side."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Annotated, TypeVar, cast

from fastapi import APIRouter, Query, Request, Response
from pydantic import ConfigDict, Field

from manyfew.debrief.spreadsheets import CSV, to_csv
from manyfew.economy import MAX_PLAYERS, MIN_PLAYERS, PRINTED_ERAS
from manyfew.economy.bots import TEMPERAMENTS
from manyfew.economy.settings import MAX_ROUNDS
from manyfew.features.debrief import reports
from manyfew.features.lesson import PRESETS
from manyfew.lab.links import run_id, settings_in
from manyfew.lab.simulate import DEFAULT_BOTS, DEFAULT_PLAYERS, Study, Summary, simulation
from manyfew.languages import reader
from manyfew.rooms import Conflict, Invalid, NotFound, TooMany
from manyfew.runtime.jobs import Job
from manyfew.runtime.tasks import Busy
from manyfew.store import Json
from manyfew.web.askers import asker_of
from manyfew.web.callers import Anyone, Caller
from manyfew.web.game_options import GameWithEras
from manyfew.web.responses import download, page
from manyfew.web.site import Site, TheSite
from manyfew.words import say

router = APIRouter(tags=["lab"])

T = TypeVar("T")

TURN_LIMIT = 2_000_000
"""Games × players × rounds, for one run. The command line has no such limit."""
MOST_GAMES = 20_000
_ONE_PERIOD = PRESETS["one-period"].eras
FIRST_STUDY = Study(1000, 5, [*_ONE_PERIOD], [*_ONE_PERIOD.values()], telling_cards=True)

RunIds = Annotated[list[str], Query(max_length=2, default_factory=list)]


class NewRun(GameWithEras):
    model_config = ConfigDict(extra="forbid", strict=True)

    games: int = Field(ge=1, le=MOST_GAMES)
    players: int = DEFAULT_PLAYERS
    seed: int = Field(0, gt=-(2**53), lt=2**53)
    bots: list[str] = Field(list(DEFAULT_BOTS), description="Temperaments, dealt round the table.")

    def study(self) -> Study:
        try:
            study = Study(**self.model_dump(exclude_none=True) | self.options())
        except ValueError as error:
            raise Invalid(str(error)) from None
        if (turns := study.games * study.turns_a_game) > TURN_LIMIT:
            refusal = say(
                "That is {turns:,} turns, and a run here may have {most:,}. Play fewer games, or"
                " use the command: manyfew economy simulate",
                turns=turns,
                most=TURN_LIMIT,
            )
            raise Invalid(refusal, code="too_many_turns")
        return study


@router.post("/api/lab/runs")
async def start_run(body: NewRun, caller: Anyone) -> Json:
    """Queue a simulation. The same settings give the same `id`, and are played only once."""
    study = await asyncio.to_thread(body.study)
    site, id = caller.site, run_id(study)
    if not (caller.host or site.jobs.bots.find(id)):
        site.limits.lab_runs.spend(caller.spender)
    try:
        site.jobs.bots.submit(id, simulation(study), asker=asker_of(caller), about=study)
    except Busy:
        raise TooMany("The lab is busy with other runs. Try again in a minute.") from None
    return {"id": id}


@router.delete("/api/lab/runs/{run}")
async def cancel_run(run: str, caller: Anyone) -> None:
    """Stop a run that the caller started, unless somebody else is waiting for it too."""
    caller.site.jobs.bots.cancel(run, asker_of(caller))


@router.get("/api/lab/runs/{run}")
async def run_summary(run: str, site: TheSite) -> Json:
    """What `manyfew economy simulate --json` prints; 409 until the run is done."""
    return _summary(site, run).to_json()


@router.get("/api/lab/eras.csv", response_class=Response)
async def runs_csv(run: RunIds, site: TheSite) -> Response:
    """A row for each run, era and measure."""
    rows = [
        {"run": letter} | row
        for letter, summary in zip("AB", _summaries(site, run), strict=False)
        for row in summary.rows()
    ]
    content = to_csv([list(rows[0]), *(list(row.values()) for row in rows)])
    return download(content, "lab eras", "csv", CSV)


@router.get("/api/lab/report.html", response_class=Response)
async def runs_report(run: RunIds, caller: Anyone) -> Response:
    """One run, or two side by side, as one file that opens offline."""
    task = partial(reports.in_language, reader().code, _telling(reports.lab_report, run, caller))
    html = await caller.site.jobs.pages.run_job(lambda: task, asker=asker_of(caller))
    return download(html, "lab report", "html", "text/html")


@router.get("/lab", include_in_schema=False)
async def lab_page(request: Request, run: RunIds, caller: Anyone) -> Response:
    jobs = [_find(caller.site, id) for id in run]
    waiting = any(job and not job.result.done() for job in jobs)
    lost = not all(job and (waiting or not job.result.exception()) for job in jobs)
    settings = (
        cast(Study, job.about).to_json() if job else settings_in(id)
        for id, job in zip(run, jobs, strict=True)
    )
    forms, ready = [*filter(None, settings)], run and not (waiting or lost)
    return page(
        request,
        "lab/page.html",
        forms=forms or [FIRST_STUDY.to_json()],
        remembered=len(forms) == len(run),
        runs=run,
        printed=PRINTED_ERAS,
        waiting=waiting,
        lost=lost,
        body=ready and await asyncio.to_thread(_telling(reports.lab_body, run, caller)),
        temperaments=list(TEMPERAMENTS),
        limits={
            "games": MOST_GAMES,
            "turns": TURN_LIMIT,
            "players": (MIN_PLAYERS, MAX_PLAYERS),
            "rounds": MAX_ROUNDS,
        },
    )


def _telling(tell: Callable[..., T], runs: list[str], caller: Caller) -> Callable[[], T]:
    """The call that tells of these runs, which counts against the caller's debriefs."""
    summaries = [summary.to_json() for summary in _summaries(caller.site, runs)]
    caller.site.limits.debriefs.spend(caller.spender)
    return partial(tell, *summaries)


def _find(site: Site, run: str) -> Job | None:
    """The queue also holds the debriefs' comparisons, which are not runs."""
    job = site.jobs.bots.find(run)
    return job if job and isinstance(job.about, Study) else None


def _summary(site: Site, run: str) -> Summary:
    if not (job := _find(site, run)):
        raise NotFound("There is no such run. Runs are not kept for long: start it again.")
    if not job.result.done():
        raise Conflict("That run is not done yet.", code="run_not_done")
    if job.result.exception():
        raise Conflict("That run failed.", code="run_failed")
    summary: Summary = job.result.result()
    return summary


def _summaries(site: Site, runs: list[str]) -> list[Summary]:
    if not runs:
        raise Invalid("Name one or two runs, as ?run=ID.")
    return [_summary(site, run) for run in runs]
