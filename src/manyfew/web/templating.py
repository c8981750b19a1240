"""Templates that speak the reader's language. Worker processes use them too."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import jinja2

from manyfew import languages
from manyfew.languages import reader
from manyfew.web.folders import folder_of, static_root, static_url
from manyfew.web.static_tags import prefetch_tags, preload_tags, script_tags, style_tags
from manyfew.words import ENGLISH, Message, number, percent, translated


def new_environment(**options: Any) -> jinja2.Environment:
    """A Jinja environment that translates `_()`, `{% trans %}` and any message that it prints."""
    long_pages = jinja2.PrefixLoader({"long": jinja2.FileSystemLoader(languages.folders())})
    environment: Any = jinja2.Environment(
        loader=jinja2.ChoiceLoader([long_pages, jinja2.FunctionLoader(_source)]),
        extensions=["jinja2.ext.i18n"],
        finalize=_printed,
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        **options,
    )
    environment.install_gettext_callables(
        gettext=lambda english: reader().text(english),
        ngettext=lambda one, many, count: reader().counted(one, many, count),
        pgettext=lambda context, english: reader().text(english, context),
        newstyle=True,
    )
    for name in ("gettext", "ngettext", "pgettext"):
        environment.globals[name] = _with_arguments_said(environment.globals[name])
    environment.policies["ext.i18n.trimmed"] = True
    environment.policies["json.dumps_function"] = _json
    environment.policies["json.dumps_kwargs"] = {}
    environment.globals.update(
        long_page=long_page, reader=reader, languages=languages.names, static=static_url
    )
    environment.globals.update(
        static_root=static_root,
        script_tags=script_tags,
        style_tags=style_tags,
        preload_tags=preload_tags,
    )
    environment.filters.update(
        said=_printed,
        prefetch_tags=prefetch_tags,
        number=jinja2.pass_context(lambda _, *given: _said(number(*given))),
        percent=jinja2.pass_context(lambda _, *given: _said(percent(*given))),
    )
    made: jinja2.Environment = environment
    return made


def long_page(name: str) -> list[str]:
    """The names to `include` for a page written whole: in the reader's language, else English."""
    return [f"long/{code}/pages/{name}" for code in (reader().code, ENGLISH.code)]


def has_long_page(name: str) -> bool:
    return any((folder / ENGLISH.code / "pages" / name).exists() for folder in languages.folders())


def _source(name: str) -> str | None:
    """A template's text: `lesson/console.html` is a feature's, and `base.html` is shared."""
    owner, _, file = (name if "/" in name else f"web/{name}").partition("/")
    with suppress(FileNotFoundError):
        return (folder_of(owner) / "templates" / file).read_text(encoding="utf-8")
    return None


def _said(value: Any) -> Any:
    return translated(value, reader()) if isinstance(value, Message) else value


def _with_arguments_said(gettext: Callable[..., str]) -> Callable[..., str]:
    @jinja2.pass_context
    def translate(context: object, /, *texts: object, **arguments: object) -> str:
        return gettext(context, *texts, **{name: _said(v) for name, v in arguments.items()})

    return translate


@jinja2.pass_context  # so that Jinja calls it for each reader, and never once when compiling
def _printed(_: object, value: Any) -> Any:
    return _said(value)


def _json(data: Any) -> str:
    return json.dumps(translated(data, reader()), separators=(",", ":"))
