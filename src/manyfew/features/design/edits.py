"""Edits to a draft that several devices share. workshop/static/edits.js is the pages' side.

An edit names one place in the draft, so two students who change different rules both succeed.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field, StrictInt

from manyfew.rooms import Conflict, Invalid
from manyfew.store import Json

MOST_CHARACTERS = 100_000
DEEPEST = 12

Step = StrictInt | Annotated[str, Field(max_length=40)]


@dataclass(frozen=True)
class Edit:
    """One change at one `path` of keys and indexes in a draft.

    `items` are the items of the lists along the path and `lengths` those lists' lengths, as its
    author saw them. `replaces` holds nothing, or the one value that must still be at the path.
    """

    do: Literal["set", "unset", "insert", "remove"]
    path: Annotated[list[Step], Field(min_length=2, max_length=DEEPEST)]
    value: Any = None
    items: Annotated[tuple[Any, ...], Field(max_length=DEEPEST)] = ()
    lengths: Annotated[tuple[int, ...], Field(max_length=DEEPEST)] = ()
    replaces: Annotated[tuple[Any, ...], Field(max_length=1)] = ()


def apply_edit(draft: Json, edit: Edit) -> None:
    """Change the draft where the edit's items are now, or raise Conflict if one has gone."""
    *way, last = edit.path
    if _is_deeper(edit.value, DEEPEST - len(edit.path)):
        raise Invalid("That is nested more deeply than any rule.", code="draft_too_deep")
    seen = zip(edit.items, edit.lengths, strict=False)
    holder: Any = draft
    for step in way:
        step = _step_now(holder, step, seen)
        holder = holder[step] if isinstance(holder, list) else holder.setdefault(step, {})
    if isinstance(holder, list) and edit.do == "insert" and isinstance(last, int):
        holder.insert(last, edit.value)
        return
    last = _step_now(holder, last, seen)
    old = holder[last] if isinstance(holder, list) else holder.get(last)
    if any(old != expected for expected in edit.replaces):
        raise _overtaken()
    if edit.do == "set":
        holder[last] = edit.value
    elif isinstance(holder, list):
        del holder[last]
    else:
        holder.pop(last, None)


def check_size(draft: Json) -> None:
    try:
        size = len(json.dumps(draft, allow_nan=False))
    except ValueError:
        raise Invalid("A draft can hold only ordinary numbers.") from None
    if size > MOST_CHARACTERS:
        raise Invalid("This draft is too long. Remove something first.", code="draft_too_long")


def _step_now(holder: object, step: str | int, seen: Iterator[tuple[Any, int]]) -> Any:
    """The key, or the index at which the item that the edit's author saw now stands."""
    if isinstance(holder, dict) and isinstance(step, str):
        return step
    if not isinstance(holder, list) or not isinstance(step, int):
        raise _overtaken()
    there = holder[step : step + 1] if step >= 0 else []
    item, length = next(seen, (*there, len(holder)) if there else (None, 0))
    if there == [item]:
        return step
    if item in holder:
        return holder.index(item)
    # Somebody else may be typing in one of its other fields.
    if there and len(holder) == length and _fields_apart(item, there[0]) == 1:
        return step
    raise _overtaken()


def _fields_apart(one: object, other: object) -> int | None:
    if isinstance(one, dict) and isinstance(other, dict):
        return sum(one.get(key) != other.get(key) for key in one | other)
    return None


def _overtaken() -> Conflict:
    return Conflict("Somebody has changed that rule since. Look again.", code="draft_moved")


def _is_deeper(value: object, levels: int) -> bool:
    """It looks no further down than `levels`, so no value can exhaust the stack."""
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return levels < 0 or any(_is_deeper(each, levels - 1) for each in inner)
