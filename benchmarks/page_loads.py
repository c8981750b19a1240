"""How long pages take on a slow Chromebook: 2 Mbit/s, 150 ms, a quarter of the CPU, no cache.

python -m benchmarks.page_loads [--against SRC] [--runs 3] [--language es] [--taps]

SRC is the `src` folder of another version, which is measured in the same run. Each figure is the
best of the runs. `--taps` gives the median time of a tap's first visible answer, in this version.
Chromium's own emulation slows the line and the page's thread.
"""

import argparse
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright

from benchmarks.debrief_costs import played, read_whole
from benchmarks.measuring import OURS, serving
from tests.browsing import LAPTOP, Devices, installed_chromium
from tests.lessons import Class
from tests.serving import HOST_KEY, Server
from tests.tables import new_table, view
from tests.web.playing import sit, stage

BYTES_A_SECOND = 2_000_000 / 8
LINE = {"latency": 150, "downloadThroughput": BYTES_A_SECOND, "uploadThroughput": BYTES_A_SECOND}
CPU_SLOWDOWN = 4
TYPING_SECONDS = 3
BOTS = [{"name": name, "bot": True} for name in ("Bo", "Cy", "Di", "Eli")]
WORKING_DAY = {"eras": ["communism"], "work": True}
# Playwright's own waiting looks ever less often, and would add up to half a second.
APPEARS = """selector => new Promise((resolve) => {
    const look = () => {
        const found = document.querySelector(selector);
        if (found && getComputedStyle(found).visibility === "visible") resolve(true);
        else setTimeout(look, 20);
    };
    look();
})"""

# From the finger's lifting until the frame after the page's first change has been drawn. A chess
# move is played as the finger comes down, and is timed from then. An ordinary timer would wait
# behind the drawing of the server's reply.
TIME_A_TAP = """type => {
    window.tapTime = new Promise((resolve) => addEventListener(type, ({ timeStamp }) => {
        const stop = () => resolve(performance.now() - timeStamp);
        const drawn = () => scheduler.postTask(stop, { priority: "user-blocking" });
        const changes = { subtree: true, childList: true, attributes: true };
        new MutationObserver(() => requestAnimationFrame(drawn))
            .observe(document.querySelector("main"), changes);
    }, { once: true, capture: true }));
}"""


class Load(NamedTuple):
    seconds: float
    requests: int
    size: int

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.requests} requests, {self.size / 1000:.0f} KB"


class Chromebook:
    """A slow device. It counts the requests that reach the network, and their bytes."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.sizes: list[int] = []
        session = page.context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", {"offline": False} | LINE)
        session.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        session.on("Network.loadingFinished", lambda e: self.sizes.append(e["encodedDataLength"]))

    def wait_for(self, selector: str) -> None:
        self.page.wait_for_function(APPEARS, arg=selector)

    def tap(self, selector: str, acts_on: str = "pointerup") -> float:
        """Milliseconds until the page shows anything of a tap, once it has come to rest."""
        self.wait_for(selector)
        time.sleep(1)
        self.page.evaluate(TIME_A_TAP, acts_on)
        self.page.locator(selector).first.click()
        return float(self.page.evaluate("tapTime"))

    def load_since(self, start: float) -> Load:
        seconds = time.perf_counter() - start
        return Load(seconds, sum(map(bool, self.sizes)), int(sum(self.sizes)))


@contextmanager
def chromebook(devices: Devices, server: Server, **options: object) -> Iterator[Chromebook]:
    page = devices.browser.new_context(base_url=server.url, **options).new_page()
    page.set_default_timeout(30_000)
    yield Chromebook(page)
    page.context.close()


def join(device: Chromebook, server: Server, typing: float) -> Load:
    """From the join link to the board, for a latecomer, less the time that they spend typing."""
    lesson = Class(server, 3, eras=["capitalism"], pause_when_empty=False, timer=None)
    lesson.host("/start")
    start = time.perf_counter()
    device.page.goto(f"/join/{lesson.code}", wait_until="commit")
    device.wait_for("main input")
    device.page.keyboard.insert_text("Ada")
    time.sleep(typing)
    device.page.keyboard.press("Enter")
    device.wait_for(".board")
    return device.load_since(start + typing)


def debrief(device: Chromebook, lesson: Class) -> Load:
    """Until the page has loaded and its scripts have run."""
    assert device.page.request.post("/api/host", data={"key": HOST_KEY}).ok
    start = time.perf_counter()
    device.page.goto(f"/debrief/{lesson.id}")
    device.wait_for("body:not(:has(#starting))")
    return device.load_since(start)


def taps(device: Chromebook, server: Server) -> Iterator[tuple[str, float]]:
    page = device.page
    page.goto("/join")  # any page gives the browser its cookie
    sit(page, server, stage(server, "capitalism", [{}] * 5, dice=[(1, 2)]), 0)
    yield "Roll", device.tap(".asking[data-kind=roll] button")
    yield "Buy", device.tap(".asking[data-kind=buy] button")
    table, _ = new_table(server, players=[{"name": "Ada", "open": True}, *BOTS], **WORKING_DAY)
    sit(page, server, view(server, table, HOST_KEY)["code"], 0)
    yield "Working day", device.tap(".asking.work [data-choice]")
    page.goto(f"/join/{Class(server).code}")
    page.get_by_label("Your name").fill("Ada")
    page.keyboard.press("Enter")
    yield "Vote", device.tap(".systems button")
    page.goto("/chess")
    page.get_by_role("radio", name="socialists", exact=True).check()
    page.get_by_role("button", name="Start the game").click()
    page.locator(".movable[data-square=e2]").click()
    yield "Chess move", device.tap("[data-square=e4]", acts_on="pointerdown")


def measure_taps(devices: Devices, server: Server, runs: int) -> None:
    times = defaultdict(list)
    for _ in range(runs):
        with chromebook(devices, server, viewport=LAPTOP) as device:
            for label, milliseconds in taps(device, server):
                times[label].append(milliseconds)
    for label, each in times.items():
        print(f"  {label}: {statistics.median(each):.0f} ms (slowest run: {max(each):.0f})")


def measure_loads(devices: Devices, server: Server, runs: int, language: str) -> None:
    lesson = played(server, 6, rounds=1)
    read_whole(server, f"/debrief/{lesson.id}", HOST_KEY)
    cases = {
        "Join link to board, name typed at once": lambda device: join(device, server, 0),
        "The same, less 3 s of typing": lambda device: join(device, server, TYPING_SECONDS),
        "The debrief": lambda device: debrief(device, lesson),
    }
    for label, case in cases.items():
        loads = []
        for _ in range(runs):
            with chromebook(devices, server, locale=language) as device:
                loads.append(case(device))
        print(f"  {label}: {min(loads)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="SRC")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--language", default="en")
    parser.add_argument("--taps", action="store_true")
    options = parser.parse_args()
    with sync_playwright() as playwright:
        devices = Devices(playwright.chromium.launch(executable_path=installed_chromium()))
        for source in filter(None, (OURS, options.against)):
            print(source)
            with serving(source=source) as server:
                if options.taps:
                    measure_taps(devices, server, options.runs)
                    return
                measure_loads(devices, server, options.runs, options.language)


if __name__ == "__main__":
    main()
