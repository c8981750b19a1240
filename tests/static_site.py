"""The browser edition for tests: its build, a plain file server, and profiles that open it."""

import base64
import subprocess
import sys
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx
import psutil

from tests.browsing import FRUGAL, LAPTOP, NO_GESTURES, installed_chromium, started
from tests.lessons import ok
from tests.serving import HOST_KEY, PATIENCE, Calls, until

SUB_PATH = "school/games"
LATE_PACKS = ("numpy", "chardet", "openpyxl")
SEND = """async ([url, method, headers, sent]) => {
    const body = sent ? Uint8Array.from(atob(sent), (it) => it.charCodeAt(0)) : null;
    const reply = await fetch(url, { method, headers, body });
    const bytes = Array.from(await reply.bytes(), (it) => String.fromCharCode(it));
    return [reply.status, [...reply.headers], btoa(bytes.join(""))];
}"""


def build(root):
    """Write the site to SUB_PATH inside `root`, which a FileServer then serves."""
    command = [sys.executable, "-m", "scripts.browser_edition", Path(root) / SUB_PATH]
    subprocess.run(command, cwd=Path(__file__).parents[1], check=True)
    return Path(root)


class FileServer:
    """Serves files and nothing else: no rewrite, no page for a missing file, no compression."""

    def __init__(self, root):
        self.requests = requests = []
        """The path and status of each."""

        class Handler(SimpleHTTPRequestHandler):
            def log_request(self, code, *_):
                requests.append((self.path, int(code)))

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=root))
        self.url = f"http://127.0.0.1:{self._server.server_port}/{SUB_PATH}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


class Profile:
    """One person's Chromium, with its storage in `folder`. It collects errors and requests."""

    def __init__(self, playwright, folder, args=FRUGAL, **options):
        options = {"args": args, "reduced_motion": "reduce", "viewport": LAPTOP} | options
        self.context = playwright.chromium.launch_persistent_context(
            folder, executable_path=installed_chromium(), **options
        )
        self.context.set_default_timeout(1000 * PATIENCE)
        self.context.add_init_script(NO_GESTURES)
        self._flag = f"--user-data-dir={folder}"
        self.errors, self.requests = [], []
        self.context.on("request", lambda request: self.requests.append(request.url))
        self.context.on("console", lambda it: it.type == "error" and self.errors.append(it.text))
        self.context.on("weberror", lambda failure: self.errors.append(str(failure.error)))

    def open(self, link):
        """Open a link in a new tab, and return the frame that shows the app there."""
        tab = self.context.new_page()
        tab.goto(link)
        return app_in(tab)

    def processes(self):
        """This browser's own, the main one first."""
        mine = psutil.Process().children(recursive=True)
        main = next(it for it in mine if self._flag in (it.as_dict(["cmdline"])["cmdline"] or ()))
        return [main, *main.children(recursive=True)]

    def kill(self):
        """End the browser as a power cut would, with no chance to save anything."""
        for process in self.processes():
            with suppress(psutil.NoSuchProcess):
                process.kill()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.context.close()


def app_in(tab):
    """The app's frame, once its page works. It is used as a page is; `.page` is its tab."""
    tab.wait_for_function(
        """() => {
            const notice = document.querySelector("[data-notice]:not([hidden])");
            return notice ? notice.role === "alert" : document.querySelector("#app:not([hidden])");
        }"""
    )
    assert not (problems := tab.locator("[role=alert]:visible").all_inner_texts()), problems
    return started(tab.query_selector("#app").content_frame())


def keep_late_packs(frame):
    """Wait until the site has, by itself, downloaded what the first move does not need."""
    is_kept = "(name) => caches.match(`packs/${name}`).then(Boolean)"
    until(lambda: all(frame.page.evaluate(is_kept, name) for name in LATE_PACKS))


class InFrame(Calls):
    """The app's routes, called from inside a frame as its pages call them. It stands in for a
    `Server`, so `Class` and `new_table` work. Without a token, a call is the browser's own."""

    def __init__(self, frame):
        self.frame, self.url = frame, frame.page.url.partition("#")[0].rstrip("/")

    def _send(self, method, url, *, timeout=None, **options):
        request = httpx.Request(method, url, **options)
        headers = {name: it for name, it in request.headers.items() if HOST_KEY not in it}
        body = base64.b64encode(request.read()).decode()
        status, sent, content = self.frame.evaluate(SEND, [str(request.url), method, headers, body])
        return httpx.Response(status, headers=sent, content=base64.b64decode(content))


def fetch(frame, path, body=None):
    """The JSON that a route answers, to a GET or to a post of `body`."""
    return ok(InFrame(frame).get(path) if body is None else InFrame(frame).post(path, body))


def go(frame, path):
    """Open one of the app's pages without starting Python again."""
    frame.goto(frame.page.url.partition("#")[0] + path[1:], referer=frame.url)
    return started(frame)
