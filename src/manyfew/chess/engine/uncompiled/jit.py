"""Stands in for `compiled.jit`: kernels stay Python functions, and records become C structs."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

COMPILES = False
MOST_NODES = 5_000
"""A larger budget is cut to this, which is level 4's, and takes about a second."""

_struct_of = cache(np.ctypeslib.as_ctypes_type)


def kernel(function: Callable[..., Any]) -> Callable[..., Any]:
    return function


inline = kernel


def entry(function: Callable[..., Any]) -> Callable[..., Any]:
    """Kernels see the state's memory through ctypes, whose fields are plain, wrapping integers."""

    def call(state: Any, *arguments: int) -> Any:
        address = np.asarray(state).ctypes.data
        return function(_struct_of(state.dtype).from_address(address), *arguments)

    return call


def load(*entries: Any, may_compile: bool) -> None:
    """Do nothing, since a Python function is callable as it is."""
