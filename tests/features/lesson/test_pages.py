"""Lessons in Chromium: a whole class through a bad day, and each page for everyone."""

import re

from playwright.sync_api import expect

from manyfew.economy import ERAS
from tests.absent import needs
from tests.browsing import PHONE, axe_findings, scrolls_sideways, started
from tests.lessons import Class, ok
from tests.serving import HOST_KEY, until
from tests.web.playing import press_next

ZOOMED = {"width": 683, "height": 384}  # a Chromebook at 200%
TABLE_HAS_ARRIVED = """async () => {
    const { src } = document.querySelector("script[src$='/lesson/static/student.js']");
    await (await import(new URL("../../table/static/later.js", src))).fetchLater();
}"""
CANVAS = 'Student,ID\nPoints Possible,\n"Byron, Ada",1\n"Öz, Zoë",2\n"Student, Test",3\n'


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def choose_plan(host, title):
    host.get_by_label("Plan", exact=True).select_option(label=title)


def from_menu(host, *names):
    """Open the console's menu, and press these buttons in turn."""
    press(host, "Menu")
    for name in names:
        press(host.get_by_role("dialog"), name)


def open_lesson(host, server):
    press(host, "Open the lesson")
    host.wait_for_url(re.compile(r"/host/\w+$"))
    return Class(server, id=host.url.rsplit("/", 1)[1])


def type_in(page, code, name):
    """By keyboard alone."""
    page.get_by_label("code").first.focus()
    page.keyboard.type(f"{code[:3].lower()} {code[3:]}\n")
    expect(page.get_by_label("Your name")).to_be_focused()
    page.keyboard.type(f"{name}\n")
    return page


def with_set_dice_and_quick_bots(route):
    """The form offers neither."""
    route.continue_(post_data=route.request.post_data_json | {"seed": 1, "pace": 0})


def test_31_students_through_six_eras_on_a_bad_day(own_server, devices):
    server = own_server
    host = devices.open(server, f"/host#key={HOST_KEY}")
    host.get_by_label("As printed").check()
    choose_plan(host, "My own")
    expect(host.get_by_label("Length of")).to_have_count(len(ERAS))
    for length in host.get_by_label("Length of").all():
        length.fill("1")
    host.get_by_text("More options").click()
    host.get_by_label("plays extra rounds").uncheck()
    host.get_by_label("before each new era").check()
    host.get_by_label("Seconds for a question").fill("5")
    expect(host.get_by_text("First time?")).to_be_visible()  # the list has the same address
    host.route("**/api/lessons", with_set_dice_and_quick_bots, times=1)
    lesson = open_lesson(host, server)

    pages = {
        name: type_in(
            devices.open(server, "/join", size=PHONE, sockets=name != "Cy"), lesson.code, name
        )
        for name in ("Ada", "Bo", "Cy")
    }
    for page in pages.values():
        page.get_by_role("button", name="Socialism").press("Enter")
    for name in ("Idler", *(f"Student {number}" for number in range(26))):
        lesson.join(name)
    expect(host.get_by_text("30 students joined")).to_be_visible()
    press(host, "Start")
    tapped = dict.fromkeys(pages, 0)

    def play_out_era():
        def over():
            for name, page in pages.items():
                tapped[name] += press_next(page)
            for _ in range(3):
                console = lesson.step(idle=["Idler"])
            return console["stage"] in ("between", "finished")

        for name in lesson.tokens:  # those who have no page close their title card too
            server.post(f"/api/tables/{lesson.table_of(name)}/ready", {}, lesson.tokens[name])
        until(over, 200)

    def open_era(era):
        press(host, f"Start {ERAS[era].title}")
        until(lambda: lesson.console()["era"] == era)

    def idler():
        seats = lesson.table_view("Idler")["seats"]
        return next(seat for seat in seats if seat["name"] == "Idler")

    until(lambda: lesson.console()["stage"] == "playing")
    lesson.join("Latecomer")
    press(host, "Let in Latecomer")
    until(lambda: lesson.table_of("Latecomer"))
    play_out_era()
    while press_next(pages["Cy"]):
        pass
    press(pages["Cy"], "1, very unfair")
    open_era("capitalism")
    play_out_era()
    assert idler()["covered"]
    from_menu(host)
    host.get_by_label("Time for a question").select_option("")
    press(host, "Close")
    until(lambda: lesson.console()["plan"]["timer"] is None)

    old, pages["Bo"] = pages["Bo"], type_in(devices.open(server, "/join"), lesson.code, "bo")
    press(pages["Bo"], "That is me: ask for my seat back")
    number = pages["Bo"].locator(".claim-number").inner_text()
    press(host, f"Approve Bo, number {number}")
    expect(old.get_by_text("This device has no seat")).to_be_visible()
    old.close()
    tapped["Bo"] = 0

    open_era("socialism")
    # The console says so only during play, and with no timer this era waits for the others.
    expect(host.get_by_role("listitem").filter(has_text="Idler")).to_contain_text(
        "bot is filling in"
    )
    lesson.step(idle=["Idler"])
    # A page whose scripts are cut off asks to be loaded again, and Bo's new one may be that slow.
    pages["Bo"].locator("dialog .onward").wait_for()
    pages["Bo"].evaluate(TABLE_HAS_ARRIVED)
    server.kill()
    expect(host.get_by_text("The server cannot be reached")).to_be_visible()
    server.start()
    expect(host.get_by_text("This lesson came back paused")).to_be_visible()
    expect(pages["Cy"].locator(".lesson-bar")).to_contain_text("Paused")
    press(host, "Resume")
    play_out_era()
    for era in ("communism", "post-communism", "fascism"):
        open_era(era)
        play_out_era()

    expect(host.get_by_text("Every table has finished")).to_be_visible()
    for page in pages.values():
        expect(page.get_by_text("The game is over", exact=True)).to_be_visible()
        page.get_by_role("button", name="Socialism").click()
    until(lambda: lesson.console()["answers"]["after"] == 3)
    end = lesson.console()
    assert end["answers"] == {"before": 3, "after": 3, "fairness": {"feudalism": 1}}
    assert sorted(len(table["seats"]) for table in end["tables"]) == [5, 5, 5, 5, 5, 6]
    for table in end["tables"]:
        assert [event["era"] for event in lesson.events(table["id"], "era_closed")] == list(ERAS)
        assert len(lesson.events(table["id"], "finished")) == 1
    [seat] = (late := lesson.table_view("Latecomer"))["you"]
    turns = [event for event in lesson.events(late["id"], "turn") if event["seat"] == seat]
    assert turns[0]["era"] == "capitalism"
    # With the timer off, only their own taps can have finished these students' turns.
    assert min(tapped.values()) >= 4 and not lesson.student("Bo")["handed_over"]
    assert "Traceback" not in server.output
    devices.expect_network_errors()


def test_without_sockets_an_idle_page_waits_instead_of_asking_again(server, devices):
    lesson = Class(server)
    page = type_in(devices.open(server, "/join", sockets=False), lesson.code, "Ada")
    expect(page.get_by_text("You are in, Ada")).to_be_visible()
    polls = []
    page.on("request", lambda request: "/api/rooms/" in request.url and polls.append(request))
    lesson.host("/message", text="Eyes front")
    expect(page.get_by_text("Eyes front")).to_be_visible()
    page.wait_for_timeout(1000)
    assert 0 < len(polls) < 10


def usable(page):
    """No serious finding, and nothing out of reach at 200% zoom."""
    assert axe_findings(page) == []
    assert not scrolls_sideways(page)


@needs("archive")
def test_from_a_class_list_to_deletion_at_200_percent(server, devices):
    stranger = devices.open(server, "/host", size=ZOOMED)
    usable(stranger)
    stranger.goto("/guide")
    usable(stranger)

    host = devices.open(server, "/host", host=True, size=ZOOMED)
    host.get_by_text("More options").click()
    host.get_by_label("Title").fill("<b>3B</b>")
    choose_plan(host, "My own")
    for era in ("Feudalism", "Capitalism", "Socialism", "Communism"):
        host.get_by_role("checkbox", name=era, exact=True).uncheck()
    host.get_by_label("Unit for Fascism").select_option("minutes")
    host.get_by_label("Length of Post-communism").fill("1")
    host.get_by_label("Length of Fascism").fill("4")
    host.get_by_text("Fascism needs care").click()
    expect(host.get_by_label("invented group names")).to_be_checked()
    host.get_by_label("Favoured group").fill("Greens")
    host.get_by_label("assign the roles").check()
    host.get_by_text("Class list").click()
    host.get_by_label("Or paste").fill("Who,Tutor\nAda,Lee")
    press(host, "Use these columns")
    expect(host.locator(".names li")).to_have_text(["Ada"])
    upload = {"name": "list.csv", "mimeType": "text/csv", "buffer": CANVAS.encode("cp1252")}
    host.get_by_label("Upload").set_input_files(upload)
    expect(host.locator(".names li")).to_contain_text(["Ada Byron", "Zoë Öz"])
    usable(host)
    lesson = open_lesson(host, server)
    plan = lesson.console()["plan"]
    assert (plan["rounds"], plan["minutes"]) == ([1, None], [None, 4])
    assert (plan["group_names"], plan["wait_before"]) == (["Greens", "Triangles"], ["fascism"])

    projector = devices.open(server, f"/host/{lesson.id}/projector", host=True)
    expect(projector.get_by_text(lesson.code)).to_be_in_viewport(ratio=1)
    usable(projector)
    student = stranger
    student.goto(f"/join/{lesson.code}")
    student.get_by_label("Your name").fill("zoe")
    press(student, "Zoë Öz")
    usable(student)
    press(student, "Yes, join")
    expect(student.get_by_text("You are in, Zoë Öz")).to_be_visible()
    usable(student)
    from_menu(host, "All students", "Zoë Öz")
    usable(host)
    host.get_by_role("dialog").get_by_label("Name").fill("<i>Zo</i>")
    host.get_by_label("Plays or watches").select_option("always")
    press(host, "Save")
    expect(student.get_by_text("You are in, <i>Zo</i>")).to_be_visible()
    expect(host.get_by_text("Not here yet: Ada Byron")).to_be_visible()
    from_menu(host)
    usable(host)
    host.get_by_text("Roles, and who only watches").click()
    usable(host)
    press(host, "Close")

    press(host, "Start")
    host.get_by_label("Message to the class").fill("Eyes front")
    press(host, "Send")
    expect(projector.get_by_text("Eyes front")).to_be_visible()
    expect(projector.get_by_role("heading", level=2).first).to_have_text("Fascism")
    expect(projector.locator(".era-card")).to_contain_text("Greens")
    usable(projector)
    assert "Zo" not in projector.content()
    projector.close()
    expect(student.locator(".fairness")).to_be_visible()
    while press_next(student):
        pass
    expect(student.get_by_text("Talk it over")).to_be_visible()
    usable(student)
    usable(host)

    lesson.change("<i>Zo</i>", observes="never")
    from_menu(host, "Pair the class")
    press(host, "Pair and start")
    expect(student.locator(".chess-game")).to_contain_text("Computer")
    expect(host.get_by_role("link", name="Board 1")).to_be_visible()
    usable(student)
    usable(host)

    export = server.get(f"/api/rooms/{lesson.id}/export", HOST_KEY).content
    from_menu(host, "Delete the lesson")
    press(host, "Delete for good")
    expect(student.get_by_text("This device has no seat")).to_be_visible()
    upload = {"name": "3B.json", "mimeType": "application/json", "buffer": export}
    host.wait_for_url("**/host")
    started(host).get_by_text("Your lessons").click()
    host.get_by_label("Import a lesson").set_input_files(upload)
    expect(host.get_by_text("This lesson came back paused")).to_be_visible()
    expect(host.get_by_role("heading", level=1)).to_have_text("<b>3B</b>")
    ok(server.request("DELETE", f"/api/rooms/{lesson.id}", HOST_KEY))
    devices.expect_network_errors()
