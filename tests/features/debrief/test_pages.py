"""The debrief, a student's story, the lab and the reports, in a browser."""

import pytest
from playwright.sync_api import expect

from manyfew.lab.simulate import Study, simulate
from tests.absent import needs
from tests.browsing import PHONE, axe_findings, scrolls_sideways, started
from tests.debrief.games import HOSTILE
from tests.debrief.hosting import rated_class
from tests.lessons import Class, ok
from tests.screen_budget import over_budget
from tests.serving import HOST_KEY, until
from tests.tables import answer, new_table, next_question, play_until, view

GROUPS = ["<i>A</i>%{x}", "<a href='/x'>&amp;</a>"]
PLACE = "() => document.querySelector('.current').id + story.dataset.stage"
ZOOMED = {"width": 683, "height": 384}  # a laptop at 200%


@pytest.fixture(scope="module")
def lesson(server):
    return rated_class(server, HOSTILE, title="<u>3B</u>", group_names=GROUPS)


def test_the_host_leads_the_ten_minutes_by_keyboard(server, devices, lesson):
    page = devices.open(server, f"/debrief/{lesson.id}", host=True)
    expect(page.get_by_role("heading", level=1)).to_have_text("<u>3B</u>")
    page.get_by_label("Students take part").uncheck()
    assert axe_findings(page) == []
    stops = page.locator(".plan a").all_text_contents()
    assert len(stops) == 3
    page.get_by_role("button", name="Start the ten minutes").press("Enter")
    for title in stops:
        expect(page.locator(":focus")).to_have_text(title)
        expect(page.locator(".slide:visible")).to_have_count(1)
        expect(page.locator(".current svg:visible")).to_have_count(1)
        page.keyboard.press("ArrowRight")
    expect(page.locator(":focus")).to_have_text("What the game leaves out")

    for link in ("Show who chose what", "Hide who chose what", "Was it you, or your birth?"):
        page.locator("#menu summary").click()
        page.locator("#menu").get_by_role("link", name=link).click()
        page.wait_for_load_state()
    expect(page.locator("#birth svg:visible")).to_have_count(1)  # without a reload
    page.locator("#birth summary").press("Enter")
    expect(page.locator("#birth").get_by_role("rowheader", name="Fascism")).to_be_visible()
    assert axe_findings(page) == []
    for size in (ZOOMED, PHONE):
        page.set_viewport_size(size)
        page.wait_for_function("() => document.documentElement.scrollWidth <= innerWidth")
    expect(page.locator(".names")).to_have_count(0)


@needs("rehearsal")
def test_every_slide_of_a_class_of_31_is_read_at_a_glance(server, devices):
    plan = {"preset": "one-period", "work": True, "meeting": True, "rounds": 3}
    lesson = Class(server, pretend_students=31, **plan)
    lesson.host("/start")
    until(lambda: lesson.console()["stage"] == "finished", 200)
    until(lambda: "<progress" not in server.get(f"/debrief/{lesson.id}", HOST_KEY).text)
    page, seen = devices.open(server, f"/debrief/{lesson.id}", host=True), []
    while True:
        seen.append(page.locator(".current").get_attribute("id"))
        if page.locator("#story[data-stage=guess]").count():
            expect(page.locator(".taking-part")).to_contain_text("31 of 31")
        assert over_budget(page, words=60, smallest=24) == [], seen
        assert seen.count(seen[-1]) > 1 or axe_findings(page) == [], seen
        if page.locator("#next").get_attribute("aria-disabled") == "true":
            break
        before = page.evaluate(PLACE)
        page.keyboard.press("ArrowRight")
        page.wait_for_function(f"(before) => ({PLACE})() !== before", arg=before)
    assert [*dict.fromkeys(seen)][:5] == ["start", "wealth", "work", "vote", "left-out"]


@pytest.mark.parametrize("locale", ["en", "es"])
def test_a_students_first_load_and_a_whole_debrief_are_small(server, devices, locale):
    """In bytes on the wire, without the game between them. The phone has no socket, and polls."""
    plan = {"preset": "one-period", "work": True, "timer": None, "pause_when_empty": False}
    lesson, sizes = Class(server, 5, table_size=3, **plan), []
    phone = devices.open(server, "about:blank", size=PHONE, locale=locale, sockets=False)
    wire = phone.context.new_cdp_session(phone)
    wire.send("Network.enable")
    wire.on("Network.loadingFinished", lambda load: sizes.append(load["encodedDataLength"]))
    phone.goto(f"/join/{lesson.code}")
    phone.locator("main input").first.fill("Ada")
    phone.keyboard.press("Enter")
    phone.get_by_text("Ada").first.wait_for()
    lesson.host("/start")
    phone.locator(".board").wait_for()
    first_load = sum(sizes)

    for student in lesson.console()["students"]:
        lesson.host(f"/students/{student['id']}", observes="always")
    until(lambda: lesson.console()["stage"] == "finished", 200)
    for token in lesson.tokens.values():
        ok(server.post(f"{lesson.path}/votes", {"when": "after", "era": "socialism"}, token))
        for era in lesson.console()["eras"]:
            ok(server.post(f"{lesson.path}/ratings", {"era": era, "score": 3}, token))
    until(lambda: "<progress" not in server.get(f"/debrief/{lesson.id}", HOST_KEY).text)
    page, charts = devices.open(server, f"/debrief/{lesson.id}", host=True), set()
    sizes.clear()
    while page.locator("#next").get_attribute("aria-disabled") != "true":
        with page.expect_response("**/discussion"):
            page.keyboard.press("ArrowRight")
        stage = page.locator("#story").get_attribute("data-stage")
        if stage == "guess":
            expect(phone.locator("img.chart")).to_have_count(0)
            phone.locator(".following .options button").first.click()
            expect(page.locator(".taking-part")).to_contain_text("1 of 6")
        elif stage == "result":
            charts.add(phone.locator("img.chart").get_attribute("src"))
        else:
            phone.locator(".following textarea").fill("The rules mattered more than my choices.")
            phone.locator(".following form button").click()
            expect(page.get_by_role("button", name="Answers (1)")).to_be_visible()
    print(f"First load: {first_load:,.0f} bytes; {len(charts)} charts: {sum(sizes):,.0f} bytes")
    assert len(charts) == 7
    assert first_load + sum(sizes) < 300_000


def test_the_report_opens_offline_keeps_names_as_text_and_prints(server, devices, lesson, tmp_path):
    file = tmp_path / "report.html"
    file.write_bytes(server.get(f"/api/debriefs/{lesson.id}/report.html", HOST_KEY).content)
    page = devices.open(server, "about:blank", offline=True)
    page.goto(file.as_uri())
    assert devices.outside == [file.as_uri()]
    devices.outside.clear()
    assert page.locator("script, main :is(b, i, u, img, svg a)").count() == 0
    assert GROUPS[0] in page.locator("#groups svg:visible text").all_text_contents()
    assert axe_findings(page) == []
    page.emulate_media(media="print")
    expect(page.locator("svg:visible")).to_have_count(page.locator("figure").count())


def test_a_students_story_on_a_phone(server, devices, lesson):
    bearer = {"Authorization": f"Bearer {lesson.tokens[HOSTILE[1]]}"}
    page = devices.open(server, f"/debrief/{lesson.id}/me", size=PHONE, extra_http_headers=bearer)
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>Bo</b>")
    expect(page.locator("[data-part=birth] figure")).to_have_count(1)
    assert axe_findings(page) == []
    assert not scrolls_sideways(page)


def test_an_open_debrief_takes_in_an_era_as_it_closes(server, devices):
    table, tokens = new_table(server, people=1, bots=2, rounds=1, eras=["capitalism"])
    bearer = {"Authorization": f"Bearer {tokens[0]}"}
    page = devices.open(server, "about:blank", extra_http_headers=bearer)
    page.clock.install()
    page.goto(f"/debrief/{table}/me")
    expect(page.get_by_text("It appears here as soon as")).to_be_visible()
    play_until(server, table, tokens[:1])
    page.clock.fast_forward(20_000)
    expect(page.get_by_text("You began like everyone at your table, with $1,500.")).to_be_visible()


def test_an_era_comes_in_while_the_bots_are_still_playing(server, devices):
    table, tokens = new_table(server, 1, 2, rounds=1, eras=["capitalism", "socialism"])
    while view(server, table, tokens[0])["era"] == "capitalism":
        question, token = next_question(server, table, tokens[:1])
        answer(server, table, token, question)
    bearer = {"Authorization": f"Bearer {tokens[0]}"}
    page = devices.open(server, "about:blank", extra_http_headers=bearer)
    page.route(
        "**/api/lab/progress?*", lambda route: route.fulfill(json={"share": 0, "done": False})
    )
    page.clock.install()
    page.goto(f"/debrief/{table}/me")
    expect(page.locator(".episode")).to_have_count(1)
    # The real bots may have finished already, so this bar stands for some that never do.
    bar = "(story) => story.firstElementChild.append(document.createElement('progress'))"
    page.locator("#story").evaluate(bar)
    play_until(server, table, tokens[:1])
    page.clock.fast_forward(20_000)
    expect(page.locator(".episode")).to_have_count(2)


def test_a_section_that_has_not_changed_is_left_alone(server, devices, lesson):
    page = devices.open(server, "about:blank", host=True)
    page.clock.install()
    page.goto(f"/debrief/{lesson.id}?bots=false#wealth")
    started(page).locator("#wealth .finding").evaluate("(it) => it.append(' Added here.')")
    page.locator("#start").evaluate("(it) => it.remove()")
    page.clock.fast_forward(20_000)
    expect(page.locator("#story > :first-child")).to_have_id("start")
    expect(page.locator("#wealth .finding")).to_contain_text("Added here.")


@pytest.fixture
def long_runs(server):
    """Whatever the host asks of the bots next has to wait behind these."""
    bodies = ({"games": 10_000, "seed": seed} for seed in range(20))
    runs = [ok(server.post("/api/lab/runs", body, HOST_KEY))["id"] for body in bodies]
    yield runs
    for run in reversed(runs):
        ok(server.request("DELETE", f"/api/lab/runs/{run}", HOST_KEY))


def test_the_bots_stay_stopped_until_they_are_asked_for_again(server, devices, long_runs):
    def is_queued(job):
        return not ok(server.get(f"/api/lab/progress?job={job}"))["done"]

    table, tokens = new_table(server, 1, 2, rounds=1, eras=["feudalism"], work=True)
    play_until(server, table, tokens[:1])
    page = devices.open(server, f"/debrief/{table}#birth", host=True)
    jobs = page.locator("#birth progress").get_attribute("data-jobs").split()
    assert all(map(is_queued, jobs))

    page.locator("#menu summary").click()
    page.get_by_role("button", name="Stop the bots").click()
    expect(page.locator(".current")).to_contain_text("The bots were stopped")
    report = server.get(page.locator("a[href*='report.html']").get_attribute("href"), HOST_KEY)
    assert "The bots were stopped" in report.text
    assert not any(map(is_queued, jobs))
    assert is_queued(long_runs[-1])

    page.locator("#menu summary").click()
    page.get_by_role("button", name="Let the bots play").click()
    expect(page.locator(".current progress")).to_be_visible()
    assert all(map(is_queued, jobs))
    page.close()
    ok(server.request("DELETE", f"/api/debriefs/{table}/bot-games", HOST_KEY))


def test_the_lab_sets_two_runs_side_by_side(server, devices):
    page = devices.open(server, "/lab", size=PHONE)
    first, second = (page.get_by_role("group", name=f"Run {letter}") for letter in "AB")
    first.get_by_label("Games").fill("6")
    page.get_by_label("Compare with a second run").check()
    second.get_by_role("button", name="Play Capitalism earlier").press("Enter")
    assert axe_findings(page) == []
    assert not scrolls_sideways(page)
    page.get_by_role("button", name="Play the games").click()
    expect(page.get_by_role("alert")).to_have_text("Run B: Feudalism can only be the first era.")
    devices.expect_network_errors()
    second.get_by_role("checkbox", name="Feudalism").uncheck()
    page.get_by_role("button", name="Play the games").click()

    study = Study(6, 5, rounds=(4, 6, 5, 4, 6, 5), telling_cards=True)
    gini = simulate(study, jobs=1).to_json()["eras"][0]["gini"]["mean"]
    rows = page.locator("#summary tbody tr")
    expect(rows).to_have_count(11)
    expect(rows.first).to_contain_text(f"Feudalism, run A{gini:.3f}")
    expect(page.locator("#equality svg:visible").first).to_be_visible()
    assert axe_findings(page) == []
    assert not scrolls_sideways(page)
    table, report = (
        server.get(page.get_by_role("link", name=name).get_attribute("href"))
        for name in ("Download the table", "Download the report")
    )
    assert f"A,feudalism,gini,6,{gini}," in table.text
    assert "Two runs side by side" in report.text
