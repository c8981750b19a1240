"""Tasks for the queue's tests. They stand apart so that a worker need not import pytest."""

import os
import time


def worked_out(split):
    """The whole of a `Split`, done in this process."""
    return split.join(map(split.function, split.inputs))


def meet(place, number):
    """Ends only once three have begun, and number 0 does not end first."""
    (place / str(number)).touch()
    while len(list(place.glob("?"))) < 3 or not (number or list(place.glob("done-?"))):
        time.sleep(0.02)
    (place / f"done-{number}").touch()
    return number, os.getpid()


def refuse():
    from manyfew.rooms import Conflict

    raise Conflict("Too late.", code="closed")


class Unclear(ValueError):
    def __init__(self, choices, row):
        super().__init__(f"Choose in row {row}.")
        self.choices = choices


def be_unclear():
    raise Unclear(["A", "B"], 2)


def raise_unpicklable():
    class Unpicklable(Exception):
        pass

    raise Unpicklable


def hoard():
    kept = b"x" * (100 << 20)
    time.sleep(600)
    return kept


def held(place, _):
    """Ends once the file `go` is there."""
    (place / "begun").touch()
    while not (place / "go").exists():
        time.sleep(0.01)


def deaf(place, _):
    (place / str(os.getpid())).touch()
    time.sleep(600)
