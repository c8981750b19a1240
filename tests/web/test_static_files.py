"""Static files are kept by version, and a page names all that it needs at once."""

import re

import pytest
from playwright.sync_api import expect

from manyfew.web import folders
from manyfew.web.folders import static_root, static_text, static_url
from tests.lessons import Class


def test_a_file_may_be_kept_and_a_page_may_not(app):
    sent = app.get(static_url("web/js/dom.js"))
    assert sent.headers["content-type"].startswith("text/javascript") and "export" in sent.text
    assert "immutable" in sent.headers["cache-control"]
    page = app.get("/", headers={"Accept-Language": "es"})
    assert page.headers["cache-control"] == "no-store"
    messages = re.search(r'src="(/messages/[^"]+)"', page.text)[1]
    assert "immutable" in app.get(messages).headers["cache-control"]
    assert app.get(messages + "0").headers["cache-control"] == "no-store"


def test_any_change_to_a_file_makes_a_new_version(tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "PACKAGE", tmp_path)
    monkeypatch.setattr(folders, "_version", folders._version.__wrapped__)
    script = tmp_path / "features/table/static/css/board.css"
    script.parent.mkdir(parents=True)
    roots = []
    for text in ("a", "b", "a"):
        script.write_text(text)
        roots.append(static_root())
    assert roots[0] == roots[2] != roots[1]


def test_style_sheets_are_joined_in_order_and_once_each(app):
    joined = app.get(static_url("web/css/parts.css,css/base.css,css/parts.css"))
    assert joined.text == static_text("web/css/parts.css") + static_text("web/css/base.css")


@pytest.mark.parametrize("first", ["", "css/base.css,"])
@pytest.mark.parametrize("name", ["%2e%2e/templates/sprite.svg", "nothing.js", "css", "%00"])
def test_only_the_files_in_a_static_folder_are_served(app, first, name):
    refused = app.get(static_url(f"web/{first}{name}"))
    assert (refused.status_code, refused.headers["cache-control"]) == (404, "no-store")


def test_a_page_of_an_older_version_loads_again_when_it_needs_a_script(server, devices):
    page = devices.open(server, "/")
    with page.expect_navigation():
        page.evaluate("void import('/static/v-0/features/table/static/table.js')")


def test_the_join_page_names_every_script_and_style_of_the_board(server, devices):
    lesson = Class(server, 2)
    lesson.host("/start")
    page = devices.open(server, f"/join/{lesson.code}")
    named = page.evaluate("""[...document.querySelectorAll("link, script")]
        .map((tag) => tag.href ?? tag.src)""")
    page.get_by_label("Your name").fill("Ada")
    page.keyboard.press("Enter")
    expect(page.locator(".board")).to_be_visible()
    used = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    later = re.findall(r'import\("\./(.+)"\),', static_text("table/later.js"))
    files = {url for url in used if "/static/" in url}
    files -= {server.url + static_url(f"table/{name}") for name in later}
    assert len(files) > 40 and files - set(named) == set()
