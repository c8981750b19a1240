"""A checked era document."""

import json
from collections.abc import Iterator, Mapping
from typing import Any, Final

from manyfew.economy.documents import coherence
from manyfew.economy.documents.fields import EraError, Place, mapping, merged, one_of
from manyfew.economy.documents.schema import DOCUMENT
from manyfew.economy.documents.text_formats import toml_text
from manyfew.words import say

KEYS: Final = (*DOCUMENT.fields, "based_on")
# The story that Fascism's jail card had up to 0.2.0, which copies of that era still hold.
WITHDRAWN_STORY: Final = "The regime says that labour earns release, so every term is served."


class EraDocument(Mapping[str, Any]):
    """Complete, and never changed: what is read from it is a copy. `complete` makes one."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self._values = {key: json.dumps(value) for key, value in data.items()}
        self.name: str = data["name"]

    def __getitem__(self, key: str) -> Any:
        return json.loads(self._values[key])

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, EraDocument):
            return self._values == other._values
        return super().__eq__(other)

    def __hash__(self) -> int:
        return hash(tuple(self._values.values()))

    def __repr__(self) -> str:
        return f"EraDocument({self.to_json()!r})"

    def to_json(self) -> dict[str, Any]:
        return dict(self)

    def to_toml(self) -> str:
        return toml_text(self.to_json())


def complete(data: object, bases: Mapping[str, EraDocument]) -> EraDocument:
    """Check `data`, and fill in the rest from the base that it names, or the standard rules."""
    given = dict(mapping(data, KEYS, Place()))
    if "name" not in given:
        raise EraError("name", say("The era has no name."), say('Add one, such as "long-terms".'))
    base: Mapping[str, Any] = {"title": given["name"], "dice": given["name"]}
    if (based_on := given.pop("based_on", None)) is not None:
        base = bases[one_of(based_on, bases, Place("based_on"))].to_json()
    whole = merged(base, given)
    # The roles come first, since the other fields may name them.
    roles = DOCUMENT.fields["roles"].check(whole.get("roles", []), Place("roles"))
    coherence.check_roles(roles)
    document = DOCUMENT.check(whole, Place(roles=tuple(role["id"] for role in roles)))
    coherence.check_rules(document)
    if (jail_card := document["cards"]["jail_card"])["story"] == WITHDRAWN_STORY:
        jail_card["story"] = "No appeal is heard, so the full term is served."
    return EraDocument(document)


STANDARD: Final = complete({"name": "standard"}, {})
