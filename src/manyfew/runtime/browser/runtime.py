"""The runtime of a browser tab: the inline one, with web workers for long tasks."""

import pickle
from collections.abc import Callable
from typing import Any, TypeVar, cast

from manyfew.runtime.inline import InlineRuntime
from manyfew.runtime.tasks import Cap, JobError, OutOfTime, Worker

T = TypeVar("T")

AWAITED_NICENESS = 5
"""Up to this niceness, somebody is waiting for the task: a page, a file or a chess move."""
SLOWNESS = 10
"""A cap's seconds are a server's. A cheap laptop's browser gets this many times as long."""


class BrowserRuntime(InlineRuntime):
    """Each web worker is a whole Python, so all queues share two: bot games get one, and can
    then hold up nothing that is `awaited`. Both are a `TaskWorker` of `site/task-workers.js`."""

    has_network = False

    def __init__(self, awaited: Any, background: Any) -> None:
        super().__init__()
        self._awaited, self._background = _WebWorker(awaited), _WebWorker(background)

    def new_worker(self, niceness: int) -> Worker:
        return self._awaited if niceness <= AWAITED_NICENESS else self._background

    def entrance(self, path: str) -> str:
        """A file server knows only the root, so the path is the fragment: see `site/links.js`."""
        return "/#" + path.replace("%", "%25").replace("#", "%23")


class _WebWorker:
    def __init__(self, task_worker: Any) -> None:
        self._task_worker = task_worker

    async def run(self, task: Callable[[], T], cap: Cap | None) -> T:
        run = self._task_worker.begin(pickle.dumps(task), cap.seconds * SLOWNESS if cap else 0)
        try:
            news = await run.ended
        finally:
            run.cancel()
        if news.kind != "outcome":
            raise OutOfTime if news.kind == "late" else JobError(news.error)
        kind, content = pickle.loads(news.pickled.to_bytes())
        if kind == "raised":
            raise content
        return cast(T, content)

    def stop(self) -> None:
        """Other queues may be using it. It gives back its memory by itself, once it is idle."""
