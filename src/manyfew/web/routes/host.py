"""The server itself: is it up, and which teacher is this browser?"""

from fastapi import APIRouter, Request, Response

from manyfew.rooms import Forbidden
from manyfew.rooms.staff import cookie_for
from manyfew.store import Json
from manyfew.web.bodies import InBody
from manyfew.web.callers import HOST_COOKIE, Anyone, Host, set_cookie
from manyfew.web.site import is_local

router = APIRouter(tags=["server"])


@router.get("/healthz")
async def health() -> dict[str, bool]:
    return {"ok": True}


@router.get("/api/host")
async def account(host: Host, request: Request) -> Json:
    """Whose key this is: `name` is null for the host key. `shared` is false on one's own laptop."""
    site = host.site
    invited = site.staff.invited.get(host.require_teacher())
    return {
        "name": invited and invited.name,
        "shared": site.is_open or bool(site.staff.invited) or not is_local(request),
        "delete_after_days": site.retention.days,
    }


@router.post("/api/host")
async def sign_in(key: InBody[str], caller: Anyone, request: Request, response: Response) -> None:
    """Trade the host key, or a teacher's, for a cookie."""
    cookie = cookie_for(key.strip())
    async with caller.site.limits.guesses.attempt(caller.spender, Forbidden):
        if not caller.site.staff.holder_of(cookie):
            raise Forbidden(
                "That is not the host key, nor a teacher's key that still works.", code="wrong_key"
            )
    set_cookie(request, response, HOST_COOKIE, cookie)


@router.delete("/api/host")
async def sign_out(response: Response) -> None:
    response.delete_cookie(HOST_COOKIE)
