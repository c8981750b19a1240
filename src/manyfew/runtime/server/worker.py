"""A low-priority process, for work that would otherwise keep the server's interpreter busy."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar, cast

import psutil

from manyfew.runtime.outcomes import outcome_of
from manyfew.runtime.tasks import Cancelled, Cap, JobError, OutOfMemory, OutOfTime

T = TypeVar("T")

LOOK_SECONDS = 0.05
STOP_SECONDS = 1.0
"""How long a cancelled task has to finish, before its process is ended."""


class ProcessWorker:
    """A process that starts when first needed, and again if it has died.

    It has a pipe rather than a pool, whose semaphores a killed server would leave behind.
    """

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._thread = ThreadPoolExecutor(1, "worker")
        self._life = threading.Lock()
        self._process: BaseProcess | None = None
        self._pipe: Any = None

    async def run(self, task: Callable[[], T], cap: Cap | None) -> T:
        unwanted = threading.Event()
        try:
            outcome = self._thread.submit(self._run, task, cap, unwanted)
            return cast(T, await asyncio.wrap_future(outcome))
        finally:
            unwanted.set()

    def stop(self) -> None:
        with self._life:
            if self._process:
                self._process.kill()
                self._process.join()

    def _run(self, task: object, cap: Cap | None, unwanted: threading.Event) -> object:
        pid = self._started()
        try:
            self._pipe.send(task)
            kind, content = self._next_message(None, unwanted)
            if kind == "loaded":  # starting and importing count against no cap
                meter = _Meter(pid, cap) if cap else None
                self._pipe.send(unwanted.is_set())
                kind, content = self._next_message(meter, unwanted)
        except (EOFError, OSError, psutil.Error):
            self.stop()
            raise JobError("its process ended") from None
        except JobError:
            self.stop()
            raise
        if kind == "raised":
            raise content
        return content

    def _next_message(self, meter: "_Meter | None", unwanted: threading.Event) -> Any:
        while not self._pipe.poll(LOOK_SECONDS):
            if meter:
                meter.check()
            if unwanted.is_set() and not self._pipe.poll(STOP_SECONDS):
                raise Cancelled
        return self._pipe.recv()

    def _started(self) -> int | None:
        """The id of the process, which is started if need be."""
        with self._life:
            if not (self._process and self._process.is_alive()):
                context = multiprocessing.get_context("spawn")
                self._pipe, far_end = context.Pipe()
                process = context.Process(
                    target=_serve, args=(far_end, self._niceness), daemon=True
                )
                with far_end:
                    process.start()
                self._process = process
            return self._process.pid


class _Meter:
    """Holds a process to a cap from outside, which works on every system and inside C code."""

    def __init__(self, pid: int | None, cap: Cap) -> None:
        self._process = psutil.Process(pid)
        before = self._used()
        self._most = Cap(before.seconds + cap.seconds, before.megabytes + cap.megabytes)

    def check(self) -> None:
        used = self._used()
        if used.megabytes > self._most.megabytes:
            raise OutOfMemory
        if used.seconds > self._most.seconds:
            raise OutOfTime

    def _used(self) -> Cap:
        times = self._process.cpu_times()
        return Cap(times.user + times.system, self._process.memory_info().rss / 2**20)


# What follows runs in the worker.


def _serve(pipe: Any, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which stops us
    _step_back(niceness)  # first, because on Linux only later threads inherit it
    threading.Thread(target=_die_with_parent, daemon=True).start()

    def ask_to_begin() -> None:
        pipe.send(("loaded", None))
        if pipe.recv():
            raise Cancelled

    with pipe, suppress(EOFError, OSError):
        while True:
            pipe.send_bytes(outcome_of(pipe.recv_bytes(), ask_to_begin))


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _step_back(niceness: int) -> None:
    if sys.platform == "win32":
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(niceness)
