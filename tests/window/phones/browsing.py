"""A page in Chromium at a driven table. The table moves only while it is stepped."""

import time

from tools.handset import switch_on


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
            self.driver.step(100)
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

    @property
    def moves(self):
        return list(self.table.director.record.moves)
