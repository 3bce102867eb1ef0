"""The award and the standing, on the page in Chromium."""

from playwright.sync_api import expect

from tests.window.phones.browsing import Visit
from tools.screens.evening import crown_each, family, race


def test_the_page_shows_the_award_and_a_long_standing_from_its_top(driver, open_phone):
    players = family(driver, 7)
    crown_each(driver, players)
    visit = Visit(driver, open_phone, race(players, "first"), "Mia")
    visit.until(visit.page.locator(".award").is_visible)
    visit.rest()
    title = driver.scene.cards[0].praise.title
    expect(visit.page.get_by_role("heading", name=title)).to_be_in_viewport()
    assert visit.page.locator(".award").bounding_box()["y"] >= 0
    assert visit.page.locator(".sticker").evaluate("(image) => image.naturalWidth") > 0
    expect(visit.page.get_by_role("listitem")).to_have_count(7)
    expect(visit.page.locator("li.mine")).to_contain_text("Mia")
