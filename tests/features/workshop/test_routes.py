import json

import pytest

from manyfew.economy import Settings, built_in_eras
from manyfew.web.game_options import OPTIONS
from tests.absent import needs
from tests.lessons import ok
from tests.serving import HOST_KEY, until

MINE = {"name": "mine", "title": "Ünterwegs", "based_on": "capitalism", "salary": 900}


def tried(server, **body):
    trial = ok(server.post("/api/eras/trials", body))["id"]
    return until(lambda: ok(server.get(f"/api/eras/trials/{trial}"))["result"], 240)


@needs("lab")
def test_every_body_that_starts_games_has_every_option(server):
    schemas = ok(server.get("/openapi.json"))["components"]["schemas"]
    assert {"work", "comeback", "era_documents", "streets", "currency"} <= set(OPTIONS)
    assert set(OPTIONS) < set(Settings().to_json())
    for body in ("NewTable", "NewLesson", "NewRun", "NewTrial"):
        assert set(OPTIONS) <= set(schemas[body]["properties"]), body


def test_a_check_gives_sentences_or_names_the_field(server):
    rules = ok(server.post("/api/eras/check", {"era": MINE}))["rules"]
    assert "$900" in next(rule["text"] for rule in rules if rule["path"] == "salary")
    wrong = MINE | {"levies": [{"on": "cash", "brackets": [{"percent": 900}]}]}
    fault = ok(server.post("/api/eras/check", {"era": wrong}))["fault"]
    assert fault["field"] == "levies.0.brackets.0.percent"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_go_out_and_come_back_as_windows_saves_them(server, encoding):
    era = ok(server.post("/api/eras/check", {"era": MINE}))["era"]
    toml = ok(server.post("/api/eras/toml", {"era": MINE}))["text"]
    for text in (toml, json.dumps(era, indent=2)):
        content = text.replace("\n", "\r\n").encode(encoding)
        read = ok(server.request("POST", "/api/eras/read", content=content))
        assert (read["era"], read["original"]["name"]) == (era, "capitalism")


@pytest.mark.parametrize("content", [b"", b"\0\1\2", b"salary = ", b"[1]", b"[" * 50_000], ids=len)
def test_a_bad_file_is_refused_in_our_words(server, content):
    reply = server.request("POST", "/api/eras/read", content=content)
    assert (reply.status_code, reply.json()["code"]) == (400, "bad_era")


def test_the_library_keeps_only_eras_that_can_be_played(server):
    def add(body):
        return server.post("/api/library/era", {"title": "Mine", "body": body}, HOST_KEY)

    assert "salary" in add(MINE | {"salary": -1}).json()["detail"]
    assert add({"era": MINE, "original": 3}).status_code == 400
    saved = ok(add(MINE))
    assert (saved["body"]["era"]["salary"], saved["body"]["original"]["salary"]) == (900, 200)
    ok(server.request("DELETE", f"/api/library/era/{saved['id']}", HOST_KEY))


def test_an_unchanged_copy_gives_the_same_games_even_if_it_can_only_be_first(server):
    original = built_in_eras()["feudalism"].document.to_json()
    result = tried(server, era=original | {"name": "copy"}, original=original)
    assert [(start["start"], start["games"]) for start in result["starts"]] == [
        ("equal", 300),
        ("unequal", 300),
    ]
    for start in result["starts"]:
        for figure in start["measures"].values():
            assert (figure["changed"], figure["clear"]) == (figure["original"], False)
    assert result["payments"] == []


def test_a_trial_names_the_payments_that_changed(server):
    original = built_in_eras()["capitalism"].document.to_json()
    gift = {"label": "Dividend", "when": "round", "amount": 10}
    paid = tried(server, era=original | {"name": "x", "payouts": [gift]}, original=original)[
        "payments"
    ]
    dividend = next(each for each in paid if each["label"] == "Dividend")
    assert dividend["original"] == 0
    assert dividend["changed"] == pytest.approx(10 * 5 * 8, rel=0.02)
    assert "Salary" not in [each["label"] for each in paid]


def test_a_trial_and_a_lab_run_can_be_cancelled_by_whoever_started_them(server):
    era = MINE | {"salary": 901}
    trial = ok(server.post("/api/eras/trials", {"era": era, "original": MINE}, "ada"))["id"]
    ok(server.request("DELETE", f"/api/eras/trials/{trial}", "ada"))
    assert server.get(f"/api/eras/trials/{trial}").status_code == 404
    run = "/api/lab/runs/" + ok(server.post("/api/lab/runs", {"games": 9999}, "ada"))["id"]
    for token, status in (("bo", 409), ("ada", 404)):
        ok(server.request("DELETE", run, token))
        assert server.get(run).status_code == status


def test_the_labs_results_and_report_are_in_the_readers_language(server):
    run = ok(server.post("/api/lab/runs", {"games": 1, "rounds": 1}))["id"]
    until(lambda: server.get(f"/api/lab/runs/{run}").status_code == 200, 240)
    for path in ("/lab", "/api/lab/report.html"):
        told = server.get(f"{path}?run={run}", headers={"Accept-Language": "es"}).text
        assert "1 partida de 4 bots" in told
        assert "Feudalism<" not in told
