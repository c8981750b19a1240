import asyncio
import json
from contextlib import ExitStack
from dataclasses import dataclass, replace
from types import NoneType
from unittest.mock import Mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from manyfew.rooms import Invalid, Kind, NotFound, TooMany, Viewer, casual, server_clock
from manyfew.rooms import room as room_module
from manyfew.rooms.grants import Grants
from manyfew.store import Access, RoomRecord, StoreError
from tests.rooms.tally import HOST, Tally, seen

MEMBERS = st.sampled_from("abc")
GRANTS = st.lists(st.tuples(st.sampled_from("xyz"), MEMBERS), max_size=3)


def test_actions_at_the_same_time_all_count_and_a_repeat_does_not(in_hall):
    async def play(registry):
        room = await registry.create(Tally(), room_id="t")
        await asyncio.gather(*(room.change(Tally.add, once=str(n // 2)) for n in range(20)))

    async def repeat(registry):
        room = await registry.room("t")
        await room.change(Tally.add, once="3")
        return await registry.view(room, HOST)

    in_hall(play)
    view = in_hall(repeat)
    assert (view["count"], view["version"]) == (10, 11)


def test_a_failed_commit_is_refused_reported_and_undone(in_hall, monkeypatch):
    def full(change):
        raise StoreError("cannot save: database or disk is full")

    async def scene(registry):
        lesson = await registry.create(Tally())
        room = await registry.create(Tally(), parent=lesson)
        with monkeypatch.context() as patch, pytest.raises(StoreError):
            patch.setattr(registry.store, "commit", full)
            await room.change(Tally.add, once="a", access=Access(grant=[("token", "ada")]))
        assert (await registry.view(room, HOST))["count"] == 0
        assert room.viewer("token") == Viewer()
        assert "disk is full" in (await registry.view(lesson, HOST))["fault"]
        await room.change(Tally.add, once="a")
        assert (await registry.view(room, HOST))["count"] == 1
        assert (await registry.view(lesson, HOST))["fault"] is None

    in_hall(scene)


def test_a_commit_whose_answer_was_lost_counts_once(in_hall, monkeypatch):
    async def scene(registry):
        room, commit = await registry.create(Tally()), registry.store.commit

        def lost(change):
            commit(change)
            raise StoreError("cannot save: the connection broke")

        with monkeypatch.context() as patch, pytest.raises(StoreError):
            patch.setattr(registry.store, "commit", lost)
            await room.change(Tally.add, once="a")
        await room.change(Tally.add, once="a")
        await room.change(Tally.add, once="b")
        return await registry.view(room, HOST)

    assert in_hall(scene)["count"] == 2


def test_a_caller_who_hangs_up_leaves_memory_and_disk_alike(in_hall):
    async def scene(registry):
        room = await registry.create(Tally())
        started = asyncio.Event()
        call = asyncio.create_task(room.change(lambda tally: (tally.add(), started.set())))
        await started.wait()
        call.cancel()
        await room.change(Tally.add)
        return await registry.view(room, HOST)

    assert in_hall(scene)["count"] == 2


def test_a_fault_in_one_room_stops_no_other(in_hall):
    async def scene(registry):
        broken = await registry.create(Tally(alarm=0, broken=True))
        assert (await seen(registry, broken, lambda view: view["fault"]))["count"] == 0
        sound = await registry.create(Tally(alarm=0))
        assert (await seen(registry, sound, lambda view: view["count"]))["fault"] is None

    in_hall(scene)


def test_timers_carry_on_after_a_restart_with_nobody_looking(in_hall):
    async def start(registry):
        await registry.create(Tally(alarm=server_clock.now() + 0.3), room_id="t")

    async def wait(registry):
        async with asyncio.timeout(60):
            while registry.store.room("t").save.startswith('{"format":1,"count":0'):
                await asyncio.sleep(0.02)
        return registry.store.room("t").save

    in_hall(start)
    assert '"count":1' in in_hall(wait)


def test_a_grant_in_a_lesson_counts_at_its_tables_until_it_moves(in_hall):
    async def scene(registry):
        lesson = await registry.create(Tally(), grants=[("old", "ada"), ("new", "claim")])
        table = await registry.create(Tally(), parent=lesson)
        assert table.viewer("old").members == {"ada"}
        await lesson.change(Tally.add, access=Access(revoke=["ada"], transfer={"claim": "ada"}))
        assert (table.viewer("old").members, table.viewer("new").members) == (set(), {"ada"})
        assert registry.store.grants(lesson.id) == {("new", "ada")}
        await registry.delete(lesson)
        with pytest.raises(NotFound):
            await table.change(Tally.add)

    in_hall(scene)


@pytest.mark.parametrize("limit", ["OPEN_GAMES", "STORED_GAMES", "STORED_ROWS"])
def test_casual_games_have_limits_that_spare_lessons(in_hall, monkeypatch, limit):
    monkeypatch.setattr(casual, limit, 2)

    async def scene(registry):
        first, second = await registry.create(Tally()), await registry.create(Tally())
        with pytest.raises(TooMany):
            await registry.create(Tally())
        await registry.create(Tally(), parent=first)
        await registry.delete(second)
        await registry.create(Tally())

    in_hall(scene)


def test_a_save_from_a_newer_version_is_refused():
    with pytest.raises(Invalid, match="newer version"):
        Tally.restore({"format": 2})


def test_a_lesson_and_its_children_share_a_limit_on_events(in_hall, monkeypatch):
    monkeypatch.setattr(room_module, "FAMILY_EVENTS", 2)
    monkeypatch.setattr(Tally, "take_events", lambda _: [{"type": "added"}])

    async def fill(registry):
        lesson = await registry.create(Tally(), room_id="lesson")
        await (await registry.create(Tally(), parent=lesson, room_id="t")).change(Tally.add)

    async def add(registry):
        with pytest.raises(TooMany):
            await (await registry.room("t")).change(Tally.add)

    in_hall(fill)
    in_hall(add)


def test_an_import_that_a_crash_cut_short_is_never_seen_and_is_erased(in_hall):
    async def half(registry):
        parent = RoomRecord("a", "tally", None, "CODE", "", 1, 0, False, 1, 1, "{}")
        child = RoomRecord("b", "tally", "a", None, "", 1, 0, False, 1, 1, "{}")
        assert [*registry.store.families.add([parent, child], [])]
        for room_id in "ab":
            with pytest.raises(NotFound):
                await registry.room(room_id)

    async def left(registry):
        return registry.store.families.any_stored(["a", "b"])

    in_hall(half)
    assert not in_hall(left)


def test_a_change_reaches_only_the_followers_that_it_concerns(in_hall):
    async def scene(registry):
        room = await registry.create(Tally())
        viewers = [Viewer(frozenset({"ada"})), Viewer(frozenset({"bo"})), HOST]
        with ExitStack() as stack:
            followers = [stack.enter_context(room.followers.add(viewer)) for viewer in viewers]
            shared = room.shared_revision
            await room.change(Tally.add, private_to="ada")
            assert [follower.stale for follower in followers] == [True, False, True]
            assert room.shared_revision == shared != room.revision
            await room.change(Tally.add, news_to=["ada", "cy"])
            assert not followers[1].stale and room.shared_revision != shared
            await room.change(Tally.add, can_wait=True)
            await followers[1].wait()
            assert followers[1].stale

    in_hall(scene)


@pytest.fixture
def tallying(app):
    """As `in_hall`, on a clock that jumps."""
    app.site.registry.kinds["tally"] = Kind(Tally, "/tally/{id}")
    return lambda scene: app.run(scene(app.site.registry))


def test_followers_get_a_heartbeat_only_after_ten_quiet_seconds(tallying):
    async def scene(registry):
        room, time = await registry.create(Tally()), asyncio.get_running_loop().time
        with room.followers.add(HOST):
            await asyncio.sleep(3)  # one who has left sets no time for the next
        with room.followers.add(HOST) as follower:
            start = time()
            await follower.wait()
            first = time() - start
            await asyncio.sleep(6)
            await room.change(Tally.add)
            follower.stale = False
            await follower.wait()
            return first, time() - start, follower.stale

    assert tallying(scene) == (pytest.approx(10, abs=1), pytest.approx(26, abs=1), False)


@pytest.mark.parametrize("private_to", [None, "ada"])
@pytest.mark.parametrize(("first", "then"), [(None, 20), (40, 20), (20, 40)])
def test_a_timer_runs_out_at_the_time_that_it_was_last_given(tallying, first, then, private_to):
    async def scene(registry):
        start = server_clock.now()
        room = await registry.create(Tally(alarm=first and start + first))
        await asyncio.sleep(1)
        await room.change(lambda it: setattr(it, "alarm", start + then), private_to=private_to)
        await seen(registry, room, lambda view: view["count"])
        return server_clock.now() - start

    assert tallying(scene) == pytest.approx(then, abs=1)


@dataclass
class PrivateTally(Tally):
    def private_parts(self):
        return {"count": str(self.count)}


def test_a_private_change_stores_all_that_came_before_it_and_nothing_that_failed(
    in_hall, monkeypatch
):
    async def scene(registry):
        registry.kinds["tally"] = Kind(PrivateTally, "/")
        room, store = await registry.create(PrivateTally()), registry.store
        await room.change(lambda tally: setattr(tally, "started", 1))
        await room.change(Tally.add, private_to="ada")
        with monkeypatch.context() as patch, pytest.raises(StoreError):
            patch.setattr(store, "commit", Mock(side_effect=StoreError("the disk is full")))
            await room.change(lambda tally: setattr(tally, "started", 2))
        await room.change(Tally.add, private_to="ada")
        return store.room(room.id).save

    assert Tally.restore(json.loads(in_hall(scene))) == Tally(count=2, started=1)


@given(st.lists(st.builds(Access, GRANTS, st.lists(MEMBERS), st.dictionaries(MEMBERS, MEMBERS))))
def test_indexed_grants_agree_with_a_plain_set(accesses):
    grants, plain = Grants([]), frozenset()
    for access in accesses:
        grants.update(*grants.changes_for(access))
        plain = access.applied(plain)
        assert {(t, member) for t in "xyz" for member in grants.members_of(t)} == plain
        assert grants.holders == {member for _, member in plain}


def test_rooms_share_a_commit_and_one_that_fails_takes_no_other_with_it(in_hall, monkeypatch):
    async def scene(registry):
        rooms = [await registry.create(Tally()) for _ in range(4)]
        sizes, commit = [], registry.store.commit
        monkeypatch.setattr(
            registry.store,
            "commit",
            lambda *changes: (sizes.append(len(changes)), commit(*changes)),
        )
        await asyncio.gather(*(room.change(Tally.add) for room in rooms))
        assert sizes == [4]
        rooms[1].record = replace(rooms[1].record, version=99)
        results = await asyncio.gather(
            *(r.change(Tally.add) for r in rooms), return_exceptions=True
        )
        assert [type(result) for result in results] == [NoneType, StoreError, NoneType, NoneType]
        return [registry.store.room(room.id).version for room in rooms]

    assert in_hall(scene) == [3, 2, 3, 3]
