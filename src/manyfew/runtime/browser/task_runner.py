"""The Python of a web worker that makes long tasks. `site/task-worker.js` calls it."""

import pickle
from collections.abc import Callable
from typing import Any

from manyfew import runtime
from manyfew.runtime.inline import InlineRuntime
from manyfew.runtime.outcomes import outcome_of


def run(pickled_task: Any, on_loaded: Callable[[], object]) -> bytes | str:
    """The task's pickled outcome, or else the name of a library that it needs and we lack."""
    with runtime.using(InlineRuntime()):
        outcome = outcome_of(pickled_task.to_bytes(), on_loaded)
    _, content = pickle.loads(outcome)
    return content.name or outcome if isinstance(content, ModuleNotFoundError) else outcome
