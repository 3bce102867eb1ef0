"""Chromium as a touch phone. A conftest.py gets the fixtures by importing them."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

SMALL, SIDEWAYS, TABLET = (320, 568), (844, 390), (820, 1180)
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
# Loopback counts as a secure context, and a home address does not. Safari may hang on WebSockets.
# An iPhone has no vibration or full screen, and no sound before a tap.
AS_AT_HOME = """
for (const name of ["subtle", "randomUUID"]) delete Crypto.prototype[name];
for (const name of ["wakeLock", "serviceWorker", "clipboard", "storage", "locks", "vibrate"])
  delete Navigator.prototype[name];
for (const name of ["WebSocket", "WebTransport", "EventSource", "caches", "cookieStore"])
  delete window[name];
for (const name of ["Audio", "AudioContext"]) delete window[name];
for (const name of ["requestFullscreen", "webkitRequestFullscreen"]) delete Element.prototype[name];
Object.defineProperty(window, "isSecureContext", { value: false });
addEventListener("securitypolicyviolation", (event) => {
  throw new Error(`${event.violatedDirective} blocked ${event.blockedURI}`);
});
"""


@pytest.fixture(scope="module")
def chromium():
    """Playwright's event loop holds the thread, so it is not kept for other modules' tests."""
    path = shutil.which("chromium")
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("chromium is not installed")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def open_phone(chromium):
    """Opens a URL on a new phone. An error in a script, or a breach of the policy, fails the test.

    `before` is a script to run before each load. The policy bars `wait_for_function`: use `expect`.
    """
    contexts, errors = [], []

    def open_phone(url, size=SMALL, before="", **options):
        viewport = {"width": size[0], "height": size[1]}
        context = chromium.new_context(viewport=viewport, has_touch=True, is_mobile=True, **options)
        contexts.append(context)
        context.set_default_timeout(15_000)
        context.add_init_script(AS_AT_HOME + before)
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error.stack or error.message))
        page.goto(url)
        return page

    yield open_phone
    for context in contexts:
        context.close()
    assert errors == []


class Finger:
    """Touches that Playwright's `tap` cannot make: held, slipping or dragged."""

    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)

    def land(self, locator):
        box = locator.bounding_box()
        self._x, self._y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self._touch("touchStart")

    def move(self, right, down):
        self._x, self._y = self._x + right, self._y + down
        self._touch("touchMove")

    def lift(self):
        self._touch("touchEnd")

    def _touch(self, kind):
        points = [] if kind == "touchEnd" else [{"x": self._x, "y": self._y}]
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
