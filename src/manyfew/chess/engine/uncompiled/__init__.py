"""The compiled search's own source, run as plain Python for wherever numba is not ready.

It finds the same moves, hundreds of times more slowly. The source is loaded a second time,
with the two modules that need numba replaced by those in this folder.
"""

import ast
import builtins
from functools import cache
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

import numpy as np

from manyfew.chess.engine import compiled
from manyfew.chess.engine.uncompiled import intrinsics, jit

STAND_INS = {"intrinsics": intrinsics, "jit": jit}


class _WrapShifts(ast.NodeTransformer):
    """Makes `<<` drop what leaves a signed 64-bit word, as it does in machine code."""

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        if not isinstance(node.op, ast.LShift):
            return node
        return ast.parse(f"(({ast.unparse(node)}) + 2**63 & 2**64 - 1) - 2**63", mode="eval").body


@cache
def load(name: str) -> Any:
    """A module of `compiled`, such as "searcher", as plain Python."""
    if name in STAND_INS:
        return STAND_INS[name]
    file = Path(compiled.__file__).with_name(f"{name}.py")
    module = ModuleType(f"{__name__}.{name}")
    names = vars(module)
    names.update(__file__=str(file), __builtins__=vars(builtins) | {"__import__": _import})
    exec(compile(_WrapShifts().visit(ast.parse(file.read_bytes())), file, "exec"), names)
    names.update({key: _plain(it) for key, it in names.items() if isinstance(it, np.ndarray)})
    return module


def _import(name: str, scope: Any, local: Any, wanted: Any, level: int) -> Any:
    if name == compiled.__name__:
        return SimpleNamespace(**{module: load(module) for module in wanted})
    package, _, module = name.rpartition(".")
    return load(module) if package == compiled.__name__ else __import__(name, fromlist=wanted)


def _plain(table: Any) -> Any:
    """A constant table that gives Python's own integers, since numpy's refuse to mix with them."""
    return table.tolist() if table.ndim == 1 else {at: int(n) for at, n in np.ndenumerate(table)}
