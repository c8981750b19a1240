"""One line of `FEATURES` puts a feature in, and taking it out leaves the rest running."""

import re
import tomllib
from pathlib import Path

import pytest

import manyfew.features
from manyfew.features import FEATURES
from tests.inline import InlineServer
from tests.lessons import Class, ok
from tests.serving import HOST_KEY

ADDRESS = re.compile(r'(?:href|src)="(/[^"#]*)')

TOY = """
from dataclasses import asdict, dataclass

from fastapi import APIRouter, Request

from manyfew.features.lesson.routes.visits import StudentVisit
from manyfew.rooms import Activity, Kind
from manyfew.web.feature import Feature
from manyfew.web.responses import page

router = APIRouter()


@dataclass
class Applause(Activity):
    kind, format, title, finished = "applause", 1, "Applause", True
    claps: int = 0

    @classmethod
    def load(cls, save):
        return cls(save["claps"])

    def save(self):
        return asdict(self)

    def view(self, viewer, now):
        return asdict(self)

    def clap(self):
        self.claps += 1


@router.post("/api/lessons/{id}/claps")
async def clap(at: StudentVisit):
    room = await at.conductor.side_room(Applause, Applause)
    await room.change(Applause.clap)
    return room.id


@router.get("/applause")
async def applause(request: Request):
    return page(request, "applause/page.html")


FEATURE = Feature(
    kinds=[Kind(Applause, "/applause")], routers=[router], panels={"student": "panel.js"}
)
"""


def top_floor():
    """The features that no other builds on. Every page links to the home page."""
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    contracts = {each["name"]: each for each in project["tool"]["importlinter"]["contracts"]}
    names = contracts["The features' floors"]["layers"][0].split(" | ")
    return [name for name in names if name != "home"]


def without(name):
    return [feature for feature in FEATURES if feature != name]


def broken_links(app, pages):
    """The links, scripts and style sheets of these pages that lead nowhere."""
    replies = [app.get(path, token) for path, token in pages.items()]
    assert [reply.url.path for reply in replies if reply.status_code != 200] == []
    addresses = {found for reply in replies for found in ADDRESS.findall(reply.text)}
    return sorted(path for path in addresses if app.get(path, HOST_KEY).status_code >= 400)


@pytest.mark.slow
@pytest.mark.parametrize("name", top_floor())
def test_a_lesson_runs_without_any_feature_that_nothing_builds_on(name, tmp_path):
    with InlineServer(tmp_path, features=without(name)) as app:
        class_ = Class(app, 3, rounds=1, eras=["capitalism"])
        class_.host("/start")
        class_.play_until(stage="finished")
        hosts = ["/", "/host", "/classes", f"/host/{class_.id}", f"/debrief/{class_.id}"]
        pages = dict.fromkeys(hosts, HOST_KEY) | {f"/lessons/{class_.id}": class_.tokens["S0"]}
        assert broken_links(app, pages) == []
        assert "S0" in app.get(f"{class_.path}/gradebook.csv", HOST_KEY).text
    assert "Traceback" not in app.output


def test_a_lesson_keeps_its_design_through_an_app_without_that_feature(tmp_path):
    with InlineServer(tmp_path) as app:
        class_ = Class(app, 3, rounds=1, eras=["capitalism"])
        design = class_.host("/design")["id"]
        assert "/design/" in app.get(f"/host/{class_.id}", HOST_KEY).text
    with InlineServer(tmp_path, features=without("design")) as app:
        class_.server = app
        assert "/design/" not in app.get(f"/host/{class_.id}", HOST_KEY).text
        assert app.post(f"{class_.path}/design", {}, HOST_KEY).status_code == 404
        assert app.get(f"/api/rooms/{design}", HOST_KEY).status_code == 404
        class_.host("/start")
        class_.play_until(stage="finished")
        assert app.get(f"/debrief/{class_.id}", HOST_KEY).status_code == 200
        export = ok(app.get(f"/api/rooms/{class_.id}/export", HOST_KEY))
        assert design in [room["id"] for room in export["rooms"]]
        ok(app.request("DELETE", f"/api/rooms/{class_.id}", HOST_KEY))
        ok(app.post("/api/imports", export, HOST_KEY))
        assert app.get(f"/debrief/{class_.id}", HOST_KEY).status_code == 200
        again = ok(app.get(f"/api/rooms/{class_.id}/export", HOST_KEY))
        assert next(room for room in export["rooms"] if room["id"] == design) in again["rooms"]
    assert "Traceback" not in app.output
    with InlineServer(tmp_path) as app:
        ok(app.get(f"/api/rooms/{design}", HOST_KEY))


def test_a_new_activity_is_one_folder_and_one_line(tmp_path, monkeypatch):
    files = {
        "__init__.py": "",
        "feature.py": TOY,
        "templates/page.html": '{% extends "base.html" %}{% block content %}Clap!{% endblock %}',
        "static/panel.js": "export const studentPanel = {};",
    }
    for name, text in files.items():
        (file := tmp_path / "more/applause" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
    folders = [*manyfew.features.__path__, str(tmp_path / "more")]
    monkeypatch.setattr(manyfew.features, "__path__", folders)

    with InlineServer(tmp_path, features=[*FEATURES, "applause"]) as app:
        class_ = Class(app, 2)
        [room] = {ok(app.post(f"{class_.path}/claps", {}, each)) for each in class_.tokens.values()}
        app.kill()
        app.start()
        token = class_.tokens["S0"]
        assert ok(app.get(f"/api/rooms/{room}", token))["claps"] == 2
        assert "Clap!" in app.get("/applause").text
        assert "applause/static/panel.js" in app.get(f"/lessons/{class_.id}", token).text
        assert broken_links(app, {f"/lessons/{class_.id}": token}) == []
        assert room in app.get(f"/api/rooms/{class_.id}/export", HOST_KEY).text
