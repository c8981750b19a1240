"""How a command reports bad input: one line on standard error, and exit status 2."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn


def fail(message: str) -> NoReturn:
    """Stop with `message`. It may quote a file, so control characters are shown, not obeyed."""
    line = " ".join(message.split())
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in line)
    print(f"manyfew: {shown}", file=sys.stderr)
    raise SystemExit(2)


@contextmanager
def bad_input(also: type[Exception] = ValueError) -> Iterator[None]:
    """Turn the ValueError of a reader, a file that cannot be opened and `also` into `fail`."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except (ValueError, also) as error:
        fail(str(error))
