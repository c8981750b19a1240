"""Whose job is next, with workers that take a second over each task by a clock that jumps."""

import asyncio
from contextlib import closing
from functools import partial, wraps

import pytest

from manyfew import runtime
from manyfew.features.chess import queues as chess
from manyfew.runtime.jobs import JobQueue, Ration
from manyfew.runtime.split import Split
from manyfew.runtime.tasks import Busy
from manyfew.runtime.turns import Asker, Places, Rank
from tests.inline import JumpingLoop, JumpingRuntime

TEACHER, STRANGER = Asker(Rank.TEACHER, "t"), Asker(Rank.STRANGER, "x")
ADA, BO = Asker(Rank.STUDENT, "Ada"), Asker(Rank.STUDENT, "Bo")
PLACES = dict.fromkeys(Rank, Places(each=2, together=3)) | {Rank.STUDENT: Places(200, 400)}
AMPLE = Ration(share=1, seconds=1000)


class SlowWorker:
    async def run(self, task, cap):
        await asyncio.sleep(1)
        return task()

    def stop(self):
        pass


def on_a_jumping_loop(test):
    @wraps(test)
    def run():
        with closing(JumpingLoop()) as loop, runtime.using(JumpingRuntime(loop)):
            loop.run_until_complete(test())

    return run


class Line:
    """A queue whose first worker is busy, and the order in which its jobs end."""

    def __init__(self, workers=1, ration=AMPLE, **options):
        self.jobs = JobQueue([SlowWorker() for _ in range(workers)], PLACES, ration, **options)
        self.jobs.submit("first", lambda: int, asker=TEACHER)
        self.order = []

    def submit(self, id, asker):
        return self.jobs.submit(id, lambda: partial(self.order.append, id), asker=asker)

    def split(self, parts, asker):
        return self.jobs.submit(parts, Split(self.order.append, parts, list), asker=asker)


@on_a_jumping_loop
async def test_strangers_cannot_fill_the_queue_of_a_teacher_or_get_ahead_of_one():
    line = Line()
    waiting = [line.submit("stranger 1", STRANGER), line.submit("stranger 2", STRANGER)]
    with pytest.raises(Busy):
        line.submit("stranger 3", STRANGER)
    line.submit("host", TEACHER)
    assert line.submit("stranger 2", TEACHER) is waiting[1]
    await asyncio.sleep(9)
    assert line.order == ["host", "stranger 2", "stranger 1"]


@on_a_jumping_loop
async def test_one_students_downloads_hold_up_neither_the_teacher_nor_a_classmate():
    line = Line()
    for number in range(200):
        line.submit(f"Ada {number}", ADA)
    with pytest.raises(Busy):
        line.submit("one more", ADA)
    line.submit("Bo 0", BO)
    line.submit("Bo 1", BO)
    line.submit("teacher", TEACHER)
    await asyncio.sleep(300)
    assert line.order[:6] == ["teacher", "Ada 0", "Bo 0", "Ada 1", "Bo 1", "Ada 2"]


@on_a_jumping_loop
async def test_a_long_run_takes_turns_with_a_classmates_and_gives_way_to_the_teachers():
    line = Line()
    for parts, asker in (("aaaaa", ADA), ("bb", BO), ("tt", TEACHER)):
        line.split(parts, asker)
    await asyncio.sleep(30)
    assert "".join(line.order) == "ttababaaa"


@on_a_jumping_loop
async def test_a_part_that_fails_ends_its_job():
    line = Line()
    work = Split(lambda part: line.order.append("" + part), ["a", 0, "b"], list)
    job = line.jobs.submit("split", work, asker=ADA)
    await asyncio.sleep(9)
    assert (type(job.result.exception(0)), line.order) == (TypeError, ["a"])


@on_a_jumping_loop
async def test_strangers_work_flat_out_on_their_ration_and_then_get_their_share():
    line = Line(ration=Ration(share=0.25, seconds=10))
    line.split("x" * 60, STRANGER)
    await asyncio.sleep(11.5)
    assert len(line.order) == 10
    await asyncio.sleep(100)
    assert len(line.order) == pytest.approx(10 + 0.25 * 110, abs=2)
    await asyncio.sleep(200)


@on_a_jumping_loop
async def test_with_one_worker_each_nobodys_uploads_hold_up_anothers():
    line = Line(workers=4, one_each=True)
    for name in "xyz":
        line.submit(name, Asker(Rank.STRANGER, name))
    for number in range(6):
        line.submit(f"Ada {number}", ADA)
    line.submit("Bo", BO)
    await asyncio.sleep(1.5)
    assert sorted(line.order) == ["Ada 0", "Bo", "x"]
    await asyncio.sleep(9)


@on_a_jumping_loop
async def test_a_crowd_at_chess_gets_quicker_thoughts_and_too_many_are_refused():
    with runtime.current().running():
        study = runtime.current().jobs.chess_study
        thoughts = [chess.think(study, float) for _ in range(66)]
        *crowded, refused = await asyncio.gather(*thoughts, return_exceptions=True)
        assert isinstance(refused, Busy)
        assert crowded[0] <= chess.ROUND_SECONDS / 64
        assert await chess.think(study, float) == chess.ROUND_SECONDS
    await asyncio.sleep(0)
