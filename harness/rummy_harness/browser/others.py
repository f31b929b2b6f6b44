"""Firefox and WebKit as Debian ships them, which Playwright can't drive."""

import json
import os
import signal
import socket
import subprocess
import time
from base64 import b64decode
from contextlib import contextmanager, suppress
from itertools import count
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from websockets.sync.client import connect

from rummy_harness.servers.processes import free_port


class Firefox:
    """By WebDriver BiDi."""

    def __init__(self, websocket):
        self._websocket, self._ids = websocket, count()
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")["context"]

    def resize(self, width, height):
        viewport = {"width": width, "height": height}
        self._ask("browsingContext.setViewport", context=self._tab, viewport=viewport)

    def open(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, expression):
        answer = self._ask(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self._tab},
            awaitPromise=False,
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def click(self, x, y):
        self._ask("input.performActions", context=self._tab, actions=_click_at(x, y))

    def picture(self):
        return b64decode(self._ask("browsingContext.captureScreenshot", context=self._tab)["data"])

    def _ask(self, method, **params):
        self._websocket.send(
            json.dumps({"id": next(self._ids), "method": method, "params": params})
        )
        answer = json.loads(self._websocket.recv(60))
        assert answer["type"] == "success", answer
        return answer["result"]


class WebKit:
    """By classic WebDriver."""

    def __init__(self, port):
        self._url = f"http://127.0.0.1:{port}/session"
        self._url += "/" + self._ask("", capabilities={})["sessionId"]

    def resize(self, width, height):
        """The window has a toolbar too."""
        toolbar = self.evaluate("outerHeight - innerHeight")
        self._ask("/window/rect", width=width, height=height + toolbar)

    def open(self, url):
        self._ask("/url", url=url)

    def evaluate(self, expression):
        return self._ask("/execute/sync", script=f"return ({expression})", args=[])

    def click(self, x, y):
        self._ask("/actions", actions=_click_at(x, y))

    def picture(self):
        return b64decode(self._ask("/screenshot"))

    def _ask(self, path, **fields):
        request = Request(self._url + path, json.dumps(fields).encode() if fields else None)
        try:
            with build_opener(ProxyHandler({})).open(request, timeout=60) as answer:
                return json.load(answer)["value"]
        except HTTPError as error:
            raise AssertionError(error.read().decode()) from None


@contextmanager
def firefox(home):
    port = free_port()
    command = ["firefox-esr", "--headless", "--profile", home, f"--remote-debugging-port={port}"]
    with (
        _listening(command, port, home),
        connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None) as websocket,
    ):
        yield Firefox(websocket)


@contextmanager
def webkit(home):
    port = free_port()
    screen = "--server-args=-screen 0 1600x1200x24"
    with _listening(["xvfb-run", "-a", screen, "WebKitWebDriver", f"--port={port}"], port, home):
        yield WebKit(port)


@contextmanager
def _listening(command, port, home):
    """The process, and all that it starts, end with the block."""
    process = subprocess.Popen(
        command,
        env=os.environ | {"HOME": str(home), "TMPDIR": str(home)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        while not _is_open(port):
            assert process.poll() is None, f"{command[0]} ended as it started"
            time.sleep(0.1)
        yield
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait()


def _is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _click_at(x, y):
    move = {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}
    press = [{"type": type, "button": 0} for type in ("pointerDown", "pointerUp")]
    return [{"type": "pointer", "id": "mouse", "actions": [move, *press]}]
