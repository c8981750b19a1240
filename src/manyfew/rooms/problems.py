"""What pydantic finds wrong with a body or a file, said in our own words."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from manyfew.words import say, say_count, wording, wordings

Problem = Mapping[str, Any]

_WRONG_TYPE = re.compile(r"\w+_(type|parsing)|int_from_float")
# Where a field may have several types, pydantic puts the name of each into the path.
_TYPE_NAME = re.compile(r"constrained-\w+|int|float|str|bool|none|[\w-]*\[.*\]|_?[A-Z][a-z]\w*")

# Each key lists kinds of problem, as pydantic names them.
_SENTENCES = {
    "json_invalid": wording("This is not valid JSON."),
    "missing": wording("“{field}” is missing."),
    "extra_forbidden": wording("“{field}” is not a known setting."),
    "int_type int_parsing int_from_float": wording("“{field}” must be a whole number."),
    "float_type float_parsing finite_number": wording("“{field}” must be a number."),
    "bool_type bool_parsing": wording("“{field}” must be true or false."),
    "string_type string_unicode": wording("“{field}” must be text."),
    "list_type tuple_type set_type": wording("“{field}” must be a list."),
    "dict_type model_type model_attributes_type dataclass_type": wording(
        "“{field}” must be a JSON object."
    ),
    "greater_than": wording("“{field}” must be more than {gt}."),
    "greater_than_equal": wording("“{field}” must be at least {ge}."),
    "less_than": wording("“{field}” must be less than {lt}."),
    "less_than_equal": wording("“{field}” must be at most {le}."),
    "string_too_long": wording("“{field}” can have at most {max_length} characters."),
}
_COUNTED = {
    "string_too_short": wordings(
        "“{field}” cannot be empty.", "“{field}” must have at least {count} characters."
    ),
    "too_short": wordings(
        "“{field}” must have at least {count} entry.",
        "“{field}” must have at least {count} entries.",
    ),
    "too_long": wordings(
        "“{field}” can have at most {count} entry.", "“{field}” can have at most {count} entries."
    ),
}


def explain(problems: Sequence[Problem]) -> str:
    """One sentence about the first field that is wrong, given `ValidationError.errors()`."""
    # A field with several types has a problem for each. The type that was meant gets furthest.
    first = _path(problems[0])
    rivals = [p for p in problems[:10] if _path(p)[: len(first)] == first]
    problem = max(rivals, key=lambda p: (len(_path(p)), not _WRONG_TYPE.fullmatch(p["type"])))
    limits = {name: _plain(value) for name, value in problem.get("ctx", {}).items()}
    return _sentence(problem["type"], ".".join(_path(problem))[:80] or "body", limits)


def _sentence(kind: str, field: str, limits: Mapping[str, Any]) -> str:
    if kind == "value_error":  # raised by a validator of ours
        return say("“{field}”: {problem}", field=field, problem=str(limits["error"]))
    if kind in ("literal_error", "enum"):
        choices = str(limits["expected"]).replace(" or ", ", ").replace("'", "")
        return say("“{field}” must be one of these: {choices}.", field=field, choices=choices)
    if kind in _COUNTED:
        count = limits["max_length" if kind == "too_long" else "min_length"]
        return say_count(*_COUNTED[kind], count, field=field)
    for kinds, sentence in _SENTENCES.items():
        if kind in kinds.split():
            return say(sentence, field=field, **limits)
    return say("“{field}” has a value that cannot be used.", field=field)


def _path(problem: Problem) -> list[str]:
    parts = [str(part)[:200] for part in problem["loc"]]
    return parts[:1] + [part for part in parts[1:] if not _TYPE_NAME.fullmatch(part)]


def _plain(value: object) -> object:
    return int(value) if isinstance(value, float) and value.is_integer() else value
