"""Koffer packen through the real server, and its page in Chromium."""

from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from playwright.sync_api import expect

from game.games.koffer.desktop.holiday.scene import Holiday
from game.phones.link import Message
from rules.koffer import NONSENSE
from rules.record import Player
from tests.phones.browser import SIDEWAYS, Finger
from tests.window.koffer.playing import CARDS
from tests.window.phones.browsing import COUNTING, Visit, art
from tools.handset import Handset, switch_on
from tools.screens.koffer import TWO, WHOLE, arranged

LOOKED = ("0 ready", "1 ready")


def under_way(*moves, cards=CARDS, **options):
    return arranged(TWO, cards, *LOOKED, *moves, first=0, **options)


def seated(driver, record, *names):
    switch_on(driver)
    driver.open(record)
    table, handsets = driver.context.scenes.all[1], []
    driver.key("return")
    for name in names:
        handsets.append(Handset(driver).take(name))
        driver.click("yes")
    driver.wait_until(lambda: table.cues.idle)
    return table, *handsets


def at_screen(driver):
    return {name for name in driver.controls if not name.startswith("toy-")}


def offered(handset):
    view = handset.view
    buttons = [*(it for board in view["boards"] for it in board["buttons"]), *view["tools"]]
    return [button["id"] for button in buttons if button["offer"]]


def press(handset, *buttons):
    for button in buttons:
        handset.send("press", button=button, revision=handset.view["revision"])


@pytest.mark.parametrize("unpack", [False, True])
def test_phones_play_a_whole_match_and_the_screen_is_offered_nothing(driver, unpack):
    cards = ["camera", "elephant", "teddy", "key", "sofa"]
    table, *handsets = seated(driver, arranged(TWO, cards, unpack=unpack, hints=[0]), "Fox", "Frog")
    rng, asked = Random(2), set()
    for _try in range(600):
        driver.wait_until(lambda: table.cues.idle, frame=390)
        driver.step()
        if isinstance(driver.scene, Holiday):
            break
        assert at_screen(driver) == {"pause"}
        handset = next(it for it in handsets if it.view["asking"])
        asking, ids = handset.view["asking"], offered(handset)
        asked.add("recite" if "recite" in ids else asking)
        step = {"name": ("thing",), "turn": ("place", "recite", "hint")}.get(asking, "")
        choices = [it for it in ids if it.startswith(step)]
        if asking == "put-down":
            choices = choices[:1]
        elif asking == "turn" and "recite" not in asked:
            # The named thing is found, and then the elephant, so that there is a recital.
            wanted = "elephant" if table.onlooker.view.packed else handset.view["named"]
            choices = [f"place-{cards.index(wanted)}"]
        press(handset, rng.choice(choices))
        if table.director.over:
            counting = [(it.view["players"], it.view["news"]) for it in handsets]
    assert table.director.over
    assert counting == [([], "")] * 2
    assert all("seaside" in it.screen["title"] for it in handsets)
    driver.click("onward")
    driver.wait_until(lambda: driver.scene.cues.idle)
    scores = [f"Your score: {table.describe_score(it)}" for it in driver.scene.ending.scores]
    driver.click("more")
    assert [it.screen["text"] for it in handsets] == scores
    start = {"put-down"} if unpack else {"look"}
    assert asked == {"youngest", "name", "turn", "recite", *start}


def test_the_voice_says_what_a_phone_names_and_why_it_is_refused(driver):
    table, frog = seated(driver, under_way("0 pack camera 1"), "Frog")
    for button, line in (
        ("place-0", "pick-first"),
        ("thing-teddy", "barred"),
        ("thing-key", "pack-key"),
        ("place-1", "barred"),
    ):
        press(frog, button)
        assert table.stage.voice.line == line
    assert (frog.view["named"], table.stage.named) == ("key", "key")
    press(frog, "unname")
    assert (frog.view["asking"], table.stage.named) == ("name", None)


def test_a_phone_cannot_run_ahead_of_the_table(driver):
    table, fox, frog = seated(driver, under_way(), "Fox", "Frog")
    press(fox, "thing-camera", "place-1")
    assert (offered(frog), [it["due"] for it in frog.view["players"]]) == ([], [True, False])
    frog.send("press", button="thing-key", revision=table.seating.ports[1].revision)
    assert table.onlooker.prompt.arguments["named"] is None
    driver.wait_until(lambda: frog.view["asking"])
    assert not table.stage.acting
    assert "The card at row 1, column 2 is the teddy." in frog.view["news"]


def test_a_second_look_is_asked_for_on_a_phone_and_waits_for_everyone(driver):
    table, frog = seated(driver, under_way("0 pack camera 0"), "Frog")
    press(frog, "look-again")
    driver.click("all-ready")
    assert table.onlooker.view.looking == (1,)
    [board] = frog.view["boards"]
    assert (board["columns"], board["buttons"][1]["label"]) == (3, "teddy, row 1, column 2")
    press(frog, "ready")
    driver.wait_until(lambda: "thing-key" in driver.controls)


def test_a_seat_goes_from_phone_to_screen_to_phone_to_bot_in_mid_turn(driver):
    table, fox = seated(driver, under_way(), "Fox")
    press(fox, "thing-key")
    assert at_screen(driver) == {"pause", "look-again"}
    driver.key("return")
    assert table.director.record.moves[-1] == "1 ready"
    fox.send("leave")
    assert ("place-3" in driver.controls, table.stage.named) == (True, "key")
    fox.take("Fox")
    driver.click("yes")
    assert (fox.view["asking"], "place-3" in driver.controls) == ("turn", False)
    hub = driver.context.phones.hub
    hub.give_to_bot(next(iter(hub.people.values())), "easy")
    driver.wait_until(lambda: table.director.record.moves[-1].startswith("0 pack"))


def test_a_bot_that_takes_a_seat_is_no_longer_shown_as_maybe_the_youngest(driver):
    three = (*TWO, Player("Owl"))
    table, fox = seated(driver, arranged(three, CARDS), "Fox")
    hub = driver.context.phones.hub
    hub.give_to_bot(next(iter(hub.people.values())), "easy")
    driver.step()
    assert fox.screen["title"] == "A bot is playing for you"
    assert table.stage.moment.candidates == (1, 2)


def test_swapping_face_down_cards_changes_no_byte_on_the_wire(start_app):
    def wire(cards):
        driver = start_app()
        packed = (f"0 pack {cards[at]} {at}" for at in (0, 1))
        table, fox, frog = seated(driver, under_way(*packed, cards=cards), "Fox", "Frog")
        for buttons in (("thing-cap", "place-3"), ("thing-map", "place-2")):
            press(fox, *buttons)
            driver.wait_until(lambda: not table.stage.acting)
            assert (fox.view["asking"], frog.view["asking"]) == (None, "name")
            fox, frog = frog, fox
        return fox.received, frog.received

    assert wire(CARDS) == wire(
        ["map", "ball", *CARDS[2:4], "sofa", "teddy", "cap", "comb", "camera"]
    )
    assert wire(CARDS) != wire([*CARDS[:3], "comb", "cap", "key", *CARDS[6:]])


def test_whatever_a_phone_sends_it_moves_only_for_its_own_seat(driver):
    record = under_way("0 pack camera 1", hints=[0, 1])
    table, frog = seated(driver, record, "Frog")
    ids = st.sampled_from(["thing-key", "thing-cap", "place-3", "hint", "recite", "first-0"])
    values = ids | st.none() | st.integers() | st.lists(ids) | st.dictionaries(ids, ids)

    @settings(derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
    @given(values, values, st.booleans())
    def fuzz(button, revision, timely):
        revision = table.seating.ports[1].revision if timely else revision
        body = {"do": "press", "button": button, "revision": revision}
        driver.context.phones.hub.link.inbox.put(Message(frog.id, body, 0, None))
        driver.step(390)

    fuzz()
    assert {move[0] for move in table.director.record.moves[len(record.moves) :]} == {"1"}


def looks(handset):
    return {it["id"]: it["look"] for board in handset.view["boards"] for it in board["buttons"]}


def test_a_phone_has_the_same_help_as_the_table(driver):
    record = under_way("0 pack key 3", "0 pack cap 1", hints=[1])
    _table, fox, frog = seated(driver, record, "Fox", "Frog")
    assert (looks(frog)["thing-key"], looks(frog)["place-1"]) == ("sticker faded", "card barred")
    assert looks(frog)["thing-teddy"] == "sticker barred"
    press(frog, "thing-cap", "place-0")
    driver.wait_until(lambda: fox.view["asking"], frame=390)
    assert (looks(fox)["thing-key"], looks(fox)["place-0"]) == ("sticker ", "card locked")
    assert looks(fox)["thing-camera"] == "sticker "


def test_together_any_phone_may_recite_and_take_a_hint(driver):
    record = under_way("0 pack camera 0", "1 pack key 2", together=True, hints=[0])
    table, fox, frog = seated(driver, record, "Fox", "Frog")
    assert (fox.view["asking"], frog.view["asking"]) == ("name", "name")
    assert fox.view["train"] == {"away": 5, "limit": 5, "packed": 1}
    press(fox, "hint")
    driver.wait_until(lambda: frog.view["asking"])
    assert list(looks(frog).values()).count("sticker hinted") == 3
    press(fox, "thing-camera", "recite")
    assert table.director.record.moves[-1] == "0 recite camera"


def test_at_the_seaside_a_phone_plays_with_its_own_things_only(driver):
    _table, fox = seated(driver, under_way("0 pack key 0", cards=["key", "cap"]), "Fox")
    press(fox, "thing-cap", "place-1")
    driver.wait_until(lambda: isinstance(driver.scene, Holiday), frame=390)
    driver.settle()
    using = driver.scene.party[0].using
    assert [toy["id"] for toy in fox.screen["toys"]] == ["animal", "key", "cap", "bucket"]
    for toy, used in (("bucket", True), ("kite", False)):
        fox.send("toy", toy=toy)
        assert (toy in using.values()) == used


def test_an_upright_phone_shows_pictures_then_cards_and_loads_in_a_megabyte(driver, open_phone):
    visit = Visit(driver, open_phone, under_way(cards=WHOLE, hints=[0]), "Fox", before=COUNTING)
    page, before = visit.page, visit.moves
    visit.see("ball")
    assert visit.hittable(".picker button, .tools button") >= 44
    box = visit.see("teddy").bounding_box()
    middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    # The second tap of two comes a moment later, on the card that has come up in that place.
    first = page.evaluate("performance.timeOrigin + performance.now()") / 1000
    touch = page.context.new_cdp_session(page)
    for at in (first, first + 0.2):
        for kind, points in (
            ("touchStart", [dict(zip("xy", middle, strict=True))]),
            ("touchEnd", []),
        ):
            touch.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": at}
            )
        visit.see("Card, row 1, column 1")
    visit.rest()
    assert (visit.moves, visit.table.stage.named) == (before, "teddy")
    assert visit.hittable(".cloth button, .tools button") >= 44
    page.set_viewport_size(dict(zip(("width", "height"), SIDEWAYS, strict=True)))
    assert visit.hittable(".picker button, .cloth button") >= 44
    visit.tap("Card, row 2, column 3")
    visit.until(lambda: visit.moves == [*before, "0 pack teddy 8"])
    weight = visit.weight(art("avatars/*.svg", "icons/*.svg", "koffer/**/*.svg"))
    print(f"{weight} bytes")
    assert 100_000 < weight < 1_000_000


def test_a_refused_picture_shakes_and_a_finger_may_slide_within_one(driver, open_phone):
    visit = Visit(driver, open_phone, under_way("0 pack camera 1", second_try=[1]), "Frog")
    page, finger = visit.page, Finger(visit.page)
    visit.see("key")
    page.evaluate("addEventListener('animationstart', (it) => (window.shook = it.target))")
    page.locator(".picker .barred").tap()
    visit.until(lambda: page.evaluate("window.shook?.matches('.barred')"))
    assert page.locator("#notice").is_hidden()
    [phone] = driver.context.phones.hub.phones.values()
    expect(page.get_by_role("log")).to_contain_text(phone.notice[1])
    for name, slide, named in (("cap", 90, None), ("key", 22, "key")):
        page.wait_for_timeout(500)
        finger.land(visit.see(name))
        finger.move(0, -slide)
        finger.lift()
        visit.rest()
        assert visit.table.stage.named == named


def test_an_upright_phone_shows_the_card_to_recite_below_the_pictures(driver, open_phone):
    nonsense = next(at for at, card in enumerate(WHOLE) if card in NONSENSE)
    things = [(card, at) for at, card in enumerate(WHOLE) if card not in NONSENSE]
    moves = [f"0 pack {card} {at}" for card, at in things[:4]]
    record = under_way(*moves, f"0 pack {things[4][0]} {nonsense}", cards=WHOLE)
    visit = Visit(driver, open_phone, record, "Fox")
    asked = visit.see("Card 1 of the suitcase").bounding_box()
    visit.rest()
    assert asked["y"] > visit.page.locator(".picker").bounding_box()["y"]
    assert visit.hittable(".picker button") >= 44
