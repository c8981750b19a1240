"""All that a teacher has made, as one zip: an export for each lesson and game, and a file for each
saved class, plan and era."""

import gzip
import io
import re
import zipfile
import zlib
from typing import NamedTuple

from pydantic import BaseModel

from manyfew.features.archive import exports
from manyfew.rooms import Invalid
from manyfew.rooms.errors import TooLarge
from manyfew.store import Document, Json, Store
from manyfew.store.records import to_text
from manyfew.web.responses import file_stem
from manyfew.words import say

SIGNATURE = b"PK"
FILES_LIMIT = 5000
INFLATION = 20
"""About how many times larger the files are than their zip."""

_ROOM = re.compile(r".*/[^./][^/]*\.manyfew\.json")
_DOCUMENT = re.compile(r"(?:.*/)?library/(class|plan|era)/[^./][^/]*-([0-9a-f]{16})\.json")


class _Content(BaseModel):
    title: str
    body: Json


class Everything(NamedTuple):
    arrivals: list[exports.Arrival]
    documents: list[Document]


def write_zip(store: Store, teacher: str, activities: exports.Activities) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for room in filter(None, map(store.room, store.families.last_changes(teacher))):
            name = f"{room.kind}/{file_stem(room.title)}-{room.id}.manyfew.json"
            archive.writestr(name, exports.export_of(store, room.id, activities))
        for saved in store.documents.own(teacher):
            name = f"library/{saved.kind}/{file_stem(saved.title)}-{saved.id}.json"
            archive.writestr(name, to_text({"title": saved.title, "body": saved.body}))
    return file.getvalue()


def read_zip(data: bytes, teacher: str, activities: exports.Activities, limit: int) -> Everything:
    """Read the whole zip, which may hold `limit` bytes. A worker does this."""
    found = Everything([], [])
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if len(entries := archive.infolist()) > FILES_LIMIT:
                raise TooLarge(say("A zip can hold at most {limit:,} files.", limit=FILES_LIMIT))
            if sum(entry.file_size for entry in entries) > limit:
                raise TooLarge(say("That is larger than the limit of {size} MB.", size=limit >> 20))
            for entry in entries:
                if named := _DOCUMENT.fullmatch(entry.filename):
                    content = _Content.model_validate_json(archive.read(entry))
                    (kind, id), title, body = named.groups(), content.title, content.body
                    found.documents.append(Document(id, kind, teacher, title, False, 1, 0, 0, body))
                elif _ROOM.fullmatch(entry.filename):
                    gzipped = gzip.compress(archive.read(entry), 1)
                    found.arrivals.append(exports.read_export(gzipped, teacher, activities))
    # A RuntimeError is zipfile's word for a password or an unknown compression.
    except (zipfile.BadZipFile, zlib.error, ValueError, EOFError, OSError, RuntimeError):
        raise Invalid("This export is damaged.", code="damaged_export") from None
    if not any(found):
        raise Invalid("This is not an export of Many or Few.", code="not_an_export")
    return found
