"""A match of each game in a browser, against the real window."""

import re
from contextlib import suppress

from playwright.sync_api import TimeoutError as NotThere

from game.desktop.audio import caption
from tests.phones.browser import TABLET
from tests.real_window.needs import need
from tests.real_window.phones.outside import LOOPBACK, TO_USE_PHONES, link, listening, scanned
from tests.real_window.phones.playing import ROUND, Touch, answer, play_on, play_the_round, sit_down
from tests.real_window.phones.webkit import webkit
from tests.real_window.saved import Saved
from tests.real_window.test_matches import ANN, OLGA


def test_cabbages_by_the_qr_code_on_the_screen(launch, open_phone, tmp_path):
    window = launch(ROUND, flags=LOOPBACK)
    window.press(*TO_USE_PHONES, "Return")
    url = window.wait(lambda: scanned(tmp_path), "a QR code could be read")
    assert url == link(window)
    phone = Touch(open_phone(url))
    sit_down(window, phone, "Ann")
    answer(window, "Escape", phone, "Use phones")
    play_the_round(window, phone)
    assert (window.close(), link(window)) == (0, url)


def test_the_address_and_the_code_that_the_table_gives_can_be_typed(launch, open_phone, heard):
    window = launch(ROUND, {"read_aloud": True}, LOOPBACK)
    window.press(*TO_USE_PHONES)
    window.press_once("Return")
    way_in = re.compile(r"browser: (\S+)\. Code: (\d{3} \d{3})")
    address, code = window.wait(lambda: way_in.search(heard()), "the code was read out").groups()
    assert listening(window.process.pid) == [address]
    phone = Touch(open_phone(f"http://{address}"))
    phone.page.get_by_role("textbox", name="Type the code").fill(code)
    phone.tap("Join")
    sit_down(window, phone, "Ann")
    phone.offers("Leave this seat")
    assert phone.page.url == link(window)


def test_super_snap(launch, open_phone):
    # However slow the machine, the pair then lies there until it is slapped.
    options = {"pace": 200, "reshuffle_ms": 600_000}
    record = {"game": "super-snap", "players": [ANN, OLGA], "options": options}
    window = launch(record | {"moves": ["deal 4C / 4R"]}, flags=LOOPBACK)
    match = Saved(window)
    ann, olga = (Touch(open_phone(link(window))) for _each in range(2))
    sit_down(window, ann, ANN["name"])
    sit_down(window, olga, OLGA["name"])
    play_on(window, ann)
    for turns, phone in enumerate((ann, olga), 1):
        window.wait(tapping(phone, "Turn my card", match, turns + 1), "a card was turned")
    # By itself, the first card would turn only after eight seconds of play.
    assert int(match.moves[1].partition("@")[2]) < 7500
    olga.reload()
    window.wait(tapping(olga, "Slap", match, 4), "the pair was slapped")
    window.wait(lambda: ann.shows(f"{OLGA['name']} wins"), "the phone named the winner")
    assert match.moves[3].startswith("1 slap @")
    assert match.check()["scores"] == [0, 2]


def tapping(phone, name, match, moves):
    """Taps until the match has so many moves: on a busy machine, a tap can come too late."""

    def tap():
        with suppress(NotThere):
            if len(match.moves) < moves:
                phone.button(name).tap(timeout=2000)
                phone.page.wait_for_timeout(300)
        return len(match.moves) >= moves

    return tap


def test_koffer_packen(launch, open_phone):
    moves = ["lay camera key teddy", "0 pack camera 0"]
    window = launch({"game": "koffer-packen", "players": [ANN, OLGA], "moves": moves}, {}, LOOPBACK)
    match, tablet = Saved(window), Touch(open_phone(link(window), TABLET))
    sit_down(window, tablet, "Ann")
    play_on(window, tablet)
    tablet.tap("key")
    tablet.page.get_by_role("heading", name="Turn over a card.").wait_for()
    tablet.reload()
    tablet.tap("Card, row 1, column 2")
    tablet.page.get_by_role("heading", name="What will you pack?").wait_for()
    tablet.tap("teddy")
    tablet.page.get_by_role("heading", name="Turn over a card.").wait_for()
    tablet.tap("Card, row 2, column 1")
    answer(window, "Escape", tablet, caption("holiday"))
    window.wait(lambda: tablet.shows("Ann wins"), "the tablet named the winner")
    window.wait(match.over, "the last card was saved")
    assert match.moves[2:] == ["0 pack key 1", "0 pack teddy 2"]
    assert match.check()["scores"] == [3, 0]


def test_cabbages_in_webkit(launch, tmp_path):
    need("WebKitWebDriver")
    window = launch(ROUND, flags=LOOPBACK)
    with webkit(link(window), tmp_path) as phone:
        sit_down(window, phone, "Ann")
        play_the_round(window, phone)
