"""Limits on rate. A whole class may share one address, so each sits well above a class's use."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

from cachetools import LRUCache, TTLCache

from manyfew.rooms import TooMany
from manyfew.rooms.server_clock import monotonic
from manyfew.words import say

KEYS_REMEMBERED = 10_000


class RateLimit:
    """A token bucket for each key: `burst` at once, and `per_second` after that."""

    def __init__(self, burst: int, per_second: float, refusal: str) -> None:
        self._burst, self._per_second, self._refusal = burst, per_second, refusal
        self._buckets: LRUCache[str, tuple[float, float]] = LRUCache(KEYS_REMEMBERED)

    def left(self, key: str) -> float:
        tokens, since = self._buckets.get(key, (self._burst, monotonic()))
        return min(self._burst, tokens + (monotonic() - since) * self._per_second)

    def spend(self, key: str) -> None:
        if (left := self.left(key)) < 1:
            raise TooMany(self._refusal)
        self._buckets[key] = left - 1, monotonic()


class ConcurrencyLimit:
    """A limit on how many things each key may have at a time."""

    def __init__(self, limit: int, refusal: str) -> None:
        self._limit, self._refusal = limit, refusal
        self._present: Counter[str] = Counter()

    @contextmanager
    def place(self, key: str) -> Iterator[None]:
        if self._present[key] >= self._limit:
            raise TooMany(self._refusal)
        self._present[key] += 1
        try:
            yield
        finally:
            self._present[key] -= 1
            if not self._present[key]:
                del self._present[key]


class Throttle:
    """Slows a key that has used up its rate limit, and never shuts it out.

    This is for those whom only their address names. A refusal would let one student who loops lock
    out the whole class, whereas in a queue the loop holds just one place.
    """

    SECONDS_A_TURN = 0.025

    def __init__(self, burst: int, per_second: float, refusal: str = "") -> None:
        self.rate_limit = RateLimit(burst, per_second, refusal)
        self._lane = asyncio.Lock()

    async def wait(self, key: str) -> None:
        if self.rate_limit.left(key) < 1:
            async with self._lane:
                await asyncio.sleep(self.SECONDS_A_TURN)

    async def enter(self, key: str) -> None:
        await self.wait(key)
        with suppress(TooMany):
            self.rate_limit.spend(key)


class Guesses:
    """Slows whoever keeps getting a secret wrong.

    Answering their right tries at once would let them guess at full speed, so all their tries
    queue. Only a join code that has lately worked for them is no secret from them, and skips it.
    """

    KNOWN_SECONDS = 3600
    QUEUE_LIMIT = 400

    def __init__(self) -> None:
        refusal = say("Too many wrong codes from this network. Check yours, and try again.")
        self._wrong = Throttle(40, 0.5, refusal)
        self._queue = ConcurrencyLimit(self.QUEUE_LIMIT, refusal)
        self._worked = TTLCache[object, bool](KEYS_REMEMBERED, self.KNOWN_SECONDS, monotonic)

    @asynccontextmanager
    async def attempt(
        self, guesser: str, wrong: type[Exception], code: str | None = None
    ) -> AsyncIterator[None]:
        if (guesser, code) not in self._worked:
            with self._queue.place(guesser):
                await self._wrong.wait(guesser)
        try:
            yield
        except wrong:
            self._wrong.rate_limit.spend(guesser)
            raise
        if code:
            self._worked[guesser, code] = True


class Limits:
    """Every limit on rate. Unless a comment says otherwise, the key of each is `Caller.spender`."""

    def __init__(self) -> None:
        self.guesses = Guesses()
        self.joins = Throttle(1000, 2)  # in each room
        self.new_games = RateLimit(150, 0.5, say("Too many new games. Wait a moment."))
        # For each address, which a whole district's staff may share:
        self.new_teachers = RateLimit(
            60, 1 / 300, say("Too many new teachers from this network. Try again in five minutes.")
        )
        self.wrong_words = RateLimit(
            40, 1 / 30, say("Too many wrong words from this network. Wait a minute.")
        )
        # For each token in each room:
        self.commands = RateLimit(120, 4, say("Too many actions at once. Wait a moment."))
        self.followers = ConcurrencyLimit(
            24, say("This game is open in too many tabs. Close some.")
        )

        self.positions = RateLimit(2000, 60, say("Too much analysis at once. Wait a moment."))
        self.debriefs = RateLimit(200, 4, say("Too many debriefs at once. Wait a moment."))
        self.lab_runs = RateLimit(60, 0.1, say("Too many lab runs from here. Wait a minute."))
        self.era_checks = RateLimit(2000, 100, say("Too many changes at once. Wait a moment."))
        self.students_followers = ConcurrencyLimit(
            60, say("This lesson is open in too many tabs. Close some.")
        )
        self.others_followers = ConcurrencyLimit(
            2000, say("Too many connections from this network.")
        )
        self.transfers = ConcurrencyLimit(
            8, say("Too many imports and exports at once. Wait for them.")
        )
