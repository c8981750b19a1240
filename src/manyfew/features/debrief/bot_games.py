"""Starts a debrief's bot games, unless they have been played, and collects their results."""

from collections.abc import Mapping

from manyfew.debrief.evidence import Births
from manyfew.debrief.story import Pending
from manyfew.features.debrief.subject import Subject
from manyfew.lab import compare
from manyfew.runtime.jobs import job_id
from manyfew.runtime.tasks import Busy
from manyfew.runtime.turns import Asker
from manyfew.web.site import Site
from manyfew.words import say

PLAYING = say("The bots are playing their games. Their results will appear here.")
TOO_LONG = Pending(say("This game is too long for the bots to replay."))
BUSY = Pending(say("The bots are busy with other games. Reload this page in a minute."))
STOPPED = Pending(say("The bots were stopped before they had played these games."))
FAILED = Pending(say("The bots could not finish. Reload this page in a minute to try again."))

COMPARISON = "comparison"
"""What these jobs are `about`."""


def with_births(subject: Subject, asker: Asker | None) -> Subject:
    """The subject with every table's replays, or with word of why they are not there yet.

    With no `asker` none is started, and there are only those that have been played.
    """
    setups = {table.log.id: table.setup for table in subject.tables if table.setup}
    return subject.having(births=_replays(subject.site, asker, setups)) if setups else subject


def with_class_births(subject: Subject, asker: Asker | None) -> Subject:
    """The subject for the slides, which need replays only where there were roles at birth."""
    born = any(table.setup and any(table.setup.classes) for table in subject.tables)
    return with_births(subject, asker) if born else subject


def _replays(
    site: Site, asker: Asker | None, setups: Mapping[str, compare.Setup]
) -> dict[str, Births] | Pending:
    """Every table's replays, once all are there. Tables that are alike share one job."""
    queue, jobs = site.jobs.bots, {}
    for name, setup in setups.items():
        if (dice := compare.sets_of_dice(setup)) < compare.FEWEST_SETS:
            return TOO_LONG
        id = job_id("births", setup)
        if not ((job := queue.find(id)) and job.result.done()):
            if asker is None:
                return STOPPED
            try:
                job = queue.submit(id, compare.births(setup, dice), asker=asker, about=COMPARISON)
            except Busy:
                break  # the rest are asked for again once these are done
        jobs[name] = job
    if not all(job.result.done() for job in jobs.values()):
        return Pending(PLAYING, tuple(dict.fromkeys(job.id for job in jobs.values())))
    if len(jobs) < len(setups):
        return BUSY
    if any(job.result.exception() for job in jobs.values()):
        return FAILED
    return {name: job.result.result() for name, job in jobs.items()}
