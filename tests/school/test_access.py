"""Every route and socket, tried as everyone. A route with no entry in ROUTES fails the test."""

from collections import defaultdict
from dataclasses import dataclass, field

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from manyfew.features import FEATURES
from manyfew.web.feature import Features
from manyfew.web.routes import SHARED_ROUTERS
from tests.absent import ABSENT, FOLDERS
from tests.coursework import Pen
from tests.forking import ForkedServer
from tests.lessons import Class, ok
from tests.school.access_table import ROUTES
from tests.serving import HOST_KEY, invite
from tests.table_devices import Device
from tests.tables import next_question

pytestmark = pytest.mark.process

# An admitted call ends the room or somebody's place in it, so the next needs a new one.
ENDING = {
    "DELETE /api/rooms/{id}",
    "POST /api/rooms/{id}/seats/{seat}/open",
    "POST /api/lessons/{id}/leave",
    "POST /api/chess/games/{id}/abort",
}


@dataclass
class Place:
    tokens: dict
    values: dict = field(default_factory=dict)
    is_changed: bool = False


def at_table(server, table, seats, tokens, /, **values):
    question, player = next_question(server, table, seats)
    neighbour = next(token for token in seats if token != player)
    values |= {"id": table, "question": question["id"], "seat": question["seat"]}
    return Place(tokens | {"player": player, "neighbour": neighbour}, values)


def lesson_table(server):
    plan = {"pace": 0, "table_size": 3, "timer": None}
    lesson = Class(server, 6, ok(server.post("/api/lessons", plan, server.teacher_key))["id"])
    table, _ = lesson.host("/start")["tables"]
    seats = [token for name, token in lesson.tokens.items() if lesson.table_of(name) == table]
    other = next(token for token in lesson.tokens.values() if token not in seats)
    values = {"lesson": lesson.id, "code": lesson.code, "table": table}
    return at_table(server, table, seats, {"spectator": other}, **values)


def lesson(server):
    place = lesson_table(server)
    place.values |= {"id": place.values["lesson"], "student": "nobody", "claim": "none"}
    return place


def ticket(server):
    place = lesson(server)
    path, player = f"/api/lessons/{place.values['id']}", place.tokens["player"]
    place.values["id"] = ok(server.post(f"{path}/tickets", {}, player))["id"]
    people = ok(server.get(f"{path}/marking", server.teacher_key))["people"]
    asked = {"person": next(one["key"] for one in people if one["ticket"])}
    link = ok(server.post(f"{path}/links", asked, server.teacher_key))["link"]
    place.tokens["link"] = Pen.from_link(server, link).token
    return place


def device(server):
    place = lesson(server)
    links = ok(server.get(f"/api/lessons/{place.values['id']}/invitations", server.teacher_key))
    opened = Device(server, links["tables"], 9, "Ada", "Bo")
    return Place(place.tokens | {"player": opened.token}, {"id": opened.id, "seat": 0})


def table(server):
    players = [{"name": name} for name in "ABC"]
    made = ok(server.post("/api/tables", {"players": players}, server.teacher_key))
    watcher = ok(server.post(f"/api/codes/{made['code']}/watchers"))["token"]
    tokens = {"spectator": watcher, "owner": made["owner_token"]}
    seats = [seat["token"] for seat in made["seats"]]
    return at_table(server, made["id"], seats, tokens, code=made["code"])


def chess(server):
    made = ok(server.post("/api/chess/games", {"opponent": "friend"}, server.teacher_key))
    door = f"/api/codes/{made['code']}"
    friend = ok(server.post(f"{door}/seats", {"seat": 1, "name": "Bo"}))["token"]
    watcher = ok(server.post(f"{door}/watchers"))["token"]
    return Place({"player": made["token"], "neighbour": friend, "spectator": watcher}, made)


PLACES = {
    "anywhere": table,
    "lesson": lesson,
    "lesson_table": lesson_table,
    "table": table,
    "chess": chess,
    "ticket": ticket,
    "device": device,
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ForkedServer(tmp_path_factory.mktemp("access")) as running:
        running.teacher_key = (
            HOST_KEY if "teachers" in ABSENT else invite(running, "Ms Reed")["key"]
        )
        yield running


@pytest.fixture(scope="module")
def others(server):
    outsider = Class(server).join("Outsider")
    keys = {"stranger": None, "forger": "x" * 43, "outsider": outsider, "host": HOST_KEY}
    if "teachers" in ABSENT:
        return keys
    return {"teacher": server.teacher_key, "colleague": invite(server, "Mr Chen")["key"]} | keys


@pytest.fixture(scope="module")
def unchanged():
    """A place of each kind, for as long as no call has changed it."""
    return {}


def is_let_in(server, name, body, place, token):
    values = place.values
    # A name in the path that stands for nothing here becomes "none".
    filled = defaultdict(lambda: "none", {"sheet": "choices", "kind": "plan"} | values)
    method, path = name.format_map(filled).split()
    if method == "WS":
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        try:
            with connect(
                f"ws://127.0.0.1:{server.port}{path}", additional_headers=headers, proxy=None
            ) as socket:
                return bool(socket.recv(60))
        except InvalidStatus:
            return False
    if body is not None:
        filled = {f"{{{key}}}": value for key, value in values.items()}
        body = {
            key: filled.get(value, value) if isinstance(value, str) else value
            for key, value in body.items()
        }
    reply = server.request(method, path, token, json=body)
    assert reply.status_code < 500 and reply.status_code != 429
    place.is_changed |= method != "GET" and not reply.is_error
    return reply.status_code not in (401, 403) and reply.headers.get("location") != "/join"


def routes_of(features):
    return {
        f"{method} {route.path}"
        for router in (*SHARED_ROUTERS, *Features(features).routers)
        for route in router.routes
        for method in getattr(route, "methods", ["WS"])
    }


def test_every_route_has_an_entry():
    """Those of a feature that is out of the list keep theirs, and are not tried."""
    assert routes_of(dict.fromkeys([*FEATURES, *FOLDERS])) == ROUTES.keys()


@pytest.mark.parametrize(
    ("name", "where"),
    [
        (name, place)
        for name in sorted(routes_of(FEATURES) & ROUTES.keys())
        for place in PLACES
        if getattr(ROUTES[name], place) is not None
    ],
)
def test_only_the_right_people_are_let_in(server, others, unchanged, name, where):
    if where not in unchanged or unchanged[where].is_changed:
        unchanged[where] = PLACES[where](server)
    place = unchanged[where]
    route, let_in = ROUTES[name], set()
    people = [*others, *place.tokens]
    for person in people:
        if is_let_in(server, name, route.body, place, (others | place.tokens)[person]):
            let_in.add(person)
            place = PLACES[where](server) if name in ENDING else place
    assert let_in == getattr(route, where).intersection(people)
