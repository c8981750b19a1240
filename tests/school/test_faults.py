import json
import signal
import socket
import time
from contextlib import closing

import pytest
from websockets.sync.client import connect

from manyfew.runtime.clock import SLEEP_SECONDS
from manyfew.store.database import read_only
from tests.forking import ForkedServer
from tests.lessons import Class, ok
from tests.serving import HOST_KEY, until
from tests.tables import answer, new_table, next_question, play_until, view

pytestmark = pytest.mark.process


def limit_files(server, size):
    """A full disk, for this process only."""
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("only Linux can limit a running process")
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, -1))


def test_a_full_disk_refuses_the_action_tells_the_host_and_keeps_the_table(own_server):
    table, tokens = new_table(own_server)
    question, token = next_question(own_server, table, tokens)
    before = view(own_server, table, token)

    limit_files(own_server, (own_server.data / "manyfew.db-wal").stat().st_size)
    refusal = answer(own_server, table, token, question)
    assert (refusal.status_code, "cannot save" in refusal.json()["detail"]) == (503, True)
    after = view(own_server, table, token)
    assert [after[key] == before[key] for key in ("version", "state", "questions")] == [True] * 3
    assert "cannot save" in view(own_server, table, HOST_KEY)["fault"]
    until(lambda: "cannot save" in own_server.output)  # a thread of its own writes that

    limit_files(own_server, -1)
    assert answer(own_server, table, token, question).json() == {"version": before["version"] + 1}
    assert view(own_server, table, HOST_KEY)["fault"] is None


def test_a_lesson_can_be_deleted_to_make_room_on_a_full_disk(own_server):
    lesson = Class(own_server, students=3)
    limit_files(own_server, (own_server.data / "manyfew.db-wal").stat().st_size)
    assert own_server.post("/api/lessons", {}, HOST_KEY).json()["code"] == "cannot_save"
    ok(own_server.request("DELETE", f"/api/rooms/{lesson.id}", HOST_KEY))
    assert ok(own_server.get("/api/lessons", HOST_KEY)) == []
    ok(own_server.post("/api/lessons", {}, HOST_KEY))


def seconds_left(server, table, token):
    shown = view(server, table, token)
    return shown["waiting"][0]["deadline"] - shown["now"]


def test_after_kill_9_only_the_downtime_is_free(own_server):
    table, tokens = new_table(own_server, timer=600)
    _, token = next_question(own_server, table, tokens)
    at_first = seconds_left(own_server, table, token)
    used_by = view(own_server, table, token)["now"] + 2
    until(lambda: heartbeat(own_server) > used_by)
    own_server.kill()
    own_server.start()
    assert at_first - 60 < seconds_left(own_server, table, token) < at_first - 2


def heartbeat(server):
    with closing(read_only(server.data / "manyfew.db")) as database:
        row = database.execute("SELECT value FROM settings WHERE name = 'heartbeat'").fetchone()
    return json.loads(row[0])["at"] if row else 0


def test_a_process_that_was_stopped_comes_back_with_everything_paused(own_server):
    lesson = Class(own_server, students=3, timer=600)
    (lessons_table,) = lesson.host("/start")["tables"]
    casual, _ = new_table(own_server, timer=600)
    own_server.process.send_signal(signal.SIGSTOP)
    time.sleep(SLEEP_SECONDS + 1)
    own_server.process.send_signal(signal.SIGCONT)
    assert lesson.console()["paused"]
    for table in (lessons_table, casual):
        assert view(own_server, table, HOST_KEY)["paused"]


def test_play_goes_on_once_postgres_is_back(tmp_path, postgres):
    with ForkedServer(tmp_path, "--database", postgres.new_database()) as server:
        table, tokens = new_table(server)
        question, token = next_question(server, table, tokens)
        postgres.stop()
        try:
            assert answer(server, table, token, question).status_code == 503
        finally:
            postgres.start()
        assert answer(server, table, token, question).json() == {"version": 2}


def test_a_client_that_never_reads_holds_up_nobody(server):
    table, tokens = new_table(server, people=1, bots=7, eras=["communism"], rounds=250)
    path = f"/api/rooms/{table}/socket"
    with socket.socket() as stuck:
        stuck.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stuck.connect(("127.0.0.1", server.port))
        stuck.sendall(
            f"GET {path} HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\nSec-WebSocket-Version: 13\r\n"
            f"Authorization: Bearer {tokens[1]}\r\n\r\n".encode()
        )
        assert stuck.recv(12) == b"HTTP/1.1 101"
        headers = {"Authorization": f"Bearer {tokens[0]}"}
        url = f"ws://127.0.0.1:{server.port}{path}"
        with connect(url, additional_headers=headers, proxy=None) as reader:
            while not (shown := json.loads(reader.recv(60))).get("finished"):
                for question in shown.get("questions", []):
                    answer(server, table, tokens[0], question)
    assert shown["version"] > 200


def test_a_casual_game_carries_on_by_itself_after_kill_9(tmp_path, database):
    with ForkedServer(tmp_path, "--database", database) as server:
        people, tokens = new_table(server, eras=["capitalism"])
        question, token = play_until(server, people, tokens, "bid")
        assert answer(server, people, token, question, 77).status_code == 200
        before = view(server, people, token)
        bots, (watcher, *_) = new_table(server, people=0, bots=3, rounds=3, pace=0.02)
        server.kill()
        server.start()
        assert answer(server, people, token, question, 77).json() == {"version": before["version"]}
        assert view(server, people, token)["state"] == before["state"]
        play_until(server, people, tokens, "roll")
        closed = server.get(f"/api/rooms/{people}/events?type=auction_closed", token).json()
        assert closed[0]["bids"] == [{"seat": question["seat"], "bid": 77}]
        until(lambda: view(server, bots, watcher)["finished"])
