import html

import psutil
import pytest

from manyfew.chess import OPTIONS, read_pgn
from manyfew.features.chess.routes.guide import HOUSE_RULES
from manyfew.features.chess.terms import UNUSUAL_RULES
from tests.absent import needs
from tests.serving import until

PGN = '[White "Zoë"]\n[Rows "1"]\n\n1. a3 {first} Gc4 *\n\n[Black "Bo"]\n\n1. e4 0-1\n'


class Player:
    def __init__(self, server, entry):
        self.server, self.id, self.token = server, entry["id"], entry["token"]
        self.code = entry.get("code")

    @classmethod
    def creates(cls, server, **settings):
        return cls(server, server.post("/api/chess/games", settings).raise_for_status().json())

    def admits(self, role, **body):
        return Player(self.server, self.server.post(f"/api/codes/{self.code}/{role}", body).json())

    def view(self):
        return self.server.get(f"/api/rooms/{self.id}", self.token).json()

    def post(self, action, **body):
        return self.server.post(f"/api/chess/games/{self.id}/{action}", body, self.token)

    def pgn(self):
        return self.server.get(f"/api/chess/games/{self.id}/pgn", self.token)


def test_only_the_side_to_move_moves_and_only_once(server):
    ada = Player.creates(server, opponent="friend", side="capitalists")
    bo, watcher = ada.admits("seats", seat=0, name="Bo"), ada.admits("watchers")
    assert ada.post("moves", move="e2e4", ply=0).status_code == 409
    assert watcher.post("moves", move="e2e4", ply=0).status_code == 403
    assert watcher.post("resign").status_code == bo.post("hint").status_code == 403
    assert "cannot play e5" in bo.post("moves", move="e5", ply=0).json()["detail"]
    assert bo.post("moves", move="E4", ply=0).status_code == 200
    assert ada.post("moves", move="nd6", ply=1).status_code == 200
    assert bo.post("moves", move="d4", ply=0).status_code == 409
    assert [ply["uci"] for ply in watcher.view()["plies"]] == ["e2e4", "c8d6"]


def test_only_the_capitalists_player_arranges_them(server):
    ada = Player.creates(server, opponent="friend")
    bo = ada.admits("seats", seat=1, name="Bo")
    assert ada.post("moves", move="e4", ply=0).status_code == 409
    assert ada.post("order", order="gilqknbr").status_code == 403
    assert bo.post("order", order="qqqqqqqq").status_code == 400
    assert bo.post("order", order="gilqknbr").status_code == 200
    assert bo.post("order", order="rbnkqlig").status_code == 409
    assert ada.view()["start"].startswith("gilqknbr/")


def test_the_server_calls_time_by_itself(server):
    player = Player.creates(server, opponent="screen", clock={"seconds": 1})
    player.post("moves", move="e4", ply=0)
    player.post("moves", move="Nd6", ply=1)
    assert until(lambda: player.view()["outcome"])["text"] == "The socialists ran out of time."


def test_the_computer_plays_on_after_a_crash(own_server):
    player = Player.creates(own_server)
    assert player.post("moves", move="e4", ply=0).status_code == 200
    own_server.kill()
    own_server.start()
    until(lambda: len(player.view()["plies"]) == 2)
    assert player.view()["plies"][0]["san"] == "e4"


def test_the_engine_has_a_process_of_its_own_and_the_game_outlives_it(own_server):
    player = Player.creates(own_server, side="capitalists")
    until(lambda: player.view()["plies"])
    server = psutil.Process(own_server.process.pid)
    (engine,) = (child for child in server.children() if "spawn_main" in str(child.cmdline()))
    engine.kill()
    assert player.post("moves", move="Nd6", ply=1).status_code == 200
    until(lambda: len(player.view()["plies"]) == 3)
    assert "best" in player.post("hint").json()


def test_a_name_is_harmless_in_the_pgn_and_its_file_name(server):
    player = Player.creates(server, opponent="screen", name='../x"]\r\n[Rows "4"]\u202e;.exe')
    player.post("moves", move="e4", ply=0)
    player.post("resign")
    player.post("offers", kind="rematch")
    reply = player.pgn()
    first, second = read_pgn(reply.text)
    assert first.tags["White"] == second.tags["Black"] == '../x"] [Rows "4"];.exe'
    assert (first.result(), first.board.rules.rows) == ("1-0", 2)
    assert 'filename="Player-2-vs-x-Rows-4-exe.pgn"' in reply.headers["content-disposition"]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"rules": {"rows": 9}}, "Rows must be"),
        ({"fen": "8/8"}, "Bad FEN"),
        ({"level": 7}, "level"),
    ],
)
def test_a_bad_set_up_names_its_cause(server, settings, cause):
    reply = server.post("/api/chess/games", settings)
    assert reply.status_code in (400, 422)
    assert cause in reply.json()["detail"]


def test_a_position_comes_with_both_sides_reach_and_the_two_legs(server):
    reply = server.post("/api/chess/position", {"moves": ["e2e4"], "play": "Gc4"}).json()
    assert (reply["ply"]["uci"], reply["ply"]["via"]) == ("h8c4", "f7")
    assert reply["reach"]["c4"]["to"]["g7"] == "e5"
    assert sorted(reply["reach"]["e4"]["guards"]) == ["d3", "d5", "f3", "f5"]


def test_an_evaluation_finds_the_win(server):
    reply = server.post("/api/chess/evaluation", {"fen": "8/8/8/3M4/8/8/8/3r4 b - - 0 1"}).json()
    assert (reply["line"], reply["win_in"]) == (["Rxd5"], -1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_pgn_file_is_read_as_windows_saves_it(server, encoding):
    data = PGN.replace("\n", "\r\n").encode(encoding)
    reply = server.post("/api/chess/read", content=data).json()
    assert [ply["uci"] for ply in reply["plies"]] == ["a1a3", "h8c4"]
    assert reply["games"] == ["Zoë vs ? *", "? vs Bo 0-1"]


@pytest.mark.parametrize(
    ("text", "status", "cause"),
    [
        ("", 400, "empty"),
        ("8/8/8/8/8/8/8/9", 400, "rank 1"),
        ("* " * 501, 400, "500 games"),
        ("e4 " * 9000, 400, "8,100 plies"),
        (" " * 600_000, 413, "limit"),
    ],
    ids=range(5),
)
def test_what_cannot_be_read_is_refused_with_its_cause(server, text, status, cause):
    reply = server.post("/api/chess/read", content=text)
    assert reply.status_code == status
    assert cause in reply.json()["detail"]


def test_the_pages_offer_each_house_rule_as_the_library_has_it():
    offered = {name: tuple(rule["choices"]) for name, rule in HOUSE_RULES.items()}
    opening = ("rows", "order", "first", "proletarians")
    assert offered == {name: rule.choices for name, rule in OPTIONS.items() if name not in opening}
    assert set(UNUSUAL_RULES) == {(name, other) for name, (_, other) in offered.items()}


@needs("home")
def test_the_link_tells_the_terms_and_seats_nobody_twice(server):
    clock = {"seconds": 300, "increment": 2}
    ada = Player.creates(server, opponent="friend", preset="small", clock=clock)
    door = f"/api/codes/{ada.code}"
    assert (
        "Pieces at the start: socialists 5, CAPITALISTS 3. Each side has 5 min, plus 2 s a move."
        " A side's last piece loses after 20 moves with no capture or promotion,"
        " counting both sides."
    ) in html.unescape(server.get(f"/join/{ada.code}").text)
    refusal = server.post(f"{door}/seats", {"seat": 1, "name": "Ada again"}, ada.token).json()
    assert refusal["code"] == "already_seated"
    assert ada.admits("seats", seat=1, name="Bo").view()["phase"] == "playing"


def test_a_games_page_gives_its_code_only_to_those_who_are_in_it(server):
    ada, other = (Player.creates(server, opponent="friend") for _ in range(2))
    pages = [
        server.get(f"/chess/games/{ada.id}", token) for token in (ada.token, other.token, None)
    ]
    assert [(page.status_code, ada.code in page.text) for page in pages] == [
        (200, True),
        (200, False),
        (200, False),
    ]


def test_an_offer_is_made_at_its_ply_and_accepted_by_its_id_once(server):
    ada = Player.creates(server, opponent="friend", side="capitalists", rules={"proletarians": 9})
    bo = ada.admits("seats", seat=0, name="Bo")
    bo.post("moves", move="d2d4", ply=0)
    assert bo.post("offers", kind="takeback", ply=0).json()["code"] == "moved_on"
    bo.post("offers", kind="takeback", ply=1)
    (offer,) = ada.view()["offers"]
    assert [ada.post("accept", offer=offer["id"]).status_code for _ in range(2)] == [200, 409]
    assert (ada.view()["plies"], ada.view()["offers"]) == ([], [])
    ada.post("abort")
    assert bo.view()["outcome"]["reason"] == "abort"


def test_an_unclear_move_is_never_read_as_another_pieces(server):
    body = {"fen": "2r4k/1M6/8/8/8/7B/8/8 w - - 0 1"}
    assert "Unclear move" in server.post("/api/chess/position", body | {"play": "bxc8"}).text
    reply = server.post("/api/chess/position", body | {"play": "Bxc8"}).json()
    assert (reply["ply"]["uci"], reply["purges"]) == ("h3c8", ["c8"])


def test_a_piece_in_practice_moves_on_with_no_enemy_left(server):
    body = {"fen": "8/8/8/4M3/3l4/8/8/8 b - - 0 1", "play": "d4e5"}
    assert "e5g7" in server.post("/api/chess/practice", body).json()["moves"]
    assert server.post("/api/chess/practice", body | {"play": "d4d5"}).status_code == 400


def test_pieces_refusals_and_endings_reach_the_reader_in_spanish(server):
    spanish = {"Accept-Language": "es"}
    player = Player.creates(server, level=2)
    path = f"/api/chess/games/{player.id}"
    refusal = server.post(f"{path}/moves", {"move": "e5", "ply": 0}, player.token, headers=spanish)
    assert refusal.json()["detail"] == "Jugada ilegal: los socialistas no pueden jugar e5."
    player.post("resign")
    view = server.get(f"/api/rooms/{player.id}", player.token, headers=spanish).json()
    assert view["outcome"]["text"] == "Los socialistas se rindieron."
    assert view["seats"][1]["name"] == "Computadora, nivel 2"
    assert '[Termination "The socialists resigned."]' in player.pgn().text
    assert "proletarios" in server.get("/chess/curve.svg", headers=spanish).text


def test_the_description_of_the_api_gives_the_default_name(server):
    schemas = server.get("/openapi.json").json()["components"]["schemas"]
    assert schemas["NewGame"]["properties"]["name"]["default"] == "Player 1"
