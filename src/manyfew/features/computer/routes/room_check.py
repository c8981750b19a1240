"""The page "Will it work in my room?", and what a student's device sees of it."""

from fastapi import APIRouter, Request, Response, WebSocket
from starlette.datastructures import URL

from manyfew.web.bodies import InBody
from manyfew.web.callers import Anyone, Caller, Host
from manyfew.web.qr_codes import qr_response
from manyfew.web.responses import page
from manyfew.web.room_checks import RoomCheck
from manyfew.web.site import LOCAL_NAMES, TheSite, is_local

router = APIRouter(include_in_schema=False)


@router.get("/room-check")
async def teachers_page(request: Request, caller: Anyone) -> Response:
    if not caller.host:
        return page(request, "lesson/sign_in.html", 403)
    link = _link(request, caller)
    return page(
        request,
        "computer/room_check.html",
        link=link,
        origin=URL(link).replace(path=""),
        port=caller.site.computer.listener.port,
        laptop=is_local(request),
        reachable=caller.site.reachable(request),
        devices=_own(caller).devices.values(),
    )


@router.get("/api/room-check/qr.svg")
async def qr_code(request: Request, host: Host) -> Response:
    return qr_response(_link(request, host))


@router.get("/check/{check}")
async def devices_page(check: str, request: Request, caller: Anyone) -> Response:
    site = caller.site
    own = {*LOCAL_NAMES, *(address.ip for address in site.computer.addresses)}
    agent = request.headers.get("user-agent", "")
    found = site.room_checks.coded(check)
    device = found.arrive(agent, is_server=caller.address in own)
    return page(request, "computer/device_check.html", device=device.number)


@router.websocket("/api/room-check/socket")
async def try_socket(socket: WebSocket) -> None:
    await socket.accept()
    await socket.send_text("hello")
    await socket.close()


@router.post("/check/{check}")
async def report(
    check: str, device: InBody[int], sockets: InBody[bool], new_enough: InBody[bool], site: TheSite
) -> None:
    if found := site.room_checks.coded(check).devices.get(device):
        found.sockets, found.new_enough = sockets, new_enough


def _own(host: Caller) -> RoomCheck:
    return host.site.room_checks.of(host.require_teacher())


def _link(request: Request, host: Caller) -> str:
    return host.site.public_url(request, f"/check/{_own(host).code}")
