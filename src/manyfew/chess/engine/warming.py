"""Getting the compiled search ready without making anyone wait for the compiler.

Compiling holds the GIL for many seconds, so a process of its own does it and fills numba's
cache. That process outlives its parent, so that even short sessions leave the cache warm.
"""

import logging
import os
import subprocess
import sys
import threading
from functools import cache
from importlib.util import find_spec

_log = logging.getLogger(__name__)
_first_call = threading.Lock()  # taken once, and never given back
_looked = threading.Event()  # the cache has been tried
_finished = threading.Event()  # nothing more will be tried
_ready = threading.Event()


@cache
def possible() -> bool:
    """Whether numba is installed. It is not in a browser, nor on every processor."""
    return find_spec("numba") is not None


def ready() -> bool:
    """Whether searches now use the compiled code."""
    return _ready.is_set()


def compiling() -> bool:
    """Whether the compiler is at work. This waits for the cache to be tried, a second or two."""
    warm_up()
    return possible() and _looked.wait() and not _finished.is_set()


def warm_up(*, wait: bool = False) -> bool:
    """Start getting the compiled code ready, and tell whether it is. Safe to call often."""
    if not possible():
        return False
    if _first_call.acquire(blocking=False):
        threading.Thread(target=_prepare, name="chess-warm-up", daemon=True).start()
    # Waiting in short spells lets Ctrl-C through on Windows.
    while wait and not _finished.wait(0.2):
        pass
    return ready()


def _prepare() -> None:
    try:
        from manyfew.chess.engine.compiled import jit, searcher

        try:
            searcher.load(may_compile=False)
        except jit.NotCachedError:
            compiler = _start_compiler()
            _looked.set()
            compiler.wait()
            searcher.load(may_compile=False)
        _ready.set()
    except Exception as error:
        _log.warning("The computer will play chess more weakly: %s", error)
    finally:
        _finished.set()
        _looked.set()


def _start_compiler() -> subprocess.Popen[bytes]:
    # Its own session and streams keep it clear of Ctrl-C, and of whoever waits on our pipes.
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "manyfew.chess.engine.compiled"],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
