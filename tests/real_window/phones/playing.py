"""Plays on a phone as a screen reader would: by the names of buttons."""

from contextlib import suppress

from playwright.sync_api import expect

from tests.real_window.saved import Saved
from tests.real_window.test_matches import ANN, cabbages
from tools.real_window import LONG_LOOK, LOOK
from tools.xvfb import PATIENCE_SECONDS, wait_for

PATIENCE_MS = 1000 * PATIENCE_SECONDS
ROUND = cabbages([ANN, {"name": "Fox", "bot": "easy"}, {"name": "Owl", "bot": "easy"}])


class Touch:
    """A page in Chromium."""

    def __init__(self, page):
        self.page = page
        page.set_default_timeout(PATIENCE_MS)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, name):
        self.button(name).tap()

    def offers(self, name):
        expect(self.button(name)).to_be_visible(timeout=PATIENCE_MS)

    def shows(self, text):
        return text in self.page.get_by_role("main").inner_text()

    def reload(self):
        self.page.reload()


def sit_down(window, phone, name):
    """In a match that has been dealt, the table must say yes."""
    phone.tap(name)
    answer(window, "Return", phone, "Nearly there", LONG_LOOK)


def play_on(window, phone):
    answer(window, "Escape", phone, "is paused")


def answer(window, key, phone, text, look=LOOK):
    """Presses until the text has gone. A window that is held up may take a press for too early."""

    def once():
        window.press(key, look=look)
        with suppress(TimeoutError):
            return wait_for(lambda: not phone.shows(text), "the answer", PATIENCE_SECONDS / 6)

    window.wait(lambda: phone.shows(text), f"the phone said {text}")
    window.wait(once, f"the phone stopped saying {text}")


def play_the_round(window, phone):
    """As Ann in `ROUND`. She is passed the 8, 9 and 10, and takes every trick.

    The last one plays itself.
    """
    match = Saved(window)
    play_on(window, phone)
    phone.offers("0 of 3 chosen")
    for rank in (2, 3, 4):
        phone.tap(f"{rank} of Cabbages")
    phone.tap("Pass them")
    for rank in (9, 10):
        phone.offers("Tap a card")
        if rank == 10:
            phone.reload()
        phone.tap(f"{rank} of Cabbages")
        phone.tap("Play it")
    window.wait(lambda: phone.shows("Fox and Owl"), "the phone named the winners")
    window.wait(match.over, "the last trick was saved")
    own = [move for move in match.moves if move.startswith("0 ")]
    assert own == ["0 pass 2C 3C 4C", "0 play 9C", "0 play 10C", "0 play 8C"]
    assert match.check()["scores"] == [9, 0, 0]
