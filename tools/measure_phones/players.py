"""The people with phones, in a process of their own. Times are `perf_counter` milliseconds."""

import asyncio
import secrets
import shutil
from collections.abc import Generator, Mapping
from contextlib import AsyncExitStack
from multiprocessing import get_context
from multiprocessing.connection import Connection
from time import time
from typing import Any

from aiohttp import ClientSession
from playwright.async_api import Browser, CDPSession, Page, async_playwright

from game.phones.web.clocks import PROBE_MS, now

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
# From each touch to the frame in which the page says its verdict.
STOPWATCH = """
window.waits = [];
let touched = null;
addEventListener("pointerdown", (event) => (touched = event.timeStamp), true);
new MutationObserver((changes) => {
  if (touched === null || !changes.some((change) => change.target.role === "log")) return;
  const since = touched;
  touched = null;
  requestAnimationFrame(() => waits.push(performance.now() - since));
}).observe(document, { childList: true, subtree: true });
"""


class Players:
    def __init__(self) -> None:
        spawning = get_context("spawn")
        self._pipe, theirs = spawning.Pipe()
        self._process = spawning.Process(target=_run, args=(theirs,), daemon=True)
        self._process.start()
        theirs.close()
        self._pipe.recv()

    def tell(self, action: str, *arguments: object) -> None:
        """Starts a method of `_Hands`. Its `answer` must be fetched before the next."""
        self._pipe.send((action, arguments))

    def answer(self) -> Generator[None, None, Any]:
        while not self._pipe.poll():
            yield
        return self._pipe.recv()

    def do(self, action: str, *arguments: object) -> Generator[None, None, Any]:
        self.tell(action, *arguments)
        return (yield from self.answer())

    def close(self) -> None:
        self._pipe.send(None)
        self._process.join()


class _Hands:
    def __init__(self, browser: Browser, http: ClientSession) -> None:
        self._browser, self._http = browser, http
        self._pages: dict[int, tuple[Page, CDPSession]] = {}
        self._scripted: dict[str, str] = {}
        self._chatter: list[asyncio.Task[None]] = []

    async def open(self, seat: int, url: str) -> None:
        page = await self._browser.new_page(
            viewport={"width": 320, "height": 568}, has_touch=True, is_mobile=True
        )
        await page.add_init_script(STOPWATCH)
        await page.goto(url)
        self._pages[seat] = page, await page.context.new_cdp_session(page)

    async def see_paw(self, seat: int) -> None:
        await self._pages[seat][0].get_by_role("button", name="Slap").wait_for()

    async def touch(self, times: Mapping[int, float]) -> None:
        await asyncio.gather(*(self._touch(self._pages[seat][1], at) for seat, at in times.items()))

    async def close(self, seat: int) -> list[float]:
        """Gives how long the page waited for each verdict."""
        page, _session = self._pages.pop(seat)
        waits: list[float] = await page.evaluate("waits")
        await page.close()
        return waits

    async def script(self, url: str) -> None:
        """A phone with the page's traffic, but no browser to take the table's processor."""
        phone = secrets.token_hex(16)
        self._scripted[phone] = url
        self._chatter += map(asyncio.create_task, (self._follow(phone), self._probe(phone)))

    async def all_slap(self) -> None:
        body = {"do": "slap", "at": now()}
        await asyncio.gather(*(self._post(phone, "send", body=body) for phone in self._scripted))

    async def fall_silent(self) -> None:
        for task in self._chatter:
            task.cancel()

    async def _touch(self, session: CDPSession, at: float) -> None:
        await asyncio.sleep((at - now()) / 1000)
        landed = {"touchPoints": [{"x": 160, "y": 280}], "timestamp": time() + (at - now()) / 1000}
        await session.send("Input.dispatchTouchEvent", {"type": "touchStart", **landed})
        await session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    async def _follow(self, phone: str) -> None:
        seen = 0
        while True:
            seen = (await self._post(phone, "state", seen=seen))["version"]

    async def _probe(self, phone: str) -> None:
        last = None
        while True:
            last = [now(), (await self._post(phone, "clock", last=last))["arrived"], now()]
            await asyncio.sleep(PROBE_MS / 1000)

    async def _post(self, phone: str, route: str, **fields: object) -> Any:
        url = self._scripted[phone] + route
        async with self._http.post(url, json={"phone": phone, **fields}) as answer:
            return await answer.json(content_type=None)


def _run(parent: Connection) -> None:
    asyncio.run(_serve(parent))


async def _serve(parent: Connection) -> None:
    async with AsyncExitStack() as stack:
        playwright = await stack.enter_async_context(async_playwright())
        launch = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        browser = await stack.enter_async_context(await launch)
        http = ClientSession(raise_for_status=True)
        hands = _Hands(browser, await stack.enter_async_context(http))
        stack.push_async_callback(hands.fall_silent)
        parent.send("ready")
        while order := await asyncio.to_thread(parent.recv):
            action, arguments = order
            parent.send(await getattr(hands, action)(*arguments))
