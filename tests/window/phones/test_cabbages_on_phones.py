"""Cabbages through the real server: who sees what, and who may do what."""

from random import Random

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from game.desktop.scenes.match.results import ResultsScene
from game.phones.link import Message
from tests.window.cabbages.playing import BLUNDERED, DEAL, PASSES, hand_on_show, lift, small
from tests.window.phones.test_joining import seated
from tools.screens.cabbages import MOON_SHOT

EVERYONE = ("Ann", "Bo", "Cy")
SWAPPED = "deal JR 5C KC 4F / NO4 7C 2R 6M / RULE 3C JOKER 9F"


def answer(handset, rng):
    """Says whether the phone was asked anything."""
    view = handset.view
    if view["asking"] == "pass":
        cards = [card["id"] for card in rng.sample(view["hand"], 3)]
        handset.post({"do": "pass", "cards": cards, "revision": view["revision"]})
    elif view["asking"] == "play":
        card = rng.choice([card for card in view["hand"] if card["playable"]])
        suit = "M" if card["names_suit"] else None
        handset.post({"do": "play", "card": card["id"], "suit": suit, "revision": view["revision"]})
    return view["asking"]


def test_with_everyone_on_a_phone_all_pass_at_once_and_there_is_no_curtain(driver):
    table, *handsets = seated(driver, small(3, moves=(DEAL,)), *EVERYONE)
    rng = Random(1)
    assert [answer(handset, rng) for handset in handsets] == ["pass"] * 3
    driver.step()
    assert len(table.director.record.moves) == 4
    for _try in range(40):
        driver.settle()
        if isinstance(driver.scene, ResultsScene):
            break
        assert "lift" not in driver.controls
        assert (hand_on_show(driver), table.in_step()) == ([], True)
        asked = sum(bool(answer(handset, rng)) for handset in handsets)
        last_trick = max(table.onlooker.view.hand_sizes) <= 1
        assert asked == 1 or (last_trick and not asked)
        driver.step(400 if last_trick else 20)
    assert handsets[0].screen["title"] == driver.scene.headline


def test_one_person_left_at_the_screen_still_has_a_curtain(driver):
    _table, _bo, _cy = seated(driver, small(3), "Bo", "Cy")
    assert hand_on_show(driver) == []
    lift(driver)
    assert hand_on_show(driver) == ["3C", "JR", "9F", "JOKER"]


def test_a_refused_card_comes_with_its_reason(driver):
    _table, ann = seated(driver, small(3), "Ann")
    why = "The first trick of a round cannot be led with a wild card."
    assert [card["refusal"] for card in ann.view["hand"]] == [None, None, None, why]
    ann.send("play", card="card-JOKER", revision=ann.view["revision"])
    assert ann.screen["notice"]["text"] == why


def test_a_tap_that_arrives_twice_plays_one_card(driver):
    table, ann = seated(driver, small(1, "1 play KC", "2 play 7C", first=1), "Ann")
    revision = ann.view["revision"]
    ann.send("play", card="card-JOKER", revision=revision)
    assert (ann.view["asking"], len(ann.view["trick"])) == (None, 3)
    driver.settle()
    ann.send("play", card="card-3C", revision=revision)
    assert table.director.record.moves[-1] == "0 play JOKER"


def test_the_hint_and_taking_back_are_on_the_phone(driver):
    table, ann = seated(driver, small(1, "1 play KC", "2 play 7C", first=1), "Ann")
    ann.send("hint")
    assert ann.view["hint"]["cards"] == ["card-3C"]
    ann.send("play", card="card-3C", revision=ann.view["revision"])
    assert (ann.view["hint"], ann.view["may_take_back"]) == (None, True)
    ann.send("take-back", revision=ann.view["revision"])
    driver.settle()
    assert (len(ann.view["hand"]), table.in_step()) == (4, True)


def test_swapping_hidden_cards_changes_no_byte_on_the_wire(start_app):
    def wire(deal, *passes):
        driver = start_app()
        _table, ann, bo = seated(driver, small(3, moves=(deal, passes[1])), "Ann", "Bo")
        ann.send("pass", cards=["card-5C", "card-KC", "card-4F"], revision=ann.view["revision"])
        bo.send(
            "pass",
            cards=[f"card-{code}" for code in passes[0].split()],
            revision=bo.view["revision"],
        )
        driver.settle()
        ann.send("play", card="card-3C", revision=ann.view["revision"])
        ann.send("play", card="card-KC", revision=ann.view["revision"])
        assert len(ann.view["hand"]) == 3
        return ann.received, bo.received

    gift = "2 pass 3C JOKER 9F"
    one = wire(DEAL, "7C 2R 6M", gift)
    other = wire(SWAPPED, "7C NO4 6M", gift)
    assert one[0] == other[0]
    assert one[1] != other[1]


def test_taking_back_sends_nothing_of_hidden_cards(start_app):
    def wire(deal):
        record = small(1, "1 play KC", "2 play 7C", moves=(deal, *PASSES), first=1)
        driver = start_app()
        _table, ann = seated(driver, record, "Ann")
        ann.send("play", card="card-3C", revision=ann.view["revision"])
        assert len(ann.view["hand"]) == 3
        ann.send("take-back", revision=ann.view["revision"])
        assert len(ann.view["hand"]) == 4
        return ann.received

    assert SWAPPED != DEAL
    assert wire(DEAL) == wire(SWAPPED)


WORDS = st.sampled_from(
    ["play", "pass", "hint", "take-back", "next-round", "card-3C", "card-KC", "M"]
)
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-1, 9)
    | st.floats(allow_nan=False, allow_infinity=False)
    | WORDS
    | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=5,
)
LIKELY = {"do": WORDS, "card": WORDS | VALUES, "cards": st.lists(WORDS, max_size=4) | VALUES}
FIELDS = dict.fromkeys(["suit", "revision", "seat", "key", "name"], VALUES)


@pytest.mark.parametrize("moves", [(DEAL,), small(3).moves])
def test_whatever_a_phone_sends_it_moves_only_for_its_own_seat(driver, moves):
    table, bo = seated(driver, small(3, moves=moves), "Bo")
    inbox = driver.context.phones.hub.link.inbox

    @settings(derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
    @given(st.fixed_dictionaries(LIKELY, optional=FIELDS), st.booleans())
    @example({"do": "pass", "seat": 0, "cards": ["card-JR", "card-5C", "card-KC"]}, True)
    def fuzz(body, timely):
        now = {"revision": table.seating.ports[1].revision} if timely else {}
        inbox.put(Message(bo.id, body | now, 0))
        driver.step()

    fuzz()
    assert {move[0] for move in table.director.record.moves[len(moves) :]} <= {"1"}
    assert bo.screen["notice"] is not None


def test_passes_that_arrive_together_are_all_shown_and_the_table_says_who_is_left(driver):
    table, ann, bo, cy = seated(driver, small(3, moves=(DEAL,)), *EVERYONE)
    driver.settle()
    assert "3 players are choosing their cards…" in driver.texts
    answer(ann, Random(1))
    answer(cy, Random(1))
    driver.step()
    assert table.motion.busy
    assert table.stage.message() == "2 players pass their cards."
    driver.settle()
    assert "Still choosing three cards: Bo" in driver.texts
    answer(bo, Random(1))
    driver.step()
    assert (ann.view["asking"], table.cues.idle) == (None, False)


def test_a_phone_is_not_asked_to_lead_in_the_frame_in_which_a_bot_ends_the_trick(driver):
    _table, ann = seated(
        driver, small(1, "0 play 3C", "1 play KC", "2 play 7C", "1 play 4F", "2 play 6M"), "Ann"
    )
    driver.settle()
    ann.send("play", card="card-9F", revision=ann.view["revision"])
    driver.settle()
    ann.send("play", card="card-JOKER", revision=ann.view["revision"])
    driver.wait_until(lambda: len(ann.view["trick"]) not in (1, 2))
    assert (ann.view["asking"], len(ann.view["trick"])) == (None, 3)


def test_practice_is_played_on_the_learners_phone_and_then_all_have_their_seats_again(driver):
    table, ann, bo = seated(driver, small(2, moves=BLUNDERED, first=2, rounds=2), "Ann", "Bo")
    driver.wait_until(lambda: "review" in driver.controls, frame=400)
    driver.click("review", "practise")
    driver.settle()
    assert [card["id"] for card in ann.view["hand"]] == ["card-2R", "card-AR", "card-2F"]
    assert (ann.view["hint"]["cards"], driver.scene.seating.remote) == (["card-2R"], [0])
    ann.send("play", card="card-2R", revision=ann.view["revision"])
    assert "0 play 2R" in driver.scene.director.record.moves
    driver.click("pause", "practice-leave", "close")
    driver.settle()
    assert (table.seating.remote, bo.view["asking"]) == ([0, 1], "next-round")


def test_a_phone_tells_who_deals_who_leads_and_where_the_cards_go(driver):
    _table, ann = seated(driver, small(3, moves=(DEAL,), first=1), "Ann")
    view = ann.view
    assert (view["roles"], view["trick_standing"]) == (
        ["Dealer: Ann", "To lead: Bo"],
        "Pass to the left",
    )
    assert [(it["name"], it["deals"]) for it in view["players"]] == [
        ("Bo", False),
        ("Cy", False),
        ("Ann", True),
    ]


def test_a_phone_knows_its_hand_and_tracks_the_points(driver):
    plays = "0 play 3C", "1 play KC", "2 play 7C", "1 play 4F"
    _table, cy = seated(driver, small(3, *plays, shoot_the_moon=True), "Cy")
    driver.settle()
    view = cy.view
    assert view["text"] == "Cy, you have no Flames: play any card."
    assert view["players"][0]["score"] == "Bo: 4 points in all, 4 points this round."
    assert view["tally"]["text"] == (
        "Someone still holds the Jack of Rainbows. Bo could still shoot the moon."
    )
    titles = [row["title"] for row in view["tally"]["rows"]]
    assert titles == ["Still out: 18 points", "Gone: 4 points"]


def test_a_phone_tells_of_a_shot_moon_and_of_the_next_pass(driver):
    house = {"shoot_the_moon": True, "rotating_pass": True, "rounds": 2}
    _table, bo = seated(driver, small(3, moves=MOON_SHOT, **house), "Bo")
    driver.wait_until(lambda: "next-round" in driver.controls)
    driver.settle()
    assert bo.view["text"] == "Ann shoots the moon! Everyone else gets 11 points."
    assert "Next round: Pass to the right." in bo.view["notes"]
