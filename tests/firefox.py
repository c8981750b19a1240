"""The system's Firefox, by WebDriver BiDi. Playwright can drive only its own build of it."""

import itertools
import json
import shutil
import subprocess
from contextlib import ExitStack, contextmanager

from websockets.sync.client import connect

from tests.serving import until

PROGRAM = shutil.which("firefox-esr") or shutil.which("firefox")
# Every address but loopback goes to a proxy that is not there, so Firefox calls nobody.
PREFERENCES = {
    "ui.prefersReducedMotion": 1,
    "javascript.options.wasm_optimizingjit": False,  # it would compile all of Python again
    "network.proxy.type": 1,
    "network.proxy.socks": "127.0.0.1",
    "network.proxy.socks_port": 9,
    "network.proxy.socks5_remote_dns": True,
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
}


@contextmanager
def firefox(profile):
    lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines))
    command = [PROGRAM, "--headless", "--profile", profile, "--remote-debugging-port", "0"]
    with ExitStack() as stack:
        process = stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL))
        stack.callback(process.terminate)
        found = profile / "WebDriverBiDiServer.json"
        port = json.loads(until(lambda: found.exists() and found.read_text(), 120))["ws_port"]
        address = f"ws://127.0.0.1:{port}/session"
        yield Tab(stack.enter_context(connect(address, proxy=None, max_size=None)))


class Tab:
    def __init__(self, socket):
        self.errors = []
        self._socket, self._ids = socket, itertools.count(1)
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])
        self.context = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        while (reply := json.loads(self._socket.recv(120)))["type"] == "event":
            if reply["params"]["level"] == "error":
                self.errors.append(reply["params"]["text"])
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, url, size):
        self.send("browsingContext.setViewport", context=self.context, viewport=size)
        self.send("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def enter_frame(self):
        """From now on, look and click inside the page's one frame."""
        (page,) = self.send("browsingContext.getTree", root=self.context)["contexts"]
        (frame,) = page["children"]
        self.context = frame["context"]

    def evaluate(self, expression):
        """Its value, which must fit in JSON."""
        result = self.send(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self.context},
            awaitPromise=False,
        )
        return json.loads(result["result"]["value"])

    def box(self, selector):
        return self.evaluate(f"document.querySelector({json.dumps(selector)})?.getClientRects()[0]")

    def count(self, selector):
        return self.evaluate(f"document.querySelectorAll({json.dumps(selector)}).length")

    def click(self, selector):
        """With the mouse, if such an element is there."""
        if box := self.box(selector):
            x, y = round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)
            steps = [{"type": "pointerMove", "x": x, "y": y}]
            steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
            mouse = {"type": "pointer", "id": "mouse", "actions": steps}
            self.send("input.performActions", context=self.context, actions=[mouse])
        return bool(box)
