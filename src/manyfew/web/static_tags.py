"""The tags with which templates load scripts and styles in few round trips.

A browser learns what a script imports only once it has arrived, so a page names it all at once.
"""

import posixpath
import re
from collections.abc import Iterable
from functools import cache

from markupsafe import Markup

from manyfew import runtime
from manyfew.web.folders import static_path, static_text, static_url

# A top-level `const name = import(…)` also begins as its module runs.
_IMPORT = re.compile(r'^(?:const \w+ = )?import\b[^;"]*"(\.[^"]+)"\)?;', re.MULTILINE)
_ON_EVERY_PAGE = ("web/js/page.js", "web/reading/page.js")


def script_tags(name: str) -> Markup:
    """Run a module, and fetch what it imports beside it."""
    tag = Markup('<script type="module" src="{}"></script>').format(static_url(name))
    return tag + preload_tags(name)


def preload_tags(*names: str) -> Markup:
    """Fetch modules that this page will import, and what they import."""
    return _links("modulepreload", _module_urls(names))


def style_tags(owner: str, *files: str) -> Markup:
    """Apply some of an owner's style sheets, in this order."""
    sheets = [",".join(files)] if _is_remote() else files
    return _links("stylesheet", (static_url(f"{owner}/{sheet}") for sheet in sheets))


def prefetch_tags(tags: str) -> Markup:
    """Fetch what the next page's tags name, once this page has what it needs."""
    return _links("prefetch", re.findall(r'(?:href|src)="([^"]+)"', tags) if _is_remote() else [])


def _links(relation: str, urls: Iterable[str]) -> Markup:
    link = Markup('<link rel="{}" href="{}">')
    return Markup().join(link.format(relation, url) for url in dict.fromkeys(urls))


def _module_urls(names: tuple[str, ...]) -> list[str]:
    if not _is_remote():
        return []
    had = () if names[0] in _ON_EVERY_PAGE else _with_imports(_ON_EVERY_PAGE)
    return [static_url(name) for name in _with_imports(names) if name not in had]


@cache
def _with_imports(names: tuple[str, ...]) -> tuple[str, ...]:
    """The modules, then those that they import, and so on."""
    found = list(names)
    for name in found:
        folder = posixpath.dirname(static_path(name))
        for path in _IMPORT.findall(static_text(name)):
            place, _, file = posixpath.normpath(f"{folder}/{path}").partition("/static/")
            if (imported := f"{posixpath.basename(place)}/{file}") not in found:
                found.append(imported)
    return tuple(found)


def _is_remote() -> bool:
    """In the browser edition the files are on the device already, and served only one by one."""
    return runtime.current().has_network
