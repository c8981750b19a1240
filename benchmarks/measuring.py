"""What the benchmarks share: a server of any version, and its CPU time. Linux only."""

import compileall
import ctypes
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

import psutil

from tests.serving import Server

OURS = "src"


@cache
def python_of(source: str) -> list[str]:
    """The command that runs Python with the package in this `src` folder, and with the libraries
    that are installed beside it, if any are. Both get their bytecode, so no version pays for it."""
    beside = Path(source).parent / ".venv"
    for folder in (source, beside):
        compileall.compile_dir(folder, quiet=2, workers=0)
    own = beside / "bin" / "python"
    return ["env", f"PYTHONPATH={source}", str(own) if own.exists() else sys.executable]


@contextmanager
def serving(*arguments: str, source: str = OURS) -> Iterator[Server]:
    """A server on loopback, with a data folder that is deleted afterwards."""
    command = [*python_of(source), "-m", "manyfew"]
    with tempfile.TemporaryDirectory() as data, Server(data, *arguments, command=command) as server:
        yield server


def cpu_seconds(server: Server) -> float:
    """The CPU time that the server and its workers have used."""
    main = psutil.Process(server.process.pid)
    seconds = main.cpu_times().children_user + main.cpu_times().children_system
    for process in (main, *main.children(recursive=True)):
        # psutil's own figures count in hundredths of a second.
        clock = ctypes.c_int()
        if ctypes.CDLL(None).clock_getcpuclockid(process.pid, ctypes.byref(clock)) == 0:
            with suppress(OSError):  # a worker has just ended
                seconds += time.clock_gettime(clock.value)
    return seconds
