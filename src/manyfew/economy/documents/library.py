"""The eras that come with the game: every TOML file in the folder `eras`."""

import tomllib
from importlib.resources import files
from typing import Any, Final

from manyfew.economy.documents.document import EraDocument, complete


def _load() -> tuple[dict[str, EraDocument], dict[str, dict[str, Any]]]:
    folder = files("manyfew.economy") / "eras"
    texts = [each.read_text("utf-8") for each in folder.iterdir() if each.name.endswith(".toml")]
    # The printed eras come first, in their order, so that any other can be based on them.
    written = sorted(
        map(tomllib.loads, texts),
        key=lambda data: (data.get("printed", {}).get("place", len(texts)), data["name"]),
    )
    documents: dict[str, EraDocument] = {}
    sheets = {data["name"]: data.pop("printed") for data in written if "printed" in data}
    for data in written:
        documents[data["name"]] = complete(data, documents)
    return documents, sheets


# A printed era's sheet has its `place` in the printed activity, and its `rules` by their printed
# numbers: the fields whose sentences one `says`, what it `adds`, and our `ruling` where the print
# is silent. The `description` (for the vote) and each role's `goals` are ours.
DOCUMENTS, SHEETS = _load()
PRINTED_ERAS: Final = tuple(SHEETS)
