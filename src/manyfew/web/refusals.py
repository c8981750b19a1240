"""How every failure is answered: a page for a browser, else JSON with `detail` and `code`."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from manyfew.rooms import problems
from manyfew.rooms.errors import Refusal
from manyfew.runtime.tasks import JobError
from manyfew.store import StoreError
from manyfew.web.guards import Stopped
from manyfew.web.responses import page, plain_json
from manyfew.words import say, sentences

_HEADINGS = {
    401: say("This page needs a code or a key"),
    403: say("This page is not open to you"),
    404: say("Nothing is here"),
    429: say("Too much at once"),
}
_EXPECTED = (Refusal, JobError, StoreError, HTTPException, RequestValidationError, ValidationError)


def explain_refusals(app: FastAPI) -> None:
    # After the answer to any other Exception, Starlette raises it again, so it reaches the log.
    for kind in (*_EXPECTED, ClientDisconnect, Exception):
        app.add_exception_handler(kind, _refuse)


async def _refuse(request: Request, error: Exception) -> Response:
    status, code, message = _explain(error)
    if "text/html" in request.headers.get("accept", ""):
        heading = _HEADINGS.get(status, say("That did not work"))
        response: Response = page(request, "error.html", status, heading=heading, message=message)
    else:
        response = plain_json({"detail": message, "code": code}, status)
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    if status in (429, 503):
        response.headers["Retry-After"] = "2"
    return response


def _explain(error: Exception) -> tuple[int, str, str]:
    """The status, the code and the sentence."""
    match error:
        case Refusal() | JobError():
            return error.status, error.code, error.sentence
        case Stopped():
            return _explain(error.refusal)
        case StoreError():
            return (
                503,
                "cannot_save",
                sentences(error.sentence, say("Nothing was changed. Tell whoever runs it.")),
            )
        case HTTPException(status_code=404):
            return 404, "not_found", say("There is nothing at this address.")
        case HTTPException(status_code=405):
            return 405, "wrong_method", say("This address does not take that kind of request.")
        case HTTPException():
            return error.status_code, "unreadable", say("The request could not be read.")
        case RequestValidationError() if _lacks_an_object(error):
            return 422, "invalid_field", say("“{field}” must be a JSON object.", field="body")
        case RequestValidationError():
            # Each path starts with where the field was: the body, the query or the address.
            found = [problem | {"loc": problem["loc"][1:]} for problem in error.errors()[:10]]
            return 422, "invalid_field", problems.explain(found)
        case ValidationError():
            return 422, "invalid_field", problems.explain(error.errors())
        case ClientDisconnect():
            return 400, "broke_off", say("The request broke off.")
    return 500, "fault", say("The server met a fault. Its log has the details.")


def _lacks_an_object(error: RequestValidationError) -> bool:
    """Whether fields are missed only because the body is something that cannot have any."""
    first = error.errors()[0]
    missed = first["type"] == "missing" and first["loc"][:-1] == ("body",)
    return missed and not isinstance(error.body, dict | None)
