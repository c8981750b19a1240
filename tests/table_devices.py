"""Playing a lesson from its link over HTTP, as a table's device does, and handing it in."""

import re
from urllib.parse import unquote

from playwright.sync_api import expect

from manyfew.debrief.exports import SHEETS
from tests.coursework import Pen, rows_of
from tests.lessons import ok
from tests.serving import HOST_KEY, until
from tests.tables import answer, view

TWO_ERAS = {"eras": ["feudalism", "capitalism"], "rounds": 1, "work": True}


class Device:
    """One table's device, or with `number` None one student's homework."""

    def __init__(self, server, link, number, *names, id=None):
        self.server, self.id, self.token = server, id, None
        if not id:
            body = {"link": unquote(link).rpartition("/")[2], "number": number, "names": names}
            self.id, self.token = ok(server.post("/api/devices", body)).values()

    def view(self):
        return view(self.server, self.id, self.token)

    def post(self, route, **body):
        return self.server.post(f"/api/devices/{self.id}/{route}", body, self.token)

    def answer_polls(self):
        """Seat n gives n + 1 for fairness, and votes as `choice` says."""
        while poll := (device := self.view()["device"])["poll"]:
            voted = choice(device["eras"], poll["seat"], poll["topic"])
            given = poll["seat"] % 5 + 1 if poll["topic"] in device["eras"] else voted
            ok(self.post("polls", **poll, answer=given))
        return device

    def move_on(self):
        device = self.view()["device"]
        ok(self.post("next", stage=device["stage"], era=device["era"]))

    def play_era(self):
        """Open the next era, and give default answers until it is over."""

        def over():
            while questions := (seen := self.view())["questions"]:
                answer(self.server, self.id, self.token, questions[0])
            return seen["device"]["stage"] != "playing"

        self.move_on()
        until(over, 240)
        return self

    def play(self):
        while self.answer_polls()["stage"] != "finished":
            self.play_era()
        return self

    def write(self, seat, text, number=1):
        ok(self.post("writing", seat=seat, question="q1", text=text, page="p", number=number))
        ok(self.post("tickets", seat=seat))

    def code(self):
        return ok(self.server.get(f"/api/devices/{self.id}/hand-in", self.token))["code"]

    def file(self):
        return self.server.get(f"/api/devices/{self.id}/hand-in.txt", self.token).content


class AtScreen:
    """A table at its device's page. It does by hand all that `Device` does, but for its moves."""

    PLAY = """async (root) => {
        const path = `${root}/api/tables/${location.pathname.split("/").pop()}`;
        const view = await (await fetch(path)).json();
        for (const { id, default: answer } of view.questions.slice(0, 1)) {
            const body = JSON.stringify({ question: id, answer });
            const headers = { "Content-Type": "application/json" };
            await fetch(`${path}/answers`, { method: "POST", headers, body });
        }
        return view.device.stage !== "playing";
    }"""

    def __init__(self, page):
        self.page = page

    def sit_down(self, number, *names):
        self.names = names
        self.page.get_by_label("Table number").fill(str(number))
        for seat, name in enumerate(names, 1):
            self.page.get_by_label(f"Player {seat}").fill(name)
        self.page.get_by_role("button", name="Sit down").click()
        return self

    def _in_turn(self):
        for seat, name in enumerate(self.names):
            expect(self.page.locator(".whose-go")).to_have_text(name)
            yield seat

    def vote(self, when):
        for seat in self._in_turn():
            eras = self.page.locator(".systems button")
            eras.nth(choice(range(eras.count()), seat, when)).click()

    def put_cards_away(self):
        while self.page.get_by_role("dialog").count():
            getattr(self.page, "page", self.page).keyboard.press("Escape")

    def rate(self):
        self.put_cards_away()
        for seat in self._in_turn():
            self.page.locator(".scale button").nth(seat).click()

    def play_era(self):
        self.page.get_by_role("dialog").wait_for()
        root = self.page.url.partition("/devices/")[0]
        until(lambda: any(self.page.evaluate(self.PLAY, root) for _ in range(20)))
        self.page.get_by_text("is over").first.wait_for(state="attached")

    def close(self):
        """Go from the final standings to the hand-in."""
        page = self.page
        page.get_by_role("dialog").get_by_role("link", name="Next: write and hand in").click()
        page.locator(".waiting-room .scale").wait_for()
        self.rate()
        self.vote("after")
        for name in self.names:
            page.get_by_role("button", name=name).click()
            expect(page.locator(".story")).to_contain_text("You were born")
            page.get_by_role("textbox").fill(f"So says {name}")
            page.get_by_role("button", name="I am done").click()


def choice(eras, seat, topic):
    return eras[(seat + topic.endswith("after")) % len(eras)]


def links_of(lesson):
    return ok(lesson.server.get(f"{lesson.path}/invitations", HOST_KEY))


def hand_in(lesson, text):
    """The report on each code in the text."""
    return ok(lesson.server.post(f"{lesson.path}/hand-ins", token=HOST_KEY, content=text))


def outcomes(lesson, text):
    return [report["outcome"] for report in hand_in(lesson, text)]


def play_on_server(lesson, tables):
    """Have a lesson's students, a device each, do all that `Device.play` and `write` do."""
    seats = {name: seat for names in tables.values() for seat, name in enumerate(names)}
    for number, names in tables.items():
        for name in names:
            lesson.join(name, table=number)
    eras = lesson.console()["eras"]

    def send(route, name, **body):
        ok(lesson.server.post(f"{lesson.path}/{route}", body, lesson.tokens[name]))

    for name, seat in seats.items():
        send("votes", name, when="before", era=choice(eras, seat, "before"))
    lesson.host("/start")
    until(lambda: any(lesson.step()["stage"] == "finished" for _ in range(20)), 240)
    for name, seat in seats.items():
        for era in lesson.own_view(name)["me"]["to_rate"]:
            send("ratings", name, era=era, score=seat % 5 + 1)
        send("votes", name, when="after", era=choice(eras, seat, "after"))
        pen = Pen.of(lesson, name)
        pen.write("q1", f"So says {name}")
        ok(pen.post("/hand-in"))


def results_of(lesson):
    """All that a teacher gets from a lesson: the gradebook, each sheet, the debrief and stories."""

    def text(path):
        reply = lesson.server.get(path, HOST_KEY)
        assert reply.status_code == 200, reply.text
        main = reply.text.split("<main")[1].split("</main>")[0]
        main = re.sub(r"<(script|style)\b.*?</\1>", "", main, flags=re.S)
        return re.sub(r"<[^>]*>", " ", main).split()

    def rows(sheet):
        """Ids are made at random, so they are left out."""
        reply = lesson.server.get(f"/api/debriefs/{lesson.id}/{sheet}.csv", HOST_KEY)
        assert reply.status_code == 200, reply.text
        return sorted(re.sub(r"[0-9a-f]{16}", "id", reply.text).splitlines())

    sheets = {sheet: rows(sheet) for sheet in SHEETS}
    pages = {
        "debrief": f"/api/debriefs/{lesson.id}/report.html?bots=false",
        "stories": f"/host/{lesson.id}/stories",
    }
    return (
        {"gradebook": rows_of(lesson)} | sheets | {name: text(path) for name, path in pages.items()}
    )
