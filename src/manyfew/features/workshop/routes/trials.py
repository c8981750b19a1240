"""The workshop's "Try it": four studies at once, in the queue that has several processes."""

import asyncio

from fastapi import APIRouter, Response

from manyfew.features.workshop.descriptions import checked
from manyfew.features.workshop.routes.eras import spend_check
from manyfew.lab.simulate import Study
from manyfew.lab.trial import STARTS, trial_games, trial_result, trial_studies
from manyfew.rooms import Conflict, Invalid, NotFound, TooMany
from manyfew.runtime.jobs import job_id
from manyfew.runtime.tasks import Busy
from manyfew.store import Json
from manyfew.web.askers import asker_of
from manyfew.web.callers import Anyone
from manyfew.web.game_options import GameOptions
from manyfew.web.responses import plain_json
from manyfew.web.site import TheSite

router = APIRouter(prefix="/api/eras/trials", tags=["eras"])

STUDIES = 2 * len(STARTS)


class NewTrial(GameOptions):
    era: Json
    original: Json

    def studies(self) -> list[Study]:
        try:
            return trial_studies(checked(self.era), checked(self.original), self.options())
        except ValueError as error:
            raise Invalid(str(error), code="bad_era") from None


@router.post("")
async def start_trial(body: NewTrial, caller: Anyone) -> Json:
    """Have bots play `era` and `original`. Equal games are played only once."""
    spend_check(caller)
    trials, asker = caller.site.jobs.trials, asker_of(caller)
    studies = await asyncio.to_thread(lambda: [(job_id(s.to_json()), s) for s in body.studies()])
    try:
        for id, study in studies:
            trials.submit(id, trial_games(study), asker=asker)
    except Busy:
        for id, _ in studies:
            trials.cancel(id, asker)
        raise TooMany("The bots are busy with other eras. Try again in a moment.") from None
    return {"id": "-".join(id for id, _ in studies)}


@router.get("/{trial}")
async def trial_progress(trial: str, site: TheSite) -> Response:
    """A trial's `share` done, from 0 to 1, and its `result` once there is one."""
    jobs = [job for id in _ids(trial) if (job := site.jobs.trials.find(id))]
    if len(jobs) < STUDIES:
        raise NotFound("That trial was cancelled or is no longer here. Try it again.")
    if not all(job.result.done() for job in jobs):
        return plain_json({"share": sum(job.share for job in jobs) / len(jobs), "result": None})
    if any(job.result.exception() for job in jobs):
        raise Conflict("The bots could not finish. Try again in a minute.", code="trial_failed")
    return plain_json({"share": 1, "result": trial_result([job.result.result() for job in jobs])})


@router.delete("/{trial}")
async def cancel_trial(trial: str, caller: Anyone) -> None:
    """Stop the games that nobody else is waiting for."""
    for id in _ids(trial):
        caller.site.jobs.trials.cancel(id, asker_of(caller))


def _ids(trial: str) -> list[str]:
    if len(ids := trial.split("-")) != STUDIES:
        raise NotFound("There is no such trial.")
    return ids
