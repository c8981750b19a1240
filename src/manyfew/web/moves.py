"""A kind of route for a game's moves, which a class posts all lesson long."""

from collections.abc import Callable, Coroutine
from typing import Any, get_type_hints

from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic import BaseModel, ValidationError


class MoveRoute(APIRoute):
    """A route that takes a `body` and a `visit`, and returns a `Response`.

    A sound request is handed straight to it, which takes 7% off the CPU for an answer. Any other
    goes through FastAPI's search for arguments, so that it is refused in the usual words.
    """

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle_as_usual = super().get_route_handler()
        model: type[BaseModel] = get_type_hints(self.endpoint)["body"]
        (visiting,) = (needed.call for needed in self.dependant.dependencies if needed.call)

        async def handle(request: Request) -> Response:
            if request.headers.get("content-type") != "application/json":
                return await handle_as_usual(request)
            try:
                body = model.model_validate_json(await request.body())
            except ValidationError:
                return await handle_as_usual(request)
            visit = await visiting(request.path_params["id"], request)
            response: Response = await self.endpoint(body, visit)
            return response

        return handle
