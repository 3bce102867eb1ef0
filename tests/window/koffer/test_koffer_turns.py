"""Naming, turning, reciting and the voice."""

import pygame
import pytest

from game.desktop.audio import caption
from game.games.koffer.desktop.faces import BACK, PictureCard
from game.games.koffer.desktop.stage import signs
from game.games.koffer.desktop.stage.stage import MISSED_SECONDS
from rules.koffer import THINGS
from rules.record import Player
from tests.window.koffer.playing import CARDS, face_up, moves, named, sit_down
from tools.screens.koffer import SIX, WHOLE


@pytest.fixture
def padlocks(driver, monkeypatch):
    """The things whose locked stickers are now drawn within an area."""
    drawn = []
    monkeypatch.setattr(signs, "barred_sticker", lambda _canvas, *sticker: drawn.append(sticker))

    def within(area):
        drawn.clear()
        driver.scene.refresh()
        driver.step(0)
        return sorted({thing for box, thing in drawn if area.contains(box.centre)})

    return within


def test_the_choice_can_be_changed_until_a_card_is_turned(driver, heard):
    table = sit_down(driver)
    driver.click("thing-key", "thing-teddy")
    assert named(table) == "teddy"
    assert caption("pack-teddy") in driver.texts
    driver.click("place-1")
    driver.wait(9000, 300)
    assert moves(table)[-1] == "0 pack teddy 1"
    assert heard[1:] == ["pack-key", "pack-teddy", "card-teddy", "right", "again", "pick"]


def test_a_press_just_beside_a_card_turns_it(driver):
    table = sit_down(driver)
    card = table.layout.places(len(CARDS))[0]
    driver.click("thing-camera", (card.right + 2, card.centre[1]))
    assert moves(table)[-1] == "0 pack camera 0"


def test_two_picks_in_one_frame_turn_one_card(driver):
    table = sit_down(driver)
    driver.click("thing-camera")
    before = moves(table)
    for pixel in [driver.pixel(place) for place in ("place-0", "place-1")]:
        driver.post(pygame.MOUSEBUTTONDOWN, button=1, pos=pixel)
    driver.step()
    assert moves(table) == [*before, "0 pack camera 0"]


def test_hammering_enter_does_not_make_the_next_players_move(driver):
    table = sit_down(driver)
    driver.click("thing-key")
    driver.key(*["return"] * 8)
    assert moves(table)[-1] == "0 pack key 0"


@pytest.mark.parametrize(
    ("presses", "line"),
    [
        (["place-0"], "pick-first"),
        (["thing-teddy"], "barred"),
        (["thing-key", "place-1"], "barred"),
    ],
)
def test_a_wrong_press_changes_nothing_and_is_answered_aloud(driver, heard, presses, line):
    table = sit_down(driver, "0 pack key 1")
    before = moves(table)
    driver.click(*presses)
    assert (moves(table), heard[-1]) == (before, line)
    assert caption(line) in driver.texts


@pytest.mark.parametrize("seconds", [2, 6])
@pytest.mark.parametrize("next_player", [[], ["thing-map"]], ids=["waiting", "picking at once"])
def test_a_missed_card_stays_up_for_the_chosen_time(driver, seconds, next_player):
    driver.context.settings[MISSED_SECONDS] = seconds
    table = sit_down(driver)
    driver.click("thing-key", "place-1", *next_player)
    driver.wait(seconds * 1000 - 100, 300)
    assert face_up(table) == {1: "teddy"}
    driver.wait(1300, 100)
    assert face_up(table) == {}
    assert named(table) == ("map" if next_player else None)


def test_nothing_on_the_screen_tells_what_lies_where(driver):
    seen = []
    for cards in (CARDS, [CARDS[0], *reversed(CARDS[1:])]):
        sit_down(driver, "0 pack camera 0", cards=cards)
        driver.click("thing-key")
        driver.hover("place-1")
        driver.wait(6000, 390)
        labels = {control.id: (control.label, control.box) for control in driver.controls.values()}
        seen.append((labels, pygame.image.tobytes(driver.picture(), "RGB")))
    assert seen[0] == seen[1]


def test_the_full_picker_and_table_have_targets_for_small_hands(driver):
    first = next(card for card in WHOLE if card in THINGS)
    sit_down(driver, f"0 pack {first} {WHOLE.index(first)}", cards=WHOLE, players=SIX)
    things = [name for name in driver.controls if name.startswith("thing-")]
    places = [name for name in driver.controls if name.startswith("place-")]
    assert (things, len(places)) == ([f"thing-{thing}" for thing in THINGS], 35)
    assert min(min(driver.controls[name].box[2:]) for name in things + places) >= 56


@pytest.mark.parametrize(
    ("letters", "thing"),
    [("t", "teddy"), ("cap", "cap"), ("cc", "cap"), ("ccc", "comb"), ("km", "map"), ("x", None)],
)
def test_readers_may_type_first_letters(driver, letters, thing):
    table = sit_down(driver)
    driver.key(*letters)
    assert named(table) == thing


def test_typing_the_barred_name_leaves_nothing_chosen_and_typing_past_it_works(driver):
    table = sit_down(driver, "0 pack key 4")
    driver.key(*"cap")
    assert named(table) is None
    driver.wait(2000, 300)
    driver.key(*"co")
    assert named(table) == "comb"


def test_letters_go_by_the_translated_name_whatever_its_accents(driver, monkeypatch):
    names = {"key": "Schlüssel", "map": "Schlafsack", "cap": "Mütze"}
    monkeypatch.setattr("game.games.koffer.type_ahead.thing_name", names.get)
    table = sit_down(driver, cards=list(names))
    driver.key(*"schlu")
    assert named(table) == "key"


def test_with_help_naming_a_packed_thing_says_so_and_costs_nothing(driver, heard):
    table = sit_down(driver, "0 pack key 3", hints=[0])
    driver.click("thing-key")
    assert heard[-1] == "gone"
    assert caption("gone") in driver.texts
    driver.click("thing-camera", "place-0")
    assert table.onlooker.snapshot().scores == (2, 0)


def test_a_thing_that_has_gone_is_not_marked_in_the_picker(driver, padlocks):
    table = sit_down(driver, "0 pack key 3", hints=[0])
    driver.click("thing-key")
    assert caption("gone") in driver.texts
    assert padlocks(table.layout.panel) == []


def test_a_recital_is_a_sentence_that_grows_card_by_card(driver, heard):
    sit_down(driver, "0 pack camera 0", "0 pack teddy 1", "0 pack map 8", "0 pack key 2")
    spoken = []
    for thing in ("camera", "teddy", "map"):
        driver.click(f"thing-{thing}", "recite")
        heard.clear()
        driver.wait_until(lambda: {"recite-next", "recite-done"} & {*heard}, frame=390)
        spoken.append(heard[:-1])
    assert spoken == [
        ["recall-camera"],
        ["recall-camera", "and-teddy"],
        ["recall-camera", "name-teddy", "and-map"],
    ]


@pytest.mark.parametrize(("helped", "marked"), [([0], ["teddy"]), ([1], [])])
def test_the_barred_thing_is_shown_only_to_those_with_help(driver, padlocks, helped, marked):
    table = sit_down(driver, "0 pack key 0", second_try=helped)
    driver.click("thing-key", "place-1")
    driver.wait(2000)
    assert face_up(table) == {1: "teddy"}
    assert padlocks(table.layout.panel) == marked
    driver.settle()
    assert padlocks(table.layout.panel) == marked
    assert padlocks(driver.controls["place-1"].box) == marked
    assert ("barred" in driver.controls["thing-teddy"].label) == bool(marked)


@pytest.mark.parametrize(
    ("before", "presses"),
    [
        ([], ["thing-key", "place-1"]),
        ([], ["thing-key", "place-2"]),
        (["0 pack camera 0", "0 pack key 2"], ["thing-key", "recite"]),
        (["0 pack camera 0", "0 pack key 2"], ["thing-camera", "recite"]),
    ],
    ids=["miss", "nonsense", "wrong recital", "right recital"],
)
def test_the_end_of_a_turn_shows_who_is_next(driver, before, presses):
    table = sit_down(driver, *before)
    driver.click(*presses)
    driver.wait_until(lambda: table.stage.moment.next_up is not None, 20_000)
    assert (table.stage.moment.seat, table.stage.moment.next_up) == (0, 1)
    driver.settle()
    assert (table.stage.moment.seat, table.stage.moment.next_up) == (1, None)


def test_the_second_look_is_offered_aloud_before_the_turn(driver, heard):
    sit_down(driver)
    assert caption("look-offer") in driver.texts
    driver.wait(9000, 300)
    assert heard == ["look-offer", "turn-fox", "pick"]


def test_the_focus_ring_shows_after_a_key_and_not_after_a_click(driver, monkeypatch):
    rings = []
    monkeypatch.setattr("game.desktop.ui.widgets.focus_ring", lambda *args: rings.append(args))
    sit_down(driver)
    rings.clear()
    driver.click("thing-key")
    driver.settle()
    assert not rings
    driver.key("right")
    assert rings


def test_a_hint_narrows_the_table(driver):
    table = sit_down(driver, hints=[0])
    driver.click("thing-key", "hint")
    assert caption("hint") in driver.texts
    driver.click("place-4")
    assert moves(table)[-1] == "0 clue key"
    driver.click("place-3")
    assert table.onlooker.snapshot().scores == (1, 0)


def test_reciting_goes_card_by_card_and_the_lost_cards_go_to_the_box(driver):
    table = sit_down(driver, "0 pack camera 0", "0 pack teddy 1", "0 pack key 2")
    driver.click("thing-camera", "recite")
    driver.settle()
    row = [spot.picture for spot in table.cards.spots if spot.key[0] == "row"]
    assert row == [PictureCard("camera"), BACK]
    driver.click("thing-key", "recite")
    driver.wait_until(
        lambda: any(
            table.layout.panel.contains(it.pose[:2])
            for it in table.cards.spots
            if it.key[0] == "nonsense"
        )
    )
    driver.wait(700)
    over_box = [spot for spot in table.cards.spots if table.layout.panel.contains(spot.pose[:2])]
    assert {spot.picture.card for spot in over_box} == {"teddy", "elephant"}
    driver.settle()
    assert table.in_step()


def test_several_empty_suitcases_share_one_kind_word(driver, heard):
    three = [Player(name) for name in ("Fox", "Frog", "Owl")]
    sit_down(driver, "0 pack key 0", "0 pack cap 1", cards=["key", "cap"], players=three)
    driver.wait_until(lambda: "holiday" in heard, frame=200)
    assert heard[:5] == ["game-over", "count-0", "cheer-frog", "cheer-owl", "count-1"]


def test_every_suitcase_is_counted_aloud_and_everyone_cheered(driver, heard):
    sit_down(driver, "0 pack key 0", "0 pack cap 1", cards=["key", "cap"])
    shown = set()
    driver.wait_until(lambda: shown.update(driver.texts) or "holiday" in heard, frame=200)
    shown.update(driver.texts)
    assert heard == [
        *("game-over", "count-0", "cheer-frog", "count-1", "count-2", "cheer-fox", "wins-fox"),
        "holiday",
    ]
    assert {caption(line) for line in heard} <= shown


def test_whose_turn_it_is_shows_without_words_or_colour(driver):
    screen = driver.app.screen
    screen.look = screen.look._replace(wordless=True)
    greys = []
    for first in (0, 1):
        table = sit_down(driver, first=first)
        driver.settle()
        grey = pygame.transform.grayscale(driver.picture()).subsurface(table.layout.animal)
        greys.append(pygame.image.tobytes(grey, "RGB")[::3])
    assert sum(abs(a - b) > 40 for a, b in zip(*greys, strict=True)) > len(greys[0]) / 5


def test_events_are_announced(driver):
    sit_down(driver)
    driver.click("thing-key", "place-1")
    assert list(driver.context.narrator.said)[-2:] == [
        "Fox named the key. The card at row 1, column 2 is the teddy.",
        "It is Frog’s turn. Barred: the teddy.",
    ]
