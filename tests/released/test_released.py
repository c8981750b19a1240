"""Whatever a released version stored still opens, whole, and plays on. Never edit its files."""

import csv
import json
import shutil

import pytest

from tests.absent import served
from tests.inline import InlineServer
from tests.lessons import ok
from tests.released.record import BID, CHESS_MOVES, FILES
from tests.serving import HOST_KEY, until
from tests.tables import play_until, view

RELEASES = sorted(folder.name for folder in FILES.iterdir())


@pytest.fixture(
    scope="module",
    params=[(release, how) for release in RELEASES for how in ("database", "exports")],
    ids="-".join,
)
def opened(request, tmp_path_factory):
    """A server holding a release's rooms, and the facts about them, with tokens that work."""
    release, how = request.param
    facts = json.loads((FILES / release / "facts.json").read_bytes())
    server = InlineServer(tmp_path_factory.mktemp("released"))
    if how == "database":
        server.data.mkdir()
        shutil.copy(FILES / release / "manyfew.db", server.data)
        if (library := FILES / release / "library.json").exists():
            facts["library"] = json.loads(library.read_bytes())
    with server:
        if how == "exports":
            for name, room in facts.items():
                export = (FILES / release / f"{name}.json").read_bytes()
                room["code"] = ok(server.post("/api/imports", token=HOST_KEY, content=export))[
                    "code"
                ]
            get_seats_back(server, facts)
        yield server, facts


def get_seats_back(server, facts):
    lesson = facts["lesson_in_mid_auction"]
    for name in lesson["tokens"]:
        claim = {"code": lesson["code"], "name": name}
        lesson["tokens"][name] = ok(server.post("/api/claims", claim))["token"]
    path = f"/api/lessons/{lesson['id']}"
    for claim in ok(server.get(path, HOST_KEY))["claims"]:
        ok(server.post(f"{path}/claims/{claim['id']}", {"approve": True}, HOST_KEY))

    def take_first_seat(game):
        ok(server.post(f"/api/rooms/{game['id']}/seats/0/open", token=HOST_KEY))
        return ok(server.post(f"/api/codes/{game['code']}/seats", {"seat": 0, "name": "P0"}))[
            "token"
        ]

    facts["casual_game"]["tokens"] = [take_first_seat(facts["casual_game"])]
    facts["chess_game"]["token"] = take_first_seat(facts["chess_game"])


def play_to_the_end(server, game, tokens):
    table = game["table"]
    assert view(server, table, HOST_KEY)["state"] == game["state"]
    until(lambda: play_until(server, table, tokens) or view(server, table, HOST_KEY)["finished"])


def test_a_lesson_in_mid_auction_keeps_its_bid_and_plays_on(opened):
    server, facts = opened
    lesson = facts["lesson_in_mid_auction"]
    ok(server.post(f"/api/lessons/{lesson['id']}/resume", token=HOST_KEY))
    play_to_the_end(server, lesson, list(lesson["tokens"].values()))
    auctions = ok(server.get(f"/api/rooms/{lesson['table']}/events?type=auction_closed", HOST_KEY))
    assert [bid["bid"] for bid in auctions[0]["bids"]] == [BID]


def assert_same_rows(server, path, recorded):
    """Columns may have been added."""
    texts = (recorded, server.get(path, HOST_KEY).text)
    then, now = (csv.DictReader(text.splitlines()) for text in texts)
    assert all(old.items() <= new.items() for old, new in zip(then, now, strict=True))


def test_writing_marks_and_designs_are_all_there(opened):
    server, facts = opened
    if not (rooms := [room for room in facts.values() if "sheets" in room]):
        pytest.skip("that release had none")
    for room in rooms:
        for path, recorded in room["sheets"].items():
            assert_same_rows(server, path, recorded)
        for path in served(room["texts"]):
            assert room["texts"][path] in server.get(path, HOST_KEY).text


def test_a_teachers_key_still_opens_their_library(opened):
    server, facts = opened
    if not (library := facts.get("library")):
        pytest.skip("only a database holds one, and not that of the first release")
    for kind, words in library["texts"].items():
        assert words in server.get(f"/api/library/{kind}", library["key"]).text


def test_a_finished_lesson_has_the_same_figures(opened):
    server, facts = opened
    lesson = facts["finished_lesson"]
    assert_same_rows(server, f"/api/lessons/{lesson['id']}/wealth.csv", lesson["wealth"])
    polls = server.get(f"/api/debriefs/{lesson['id']}/polls.csv", HOST_KEY).text
    assert len(polls.splitlines()) == 2


def test_a_casual_game_plays_on(opened):
    server, facts = opened
    play_to_the_end(server, facts["casual_game"], facts["casual_game"]["tokens"])


def test_a_chess_game_plays_on(opened):
    server, facts = opened
    game, move = facts["chess_game"], {"move": "d6e4", "ply": len(CHESS_MOVES)}
    ok(server.post(f"/api/chess/games/{game['id']}/moves", move, game["token"]))
    assert "Nxe4" in server.get(f"/api/chess/games/{game['id']}/pgn", game["token"]).text
