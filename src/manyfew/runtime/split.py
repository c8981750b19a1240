"""Work that several processes can share."""

import pickle
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Split(Generic[T]):
    """The work of `join(map(function, inputs))`, in parts of `together` inputs.

    `join` gets the results in order, so it makes no difference where each part was done.
    """

    function: Callable[[Any], Any]
    inputs: Sequence[Any]
    join: Callable[[Iterable[Any]], T]
    together: int = 1

    @property
    def parts(self) -> int:
        return -(-len(self.inputs) // self.together)

    def part(self, number: int) -> Callable[[], bytes]:
        """One part as a task. Its result stays pickled, since the server only passes it on."""
        first = number * self.together
        return partial(_do_part, self.function, self.inputs[first : first + self.together])

    def joining(self, pieces: dict[int, bytes]) -> Callable[[], T]:
        """The last task, given every part's piece by its number."""
        return partial(_join, self.join, [pieces[number] for number in range(self.parts)])


def _do_part(function: Callable[[Any], Any], inputs: Sequence[Any]) -> bytes:
    return pickle.dumps([function(each) for each in inputs])


def _join(join: Callable[[Iterable[Any]], T], pieces: list[bytes]) -> T:
    return join(result for piece in pieces for result in pickle.loads(piece))
