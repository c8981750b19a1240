"""A lesson's pages, used carelessly: Back, stale dialogs, and a small projector."""

import pytest
from playwright.sync_api import expect

from tests.browsing import PHONE
from tests.features.lesson.test_pages import choose_plan, from_menu, open_lesson, press, type_in
from tests.lessons import Class, ok
from tests.serving import HOST_KEY, until

SMALL_PROJECTOR = {"width": 1280, "height": 720}


def joined(devices, lesson, name):
    page = devices.open(lesson.server, f"/class/{lesson.code}", size=PHONE)
    page.get_by_label("Your name").fill(name)
    press(page, "Join")
    expect(page.get_by_text(f"You are in, {name}")).to_be_visible()
    return page


def test_the_set_up_page_sends_what_it_shows_after_back(server, devices):
    host = devices.open(server, "/host", host=True)
    choose_plan(host, "Two periods")
    choose_plan(host, "My own")
    press(host, "Add an era…")
    host.get_by_role("dialog").get_by_role("button", name="Prosperity").click()
    host.get_by_text("Class list").click()
    host.get_by_label("Or paste").fill("Name,ID\nCy Young,70011")
    expect(host.get_by_text("(1 student)")).to_be_visible()
    host.goto("/guide")
    stored = host.evaluate("JSON.stringify([sessionStorage, localStorage])")
    assert "prosperity" in stored and "Young" not in stored and "70011" not in stored
    host.go_back()
    expect(host.get_by_label("Length of Prosperity")).to_be_visible()
    host.get_by_text("Class list").click()
    host.get_by_label("Or paste").fill("Ada Reed\nBo Chen")
    console = open_lesson(host, server).console()
    assert console["absent"] == ["Ada Reed", "Bo Chen"]
    plan = console["plan"]
    assert (plan["eras"][-1], plan["wait_before"]) == ("prosperity", ["communism"])
    assert (plan["work"], plan["comeback"], plan["admit_latecomers"]) == (True, "next-round", True)

    host.goto("/host")
    host.get_by_label("As printed").check()
    plan = open_lesson(host, server).console()["plan"]
    assert (plan["rounds"], plan["work"], plan["comeback"]) == (
        [4, 6, 5, 4, 6, 5],
        False,
        "next-era",
    )


def test_a_students_dialog_sends_only_what_was_changed_in_it(server, devices):
    lesson = Class(server, 1)
    host = devices.open(server, f"/host/{lesson.id}", host=True)
    from_menu(host, "All students", "S0")
    ok(server.post(f"{lesson.path}/sit-out", {"sit_out": True}, lesson.tokens["S0"]))
    host.get_by_label("Time to answer").select_option("2x")
    with host.expect_request(lambda request: request.method == "POST") as sent:
        press(host, "Save")
    assert sent.value.post_data_json == {"extra_time": "2x", "replaces": {"extra_time": "usual"}}
    until(lambda: lesson.student("S0")["extra_time"] == "2x")
    assert lesson.student("S0")["observes"] == "fascism"


def test_boards_fit_a_small_projector_and_leave_no_dead_board_behind(server, devices):
    lesson = Class(server, 31, game="chess")
    student = joined(devices, lesson, "Ada")
    lesson.host("/chess")
    lesson.host("/message", text="Shake hands first")
    projector = devices.open(
        server, f"/host/{lesson.id}/projector", host=True, size=SMALL_PROJECTOR
    )
    expect(projector.locator(".class-boards li")).to_have_count(16)
    expect(projector.get_by_text("Join at")).to_be_in_viewport(ratio=1)
    assert projector.evaluate("document.documentElement.scrollHeight") == 720
    expect(student.locator(".chess-game")).to_be_visible()
    host = devices.open(server, f"/host/{lesson.id}", host=True)
    press(host, "Put the boards away")
    expect(student.locator("#game")).to_be_empty()
    expect(projector.get_by_role("heading", name="Results by side")).to_be_visible()
    assert lesson.code not in projector.inner_text("body")


def test_a_students_last_board_is_let_go_once_its_result_is_shown(server, devices):
    lesson = Class(server, 1, game="chess")
    page = joined(devices, lesson, "Ada")
    lesson.host("/chess")
    [board] = lesson.console()["matches"][0]["boards"]
    ok(server.post(f"/api/chess/games/{board['id']}/resign", {}, lesson.tokens["S0"]))
    ok(server.request("DELETE", f"{lesson.path}/chess", HOST_KEY))
    page.goto("about:blank")
    with page.expect_websocket(lambda socket: board["id"] in socket.url) as opened:
        page.goto(f"/lessons/{lesson.id}")
    if not opened.value.is_closed():
        opened.value.wait_for_event("close")
    expect(page.get_by_role("heading", name="You won")).to_be_visible()


@pytest.mark.parametrize(
    ("begin", "script", "shown"),
    [("/start", "table/static/table", ".board"), ("/chess", "chess/static/game", ".chessboard")],
)
def test_a_student_whose_game_did_not_arrive_is_offered_a_reload(
    server, devices, begin, script, shown
):
    lesson, page = Class(server, 1), devices.open(server, "/join", size=PHONE)
    page.route(f"**/{script}.js", lambda route: route.abort())
    type_in(page, lesson.code, "Ada")
    expect(page.get_by_text("You are in, Ada")).to_be_visible()
    lesson.host(begin)
    expect(page.get_by_role("alert")).to_contain_text("Part of this page did not arrive")
    page.unroute_all()
    press(page, "Load the page again")
    expect(page.locator(shown)).to_be_visible()
    devices.expect_network_errors()


def test_a_console_whose_pairing_form_did_not_arrive_offers_a_reload(server, devices):
    lesson = Class(server, 2, game="chess")
    host = devices.open(server, f"/host/{lesson.id}", host=True)
    host.route("**/pairing.js", lambda route: route.abort())
    press(host, "Pair the class")
    expect(host.get_by_role("button", name="Load the page again")).to_be_visible()
    devices.expect_network_errors()
