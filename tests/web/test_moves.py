"""A `MoveRoute` replies as FastAPI's own route would, whichever way a request takes."""

from fastapi.routing import APIRoute

from manyfew.features.table.routes.games import router
from manyfew.web.moves import MoveRoute
from tests.inline import InlineServer
from tests.tables import new_table, next_question

JSON = "application/json"
SOUND = '{"question": "ID", "answer": true}'
REQUESTS = [
    (JSON, '{"question": "ID"}'),
    (JSON, '{"question": 1, "answer": true}'),
    (JSON, '{"question": "ID", "answer": NaN}'),
    (JSON, '{"question": "\\ud800", "answer": true}'),
    (JSON, '{"question": "ID", "answer": [1e999]}'),
    (JSON, "[" * 40),
    (JSON, "[]"),
    (JSON, "{"),
    (JSON, ""),
    ("text/plain", SOUND),
    (f"{JSON}; charset=utf-8", SOUND),
    (JSON, SOUND),
    (JSON, SOUND.replace("true", "false")),
]


def replies(folder):
    with InlineServer(folder) as app:
        table, tokens = new_table(app)
        question, token = next_question(app, table, tokens)
        for holder in (None, "wrong", token):
            for kind, body in REQUESTS:
                content, headers = body.replace("ID", question["id"]), {"Content-Type": kind}
                path = f"/api/tables/{table}/answers"
                reply = app.request("POST", path, holder, headers=headers, content=content)
                yield reply.status_code, reply.json()


def test_an_answer_gets_the_same_reply_as_by_the_usual_route(tmp_path, monkeypatch):
    (move,) = (route for route in router.routes if isinstance(route, MoveRoute))
    quick = list(replies(tmp_path / "quick"))
    monkeypatch.setattr(move, "app", APIRoute(move.path, move.endpoint, methods=["POST"]).app)
    assert list(replies(tmp_path / "usual")) == quick
    assert {status for status, _ in quick} >= {200, 401, 403, 409, 422}
