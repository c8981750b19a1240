"""The job queue, with real worker processes."""

import asyncio
import os
import time
from contextlib import closing
from functools import partial, wraps

import psutil
import pytest

from manyfew.rooms import Conflict
from manyfew.runtime.jobs import JobQueue, Ration
from manyfew.runtime.server.worker import ProcessWorker
from manyfew.runtime.split import Split
from manyfew.runtime.tasks import Cancelled, Cap, JobError, OutOfMemory, OutOfTime
from manyfew.runtime.turns import Asker, Places, Rank
from tests.runtime import tasks
from tests.serving import PATIENCE

pytestmark = pytest.mark.process

ADA, BO = Asker(Rank.STUDENT, "Ada"), Asker(Rank.STUDENT, "Bo")


def on_a_loop(test):
    return wraps(test)(lambda **fixtures: asyncio.run(test(**fixtures)))


def queue(processes=1):
    workers = [ProcessWorker(niceness=1) for _ in range(processes)]
    return closing(JobQueue(workers, {Rank.STUDENT: Places(9, 9)}, Ration(1, 0), kept=3))


async def result(jobs, task, **options):
    return await jobs.run_job(lambda: task, asker=ADA, **options)


async def until(check):
    async with asyncio.timeout(PATIENCE):
        while not check():
            await asyncio.sleep(0.02)


@on_a_loop
async def test_work_is_done_once_in_another_process_of_lower_priority():
    with queue() as jobs:
        worker = await result(jobs, os.getpid, id="pid")
        assert worker != os.getpid()
        assert psutil.Process(worker).nice() != (own := psutil.Process().nice()) or own == 19
        assert await result(jobs, int, id="pid") == worker
        for id in "abc":
            await result(jobs, int, id=id)
        assert jobs.find("pid") is None


@on_a_loop
async def test_what_a_task_raises_reaches_the_caller_and_spoils_no_other_job():
    with queue() as jobs:
        with pytest.raises(Conflict, match="Too late") as refused:
            await result(jobs, tasks.refuse)
        assert refused.value.code == "closed"
        with pytest.raises(tasks.Unclear) as unclear:
            await result(jobs, tasks.be_unclear)
        assert (str(unclear.value), unclear.value.choices) == ("Choose in row 2.", ["A", "B"])
        with pytest.raises(JobError, match="Unpicklable"):
            await result(jobs, tasks.raise_unpicklable)
        with pytest.raises(JobError, match="process ended"):
            await result(jobs, partial(os._exit, 1))
        assert await result(jobs, partial(int, "7")) == 7


@on_a_loop
async def test_a_cap_counts_processor_time_and_memory_but_not_waiting():
    with queue() as jobs:
        await result(jobs, partial(time.sleep, 0.4), cap=Cap(seconds=0.2, megabytes=50))
        with pytest.raises(OutOfTime):
            await result(jobs, partial(sum, range(10**12)), cap=Cap(0.2, 50))
        with pytest.raises(OutOfMemory):
            await result(jobs, tasks.hoard, cap=Cap(60, 50))
        with pytest.raises(OutOfMemory):
            await result(jobs, partial(bytearray, 2**60))


@on_a_loop
async def test_progress_is_seen_from_several_processes_and_closing_ends_them():
    with queue(processes=2) as jobs:
        worker = await result(jobs, os.getpid)
        job = jobs.submit("a", Split(time.sleep, [0, 600, 0, 600], list), asker=ADA)
        await until(lambda: job.share == 0.5)
    assert not psutil.pid_exists(worker)


@on_a_loop
async def test_a_job_stops_once_all_who_wanted_it_have_cancelled(tmp_path, monkeypatch):
    endless = Split(partial(tasks.held, tmp_path), range(10**6), list)
    monkeypatch.setattr("manyfew.runtime.server.worker.STOP_SECONDS", PATIENCE)
    with queue() as jobs:
        worker = await result(jobs, os.getpid)
        running = jobs.submit("running", endless, asker=ADA)
        await until((tmp_path / "begun").exists)
        jobs.submit("running", endless, asker=BO)
        waiting = jobs.submit("waiting", endless, asker=ADA)
        for asker in (Asker(Rank.STRANGER, "x"), ADA):
            jobs.cancel("running", asker)
        assert jobs.find("running") is running
        assert not running.result.done()

        jobs.cancel("waiting", ADA)
        jobs.cancel("running", BO)
        assert {type(job.result.exception(0)) for job in (running, waiting)} == {Cancelled}
        (tmp_path / "go").touch()
        assert await result(jobs, os.getpid, id="running") == worker


@on_a_loop
async def test_parts_are_shared_among_processes_that_end_when_idle(tmp_path, monkeypatch):
    monkeypatch.setattr("manyfew.runtime.jobs.IDLE_SECONDS", 0.1)
    with queue(processes=3) as jobs:
        first = await result(jobs, os.getpid)
        job = jobs.submit("split", Split(partial(tasks.meet, tmp_path), range(3), list), asker=ADA)
        numbers, pids = zip(*await asyncio.wrap_future(job.result), strict=True)
        assert (numbers, len(set(pids))) == ((0, 1, 2), 3)
        await until(lambda: list(filter(psutil.pid_exists, pids)) == [first])


@on_a_loop
async def test_cancelling_ends_every_process_that_will_not_stop_by_itself(tmp_path, monkeypatch):
    monkeypatch.setattr("manyfew.runtime.server.worker.STOP_SECONDS", 0)
    with queue(processes=2) as jobs:
        work = Split(partial(tasks.deaf, tmp_path), range(9), list)
        jobs.submit("deaf", work, asker=ADA, about=tasks.deaf)
        await until(lambda: len(list(tmp_path.iterdir())) == 2)
        jobs.cancel_all(ADA, about=tasks.meet)
        assert jobs.find("deaf")
        jobs.cancel_all(ADA, about=tasks.deaf)
        await until(lambda: not any(psutil.pid_exists(int(f.name)) for f in tmp_path.iterdir()))
        assert await result(jobs, partial(int, "7")) == 7
        assert len(list(tmp_path.iterdir())) == 2
