"""How a room's socket ends, with the page's side played by the test."""

import asyncio
from unittest.mock import Mock

import pytest

from manyfew.features.table import EconomyTable
from manyfew.web.app import create_app
from tests.tables import new_table


def follow(app, is_gone=False):
    """The messages that the app tries to send. A page that `is_gone` left after the handshake."""
    table, tokens = new_table(app)
    scope = {
        "type": "websocket",
        "scheme": "ws",
        "path": f"/api/rooms/{table}/socket",
        "query_string": b"",
        "headers": [(b"authorization", f"Bearer {tokens[0]}".encode())],
    }
    sent, incoming = [], asyncio.Queue()
    incoming.put_nowait({"type": "websocket.connect"})

    async def send(message):
        sent.append(message)
        if message["type"] != "websocket.accept":
            incoming.put_nowait({"type": "websocket.disconnect", "code": 1006})
            if is_gone:
                raise OSError

    app.run(create_app(app.site)(scope, incoming.get, send))
    return sent


def test_a_page_that_leaves_while_a_view_is_on_its_way_is_no_fault(app):
    sent = follow(app, is_gone=True)
    assert [message["type"] for message in sent] == ["websocket.accept", "websocket.send"]
    assert not app.output


@pytest.mark.parametrize("is_gone", [False, True])
def test_a_view_that_fails_is_logged_once_and_closes_the_socket(app, monkeypatch, is_gone):
    monkeypatch.setattr(EconomyTable, "view", Mock(side_effect=KeyError))
    assert follow(app, is_gone)[-1]["code"] == 1011
    assert app.output.count("Traceback") == app.output.count("cannot be shown") == 1
    app.output = ""
