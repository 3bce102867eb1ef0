"""A page in Chromium at a driven table. The table moves only while it is stepped."""

import time

from game.storage.resources import ART
from tools.handset import switch_on

COUNTING = "performance.setResourceTimingBufferSize(5000);"


def art(*patterns):
    paths = (path for pattern in patterns for path in ART.glob(pattern))
    return [f"art/{path.relative_to(ART).as_posix()}" for path in paths]


class Visit:
    def __init__(self, driver, open_phone, record, name, **options):
        switch_on(driver)
        driver.open(record)
        self.driver, self.table = driver, driver.context.scenes.all[1]
        driver.key("return")
        self.page = open_phone(driver.context.phones.hub.link.url, **options)
        self.tap(name)
        self.until(lambda: "yes" in driver.controls)
        driver.click("yes")
        self.until(self.page.locator(".game > *").count)

    def until(self, done):
        end = time.monotonic() + 20
        while not done():
            assert time.monotonic() < end, self.page.locator("body").aria_snapshot()
            self.driver.step(390)
            self.page.wait_for_timeout(5)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def see(self, name):
        self.until(self.button(name).count)
        return self.button(name).first

    def tap(self, *names):
        for name in names:
            self.see(name).tap()

    def rest(self):
        """Until whatever the page has sent has had its effect, and every picture is there."""
        loaded = "[...document.images].every((image) => image.complete)"
        for _each in range(4):
            self.page.wait_for_timeout(30)
            self.driver.step()
        self.until(lambda: self.page.evaluate(loaded))

    def weight(self, more):
        """The bytes on the wire, headers included, of all that the page has loaded and `more`."""
        self.page.evaluate(
            "(urls) => { Promise.all(urls.map((url) => fetch(url).then((it) => it.blob())))"
            ".then(() => (window.fetched = true)) }",
            more,
        )
        self.until(lambda: self.page.evaluate("window.fetched"))
        entries = self.page.evaluate("performance.getEntries().map((it) => it.toJSON())")
        files = [it for it in entries if not it["name"].endswith(("/state", "/send"))]
        assert {it.get("responseStatus", 200) for it in files} == {200}
        return sum(it.get("transferSize", 0) for it in files)

    def hittable(self, selector):
        """The least side of these buttons, each of which must lie on top at its middle."""
        sides = self.page.locator(selector).evaluate_all(
            """(buttons) => buttons.map((button) => {
                const {x, y, width, height} = button.getBoundingClientRect();
                const inside = x >= 0 && x + width <= innerWidth && y + height <= innerHeight;
                const top = document.elementFromPoint(x + width / 2, y + height / 2);
                return inside && top === button ? Math.min(width, height) : 0;
            })"""
        )
        return min(sides)

    @property
    def moves(self):
        return list(self.table.director.record.moves)
