"""Pages, JSON and downloads."""

import re
from typing import Any
from urllib.parse import quote

from fastapi import Request, Response
from fastapi.responses import HTMLResponse

from manyfew import runtime
from manyfew.languages import reader
from manyfew.rooms import keys
from manyfew.rooms.views import View
from manyfew.store.records import to_text
from manyfew.web.callers import DEVICE_COOKIE, set_cookie
from manyfew.web.templating import new_environment
from manyfew.words import translated

templates = new_environment()


def page(request: Request, template: str, status: int = 200, /, **values: Any) -> HTMLResponse:
    """Render a template. A browser without a token gets one, good for nothing until it joins.

    Every page is given `features`, the names of those that run, so that it links to no other,
    and `networked`, which is false in the browser edition. Scripts have that as `NETWORKED`.
    """
    features = request.app.state.site.features.names
    values |= {"features": features, "networked": runtime.current().has_network}
    html = templates.get_template(template).render(values, request=request)
    response = HTMLResponse(html, status, {"Content-Language": reader().code})
    if not request.cookies.get(DEVICE_COOKIE):
        set_cookie(request, response, DEVICE_COOKIE, keys.new_token())
    return response


def plain_json(data: Any, status: int = 200) -> Response:
    """A JSON reply for data that holds messages, or is too large for FastAPI to walk and copy."""
    return Response(encoded(data), status, media_type="application/json")


def encoded(data: Any) -> str:
    """The data as JSON, with its messages in the reader's language."""
    if isinstance(data, View):
        return data.text(reader().code, encoded)
    return to_text(translated(data, reader()), escaped=False)


def file_stem(name: str) -> str:
    """A name for a file, of only the letters and digits in a user's text."""
    return "-".join(re.findall(r"\w+", name))[:60] or "manyfew"


def download(content: bytes | str, name: str, extension: str, media_type: str) -> Response:
    """A file to save. `name` may be a user's text."""
    stem = file_stem(name)
    plain = stem if stem.isascii() else "manyfew"
    names = f"filename=\"{plain}.{extension}\"; filename*=UTF-8''{quote(stem)}.{extension}"
    headers = {"Content-Disposition": f"attachment; {names}"}
    return Response(content, media_type=media_type, headers=headers)
