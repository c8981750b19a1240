"""A lesson with one device for a table, and its homework, in a browser."""

from playwright.sync_api import expect

from tests.browsing import PHONE, axe_findings, reply, scrolls_sideways
from tests.coursework import rows_of
from tests.lessons import Class
from tests.screen_budget import over_budget
from tests.serving import until
from tests.table_devices import TWO_ERAS, AtScreen, Device, links_of

STUDENTS_BUDGET = {"words": 120, "controls": 15, "smallest": 14}


def test_set_up_opens_a_lesson_whose_link_is_short_and_whose_projector_keeps_time(server, devices):
    host = devices.open(server, "/host", host=True)
    host.get_by_text("One for each table").click()
    assert over_budget(host, words=130, controls=18, smallest=14) == []
    host.get_by_role("button", name="Open the lesson").click()
    link = host.get_by_label("The link", exact=True).input_value()
    assert len(link.rpartition("/t/")[2]) == 10
    expect(host.get_by_role("button", name="Copy for Google Classroom")).to_be_visible()
    expect(host.locator("#join-code")).to_be_hidden()
    assert over_budget(host, words=220, controls=25, smallest=14) + axe_findings(host) == []

    projector = devices.open(server, f"{host.url}/projector", host=True)
    for press, shown in (
        (None, link),
        ("Start the clock", "Time left"),
        ("End this era", "Talk it over"),
    ):
        if press:
            host.get_by_role("button", name=press).click()
        expect(projector.get_by_text(shown)).to_be_visible()
        assert over_budget(projector, words=80, smallest=24) == []


def test_a_table_votes_plays_rates_and_writes_in_turn(server, devices):
    lesson = Class(server, **TWO_ERAS, table_devices=True)
    link = links_of(lesson)["tables"]
    page = devices.open(server, link)
    assert over_budget(page, **STUDENTS_BUDGET) + axe_findings(page) == []
    for _ in range(8 - page.get_by_role("textbox").count()):
        page.get_by_role("button", name="One more player").click()
    expect(page.get_by_label("Player 8")).to_be_visible()
    expect(page.get_by_role("button", name="One more player")).to_be_hidden()
    table = AtScreen(page).sit_down(2, "Ada", "Bo")
    table.vote("before")
    page.goto(link)
    page.get_by_role("link", name="Carry on: Ada and Bo").click()
    page.get_by_role("button", name="Start", exact=True).click()
    table.play_era()
    table.rate()
    until(lambda: over_budget(page, **STUDENTS_BUDGET) == [], 10)
    page.get_by_role("button", name="Menu").click()
    for bot in (True, False):
        with page.expect_response("**/stand-ins") as answered:
            page.get_by_label("A bot plays for Bo").set_checked(bot)
        assert answered.value.ok and answered.value.request.post_data_json["bot"] is bot
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Start Capitalism").click()
    table.play_era()
    table.close()
    assert axe_findings(page) == []
    expect(page.get_by_text("It goes to your teacher by itself")).to_be_visible()
    wanted = [("Ada", "2", "2", "So says Ada"), ("Bo", "2", "2", "So says Bo")]
    columns = ("student", "votes", "eras_rated", "answer_1")
    until(lambda: [tuple(row[c] for c in columns) for row in rows_of(lesson)] == wanted)


def test_the_teacher_pastes_codes_and_drops_a_folder(server, app, devices, tmp_path):
    names = ["Ada Ng", "Sam Lee", "Sam Park", "Di Fox"]
    lesson = Class(server, eras=["capitalism"], rounds=1, class_list=names)
    link = links_of(lesson)["tables"]
    one, three = Device(app, link, 1, "Ada", "Sam").play(), Device(app, link, 3, "Di").play()
    page = devices.open(server, f"/host/{lesson.id}/hand-ins", host=True, size=PHONE)
    page.get_by_label("Paste one code").fill(f"Ada\t{one.code()}\nDi\t{three.code()[:99]}")
    page.get_by_role("button", name="Take them in").click()
    expect(page.locator("#reports .error")).to_contain_text("Code 2 · Table 3 It is damaged")

    (folder := tmp_path / "Period 3" / "Di").mkdir(parents=True)
    (folder / "hand-in.txt").write_bytes(three.file())
    for name in ("notes.txt", ".DS_Store"):
        (folder.parent / name).write_text("Lunch")
    dragged = {"items": [], "files": [str(folder.parent)], "dragOperationsMask": 1}
    devtools = page.context.new_cdp_session(page)
    for step in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": step, "x": 9, "y": 99, "data": dragged})
    expect(page.locator("#reports .error")).to_contain_text("notes.txt There is no hand-in")
    expect(page.get_by_text("Missing: table 2")).to_be_visible()
    assert axe_findings(page) == [] and not scrolls_sideways(page)
    page.get_by_label("Who is “Sam” (Table 1)?").select_option(label="Sam Park")
    expect(page.get_by_text("1 student is missing")).to_be_visible()
    page.get_by_label("Tables in the room").fill("4")
    page.get_by_role("button", name="Leave out").first.click()
    expect(page.locator("#arrived s")).to_contain_text("Ada Ng and Sam")
    page.goto(f"/host/{lesson.id}/hand-ins")
    expect(page.get_by_text("Missing: tables 2 and 4")).to_be_visible()
    devices.expect_network_errors()


def test_one_homework_link_takes_a_student_from_their_name_to_the_gradebook(server, devices):
    lesson = Class(server, eras=["feudalism", "fascism"], rounds=1, class_list=["Zed Cole"])
    host = devices.open(server, f"/host/{lesson.id}/marking", host=True)
    host.get_by_role("link", name="Homework link").click()
    expect(host.get_by_role("button", name="Copy for Google Classroom")).to_be_visible()
    page = devices.open(server, host.get_by_label("The link", exact=True).input_value(), size=PHONE)
    page.get_by_label("Your name").fill("Zed")
    page.get_by_role("button", name="Sit down").click()
    page.get_by_role("button", name="Start", exact=True).click()
    screen = AtScreen(page)
    screen.play_era()
    screen.put_cards_away()
    page.get_by_role("button", name="2, unfair").click()
    page.get_by_role("button", name="Skip Fascism").click()
    reply(page, yes=True)
    page.get_by_role("dialog").get_by_role("link", name="Next: write and hand in").click()
    page.get_by_role("textbox").fill("From home")
    assert not scrolls_sideways(page)
    page.get_by_role("button", name="I am done").click()
    expect(page.get_by_role("heading", name="Handed in")).to_be_visible()
    wanted = {
        "student": "Zed Cole",
        "ticket": "handed-in",
        "eras_rated": "1",
        "answer_1": "From home",
    }
    until(lambda: wanted.items() <= rows_of(lesson)[0].items())
