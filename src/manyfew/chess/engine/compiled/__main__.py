"""`python -m manyfew.chess.engine.compiled` compiles the search into numba's cache."""

from pathlib import Path

from filelock import FileLock

from manyfew.chess.engine.compiled import jit, searcher
from manyfew.chess.engine.compiled.search import deepen

if __name__ == "__main__":
    if not (folder := deepen.stats.cache_path):  # type: ignore[attr-defined]
        raise SystemExit(jit.CACHE_ADVICE)
    # Of several programs that start at once, one compiles and the rest find it done.
    with FileLock(Path(folder, "compiling.lock")):
        searcher.load(may_compile=True)
