"""Pages that their templates draw, used carelessly while they refresh themselves."""

import pytest
from playwright.sync_api import expect

from tests.absent import needs
from tests.browsing import reply
from tests.lessons import Class, ok
from tests.serving import HOST_KEY
from tests.table_devices import Device, hand_in, links_of


@pytest.fixture
def two_in_doubt(server, app, devices):
    """The page of hand-ins, asking who Sam and Kim are."""
    names = ["Sam Lee", "Sam Park", "Kim Fox", "Kim Ng"]
    lesson = Class(server, eras=["capitalism"], rounds=1, class_list=names)
    hand_in(lesson, Device(app, links_of(lesson)["tables"], 1, "Sam", "Kim").play().code())
    return devices.open(server, f"/host/{lesson.id}/hand-ins", host=True, gestures=True)


@needs("table_devices")
def test_a_control_keeps_the_focus_when_one_above_it_goes(two_in_doubt):
    page = two_in_doubt
    page.get_by_label("Who is “Kim”").focus()
    sam = page.get_by_label("Who is “Sam”").get_attribute("name")
    lesson = page.url.replace("/host/", "/api/lessons/").removesuffix("/hand-ins")
    assert page.request.post(f"{lesson}/students/{sam}", data={"line": 0}).ok
    expect(page.get_by_label("Who is “Sam”")).to_have_count(0)
    expect(page.get_by_label("Who is “Kim”")).to_be_focused(timeout=1000)


@needs("table_devices")
def test_slips_on_the_page_of_hand_ins_change_nothing(two_in_doubt):
    page = two_in_doubt
    page.get_by_label("Who is “Sam”").select_option(label="Choose…")
    for typed in ("3", "1e30"):
        page.get_by_label("Tables in the room").fill(typed)
        page.keyboard.press("Tab")
    page.reload()
    expect(page.get_by_text("Missing: tables 2 and 3")).to_be_visible(timeout=3000)
    page.get_by_role("button", name="Leave out").dblclick()
    expect(page.get_by_role("button", name="Put back")).to_be_visible()
    expect(page.get_by_label("Who is")).to_have_count(2)


@needs("teachers")
def test_the_next_teachers_name_survives_a_slow_refresh(own_server, devices):
    page, held = devices.open(own_server, "/teachers", host=True), []
    page.route(f"{own_server.url}/teachers", lambda route: held.append(route))
    page.get_by_label("Invite a teacher").fill('Ms "Q" <Reed>')
    page.get_by_role("button", name="Make their link").click()
    page.get_by_role("button", name="Done").click()
    page.get_by_label("Invite a teacher").press_sequentially("Mr Chen")
    held[0].continue_()
    expect(page.locator(".teacher")).to_contain_text('Ms "Q" <Reed>')
    expect(page.get_by_label("Invite a teacher")).to_have_value("Mr Chen", timeout=1000)


@needs("teachers")
def test_a_teachers_row_keeps_its_focus_and_follows_a_second_tab(own_server, devices):
    route = f"/api/teachers/{ok(own_server.post('/api/teachers', {'name': 'Bo'}, HOST_KEY))['id']}"
    page = devices.open(own_server, "/teachers", host=True)
    page.get_by_role("button", name="Revoke").click()
    reply(page, yes=True)
    expect(page.locator(".teacher")).to_contain_text("Link revoked")
    page.get_by_role("button", name="New link").click()
    expect(page.locator(".teacher.revoked")).to_have_count(0)
    page.get_by_role("button", name="Done").click()
    expect(page.get_by_role("button", name="New link")).to_be_focused(timeout=1000)

    assert page.request.delete(route).ok
    page.get_by_role("button", name="Revoke").click()
    reply(page, yes=True)
    expect(page.locator(".toast")).to_be_visible()
    expect(page.get_by_text("You are the only teacher")).to_be_visible(timeout=3000)
    devices.expect_network_errors()


@needs("computer")
def test_the_list_of_backups_shows_one_from_a_second_tab(own_server, devices):
    page = devices.open(own_server, "/this-computer", host=True)
    page.get_by_role("button", name="Make a backup").click()
    expect(page.get_by_role("link", name="Save")).to_have_count(1)
    name = page.get_by_role("link", name="Save").get_attribute("download")
    assert page.request.delete(f"/api/computer/backups/{name}").ok
    expect(page.get_by_role("link", name="Save")).to_have_count(0, timeout=8000)
