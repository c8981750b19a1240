import copy
import gzip
import io
import json
import re
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from manyfew.features import FEATURES
from manyfew.features.archive import exports as archive
from manyfew.features.archive import json_reader
from manyfew.rooms import Invalid
from manyfew.rooms.room import FAMILY_EVENTS
from manyfew.rooms.staff import cookie_for
from manyfew.store.records import HIDDEN, to_text
from manyfew.web.callers import DEVICE_COOKIE, HOST_COOKIE
from manyfew.web.feature import Features
from tests.lessons import Class, ok
from tests.serving import HOST_KEY, until
from tests.tables import new_table, view

ACTIVITIES = {kind.activity.kind: kind.activity for kind in Features(FEATURES).kinds}


@pytest.fixture(scope="module")
def lesson(server):
    lesson = Class(server, students=3, rounds=1, timer=None)
    lesson.host("/start")
    lesson.play_until(era="socialism")
    lesson.host("/chess")
    return lesson


@pytest.fixture(scope="module")
def exported(server, lesson):
    return ok(server.get(f"/api/rooms/{lesson.id}/export", HOST_KEY))


def read_file(data):
    return archive.read_export(gzip.compress(data, 1), "host", ACTIVITIES)


def read(content):
    return read_file(json.dumps(content).encode())


def test_a_lesson_moves_to_another_machine_whole(server, lesson, exported, own_server):
    assert not [token for token in lesson.tokens.values() if token in json.dumps(exported)]
    assert ok(own_server.post("/api/imports", exported, HOST_KEY))["code"] == lesson.code
    wealth = f"{lesson.path}/wealth.csv"
    assert own_server.get(wealth, HOST_KEY).text == server.get(wealth, HOST_KEY).text
    again = ok(own_server.get(f"/api/rooms/{lesson.id}/export", HOST_KEY))
    assert {r["id"]: r["events"] for r in again["rooms"]} == {
        r["id"]: r["events"] for r in exported["rooms"]
    }
    assert ok(own_server.get(lesson.path, HOST_KEY))["paused"]


def test_an_import_never_overwrites(server, exported):
    assert server.post("/api/imports", exported, HOST_KEY).status_code == 409


def renamed(exported, prefix):
    """The same lesson with other ids, so that the server takes it as a new one."""
    text = json.dumps(exported)
    for room in exported["rooms"]:
        text = text.replace(room["id"], prefix + room["id"])
    return json.loads(text)


def test_of_two_imports_at_once_one_is_told_that_it_is_here(shared_server, exported):
    twin = renamed(exported, "twin")
    with ThreadPoolExecutor() as pool:
        replies = [
            *pool.map(lambda _: shared_server.post("/api/imports", twin, HOST_KEY), range(3))
        ]
    assert sorted(reply.status_code for reply in replies) == [200, 409, 409]
    assert {reply.json()["code"] for reply in replies if reply.is_error} == {"already_here"}


def test_a_lesson_with_many_rooms_and_events_comes_back_whole(server, exported):
    large = renamed(exported, "large")
    board = next(room for room in large["rooms"] if room["kind"] == "chess")
    large["rooms"] += [board | {"id": f"board{number}"} for number in range(600)]
    large["rooms"][0]["events"] += [{"type": "note", "text": f"é\n{n}"} for n in range(1500)]
    room = ok(server.post("/api/imports", large, HOST_KEY))["id"]
    again = ok(server.get(f"/api/rooms/{room}/export", HOST_KEY))
    assert {r["id"]: r["events"] for r in again["rooms"]} == {
        r["id"]: r["events"] for r in large["rooms"]
    }
    ok(server.request("DELETE", f"/api/rooms/{room}", HOST_KEY))
    assert server.get("/api/rooms/board7", HOST_KEY).status_code == 404


def test_the_most_events_that_a_lesson_may_store_fit_an_import(exported):
    events = [event for room in exported["rooms"] for event in room["events"]]
    assert len(to_text(events)) / len(events) * FAMILY_EVENTS < archive.SIZE_LIMIT * 0.75


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_an_export_saved_again_on_windows_reads_the_same(exported, encoding):
    text = json.dumps(exported, indent=1, ensure_ascii=False).replace("\n", "\r\n")
    resaved = read_file(text.encode(encoding))
    assert resaved.events == read(exported).events


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not an export"),
        (b"[" * 100_000, "not an export"),
        (b"PK\x03\x04\x00\x00\x00\x00\x00", "not an export"),
        (b"[]", "not an export"),
        (b'{"format": "manyfew-export", "version": 99}', "newer version"),
        (b'{"format": "manyfew-export", "version": 1, "rooms": [{}]}', "rooms.0.id"),
        (b'{"format": "manyfew-export", "version": 1, "rooms": [{"id', "cut short"),
    ],
    ids=["empty", "deep", "zip", "other JSON", "newer", "damaged", "cut"],
)
def test_other_files_are_refused_with_the_cause(data, cause):
    with pytest.raises(Invalid, match=cause):
        read_file(data)


def test_an_unknown_kind_of_room_is_kept_in_a_lesson_and_refused_alone(exported):
    lesson, table, *_ = exported["rooms"]
    quiz = table | {"kind": "quiz", "save": {"odd": "\0\ud800", "large": 2**70}}
    _, kept = read(exported | {"rooms": [lesson, quiz]}).rooms
    assert (json.loads(kept.save), kept.last_seq) == (quiz["save"], len(table["events"]))
    with pytest.raises(Invalid, match="unknown here"):
        read(exported | {"rooms": [quiz]})
    with pytest.raises(Invalid, match="unknown here"):
        read(exported | {"rooms": [lesson, quiz | {"kind": HIDDEN}]})


def test_an_export_in_the_code_page_of_windows_keeps_its_accents(exported):
    text = json.dumps(exported).replace('"3B"', '"Economía"')
    assert read_file(text.encode("cp1252")).rooms[0].title == "Economía"


@pytest.mark.slow
def test_reading_an_export_takes_less_memory_than_the_file_has_bytes(exported):
    large = copy.deepcopy(exported)
    events = max((room["events"] for room in large["rooms"]), key=len)
    events *= 3_000_000 // len(json.dumps(events))
    data = json.dumps(large).encode()
    read(exported)  # so that nothing is imported while memory is watched
    tracemalloc.start()
    try:
        arrival = read_file(data)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert max(room.last_seq for room in arrival.rooms) == len(events)
    assert peak < len(data)


VALUES = st.recursive(
    st.none() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=5,
)


@settings(max_examples=60)
@given(
    st.dictionaries(st.text(), st.lists(VALUES, max_size=4), max_size=3),
    st.integers(1, 9),
    st.sampled_from([None, 2]),
)
def test_json_reads_the_same_wherever_its_pieces_are_cut(content, chunk, indent):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(json_reader, "CHUNK", chunk)
        reader = json_reader.JsonReader(io.StringIO(json.dumps(content, indent=indent)))
        found = {key: [reader.value() for _ in reader.items()] for key in reader.members()}
    assert (found, reader.peek()) == (content, "")


JUNK = st.sampled_from([None, True, -1, 2**70, 1.5, float("nan"), "", "\0\ud800", [], [[]], {}])


@settings(max_examples=200)
@given(data=st.data())
def test_a_damaged_export_is_read_or_refused(exported, data):
    content = copy.deepcopy(exported)
    node = content["rooms"]
    while True:
        key = data.draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if not (node[key] and isinstance(node[key], (dict, list)) and data.draw(st.integers(0, 9))):
            break
        node = node[key]
    node[key] = data.draw(JUNK)
    try:
        arrival = read(content)
    except Invalid as refusal:
        assert "export" in str(refusal) or refusal.code == "newer_version"
        assert not re.search("Error|Input should|NoneType", str(refusal))
    else:
        assert len(arrival.rooms) == len(exported["rooms"])


def test_an_imported_casual_game_is_the_importing_browsers_to_play(app):
    table, _ = new_table(app, people=1, bots=2)
    file = app.get(f"/api/rooms/{table}/export", HOST_KEY).content
    ok(app.request("DELETE", f"/api/rooms/{table}", HOST_KEY))
    browser = {"Cookie": f"{DEVICE_COOKIE}=mine; {HOST_COOKIE}={cookie_for(HOST_KEY)}"}
    ok(app.post("/api/imports", headers=browser | {"Origin": app.url}, content=file))
    (listed,) = ok(app.get("/api/rooms", "mine"))
    assert (listed["id"], listed["owner"]) == (table, True)
    until(lambda: view(app, table, "mine")["questions"])
