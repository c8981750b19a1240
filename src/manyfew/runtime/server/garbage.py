"""When the server collects its garbage. A collection stops every table for as long as it takes."""

import gc
import sys

TICKS_BETWEEN_FULL_COLLECTIONS = 6_000
"""Ten minutes, since uvicorn ticks ten times a second."""
GROWTH = 1.25
"""A full collection is worth its pause once memory has grown by this much since the last."""
NEVER = 2**31 - 1


class Collector:
    def __init__(self) -> None:
        gc.freeze()  # spares every collection the code
        gc.set_threshold(20_000, 10, NEVER)
        self._ticks = 0
        self._blocks = sys.getallocatedblocks()

    def tick(self) -> None:
        # Python collects when the number of objects has grown. New views replace old ones without
        # that, and would pile up unseen until one collection of them all took a third of a second.
        gc.collect(1)
        self._ticks += 1
        is_time = self._ticks % TICKS_BETWEEN_FULL_COLLECTIONS == 0
        if is_time and sys.getallocatedblocks() > GROWTH * self._blocks:
            gc.collect()
            self._blocks = sys.getallocatedblocks()
