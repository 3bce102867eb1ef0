"""A race’s start, celebrations and end, none of which may help or hinder a slap."""

from random import Random
from unittest.mock import patch

import pygame
import pytest

from game.desktop.faces.pictures import CardFace
from game.desktop.scenes.match.results import ResultsScene
from game.desktop.ui.compositor import paint_stamps
from game.desktop.ui.people import hue_of
from game.games.snap.desktop.replay.slow_motion import SlowMotion
from game.games.snap.desktop.stage.celebration import Shout
from game.games.snap.desktop.stage.pile import PileCards
from game.storage.settings import REDUCED_MOTION
from rules.record import Player, Record
from rules.snap import Ask, Condition, OwnCombination, own_to_data
from tests.window.snap.playing import KEYS, PAIR, at_table, faces, new_moves, paws, pictures, view
from tools.screens.snap import NAMES, RUN, arranged
from tools.screens.snap_drama import LONG_PILE

ANY_SUITED_CARD = own_to_data(OwnCombination("Any", 1, (Condition(Ask.KIND, (1,), "suited"),)))
OVERTIME = {"time_limit": 3.1, "overtime": True}


@pytest.fixture
def heard(driver, monkeypatch):
    """The voice's lines and the effects, in order."""
    sounds = []
    for name in ("say", "play"):
        monkeypatch.setattr(driver.context.audio, name, lambda it, *_, **__: sounds.append(it))
    return sounds


def new_match(driver, *bots):
    players = (*map(Player, NAMES[:2]), *(Player("Bot", level) for level in bots))
    driver.context.go.start("super-snap", players, {"time_limit": 60})
    driver.wait(1200, 300)
    return driver.scene


def covered_pixels(driver):
    """How many pixels of the cards on the pile have anything drawn over them."""
    screen, draw, layers = driver.app.screen, PileCards.draw, []

    def noting(pile, canvas, hidden):
        draw(pile, canvas, hidden)
        layers.append(len(canvas.stamps))

    with patch.object(PileCards, "draw", noting):
        screen.damage()
        screen.compose()
    stamps, lying = screen.canvas.stamps, min(5, len(view(driver.scene).pile))
    masks = []
    for part in (stamps[layers[0] - lying : layers[0]], stamps[layers[0] :]):
        layer = pygame.Surface(screen.viewport.size, pygame.SRCALPHA)
        paint_stamps(layer, part)
        masks.append(pygame.mask.from_surface(layer))
    assert masks[0].count() > 5000
    return masks[0].overlap_area(masks[1], (0, 0))


@pytest.mark.parametrize("seats", [2, 7])
def test_nothing_covers_a_card_that_can_be_slapped(driver, seats):
    """At the briskest pace, where one card is a snap, the next race follows hardest on the last."""
    rng, looks = Random(seats), 0
    options = {"pace": 50, "own_combinations": [ANY_SUITED_CARD], "time_limit": 28}
    table = at_table(driver, seats, f"{LONG_PILE} {RUN}", options | {"nobody_out": True})
    table.director.set_handicap(1, 200)
    driver.touch("slap-0")
    while not table.director.over:
        driver.key(rng.choice([*KEYS[:seats], "z", *["space"] * 4 * seats]))
        driver.step(rng.choice([0, 40, 150]))
        # The next card comes down on the pile as a real one does.
        if view(table).pile and not view(table).coming:
            looks += 1
            assert covered_pixels(driver) == 0, table.director.record.moves[-4:]
    assert looks > 20
    assert table.director.stats().players[0].snaps


def test_a_snap_looks_and_sounds_like_any_other_pile_until_it_is_slapped(driver, heard):
    def watched(pile):
        options = {"time_limit": 9, "overtime": True, "turning": "automatic"}
        table = at_table(driver, 3, pile, options, ["2 handicap 2000 @3000"], {2: "hard"})
        corner, far = (
            driver.pixel(point) for point in (table.anchors["fan"][:2], table.anchors["fan"][2:])
        )
        heard.clear()
        frames = []
        for _frame in range(4):
            picture = driver.picture()
            picture.fill("black", (corner, far))
            frames.append(hash(pygame.image.tobytes(picture, "RGB")))
            driver.step(100)
        return frames, list(heard)

    assert watched(PAIR) == watched("9M 8C 4R")


@pytest.mark.parametrize("seat", range(7))
def test_the_winning_paw_and_the_next_show_at_once_from_any_seat(driver, seat):
    table = at_table(driver, 7, f"{LONG_PILE} {RUN}")
    for slapper in (seat, (seat + 3) % 7):
        driver.key(KEYS[slapper])
        palm = driver.picture().get_at([round(it) for it in paws(driver)[slapper][:2]])
        assert palm == pygame.Color(hue_of(table.seats[slapper].animal).base)


def test_the_clock_starts_when_everyone_is_ready_and_has_been_counted_in(driver, heard):
    table = new_match(driver, "easy")
    driver.key("q", "q", "space")
    driver.wait(3000, 300)
    assert (view(table).awaited, table.director.clock.now()) == ((1,), 0)
    driver.key("p")
    driver.wait_until(lambda: "count-1" in heard)
    driver.key("q")
    assert (table.director.clock.now(), new_moves(table, "")) == (0, [])
    driver.wait(1000)
    calls = [it for it in heard if it in ("ready", "snap-go") or it.startswith("count-")]
    assert calls == ["ready", "count-3", "count-2", "count-1", "snap-go"]
    assert 0 < table.director.clock.now() < 400


def test_the_others_can_start_without_someone_who_does_not_answer(driver):
    table = new_match(driver)
    driver.wait_until(lambda: "start-now" in driver.controls, frame=300)
    driver.key("return")
    driver.wait(2600, 200)
    assert not table.countdown


@pytest.mark.parametrize(
    ("buried", "word", "line"),
    [(3, "SNAP!", "snap"), (4, "BIG SNAP!", "snap-big"), (12, "SUPER SNAP!", "snap-super")],
)
def test_the_shout_grows_with_the_pile(driver, heard, buried, word, line):
    at_table(driver, 2, " ".join([*LONG_PILE.split()[:buried], RUN]))
    assert str(buried + 4) in driver.texts
    driver.key("q")
    driver.wait(200)
    assert [it.text for it, _place in pictures(driver) if isinstance(it, Shout)] == [word]
    assert line in heard


@pytest.mark.parametrize("reduced", [False, True])
def test_with_reduced_motion_a_celebration_stands_still(driver, reduced):
    driver.context.settings[REDUCED_MOTION] = reduced
    at_table(driver, 2, f"{LONG_PILE} {RUN}")
    driver.key("q", "p")
    frames = set()
    for _frame in range(12):
        frames.add(hash(pygame.image.tobytes(driver.picture(), "RGB")))
        driver.step(60)
    # The paws land, the verdict shows, and the paws go.
    assert (len(frames) <= 3) == reduced


def test_a_player_without_cards_is_shown_their_last_chance(driver):
    at_table(driver, 3, PAIR, spare=2)
    assert driver.texts.count("Last chance!") == 1
    driver.key("q")
    driver.wait(300)
    assert "Last chance!" not in driver.texts


def test_a_wrong_slap_shows_who_shares_out_and_who_gets_how_many(driver):
    at_table(driver, 3, "9M 2B KC")
    driver.key("p")
    driver.wait(300)
    assert driver.texts[driver.texts.index("Ann") - 1] == "Shares out"
    assert [text for text in driver.texts if text.startswith("+")] == ["+2", "+1"]


def test_each_of_the_last_ten_seconds_beats(driver, heard):
    table = at_table(driver, 2, "9M", {"time_limit": 13, "wait_for_turn": True})
    driver.wait_until(lambda: table.director.over, frame=300)
    assert heard.count("heartbeat") == 10


@pytest.mark.parametrize("options", [{}, OVERTIME])
def test_a_close_race_has_its_photo_finish_even_if_it_ends_the_match(driver, options):
    table = at_table(driver, 3, PAIR, options)
    driver.key("p")
    driver.step(30)
    driver.key("m", "m")
    driver.wait(200, 50)
    assert table.director.over == bool(options)
    assert "Photo finish! 0.05 s ahead of Bo." in driver.texts


def test_a_delayed_slap_that_the_end_cuts_off_still_lands_in_the_photo(driver):
    at_table(driver, 2, PAIR, OVERTIME, ["0 handicap 100 @3000"])
    driver.key("q", "p")
    driver.wait(250, 50)
    assert "Photo finish! 0.08 s ahead of Ann." in driver.texts


def test_the_results_offer_the_closest_race_in_slow_motion(driver):
    at_table(driver, 2, PAIR, {"time_limit": 4})
    driver.key("p", "q")
    driver.wait_until(lambda: isinstance(driver.scene, ResultsScene), frame=300)
    driver.settle()
    assert driver.controls["slow-motion"].label == "Closest race"
    driver.click("slow-motion")
    assert isinstance(driver.scene, SlowMotion)
    assert [attempt.event.seat for attempt in driver.scene.photo.attempts] == [1, 0]
    driver.key("escape")
    assert isinstance(driver.scene, ResultsScene)


@pytest.mark.parametrize("evened", [False, True])
def test_a_replay_shows_no_delay_that_would_single_out_the_slowest(driver, evened):
    then = ["0 handicap 700 @3000", "1 slap @4100", "0 slap @4150"]
    driver.context.go.watch(arranged(2, PAIR, {"even_us_out": evened}, then))
    driver.scene.seek(5)
    driver.settle()
    assert ("0.7 s" in driver.scene.describe_move()) != evened
    driver.click("slow-motion")
    driver.scene.seek(driver.scene.end)
    driver.step()
    assert ("+0.7 s" in driver.texts) != evened


@pytest.mark.parametrize("own", [[], [ANY_SUITED_CARD]])
def test_a_verdict_stays_until_a_card_could_be_a_snap(driver, own):
    table = at_table(driver, 2, PAIR, {"own_combinations": own})
    driver.key("q", "space")
    driver.wait_until(lambda: view(table).pile)
    assert ("A pair! Ann wins 3 cards" in driver.texts) == (not own)


def test_a_slap_too_late_for_top_and_bottom_shows_both_cards(driver):
    ends = OwnCombination("Ends", 2, (Condition(Ask.SAME_RANK, (1, 2)),), bottom=True)
    at_table(driver, 3, "9M 2B KC 9F 5C", {"own_combinations": [own_to_data(ends)]})
    driver.wait(400)
    driver.key("q")
    driver.wait(700)
    assert faces(driver) == ["9M", "9F", "5C"]


def test_the_slow_motion_shows_both_pictures_of_a_pair_whole(driver):
    moves = ("deal AM AC / AC AB", "0 turn @1000", "1 turn @2000", "0 turn @3000", "1 slap @3500")
    players = tuple(map(Player, NAMES[:2]))
    driver.context.go.watch(Record("super-snap", players, {"picture_cards": True}, moves))
    driver.settle()
    driver.click("slow-motion")
    under, top = [place for it, place in pictures(driver) if isinstance(it, CardFace)][-2:]
    assert top.x - under.x >= top.w


def test_every_finger_on_a_pad_counts_once(driver):
    table = at_table(driver, 7, PAIR)
    driver.touch((480, 270))
    driver.touch("slap-4", "slap-0", "slap-6")
    assert new_moves(table) == ["4 slap", "0 slap", "6 slap"]
    assert set(paws(driver)) == {0, 4, 6}
    pads = [driver.controls[f"slap-{seat}"].box for seat in range(7)]
    assert min(min(pad.w, pad.h) for pad in pads) > 80
