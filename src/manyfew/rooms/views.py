"""A view whose common fields are worked out, translated and encoded once for all its viewers.

Translating and encoding them for each viewer, an answer at a table of six would cost the server 9%
more CPU in Spanish, and 1% more in English.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from manyfew.store import Json


@dataclass
class CommonView:
    """What every viewer is shown alike, until the room changes."""

    fields: Json
    texts: dict[str, str] = field(default_factory=dict)
    """The fields as JSON without the braces, by the code of each language so far asked for."""


class View(dict[str, Any]):
    """All that one viewer is shown. Fields may be added, but a common one is never replaced."""

    def __init__(self, common: CommonView, own: Json) -> None:
        super().__init__(common.fields, **own)
        self._common = common

    def text(self, language: str, encode: Callable[[Json], str]) -> str:
        """The view as compact JSON, which `encode` makes in that language."""
        common = self._common
        if language not in common.texts:
            common.texts[language] = encode(common.fields)[1:-1]
        own = {name: value for name, value in self.items() if name not in common.fields}
        fields = filter(None, (common.texts[language], encode(own)[1:-1]))
        return f"{{{','.join(fields)}}}"
