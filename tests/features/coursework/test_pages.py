"""Writing, marking, running again and rehearsing, in a browser."""

from playwright.sync_api import expect

from tests.absent import needs
from tests.browsing import PHONE, axe_findings, scrolls_sideways
from tests.coursework import THREE_QUESTIONS, Pen, marking, played, rows_of, save_class
from tests.lessons import Class, ok
from tests.serving import HOST_KEY, until

CANVAS = 'Student,ID,SIS User ID,SIS Login ID,Section\n"Reed, Ada",101,007,areed,P3\n'


def at_ticket(devices, pen, **options):
    page = devices.open(pen.server, ok(pen.get())["link"], **options)
    expect(page.get_by_text("Your teacher can read them")).to_be_visible()
    return page, page.locator("#answer-q1")


def block_saves(page):
    """Inside the page, since a save sent as a page unloads gets past Playwright's routes."""
    page.add_init_script(
        """const send = fetch;
        fetch = (path, ...more) => sessionStorage.blocked && `${path}`.endsWith("/answers")
            ? Promise.reject(new TypeError()) : send(path, ...more);"""
    )
    page.evaluate("sessionStorage.blocked = 1")
    page.reload()


def test_unsent_writing_follows_the_server_to_a_new_address(server, devices):
    pen = Pen.of(Class(server, 1), "S0")
    page, box = at_ticket(devices, pen)
    block_saves(page)
    box.fill("Written on the old network")
    page.get_by_role("button", name="Has the address changed?").click()
    new_address = f"localhost:{server.port}"
    page.get_by_label("The address that your teacher shows now").fill(new_address)
    with page.context.expect_page() as opened:
        page.get_by_role("button", name="Go there").click()
    opened.value.wait_for_function("() => localStorage.length > 0")
    assert "unsent" not in opened.value.url
    opened.value.goto(ok(pen.get())["link"].replace("127.0.0.1", "localhost"))
    until(lambda: pen.text("q1") == "Written on the old network")
    opened.value.close()
    devices.outside[:] = [url for url in devices.outside if new_address not in url]


def test_no_writing_is_lost_to_a_reload_dead_wifi_a_second_device_or_a_kill(own_server, devices):
    pen = Pen.of(Class(own_server, 1, ticket=THREE_QUESTIONS), "S0")
    laptop, box = at_ticket(devices, pen)

    # The page is reloaded before its last words have got through.
    block_saves(laptop)
    box.fill("Before the reload")
    laptop.reload()
    expect(box).to_have_value("Before the reload")
    expect(laptop.get_by_text("It is kept on this device")).to_be_visible()
    assert pen.text("q1") is None

    # Meanwhile the same question is answered on a phone.
    phone, small_box = at_ticket(devices, pen, size=PHONE)
    small_box.fill("On the phone")
    until(lambda: pen.text("q1") == "On the phone")
    laptop.evaluate("sessionStorage.removeItem('blocked')")
    expect(small_box).to_have_value("Before the reload")
    phone.get_by_role("button", name="Add it to my answer").click()
    expect(box).to_have_value("Before the reload\n\nOn the phone")
    expect(laptop.get_by_text("You also wrote this")).to_have_count(0)

    own_server.kill()
    box.press("Control+End")
    box.press_sequentially(", and more")
    own_server.start()
    until(lambda: pen.text("q1") == "Before the reload\n\nOn the phone, and more")
    expect(laptop.get_by_role("status")).to_have_text("Saved")
    assert laptop.evaluate("localStorage.length") == 0

    laptop.context.set_offline(True)
    laptop.locator("#answer-q2").fill("With no network")
    laptop.get_by_role("button", name="Hand in").click()
    laptop.context.set_offline(False)
    expect(phone.get_by_text("Handed in.")).to_be_visible()
    assert pen.text("q2") == "With no network"

    box.fill("x" * 10_001)
    expect(laptop.get_by_role("alert")).to_contain_text("10,000 characters")
    laptop.reload()
    expect(box).to_have_value("x" * 10_001)
    assert not scrolls_sideways(phone)
    devices.expect_network_errors()


def test_a_class_is_marked_by_keyboard_with_each_story_alongside(server, devices):
    lesson = played(server, "Ada", "Bo", class_list=["Ada", "Bo", "Cy"], ticket=THREE_QUESTIONS)
    for name, question in (("Ada", "q1"), ("Ada", "q3"), ("Bo", "q1")):
        Pen.of(lesson, name).write(question, f"<b>{name} on {question}</b>")
    page = devices.open(server, f"/host/{lesson.id}/marking", host=True)
    current, story = page.locator(".answer[aria-current=true]"), page.locator("#story")
    expect(current).to_contain_text("<b>Ada on q1</b>")
    expect(story).to_contain_text("Ada")
    expect(story.locator(".chart svg").first).to_be_visible()
    assert axe_findings(page) == []

    page.keyboard.type("cGood, 2 points\n23")
    expect(current).to_contain_text("Bo on q1")
    expect(story).to_contain_text("Bo")
    page.keyboard.type("v1")
    expect(page.locator(".answer")).to_have_count(3)
    expect(page.get_by_text("Marked: 2 of 3")).to_be_visible()
    until(lambda: rows_of(lesson)[0]["comment_1"] == "Good, 2 points")
    assert [row["total"] for row in rows_of(lesson)] == ["5", "1", ""]

    page.reload()
    expect(current).to_contain_text("Ada on q3")
    page.keyboard.press("Backspace")
    until(lambda: marking(lesson)["Ada"]["ticket"]["scores"] == {"q1": 2})

    page.keyboard.type("v")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    page.get_by_role("button", name="Personal link").click()
    absent = devices.open(server, page.get_by_label("The link").input_value(), size=PHONE)
    expect(absent.get_by_text("Cy", exact=True)).to_be_visible()
    assert axe_findings(absent) == []


def test_grade_files_sort_the_classes_and_say_why_they_are_refused(server, devices):
    titles = ["Álgebra", "Period 2", "Period 10", "Zoology"]
    for title in reversed(titles):
        save_class(server, title, [{"name": "Ada"}])
    lesson = Class(server)
    page = devices.open(server, f"/host/{lesson.id}/marking", host=True)
    page.get_by_role("button", name="Grade files").click()
    offered = page.get_by_label("Take IDs from").locator("option")
    expect(offered.first).to_have_text("No saved class")
    assert [title for title in offered.all_inner_texts() if title in titles] == titles
    page.keyboard.press("Escape")

    refusal = {"detail": "Sign in again."}
    page.route("**/grade-files*", lambda route: route.fulfill(status=403, json=refusal))
    page.get_by_role("button", name="Grade files").click()
    expect(page.get_by_text("Sign in again.")).to_be_visible()
    devices.expect_network_errors()


@needs("rehearsal")
def test_a_lesson_runs_again_in_two_clicks_and_can_be_rehearsed(server, devices):
    page = devices.open(server, "/host", host=True)
    page.get_by_text("Class list").first.click()
    page.get_by_label("Or paste names").fill(CANVAS)
    page.get_by_label("name the class").fill("Period 9")
    page.get_by_label("Keep students’ IDs").check()
    page.get_by_role("button", name="Open the lesson").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Period 9: Economic Systems")
    classes = ok(server.get("/api/library/class", HOST_KEY))
    (saved,) = [each for each in classes if each["title"] == "Period 9"]
    assert saved["body"]["students"][0]["student_id"] == "007"

    first = page.url
    page.goto("/host")
    page.get_by_role("button", name="Run this again").first.click()
    page.get_by_role("button", name="Period 9").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Period 9: Economic Systems")
    assert page.url != first

    page.get_by_role("button", name="Rehearse with pretend students").click()
    console, student = (page.frame_locator(f"#{side} iframe") for side in ("teacher", "student"))
    expect(student.get_by_text("Rehearsal", exact=True)).to_be_visible()
    console.get_by_role("button", name="Start", exact=True).click()
    expect(student.locator(".table")).to_contain_text("Feudalism")
    page.get_by_role("button", name="Finish").click()
    page.get_by_role("button", name="Delete the rehearsal").click()
    expect(page.locator("#latest li").first).to_contain_text("Period 9")
    devices.expect_network_errors()
