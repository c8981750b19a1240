"""Brings the languages' catalogues in line with the source. See docs/programmers/languages.md.

uv run scripts/translations.py        updates every catalogue, and counts what is missing
uv run scripts/translations.py fr     does so for one language, starting it if it is new
"""

import ast
import io
import json
import re
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po
from jinja2.ext import babel_extract

from manyfew.economy.documents import prose

SOURCE = Path(__file__).resolve().parents[1] / "src" / "manyfew"
LANGUAGES = SOURCE / "languages"

# A refusal whose sentence has no arguments needs no `say`: it is looked up as it is sent.
REFUSALS = (
    *("Refused", "Invalid", "Unknown", "Forbidden", "NotFound", "Conflict"),
    *("TooLarge", "TooMany"),
)
ONE_TEXT = ("say", "complaint", "sayWith", "wording", "_", "gettext", *REFUSALS)
COUNTED = ("say_count", "sayCount", "wordings", "ngettext")
IN_CONTEXT = ("say_as", "sayAs", "pgettext")

_QUOTED = r"""(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
_TEXT = rf"{_QUOTED}(?:\s*\+\s*{_QUOTED})*"
SCRIPT_CALL = re.compile(rf"\b(say|sayWith|sayCount|sayAs)\(\s*({_TEXT})(?:\s*,\s*({_TEXT}))?")
# Babel fills these with placeholders and with the time, which would change the file at every run.
UNUSED_HEADERS = re.compile(
    rb'^"(Report-Msgid-Bugs-To|POT?-\w+-Date|Last-Translator|Language-Team|Generated-By): .*\n',
    re.M,
)


class Found(NamedTuple):
    id: str | tuple[str, str]
    context: str | None = None


def in_call(name: str, texts: list[str | None]) -> Iterator[Found]:
    """`texts` are the call's first arguments, with None for any that is not a literal."""
    first, second, *_ = [*texts, None, None]
    if first and name in ONE_TEXT:
        yield Found(first)
    elif first and second and name in COUNTED:
        yield Found((first, second))
    elif first and second and name in IN_CONTEXT:
        yield Found(second, first)


def in_python(file: Path) -> Iterator[Found]:
    calls = (n for n in ast.walk(ast.parse(file.read_bytes())) if isinstance(n, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
        values = (node.value if isinstance(node, ast.Constant) else None for node in call.args)
        yield from in_call(name, [value if isinstance(value, str) else None for value in values])


def in_script(file: Path) -> Iterator[Found]:
    def text(literals: str) -> str:
        pieces = re.findall(_QUOTED, literals)
        return "".join(json.loads(p) if p[0] == '"' else ast.literal_eval(p) for p in pieces)

    for name, *texts in SCRIPT_CALL.findall(file.read_text(encoding="utf-8")):
        yield from in_call(name, [*map(text, texts)])


def in_template(file: Path) -> Iterator[Found]:
    options = {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}
    with file.open("rb") as opened:
        for _, name, texts, _ in babel_extract(
            opened, (*ONE_TEXT, *COUNTED, *IN_CONTEXT), (), options
        ):
            yield from in_call(name, [*texts] if isinstance(texts, tuple) else [texts])


def in_era(file: Path) -> Iterator[Found]:
    for template in prose.templates_in(tomllib.loads(file.read_text(encoding="utf-8"))):
        yield Found(f"{template}", prose.CONTEXT)


READERS = {".py": in_python, ".js": in_script, ".html": in_template, ".toml": in_era}


def source_messages(files: list[Path] | None = None) -> Catalog:
    """Every message in the source, with the files that use it."""
    found = Catalog()
    for file in files or sorted(SOURCE.rglob("*")):
        if file.suffix in READERS and LANGUAGES not in file.parents:
            place = (file.relative_to(SOURCE).as_posix(), None)
            for message in READERS[file.suffix](file):
                found.add(message.id, locations=[place], context=message.context)
    return found


def read_catalogue(file: Path) -> Catalog:
    locale = file.parent.name.replace("-", "_")
    if not file.exists():
        return Catalog(locale, project="manyfew", fuzzy=False, header_comment="")
    with file.open("rb") as opened:
        return read_po(opened, locale)


def write_catalogue(file: Path, catalogue: Catalog) -> None:
    file.parent.mkdir(exist_ok=True)
    written = io.BytesIO()
    write_po(written, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    file.write_bytes(UNUSED_HEADERS.sub(b"", written.getvalue()))


def is_missing(entry: object) -> bool:
    forms = getattr(entry, "string", None)
    return not (forms and all([forms] if isinstance(forms, str) else forms))


def main() -> None:
    source = source_messages()
    for code in sys.argv[1:] or [file.parent.name for file in LANGUAGES.glob("*/messages.po")]:
        file = LANGUAGES / code / "messages.po"
        catalogue = read_catalogue(file)
        catalogue.update(source, no_fuzzy_matching=True, update_creation_date=False)
        write_catalogue(file, catalogue)
        print(f"{code}: {sum(map(is_missing, catalogue))} of {len(catalogue)} messages are missing")


if __name__ == "__main__":
    main()
