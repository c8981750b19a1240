"""How annotated Python becomes machine code: kernels, and cached entry points.

Kernels pass only integers and records, which are bare pointers, so nothing is reference counted.
"""

import hashlib
import inspect
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast, get_args, get_origin

import numba
from numba.core import event, types

F = TypeVar("F", bound=Callable[..., Any])
COMPILES = True
MOST_NODES = 2**62
OPTIONS = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False}
SOURCES = sorted(Path(__file__).parents[2].rglob("*.py"))
"""All of `manyfew.chess`, since constants of the rules are compiled into the kernels."""
DIGEST = hashlib.sha256(b"".join(path.read_bytes() for path in SOURCES)).hexdigest()[:12]
CACHE_ADVICE = (
    "the compiled engine could not be saved. Set NUMBA_CACHE_DIR to a folder that you can write "
    "to, or run `python -m manyfew.chess.engine.compiled` to see why"
)

_uncompiled_kernels: list[Any] = []


def _numba_type(hint: Any) -> Any:
    if get_origin(hint) is tuple:
        return types.containers.Tuple([_numba_type(part) for part in get_args(hint)])
    plain = {int: types.int64, bool: types.boolean, None: types.void}
    return plain[hint] if hint in plain else numba.from_dtype(hint.dtype)


def _compile(function: Any) -> None:
    """Compile a function for one signature, or numba would make a copy for every constant."""
    hints = inspect.get_annotations(function.py_func)
    returns = _numba_type(hints.pop("return"))
    function.compile(returns(*map(_numba_type, hints.values())))
    function.disable_compile()


def kernel(function: F, *, forceinline: bool = False) -> F:
    """A function for compiled callers only. Define it after everything that it calls."""
    compiled = numba.njit(function, no_cpython_wrapper=True, forceinline=forceinline, **OPTIONS)
    _uncompiled_kernels.append(compiled)
    return cast(F, compiled)


def inline(function: F) -> F:
    return kernel(function, forceinline=True)


def compile_kernels() -> None:
    while _uncompiled_kernels:
        _compile(_uncompiled_kernels.pop(0))


def entry(function: F) -> F:
    """A function that Python calls, once `load` has made it ready."""
    # numba's cache watches only the entry's own file, so its name stands for all the others.
    function.__qualname__ += f"_{DIGEST}"
    compiled = numba.njit(function, **OPTIONS)
    with suppress(RuntimeError):  # nowhere to write: it still compiles, every time
        compiled.enable_caching()
    return cast(F, compiled)


class NotCachedError(Exception):
    """Loading would mean compiling."""


class _CacheOnly(event.Listener):  # type: ignore[misc]
    def __init__(self, function: Any) -> None:
        self.function = function

    def on_start(self, compiling: Any) -> None:
        if compiling.data["dispatcher"] is self.function:
            raise NotCachedError(CACHE_ADVICE)

    def on_end(self, compiling: Any) -> None:
        pass


def load(*entries: Any, may_compile: bool) -> None:
    """Make entry points callable, from the cache if they are there."""
    for function in entries:
        if function.signatures:
            continue
        try:
            with event.install_listener("numba:compile", _CacheOnly(function)):
                _compile(function)
        except NotCachedError:
            if not may_compile:
                raise
            compile_kernels()
            _compile(function)
