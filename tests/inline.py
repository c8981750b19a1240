"""The app inside the test's own process, on the inline runtime, with a clock that never sleeps.

Time passes only during a request, by a hundredth of a second after it, and in `sleep` and `until`.
Whenever the app has nothing to do, the clock jumps to its next timer.
"""

import asyncio
import logging
import pickle
import selectors
import tempfile
from contextlib import AsyncExitStack, contextmanager
from contextvars import Context
from functools import cache
from pathlib import Path

import httpx

from manyfew import runtime
from manyfew.features import FEATURES
from manyfew.rooms import RoomRegistry
from manyfew.runtime.inline import InlineRuntime
from manyfew.runtime.tasks import NearbyWorker, OutOfMemory
from manyfew.store import Store
from manyfew.web.app import create_app
from manyfew.web.feature import Features
from manyfew.web.site import Site
from tests import serving

TURN_SECONDS = 0.0001
"""What each turn of the event loop costs, so that time passes for bots that never rest."""
REQUEST_SECONDS = 0.01
SECONDS_A_NICENESS = 0.005
"""A task waits this long first, so that a test does not pay for bot games that it ignores."""


class JumpingLoop(asyncio.SelectorEventLoop):
    """An event loop that moves its clock on where another would wait."""

    def __init__(self):
        loop = self

        class Selector(selectors.SelectSelector):
            def select(self, timeout=None):
                assert timeout is not None, "the app waits for something that can never happen"
                loop.seconds += max(timeout, TURN_SECONDS)
                return []

        self.seconds = 0.0
        super().__init__(Selector())

    def time(self):
        return self.seconds


class JumpingRuntime(InlineRuntime):
    sqlite_pragmas = ("journal_mode=MEMORY", "synchronous=OFF")

    def __init__(self, loop):
        self.loop, self.epoch = loop, super().time()
        super().__init__()

    def time(self):
        return self.epoch + self.loop.time()

    def monotonic(self):
        return self.loop.time()

    def new_worker(self, niceness):
        return CopyingWorker(niceness)


class CopyingWorker(NearbyWorker):
    """Copies tasks and results, so that what works here also works in another process."""

    def __init__(self, niceness):
        self.niceness = niceness

    async def run(self, task, cap):
        await asyncio.sleep(SECONDS_A_NICENESS * self.niceness)
        try:
            return _copied(await super().run(lambda: Context().run(_copied(task)), cap))
        except MemoryError:
            raise OutOfMemory from None


def _copied(value):
    return pickle.loads(pickle.dumps(value))


class InlineServer(serving.Calls):
    """As `serving.Server`, but for sockets and browsers. `kill()` and `start()` restart it."""

    url = "http://127.0.0.1:8000"

    def __init__(self, folder, *, database=None, features=FEATURES, **site):
        self.data = Path(folder) / "data"
        self.runtime = JumpingRuntime(JumpingLoop())
        self.output = ""
        """What the app has logged."""
        self._database, self._features, self._site = database, features, site

    def start(self):
        if not (self._database or self.data.exists()):
            self.data.mkdir(parents=True)
            (self.data / "manyfew.db").write_bytes(_empty_database())
            (self.data / "spare-space.bin").touch()
        self.run(self._start())
        serving.JUMPING_CLOCKS.append(self)
        return self

    def stop(self):
        if self in serving.JUMPING_CLOCKS:
            serving.JUMPING_CLOCKS.remove(self)
            self.run(self._open.aclose())
            self.sleep(0)

    kill = stop

    def now(self):
        return self.runtime.time()

    def sleep(self, seconds):
        """Let the app run for this long: its timers ring and its bots play."""
        self.run(asyncio.sleep(seconds))

    def jump(self, seconds):
        """Set the system's clock on or back at once, as when a laptop has been asleep."""
        self.runtime.epoch += seconds

    def run(self, coroutine):
        """Await something inside the app, such as a call on `self.site.registry`."""
        with runtime.using(self.runtime), self._logging(), beside_playwright():
            return self.runtime.loop.run_until_complete(coroutine)

    def _send(self, method, url, *, timeout=None, **options):
        async def send():
            self._http.cookies.clear()
            reply = await self._http.request(method, url, **options)
            await asyncio.sleep(REQUEST_SECONDS)
            return reply

        return self.run(send())

    async def _start(self):
        async with AsyncExitStack() as stack:
            store = stack.enter_context(Store(self.data, self._database))
            features = Features(self._features)
            registry = RoomRegistry(store, features.kinds)
            self.site = Site(features, registry, serving.HOST_KEY, **self._site)
            app = create_app(self.site)
            await stack.enter_async_context(app.router.lifespan_context(app))
            client = httpx.AsyncClient(transport=httpx.ASGITransport(app), trust_env=False)
            self._http = await stack.enter_async_context(client)
            self._open = stack.pop_all()

    @contextmanager
    def _logging(self):
        handler = logging.Handler(logging.WARNING)
        handler.emit = lambda it: setattr(self, "output", f"{self.output}{handler.format(it)}\n")
        logging.root.addHandler(handler)
        try:
            yield
        finally:
            logging.root.removeHandler(handler)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        self.runtime.loop.close()


@cache
def _empty_database():
    """Migrating a new database, and setting aside space for it, would be most of a start."""
    with tempfile.TemporaryDirectory() as folder, runtime.using(InlineRuntime()):
        Store(Path(folder)).close()
        return Path(folder, "manyfew.db").read_bytes()


@contextmanager
def beside_playwright():
    """While Playwright is open its loop counts as running, and asyncio would start no other."""
    theirs = asyncio._get_running_loop()
    asyncio._set_running_loop(None)
    try:
        yield
    finally:
        asyncio._set_running_loop(theirs)
