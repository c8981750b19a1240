"""Work that must not slow a live table: a fair, bounded queue in front of workers."""

import asyncio
import hashlib
import logging
import math
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple, TypeVar
from uuid import uuid4

from manyfew.runtime.split import Split
from manyfew.runtime.tasks import Busy, Cancelled, Cap, JobError, Worker
from manyfew.runtime.turns import Asker, Places, Rank, Turns

T = TypeVar("T")

RETRY_SECONDS = 30
"""A job that failed is not run again sooner than this."""
IDLE_SECONDS = 60
"""After so long without work, every worker but the first gives back its memory."""
REST_SLACK_SECONDS = 0.001
"""A timer may ring a little early."""

Work = Split[Any] | Callable[[], Callable[[], Any]]
"""A job's parts, or what prepares its one task. That is called off the event loop when the job's
turn comes, so it may read the store, and a waiting job holds little."""

log = logging.getLogger("manyfew")


class Ration(NamedTuple):
    """Strangers together get this `share` of one core, and may save up `seconds` of work."""

    share: float
    seconds: float


@dataclass(eq=False)
class Job:
    id: str
    work: Work
    about: object = None
    """A label for whoever finds the job again."""
    cap: Cap | None = None
    awaited: bool = False
    """What its task raises is then the caller's to deal with, and is not logged."""
    askers: set[Asker] = field(default_factory=set)
    """The askers who still want the job."""
    parts_begun: int = 0
    pieces: dict[int, bytes] = field(default_factory=dict)
    """The results of the parts that are done."""
    result: Future[Any] = field(default_factory=Future)
    expires: float = math.inf

    @property
    def parts(self) -> int:
        return self.work.parts if isinstance(self.work, Split) else 1

    @property
    def share(self) -> float:
        """How much of the job is done, from 0 to 1."""
        return 1.0 if self.result.done() else len(self.pieces) / self.parts


class _Turn(NamedTuple):
    asker: Asker
    job: Job
    task: "asyncio.Task[None]"


def job_id(*key: object) -> str:
    """Equal work has an equal id, provided that `key` has a faithful repr."""
    return hashlib.sha256(ascii(key).encode()).hexdigest()[:24]


class JobQueue:
    """A queue that gives each worker a job, or a part of one, and keeps the last `kept` results.

    `Turns` says whose is next. With `one_each`, an asker has one worker at most, and so have all
    strangers together. Call its methods on the event loop.
    """

    def __init__(
        self,
        workers: Sequence[Worker],
        places: Mapping[Rank, Places],
        ration: Ration,
        *,
        kept: int = 0,
        one_each: bool = False,
    ) -> None:
        self._workers, self._ration, self._kept, self._one_each = workers, ration, kept, one_each
        self._loop = asyncio.get_running_loop()
        self._turns: Turns[Job] = Turns(places)
        self._jobs: dict[str, Job] = {}
        self._running: dict[Worker, _Turn] = {}
        self._idle_alarms: dict[Worker, asyncio.TimerHandle] = {}
        self._rest_alarm: asyncio.TimerHandle | None = None
        self._strangers_rested = -math.inf
        """When the strangers will have saved up their whole ration again."""
        self._closed = False

    @property
    def unfinished(self) -> int:
        """How many jobs are waiting or running."""
        return sum(not job.result.done() for job in list(self._jobs.values()))

    @property
    def strangers_seconds(self) -> float:
        """How much of their ration strangers have in hand. Below zero, they wait."""
        owed = max(0, self._strangers_rested - self._loop.time())
        return self._ration.seconds - owed * self._ration.share

    async def run_job(
        self,
        prepare: Callable[[], Callable[[], T]],
        *,
        asker: Asker,
        id: str | None = None,
        cap: Cap | None = None,
    ) -> T:
        """What the task returns or raises. With an `id`, that is kept for the next caller."""
        job = self._join(Job(id or uuid4().hex, prepare, cap=cap, awaited=True), asker)
        try:
            result: T = await asyncio.wrap_future(job.result)
            return result
        finally:
            if not id:
                self.cancel(job.id, asker)
                self._jobs.pop(job.id, None)

    def submit(self, id: str, work: Work, *, asker: Asker, about: object = None) -> Job:
        """The job with this id, which is started only if there is none."""
        return self._join(Job(id, work, about), asker)

    def find(self, id: str) -> Job | None:
        job = self._jobs.pop(id, None)
        if job is None or job.expires < self._loop.time():
            return None
        self._jobs[id] = job  # the least recently wanted is forgotten first
        return job

    def cancel(self, id: str, asker: Asker) -> None:
        """Withdraw this asker's wish for a job. If nobody wants it, it stops and is forgotten."""
        job = self._jobs.get(id)
        if job is None or job.result.done() or asker not in job.askers:
            return
        job.askers.remove(asker)
        self._turns.leave([asker], job)
        if not job.askers:
            del self._jobs[id]
            self._end(job, failure=Cancelled())

    def cancel_all(self, asker: Asker, about: object) -> None:
        for id in [id for id, job in self._jobs.items() if job.about is about]:
            self.cancel(id, asker)

    def close(self) -> None:
        self._closed = True
        for job in list(self._jobs.values()):
            self._end(job, failure=Cancelled())
        for worker in self._workers:
            worker.stop()

    def _join(self, new: Job, asker: Asker) -> Job:
        if not (job := self.find(new.id)):
            if self._closed or not self._turns.has_place(asker, lambda job: not job.parts_begun):
                raise Busy
            job = self._jobs[new.id] = new
            job.result.set_running_or_notify_cancel()  # one caller leaving must not cancel it
        if not (job.result.done() or asker in job.askers):
            job.askers.add(asker)
            if job.parts_begun < job.parts:
                self._turns.join(asker, job)
                self._give_out_work()
        return job

    def _give_out_work(self) -> None:
        """The first free worker is used, so that the others start only if they are needed."""
        for worker in self._workers:
            if worker not in self._running and (served := self._turns.serve(self._may_begin)):
                self._begin(worker, *served)
        if self._rest_alarm:
            self._rest_alarm.cancel()
        if (rest := -self.strangers_seconds / self._ration.share) > 0:
            self._rest_alarm = self._loop.call_later(rest, self._give_out_work)

    def _may_begin(self, asker: Asker) -> bool:
        working = [turn.asker for turn in self._running.values()] if self._one_each else []
        if asker.rank is Rank.STRANGER:
            alone = all(other.rank is not Rank.STRANGER for other in working)
            return alone and self.strangers_seconds > -REST_SLACK_SECONDS
        return asker not in working

    def _begin(self, worker: Worker, asker: Asker, job: Job) -> None:
        if alarm := self._idle_alarms.pop(worker, None):
            alarm.cancel()
        task = self._loop.create_task(self._work(worker, job, job.parts_begun))
        task.add_done_callback(partial(self._set_free, worker, self._loop.time()))
        self._running[worker] = _Turn(asker, job, task)
        job.parts_begun += 1
        if job.parts_begun == job.parts:
            self._turns.leave(job.askers, job)

    def _set_free(self, worker: Worker, began: float, _: object) -> None:
        if self._running.pop(worker).asker.rank is Rank.STRANGER:
            earning_it = (self._loop.time() - began) / self._ration.share
            self._strangers_rested = max(self._strangers_rested, began) + earning_it
        if worker is not self._workers[0]:
            self._idle_alarms[worker] = self._loop.call_later(IDLE_SECONDS, worker.stop)
        self._give_out_work()

    async def _work(self, worker: Worker, job: Job, part: int) -> None:
        try:
            if not isinstance(work := job.work, Split):
                self._end(job, await worker.run(await asyncio.to_thread(work), job.cap))
                return
            job.pieces[part] = await worker.run(work.part(part), job.cap)
            if len(job.pieces) == work.parts:
                self._end(job, await worker.run(work.joining(job.pieces), job.cap))
        except Exception as error:
            if type(error) is JobError or not job.awaited:
                notes = getattr(error, "__notes__", [])
                log.error("A background job failed: %r %s", error, "".join(notes))
            self._end(job, failure=error)

    def _end(self, job: Job, result: object = None, failure: Exception | None = None) -> None:
        if job.result.done():
            return
        self._turns.leave(job.askers, job)
        job.pieces = {}
        if failure:
            job.expires = self._loop.time() + RETRY_SECONDS
            job.result.set_exception(failure)
            for turn in self._running.values():
                if turn.job is job:
                    turn.task.cancel()
        else:
            job.result.set_result(result)
        done = [id for id, other in self._jobs.items() if other.result.done()]
        for id in done[: max(0, len(done) - self._kept)]:
            del self._jobs[id]
