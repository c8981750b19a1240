"""The home page, and the page that a join code leads to."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from manyfew.features.table.routes.pages import printed_eras
from manyfew.rooms import NotFound, Seated
from manyfew.web.callers import Anyone
from manyfew.web.responses import page
from manyfew.web.routes.codes import room_by_code

router = APIRouter(include_in_schema=False)


@router.get("/")
def home(request: Request) -> Response:
    return page(request, "home/home.html", eras=printed_eras())


@router.get("/join")
async def ask_for_code(request: Request, caller: Anyone, code: str = "") -> Response:
    if not code.strip():
        return page(request, "home/join.html")
    return await join(request, code, caller)


@router.get("/join/{code}")
async def join(request: Request, code: str, caller: Anyone) -> Response:
    try:
        room = await room_by_code(code, caller)
    except NotFound as mistyped:
        return page(request, "home/join.html", 404, typed=code, problem=str(mistyped))
    if not issubclass(room.kind, Seated):
        return RedirectResponse(f"/class/{room.record.code}", 303)
    viewer = room.viewer(caller.token_hash)
    seating = await room.read(
        lambda game: {
            "seats": game.seats_view(),
            "terms": game.terms(),
            "may_sit": game.may_sit(viewer),
        }
    )
    own_page = viewer.members and caller.site.registry.page(room.record)
    return page(request, "home/seats.html", game=room.record, own_page=own_page, **seating)
