"""Cabbages' page in Chromium, at the real table."""

from playwright.sync_api import expect

from rules.cabbages import Phase
from tests.phones.browser import Finger
from tests.window.cabbages.playing import PASSES, small
from tests.window.phones.browsing import COUNTING, Visit, art
from tools.screens.cabbages import arranged

STILL = {"reduced_motion": "reduce"}
LARGEST_DECK = {
    "name": "Largest",
    "ranks": [*map(str, range(2, 11)), *"JQKA"],
    "suits": [{"code": code, "name": f"Suit {code}", "colour": "#8A5A00"} for code in "CDEFGHIL"],
    "wild": {"jokers": 12, "new_rules": 12, "skeletons": [1, 2, 3, 4, 5, 6, 7, 8, 9, 9]},
    "scoring": {"suit": "C", "pip": 1, "court": 2},
}


def hand(visit):
    return visit.page.locator(".card").evaluate_all("(all) => all.map((it) => it.ariaLabel)")


def drag(visit, name, onto):
    start, end = (visit.see(each).bounding_box() for each in (name, onto))
    finger = Finger(visit.page)
    finger.land(visit.see(name))
    for _half in range(2):
        finger.move((end["x"] - start["x"]) / 2, (end["y"] - start["y"]) / 2)
    finger.lift()


def test_only_the_big_button_plays_and_a_refused_card_says_why(driver, open_phone):
    visit = Visit(driver, open_phone, small(3), "Ann", **STILL)
    before = visit.moves
    expect(visit.see("Jack of Rainbows")).to_have_accessible_description("13 points, playable")
    visit.tap("Joker")
    expect(visit.page.locator("#notice")).to_contain_text("cannot be led with a wild card")
    visit.tap("9 of Flames", "9 of Flames")
    drag(visit, "9 of Flames", "3 of Cabbages")
    visit.rest()
    expect(visit.see("Tap a card")).to_be_disabled()
    assert visit.moves == before
    visit.tap("9 of Flames", "Play it")
    visit.see("Wait…")
    assert visit.moves == [*before, "0 play 9F"]
    expect(visit.page.locator(".my-turn")).to_have_count(0)


def test_the_players_own_order_survives_a_reload_and_the_pass(driver, open_phone):
    deal = "deal JR 5C KC 4F 2B / RULE 7C 2R 6M 3B / NO4 3C JOKER 9F 4B"
    record = small(3, moves=(deal, *PASSES[1:]))
    visit = Visit(driver, open_phone, record, "Ann", **STILL)
    drag(visit, "2 of Bells", "5 of Cabbages")
    own = ["2 of Bells", "5 of Cabbages", "King of Cabbages", "Jack of Rainbows", "4 of Flames"]
    assert hand(visit) == own
    visit.page.reload()
    visit.see("0 of 3 chosen")
    assert hand(visit) == own
    visit.tap("5 of Cabbages", "King of Cabbages", "4 of Flames", "Pass them")
    visit.see("Joker")
    assert hand(visit) == [
        "3 of Cabbages",
        "2 of Bells",
        "Joker",
        "Jack of Rainbows",
        "9 of Flames",
    ]
    visit.tap("Sort my cards")
    assert hand(visit) == [
        "3 of Cabbages",
        "Jack of Rainbows",
        "9 of Flames",
        "2 of Bells",
        "Joker",
    ]


def test_of_two_equal_cards_the_one_that_was_lifted_leaves(driver, open_phone):
    deal = "deal JOKER JOKER 5C KC 4F 2B / RULE 7C 2R 6M 3B 5B / NO4 3C JOKER 9F 4B 6B"
    visit = Visit(driver, open_phone, small(3, moves=(deal,)), "Ann", **STILL)
    drag(visit, "Joker", "5 of Cabbages")
    visit.tap("Joker", "4 of Flames", "2 of Bells", "Pass them")
    visit.see("Wait…")
    assert hand(visit) == ["5 of Cabbages", "King of Cabbages", "Joker"]


def test_a_screen_reader_plays_a_round_and_goes_on_to_the_next(driver, open_phone):
    deal = "deal RULE 5C KC 4F / JR 7C 2R 6M / NO4 3C JOKER 9F"
    visit = Visit(driver, open_phone, small(1, moves=(deal,), rounds=2), "Ann")
    page, said = visit.page, set()

    def press(*names):
        for name in names:
            visit.see(name).evaluate("(button) => button.click()")

    press("5 of Cabbages", "King of Cabbages", "4 of Flames", "Pass them")
    for left in range(4, 1, -1):
        visit.until(lambda left=left: len(hand(visit)) == left)
        visit.see("Tap a card")
        said.update(page.get_by_role("log").locator("p").all_text_contents())
        playable = page.locator(".playable").evaluate_all("(all) => all.map((it) => it.ariaLabel)")
        name = "New Rule" if "New Rule" in playable else playable[0]
        press(name, *(("Name a suit", "Moons") if name == "New Rule" else ()), "Play it")
    visit.see("Next round")
    expect(page.get_by_role("row")).to_have_count(4)
    assert "0 play RULE M" in visit.moves
    assert any("Ann, you lead" in words for words in said)
    assert any(" plays " in words for words in said)
    press("Next round")
    visit.see("0 of 3 chosen")
    assert driver.scene is visit.table


def test_24_cards_can_be_hit_and_the_whole_deck_loads_in_a_megabyte(driver, open_phone):
    record = arranged(3, 1, lambda view: view.phase is Phase.PASS)
    visit = Visit(driver, open_phone, record, "Ann", before=COUNTING, **STILL)
    assert len(hand(visit)) == 24
    assert visit.hittable(".card") >= 44
    [client] = [phone.client for phone in driver.context.phones.hub.phones.values()]
    cards = sorted({client.picture(card) for card in client.deck.cards})
    more = art("avatars/*.svg", "deck/suits/?.svg", "icons/*.svg", "tables/props/basket.svg")
    weight = visit.weight(cards + more)
    print(f"{weight} bytes")
    assert 300_000 < weight < 1_000_000


def test_the_largest_hand_can_be_hit(driver, open_phone):
    record = arranged(3, 1, lambda view: view.phase is Phase.PASS, deck=LARGEST_DECK)
    visit = Visit(driver, open_phone, record, "Ann", **STILL)
    assert len(hand(visit)) == 46
    assert visit.hittable(".card") >= 32


def test_cards_chosen_to_pass_survive_a_reload_and_the_pass_ends_the_notice(driver, open_phone):
    deal = "deal JR 5C KC 4F 2B / RULE 7C 2R 6M 3B / NO4 3C JOKER 9F 4B"
    visit = Visit(driver, open_phone, small(3, moves=(deal,)), "Ann", **STILL)
    visit.tap("5 of Cabbages", "King of Cabbages")
    visit.page.reload()
    visit.see("2 of 3 chosen")
    visit.tap("4 of Flames", "2 of Bells")
    assert visit.page.locator("#notice").is_visible()
    visit.tap("Pass them")
    assert visit.page.locator("#notice").is_hidden()
    visit.see("Wait…")
    assert hand(visit) == ["Jack of Rainbows", "2 of Bells"]


def test_the_point_cards_open_over_the_hand_and_closing_them_plays_nothing(driver, open_phone):
    visit = Visit(driver, open_phone, small(3), "Ann", **STILL)
    before = visit.moves
    visit.tap("9 of Flames", "Point cards")
    expect(visit.page.locator(".tally")).to_contain_text("Still out: 22 points")
    visit.tap("Close")
    expect(visit.see("Tap a card")).to_be_disabled()
    assert visit.moves == before
