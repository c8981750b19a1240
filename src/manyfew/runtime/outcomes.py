"""How a worker makes a pickled task, and pickles what came of it."""

import inspect
import pickle
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from manyfew.runtime.tasks import JobError, OutOfMemory


def outcome_of(pickled_task: bytes, on_loaded: Callable[[], object]) -> bytes:
    """Run a task, and pickle `("returned", value)` or `("raised", error)`. Its imports come before
    `on_loaded`."""
    try:
        task = pickle.loads(pickled_task)
        del pickled_task
        on_loaded()
        return pickle.dumps(("returned", task()))
    except MemoryError:
        return pickle.dumps(("raised", OutOfMemory()))
    except Exception as error:
        error.add_note(trace := traceback.format_exc())
        with suppress(Exception):  # not every exception survives pickling
            pickle.loads(message := pickle.dumps(("raised", _Portable(error))))
            return message
        return pickle.dumps(("raised", JobError(trace)))


class _Portable:
    """Unpickles as the error that it holds. Pickle alone would call the error's `__init__` again,
    with its `args`, which few classes that define one can take."""

    def __init__(self, error: Exception) -> None:
        self._error = error

    def __reduce__(self) -> Any:
        error = self._error
        if inspect.isfunction(type(error).__init__):
            return _blank_error, (type(error), error.args), vars(error)
        return error.__reduce__()


def _blank_error(kind: type[Exception], args: tuple[object, ...]) -> Exception:
    return kind.__new__(kind, *args)
