"""The page in Chromium, against the real server."""

import pytest
from playwright.sync_api import expect

from game.phones.web import guards
from game.storage.family.profiles import MAX_NAME_LENGTH
from tests.phones.browser import SIDEWAYS, SMALL, TABLET, Finger
from tests.phones.serving import choosing, playing, port_of, serving, until, waiting

HTML = "<img src=x onerror=a()>"
SEVEN = ["Grandma Wilhelmina-Marie", "W" * 24, "Ben", HTML, "Großvater Maximilian", "سارة", "Finn"]
NO_STORAGE = 'Object.defineProperty(window, "localStorage", { get() { throw new Error("no"); } });'
OUT_OF_SIGHT = """[...document.querySelectorAll("main *")].filter((each) => {
  const box = each.getBoundingClientRect();
  return box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight
    || (each.matches("button") && box.width > 0 && Math.min(box.width, box.height) < 44);
}).map((each) => each.outerHTML)"""


class Phone:
    def __init__(self, server, page):
        self.server, self.page = server, page
        (self.id,) = until(server.heard, self.pause)

    def pause(self, seconds):
        self.page.wait_for_timeout(seconds * 1000)

    def show(self, screen):
        self.server.publish(self.id, screen)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def sent(self):
        until(self.server.inbox.qsize, self.pause)
        return self.server.inbox.get().body

    def shows(self, text):
        expect(self.page.locator("main").get_by_text(text, exact=True)).to_be_visible()


@pytest.fixture
def phone(server, open_phone):
    return Phone(server, open_phone(server.url))


def test_typing_the_code_leads_to_the_table(server, open_phone):
    page = open_phone(f"http://{server.address}/")
    for typed in "12", f"{server.code[:3]} {server.code[3:]}":
        page.get_by_label("Type the code").fill(typed)
        page.get_by_role("button", name="Join").tap()
        if typed == "12":
            expect(page.get_by_role("alert")).to_contain_text("not the code")
    expect(page).to_have_url(server.url)


def test_one_tap_claims_a_seat_and_names_stay_text(phone):
    phone.show(choosing(["Ada", HTML], taken=["Ada"]))
    expect(phone.button("Ada")).to_have_accessible_description("Has a phone")
    phone.button(HTML).tap()
    assert phone.sent() == {"do": "claim", "key": "frog"}
    for screen in waiting(HTML), playing(name=HTML, notice={"number": 1, "text": HTML}):
        phone.show(screen)
        expect(phone.page.locator("#" + screen["kind"])).to_contain_text(HTML)
        expect(phone.page.locator("img[onerror]")).to_have_count(0)
    assert phone.server.inbox.empty()


def test_a_name_being_typed_outlasts_news(phone):
    phone.show(choosing(["Ada"]))
    phone.button("Add yourself").tap()
    expect(phone.page.get_by_label("Your name")).to_have_attribute(
        "maxlength", str(MAX_NAME_LENGTH)
    )
    phone.page.keyboard.type("Cl")
    phone.show(choosing(["Ada", "Ben"]))
    expect(phone.page.locator(".seat")).to_have_count(2)
    phone.page.keyboard.type("eo\n")
    assert phone.sent() == {"do": "add", "name": "Cleo"}


@pytest.mark.parametrize("size", [SMALL, SIDEWAYS, TABLET, TABLET[::-1]], ids=str)
def test_every_screen_fits(server, open_phone, size):
    phone = Phone(server, open_phone(server.url, size))
    for screen, text in [
        (choosing(["Ada", "Ben"]), "Ada"),
        (choosing(SEVEN, taken=SEVEN[:3], may_add=False), "Finn"),
        (waiting("W" * 24), "You are in!"),
        (playing(name="W" * 24, paused="Paused"), "A"),
    ]:
        phone.show(screen)
        phone.shows(text)
        phone.page.evaluate("document.fonts.ready")
        assert phone.page.evaluate(OUT_OF_SIGHT) == []


def test_the_shell_is_small_and_all_from_the_table(phone):
    phone.show(choosing(SEVEN))
    phone.shows("Finn")
    assert phone.page.evaluate("document.fonts.ready.then(() => document.fonts.size)") == 2
    loaded = phone.page.evaluate("""performance.getEntries().filter((each) => each.transferSize)
      .map((each) => [each.name, each.transferSize])""")
    assert all(name.startswith(phone.server.url) for name, _size in loaded)
    assert 40_000 < sum(size for _name, size in loaded) < 300_000


def test_a_game_is_mounted_paused_and_left(phone):
    phone.show(playing())
    phone.button("B").tap()
    assert phone.sent()["name"] == "B"
    phone.show(playing(paused="Paused"))
    phone.shows("Paused")
    expect(phone.page.get_by_role("log")).to_have_text("Paused")
    expect(phone.page.locator(".game")).to_have_attribute("inert", "")
    phone.button("Leave this seat").tap()
    phone.button("Stay").tap()
    phone.button("Leave this seat").tap()
    phone.button("Leave this seat").last.tap()
    assert phone.sent() == {"do": "leave"}
    phone.show(waiting() | {"language": "pt_BR"})
    expect(phone.page).to_have_title("unmounted")
    expect(phone.page.locator("html")).to_have_attribute("lang", "pt-BR")
    assert phone.server.inbox.empty()


def test_the_second_of_two_quick_taps_does_not_leave_the_seat(phone):
    phone.page.clock.install(time=0)
    phone.page.clock.pause_at(10)
    phone.show(waiting())
    expect(phone.button("Leave this seat")).to_be_disabled()
    phone.page.clock.run_for(600)
    phone.button("Leave this seat").tap()
    assert phone.sent() == {"do": "leave"}


def test_each_notice_is_said_once(phone):
    for names, number in ("A", 1), ("B", 2), ("C", 2), ("D", 3):
        phone.show(playing(names, notice={"number": number, "text": f"No {number}"}))
        phone.shows(names)
    expect(phone.page.get_by_role("log").locator("p")).to_have_text(["No 2", "No 3"])
    expect(phone.page.locator("#notice")).to_be_visible()


def test_a_slipping_thumb_does_nothing_and_a_key_works(phone):
    phone.show(playing())
    finger = Finger(phone.page)
    finger.land(phone.button("A"))
    finger.move(0, 40)
    finger.move(0, -40)
    finger.lift()
    phone.button("B").press("Enter")
    assert phone.sent()["name"] == "B"


@pytest.mark.parametrize("order", ["CBA", "BCAD", "DA", "ACB"])
def test_an_update_keeps_the_touch_and_the_focus(phone, order):
    phone.show(playing("ABC"))
    focused = "C" if "C" in order else "A"
    phone.button(focused).focus()
    finger = Finger(phone.page)
    finger.land(phone.button("A"))
    phone.show(playing(order))
    expect(phone.page.locator(".game button")).to_have_text(list(order))
    expect(phone.button(focused)).to_be_focused()
    finger.lift()
    assert phone.sent()["name"] == "A"
    phone.button(order[0]).press("Enter")
    assert phone.sent()["name"] == order[0]


@pytest.mark.parametrize("before", ["", NO_STORAGE], ids=["storage", "no storage"])
def test_a_reload_keeps_the_seat(server, open_phone, before):
    phone = Phone(server, open_phone(server.url, before=before))
    phone.show(playing())
    phone.page.reload()
    phone.shows("A")
    assert list(server.heard()) == [phone.id]


def test_lost_wifi_is_shown_and_outlived(phone):
    phone.show(playing())
    phone.shows("A")
    phone.page.context.set_offline(True)
    expect(phone.page.get_by_role("status")).to_have_text("Looking for the table…")
    phone.button("A").tap()
    expect(phone.page.get_by_role("log")).to_contain_text("did not reach the table")
    phone.show(playing("D"))
    phone.page.context.set_offline(False)
    phone.shows("D")
    expect(phone.page.get_by_role("status")).to_be_empty()


@pytest.mark.parametrize(
    "waking",
    [
        'document.dispatchEvent(new Event("visibilitychange"))',
        'dispatchEvent(new Event("online"))',
        'dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }))',
        None,
    ],
    ids=["unlocked", "online", "shown", "timed out"],
)
def test_a_request_that_hangs_is_given_up(phone, waking):
    phone.page.clock.install(time=0)
    phone.page.clock.pause_at(10)
    hanging = []
    phone.page.route("**/state", lambda route: route.continue_() if hanging else hanging.append(1))
    phone.show(waiting())
    until(lambda: hanging, phone.pause)
    phone.show(waiting(title="Awake"))
    if waking:
        phone.page.evaluate(waking)
    else:
        phone.page.clock.run_for(4000)
        phone.page.clock.run_for(200)
    phone.shows("Awake")


@pytest.mark.parametrize("lost", ["page.js", "page.css", "fox-calm.svg"])
def test_a_file_that_was_lost_is_fetched_again(phone, lost):
    phone.page.route(f"**/{lost}", lambda route: route.abort(), times=1)
    phone.show(playing())
    expect(phone.button("A")).to_be_visible(timeout=15_000)
    expect(phone.page.locator("header > img")).to_have_js_property("naturalWidth", 100)


def test_a_table_that_has_gone_and_one_with_a_new_secret(phone):
    phone.page.clock.install()
    phone.server.stop()
    phone.page.clock.fast_forward(16_000)
    expect(phone.page.get_by_role("alert")).to_contain_text("The table does not answer")
    with serving(port_of(phone.server)):
        phone.page.get_by_role("link", name="Type the code").tap()
        expect(phone.page.get_by_label("Type the code")).to_be_visible()


def test_a_full_table_says_so_until_there_is_room(server, open_phone, monkeypatch):
    monkeypatch.setattr(guards, "MAX_PHONES", 0)
    page = open_phone(server.url)
    expect(page.get_by_role("alert")).to_contain_text("The table is full")
    monkeypatch.undo()
    Phone(server, page).show(waiting())
    expect(page.get_by_role("alert")).to_be_hidden()
