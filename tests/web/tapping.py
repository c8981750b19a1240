"""Double-taps every button that a page offers, and every button that those bring up."""

import re
import time
from collections import Counter

from playwright.sync_api import Error

from tests.serving import PATIENCE

GESTURE_MS = 120
# Counts the presses that get as far as a control, and shortens the wait between two gestures.
WATCH = f"""
document.addEventListener("readystatechange", () =>
    document.documentElement.style.setProperty("--gesture-ms", {GESTURE_MS}));
window.presses = 0;
document.addEventListener("click", ({{ target, isTrusted }}) => {{
    const control = target.closest("button, a, input, dialog");
    if (isTrusted && control && !control.closest("[data-repeat]")) window.presses++;
}}, true);
"""
# The next button in reach that has not been tapped, and whether there are others to come.
NEXT = """([done, last, never]) => {
    const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
    const words = (button) => button.getAttribute("aria-label") ?? button.textContent;
    const label = (button) => words(button).replace(/[\\d,]+/g, "N").replace(/\\s+/g, " ").trim();
    const rank = (button) => last.findIndex((pattern) => label(button).match(pattern));
    const [next, ...rest] = [...scope.querySelectorAll("button:enabled:not([aria-disabled=true])")]
        .filter((button) => button.checkVisibility({ visibilityProperty: true }))
        .filter((button) => !button.matches(never))
        .filter((button) => !button.closest(".site-header, .lesson-bar")) // language and display
        .filter((button) => button.id !== "open-to-room") // a test's server stays on loopback
        .filter((button) => !done.includes(label(button)))
        .sort((a, b) => rank(a) - rank(b));
    window.nextButton = next;
    const more = rest.some((button) => !label(button).match(last[last.length - 1]));
    return { label: next && label(next), more, inDialog: scope !== document };
}"""
SPOT = """async () => {
    const button = window.nextButton;
    button.scrollIntoView({ block: "center" });
    for (let frame = 0; frame < 120 && button.isConnected; frame++) {
        await new Promise(requestAnimationFrame);
        const { x, y, width, height } = button.getBoundingClientRect();
        const spot = { x: x + width / 2, y: y + height / 2 };
        const settled = !document.documentElement.matches(".tapped");
        if (settled && button.contains(document.elementFromPoint(spot.x, spot.y))) return spot;
    }
    return null;
}"""


class Tapper:
    """The second tap is delivered once the page has answered the first, which is the worst
    moment, but it bears the time of a real double tap. So a busy machine changes nothing."""

    def __init__(self, page):
        self.page = page
        self.sent = []
        self.under_way = set()
        page.context.add_init_script(WATCH)
        page.on("request", self._started)
        for ending in ("requestfinished", "requestfailed"):
            page.on(ending, lambda request: self.under_way.discard(request))
        self.input = page.context.new_cdp_session(page)

    def _started(self, request):
        if request.method != "GET":
            self.under_way.add(request)
            self.sent.append((request.method, request.url, request.post_data_buffer))

    def everything(self, *wanted, last=(), never="[hidden]", leave=False):
        """Tap until no new button comes up, and some label has matched each of `wanted`.

        Labels that match `last` go last. If a button leads away, come back, unless told to `leave`.
        """
        here, self.done, self.opener = self.page.url, [], None
        tapped, order, deadline = [], [*last, "^(Close|Cancel)$"], time.monotonic() + PATIENCE
        while True:
            try:
                label = self._step(order, never) if self.page.url == here else None
            except Error as error:
                if "because of a navigation" not in error.message:
                    raise
                label = self.done[-1]
                self.page.wait_for_load_state()
            if label:
                tapped.append(label)
                deadline = time.monotonic() + PATIENCE
            elif self.page.url != here and not leave:
                self.page.goto(here)
            elif missed := [p for p in wanted if not any(re.search(p, each) for each in tapped)]:
                assert time.monotonic() < deadline, f"never offered {missed}, only {tapped}"
                self.page.wait_for_timeout(100)
            else:
                return

    def _step(self, order, never):
        """The label of the button that was tapped. A dialog that closes early is opened again."""
        found = self.page.evaluate(NEXT, [self.done, order, never])
        if not (label := found["label"]):
            if not found["inDialog"]:
                return None
            self.page.keyboard.press("Escape")
            return "Escape"
        spot = self.page.evaluate(SPOT)
        if spot is None and not self.page.evaluate("window.nextButton?.isConnected"):
            return self._step(order, never)  # a redraw replaced it before the tap
        self.done.append(label)
        self._double_tap(label, spot)
        if not found["inDialog"]:
            self.opener = label
        elif found["more"] and self.opener and not self.page.locator("dialog[open]").count():
            self.done.remove(self.opener)
            self.opener = None
        return label

    def _double_tap(self, label, spot):
        if spot is None:
            return
        page, here, began, at = self.page, self.page.url, len(self.sent), time.time()
        self._tap(spot, at)
        page.wait_for_timeout(30)
        while self.under_way:
            page.wait_for_timeout(10)
        page.wait_for_timeout(30)
        url, presses = page.evaluate("[location.href, presses]")  # `page.url` may lag behind
        if url.partition("#")[0] != here.partition("#")[0]:
            return
        self._tap(spot, at + GESTURE_MS / 2000)
        assert page.evaluate("presses") <= presses, f"the second tap on {label} pressed something"
        twice = [request for request, times in Counter(self.sent[began:]).items() if times > 1]
        assert not [request for request in twice if "/estimates" not in request[1]], label

    def _tap(self, spot, at):
        for kind in ("mousePressed", "mouseReleased"):
            tap = {"type": kind, "button": "left", "clickCount": 1, "timestamp": at}
            self.input.send("Input.dispatchMouseEvent", spot | tap)
