"""Super-snap's page in Chromium, against the real app."""

import pytest
from playwright.sync_api import expect

from game.games.snap.desktop.playing.starter import COUNT_FROM, COUNT_MS
from tests.phones.browser import SIDEWAYS, SMALL, TABLET, Finger, chromium, open_phone  # noqa: F401
from tests.window.snap.playing import PAIR, new_moves
from tools.handset import switch_on
from tools.screens.snap import arranged
from tools.xvfb import wait_for


class Paw:
    """Ann's phone at a table that stands still unless the test moves it."""

    def __init__(self, driver, open_phone, size=SMALL, pile=PAIR, **options):  # noqa: F811
        self.driver, self.sent, self.probes = driver, [], []
        switch_on(driver)
        driver.open(arranged(3, pile, {"pace": 400, **options}))
        self.page = page = open_phone(driver.context.phones.hub.link.url, size)
        page.on("request", self._note)
        self.until(self.button("Ann").is_visible)
        self.button("Ann").tap()
        self.until(lambda: "yes" in driver.controls)
        driver.click("yes")
        driver.key("return")
        # A touch is dated back by its real age, which must not reach into the countdown.
        driver.wait(COUNT_FROM * COUNT_MS + 6000, 300)
        self.table, self.slap = driver.scene, self.button("Slap")
        expect(page.locator(".super-snap:not(.resting, [inert]) .paw[src^=data]")).to_be_visible()

    def _note(self, request):
        if request.url.endswith("/send") and "at" in request.post_data_json["body"]:
            self.sent.append(request.post_data_json["body"])
        elif request.url.endswith("/clock") and "last" in request.post_data_json:
            self.probes.append(request.post_data_json["last"])

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def until(self, done, frame=0):
        def probe():
            self.page.wait_for_timeout(1)
            self.driver.step(frame)
            return done()

        wait_for(probe, "the page or the table", 20)


@pytest.fixture
def paw(driver, open_phone):  # noqa: F811
    return lambda *args, **options: Paw(driver, open_phone, *args, **options)


def test_a_finger_slaps_as_it_lands_and_the_verdict_is_shown_and_said(paw):
    phone = paw()
    phone.page.evaluate(
        """addEventListener("pointerdown", (event) => {
            window.landed = [event.timeStamp, event.target.className];
        })"""
    )
    finger = Finger(phone.page)
    finger.land(phone.slap)
    phone.until(lambda: phone.table.stage.paws.seats)
    at, look = phone.page.evaluate("landed")
    assert (phone.sent, look) == ([{"do": "slap", "at": at}], "slap down")
    phone.driver.wait(300)
    expect(phone.page.locator(".verdict")).to_contain_text("A pair! Ann wins 3 cards")
    expect(phone.page.get_by_role("log")).to_contain_text("A pair! Ann wins 3 cards")
    expect(phone.page.get_by_role("img", name="27 cards")).to_be_visible()
    status, verdict = (phone.page.locator(it).bounding_box() for it in (".status", ".verdict"))
    assert status["y"] + status["height"] <= verdict["y"]
    finger.lift()
    expect(phone.page.locator(".verdict")).to_be_hidden()
    assert (len(phone.sent), new_moves(phone.table)) == (1, ["0 slap"])


@pytest.mark.parametrize("way", ["screen reader", "keyboard", "mouse"])
def test_other_ways_to_slap_count_once(paw, way):
    phone = paw()
    if way == "screen reader":
        phone.slap.dispatch_event("click")
    elif way == "keyboard":
        phone.slap.press("Enter")
    else:
        phone.slap.click(delay=300)
    phone.until(lambda: new_moves(phone.table), frame=20)
    assert (len(phone.sent), new_moves(phone.table)) == (1, ["0 slap"])


def test_turning_is_no_slap_even_if_the_thumb_misses_or_slides(paw):
    phone = paw(pile="9M 3C 7R")
    turn, finger = phone.button("Turn my card"), Finger(phone.page)
    expect(turn).to_be_enabled()
    finger.land(turn)
    finger.move(0, -200)
    finger.lift()
    box = turn.bounding_box()
    phone.page.touchscreen.tap(box["x"] + 40, box["y"] - 16)
    turn.tap()
    phone.until(lambda: phone.table.view.turn_asked)
    assert {body["do"] for body in phone.sent} == {"turn"}
    phone.driver.wait(700)
    expect(turn).to_be_disabled()
    expect(phone.page.locator(".status")).to_contain_text("Grandma")


def test_the_clock_is_probed_afresh_on_waking(paw):
    phone = paw(turning="automatic")
    expect(phone.button("Turn my card")).to_be_hidden()
    phone.until(lambda: phone.probes and phone.probes[-1])
    phone.probes.clear()
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    phone.until(lambda: None in phone.probes and phone.probes[-1])


def test_it_fits_every_screen(paw):
    phone = paw()
    for width, height in (SMALL, SMALL[::-1], SIDEWAYS, TABLET, TABLET[::-1]):
        phone.page.set_viewport_size({"width": width, "height": height})
        slap, turn = (it.bounding_box() for it in (phone.slap, phone.button("Turn my card")))
        assert slap["width"] * slap["height"] > 0.45 * width * height
        assert min(turn["width"], turn["height"]) >= 44
        for box in (slap, turn, phone.page.locator(".count").bounding_box()):
            assert 0 <= box["x"] <= box["x"] + box["width"] <= width + 1
            assert 0 <= box["y"] <= box["y"] + box["height"] <= height + 1
        below, beside = (
            turn["y"] - slap["y"] - slap["height"],
            slap["x"] - turn["x"] - turn["width"],
        )
        assert max(below, beside) >= 20
    expect(phone.slap).to_have_css("touch-action", "none")


def test_quick_taps_and_a_pinch_on_the_paw_do_not_zoom(paw):
    phone = paw()
    box, session = phone.slap.bounding_box(), phone.page.context.new_cdp_session(phone.page)
    middle = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    touch = middle | {"gestureSourceType": "touch"}
    session.send("Input.synthesizeTapGesture", touch | {"tapCount": 2})
    session.send("Input.synthesizePinchGesture", touch | {"scaleFactor": 2})
    phone.until(lambda: phone.sent)
    assert phone.page.evaluate("visualViewport.scale") == 1


@pytest.mark.parametrize("drift", [-60_000, 60_000, 1.7e12], ids=["behind", "ahead", "since 1970"])
def test_a_touch_stamped_by_another_clock_counts_from_when_the_page_saw_it(paw, drift):
    phone = paw()
    before = phone.page.evaluate(
        """(drift) => {
            const get = () => performance.now() + drift;
            Object.defineProperty(Event.prototype, "timeStamp", { get });
            return performance.now();
        }""",
        drift,
    )
    phone.slap.tap()
    phone.until(lambda: phone.sent)
    assert before <= phone.sent[0]["at"] <= phone.page.evaluate("performance.now()")
