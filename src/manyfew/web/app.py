"""Puts the web app together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from starlette.routing import Router, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send

from manyfew.web.guards import Guards
from manyfew.web.moves import MoveRoute
from manyfew.web.readers import InReadersLanguage
from manyfew.web.refusals import explain_refusals
from manyfew.web.root_path import UnderRootPath
from manyfew.web.routes import SHARED_ROUTERS
from manyfew.web.site import Site
from manyfew.web.static_files import static_files


class _App(FastAPI):
    sockets: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Keep sockets out of FastAPI's layers, which would hold 15 KB for each that is open."""
        if scope["type"] == "websocket":
            scope["app"] = self
            return await self.sockets(scope, receive, send)
        return await super().__call__(scope, receive, send)

    def build_middleware_stack(self) -> ASGIApp:
        """Put gzip and the root path outside FastAPI's own, so they see a fault's page too."""
        pages = UnderRootPath(super().build_middleware_stack(), self.state.root_path)
        return GZipMiddleware(pages, compresslevel=3)


def create_app(site: Site, root_path: str = "") -> FastAPI:
    """The ASGI app. It is under `root_path`, or else under the one that each request names."""

    @asynccontextmanager
    async def running(_: FastAPI) -> AsyncIterator[None]:
        await site.registry.start()
        deleting = asyncio.create_task(site.retention.keep_to_it())
        yield
        deleting.cancel()
        await site.registry.stop()

    app = _App(
        title="Many or Few",
        version=version("manyfew"),
        description="Send a token, or the host key, as `Authorization: Bearer ...`.",
        lifespan=running,
        docs_url=None,  # both load their scripts from the internet
        redoc_url=None,
        # Otherwise FastAPI looks for somewhere to report each request to.
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.site, app.state.root_path = site, root_path
    app.routes.append(static_files(["web", *site.features.names]))
    # `include_router` would build each route again, and match it twice in every request.
    for router in (*SHARED_ROUTERS, *site.features.routers):
        app.routes.extend(router.routes)
    # Routes are tried in turn, so the commonest goes first.
    app.routes.sort(key=lambda route: not isinstance(route, MoveRoute))
    explain_refusals(app)
    app.add_middleware(Guards, https_only=site.is_open)
    app.add_middleware(InReadersLanguage)
    sockets = Router([route for route in app.routes if isinstance(route, WebSocketRoute)])
    app.sockets = UnderRootPath(InReadersLanguage(Guards(sockets, site.is_open)), root_path)
    return app
