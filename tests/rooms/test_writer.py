import asyncio
from unittest.mock import Mock

from manyfew.rooms.writer import GATHERING_SECONDS, Writer


def test_commits_wait_to_gather_only_after_a_crowd(app):
    store = Mock()

    async def commit_after(writer, seconds, change):
        await asyncio.sleep(seconds)
        await writer.commit(change)

    async def scene():
        writer = Writer(store)
        await asyncio.gather(*(commit_after(writer, GATHERING_SECONDS * n / 4, n) for n in (1, 2)))
        await asyncio.gather(writer.commit(3), writer.commit(4))
        await asyncio.gather(*(commit_after(writer, GATHERING_SECONDS * n / 20, n) for n in (5, 9)))
        writer.close()

    app.run(scene())
    assert [call.args for call in store.commit.call_args_list] == [(1,), (2,), (3, 4), (5, 9)]
