"""Chromium for the tests of pages."""

import os
import shutil
from pathlib import Path

from tests.absent import skip_unless_served
from tests.serving import HOST_KEY, PATIENCE

LAPTOP = {"width": 1366, "height": 768}
PHONE = {"width": 390, "height": 844}
AXE = Path(__file__).parents[1] / "node_modules" / "axe-core" / "axe.min.js"

# Fewer processes save an eighth of a page's CPU time, and leaving WebAssembly unoptimised saves a
# quarter of the browser edition's start.
FRUGAL = [
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--in-process-gpu",
    "--disable-site-isolation-trials",
    "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
    "--js-flags=--single-threaded-gc --liftoff-only",
]

# A test means every click, however soon it follows the last, so it need not wait out a gesture.
NO_GESTURES = """document.addEventListener("readystatechange", () =>
    document.documentElement.style.setProperty("--gesture-ms", 0))"""
# Text that is still fading in has too little contrast, so this first lets animations end.
VIOLATIONS = """async () => {
    const ending = document.getAnimations().filter(({ effect }) =>
        effect.getComputedTiming().endTime < 5000);
    await Promise.allSettled(ending.map(({ finished }) => finished));
    return (await axe.run({ resultTypes: ["violations"] })).violations;
}"""


def installed_chromium():
    """The system's Chromium, or None for the one that Playwright downloads.

    The shell comes first: it builds no window for each device, which is most of a test's work.
    """
    chosen = os.environ.get("MANYFEW_CHROMIUM", "")
    names = (chosen, "chromium-headless-shell", "chromium", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=installed_chromium(), args=FRUGAL)


class Devices:
    """Opens pages that share no cookies, and collects their errors and outside requests."""

    def __init__(self, browser):
        self.browser = browser
        self.contexts = []
        self.errors = []
        self.outside = []

    def open(
        self, server, path="/", *, size=LAPTOP, host=False, sockets=True, gestures=False, **options
    ):
        """With `gestures`, two quick taps on one spot count as one, as they do for people."""
        skip_unless_served(path)
        options = {"reduced_motion": "reduce", "base_url": server.url, "viewport": size} | options
        context = self.browser.new_context(**options)
        context.set_default_timeout(1000 * PATIENCE)
        self.contexts.append(context)
        if not gestures:
            context.add_init_script(NO_GESTURES)
        if host:
            assert context.request.post("/api/host", data={"key": HOST_KEY}).ok
        if not sockets:
            context.route_web_socket("**", lambda socket: None)  # swallowed, as by a proxy
        own = (server.url, "data:", "blob:")
        context.on("request", lambda r: r.url.startswith(own) or self.outside.append(r.url))
        context.on("console", lambda m: m.type == "error" and self.errors.append(m.text))
        context.on("weberror", lambda failure: self.errors.append(str(failure.error)))
        page = context.new_page()
        page.goto(path)
        return started(page)

    def expect_network_errors(self):
        """After a test that provokes refusals or an outage, drop what the browser logs of them."""
        noise = ("Failed to load resource", "WebSocket connection to")
        self.errors = [error for error in self.errors if not error.startswith(noise)]

    def close(self):
        for context in self.contexts:
            context.close()


def started(page):
    """Wait until the page's scripts have run. Playwright's clicks wait by themselves, since the
    controls are hidden until then, but keys, uploads and `evaluate` do not."""
    page.wait_for_function(
        "() => document.readyState !== 'loading' && !document.getElementById('starting')"
    )
    return page


def axe_findings(page):
    """All that axe-core finds on the page as it stands, however minor."""
    if not started(page).evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    violations = page.evaluate(VIOLATIONS)
    return [
        (violation["id"], node["target"], node["failureSummary"])
        for violation in violations
        for node in violation["nodes"]
    ]


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def unfold(page):
    """Open each of a form's folds."""
    for fold in (
        started(page).locator(".folds > details:not([open]) > summary:visible").element_handles()
    ):
        fold.click()
    return page


def reply(page, *, yes):
    """Answer the page's "Are you sure?"."""
    page.locator(f"dialog.question[open] button[value='{'yes' if yes else ''}']").click()
