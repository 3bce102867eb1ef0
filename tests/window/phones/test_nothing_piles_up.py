"""What the hub keeps has a bound."""

from concurrent.futures import Future

from game.desktop.clock import wall_time
from game.phones.link import CardWanted
from game.phones.phone import Phone
from game.phones.presence import FORGOTTEN_MS, MOST_KEPT
from tests.window.cabbages.playing import small
from tests.window.phones.test_joining import seated


def test_of_silent_phones_whose_players_have_gone_only_the_latest_are_kept(driver):
    _table, ann = seated(driver, small(3), "Ann")
    hub, guests = driver.context.phones.hub, [f"guest {number}" for number in range(40)]
    hub.phones |= {name: Phone(name, player=name) for name in guests}
    hub.phones["nobody"] = Phone("nobody")
    order = ["nobody", *guests, ann.id]
    heard = {name: wall_time() - FORGOTTEN_MS - 1000 * (1 + at) for at, name in enumerate(order)}
    hub.link.heard, hub.link.forget = heard.copy, heard.pop
    driver.step()
    assert hub.phones.keys() == heard.keys() == {ann.id, *guests[:MOST_KEPT]}


def test_cards_that_were_given_up_keep_no_other_waiting(driver):
    _table, ann = seated(driver, small(3), "Ann")
    _cards, deck, file = ann.view["hand"][0]["picture"].split("/")
    requests = [CardWanted(deck, file.removesuffix(".png"), Future()) for _each in range(100)]
    hub = driver.context.phones.hub
    for request in requests:
        hub.link.inbox.put(request)
    for request in requests[:-1]:
        request.png.cancel()
    driver.step()
    assert requests[-1].png.result(0).startswith(b"\x89PNG")
    assert not hub.busy
    driver.click("pause", "menu")
    hub.link.inbox.put(too_late := requests[0]._replace(png=Future()))
    driver.step()
    assert too_late.png.result(0) is None
