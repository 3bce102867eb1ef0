"""Koffer packen's seaside."""

from itertools import combinations

import pygame
import pytest

from game.desktop.graphics.geometry import STAGE
from game.desktop.graphics.renditions import Upright
from game.desktop.scenes.match.results import ResultsScene
from game.games.koffer.desktop import antics
from game.games.koffer.desktop.holiday.party import guests, shared_out
from game.games.koffer.desktop.holiday.scene import Holiday
from game.games.koffer.desktop.holiday.scenery import SIGHTS, WONDERS
from game.games.koffer.desktop.holiday.uses import BUCKET, USES
from game.host.seats import seats_of
from game.storage.resources import SOUNDS
from game.storage.settings import REDUCED_MOTION
from rules.koffer import THINGS
from tools.screens.holiday import to_the_seaside
from tools.screens.koffer import SIX, TWO, arranged, packs


def beach(driver):
    """Without the caption, which a small child cannot read."""
    return pygame.image.tobytes(driver.picture().subsurface(0, 56, 960, 340), "RGB")


def test_every_thing_has_a_use_a_sound_and_a_sentence_of_its_own():
    assert set(USES) == {*THINGS, BUCKET}
    assert len({use.sentence for use in USES.values()}) == len(USES)
    assert all((SOUNDS / "effects" / f"{use.sound}-1.ogg").exists() for use in USES.values())


def test_every_movement_ends_where_it_began():
    gestures = {piece.gesture for use in USES.values() for piece in use.pieces}
    for antic in gestures | {use.antic for use in USES.values()}:
        assert [*antic(0), *antic(1)] == pytest.approx(2 * [*antics.STILL], abs=1e-9)


@pytest.mark.parametrize("shares", [(0, 0), (0, 30), (30, 0, 0, 0, 0, 0), (5, 5, 5, 5, 5, 5)])
def test_loser_and_winner_are_one_size_and_every_toy_can_be_hit(shares):
    party = guests(seats_of(SIX[: len(shares)], ()), [THINGS[:share] for share in shares])
    cells = [cell.inset(0.01) for guest in party for cell in guest.cells]
    assert len({guest.size for guest in party}) == 1
    assert len(cells) == sum(shares) + len(shares)
    assert all(cell.w >= 28 and STAGE.contains((cell.right, cell.bottom)) for cell in cells)
    assert not any(one.overlaps(other) for one, other in combinations(cells, 2))


def test_the_animals_use_what_they_packed_and_an_empty_suitcase_gets_a_bucket(driver):
    scene = to_the_seaside(driver, TWO, (0, 3))
    driver.settle()
    assert [set(guest.using.values()) for guest in scene.party] == [{BUCKET}, set(THINGS[:3])]


def test_the_things_are_painted_while_the_animals_arrive(driver):
    to_the_seaside(driver, TWO, (0, 3))
    driver.paint_ahead()
    ready = set(driver.app.screen.cache.surfaces)
    driver.settle()
    late = set(driver.app.screen.cache.surfaces) - ready
    assert "koffer/pictures" in repr(ready)
    assert not [key for key in late if type(key) is Upright and "koffer/" in repr(key)]


@pytest.mark.parametrize("reduced", [False, True])
def test_whatever_is_tapped_answers_in_the_picture(driver, reduced):
    driver.context.settings[REDUCED_MOTION] = reduced
    scene = to_the_seaside(driver, TWO, (0, 30))
    driver.settle()
    toys = [name for name in driver.controls if name not in ("onward", *SIGHTS, *WONDERS)]
    for control in [*SIGHTS, *toys, *WONDERS]:
        driver.wait(2000, 390)
        before = beach(driver)
        driver.click(control)
        driver.wait(700, 350)
        assert beach(driver) != before, control
    assert driver.scene is scene


def test_those_who_packed_together_keep_their_own_things_and_even_them_out():
    assert shared_out(["ad", "be", "c"]) == [["a", "d"], ["b", "e"], ["c"]]
    assert shared_out(["", "abcd", "e"]) == [["d", "c"], ["a", "b"], ["e"]]


def test_a_toy_is_lent_by_pressing_it_and_then_a_friend_or_by_dragging_it(driver):
    scene = to_the_seaside(driver, TWO, (0, 3))
    driver.settle()
    loser = scene.party[0]
    driver.click(f"toy-1-{THINGS[0]}")
    driver.click("animal-0")
    assert set(loser.using.values()) == {BUCKET, THINGS[0]}
    driver.drag(f"toy-1-{THINGS[1]}", loser.box.centre)
    assert set(loser.using.values()) == {BUCKET, *THINGS[:2]}
    driver.click("animal-0")
    assert scene.words == f"{loser.player.name} jumps for joy."


def test_enter_hurries_the_arrival_and_only_then_leads_to_the_results(driver):
    to_the_seaside(driver, TWO, (1, 2))
    driver.key("return")
    assert isinstance(driver.scene, Holiday)
    driver.settle()
    driver.key("return")
    assert isinstance(driver.scene, ResultsScene)


def test_a_match_that_is_finished_early_goes_to_the_seaside_too(driver):
    cards = list(THINGS[:6])
    driver.open(arranged(TWO, cards, *packs(0, cards, cards[:2])))
    driver.click("play-on")
    driver.scene.director.finish()
    driver.step()
    assert [guest.toys for guest in driver.scene.party] == [(*cards[:2], BUCKET), (BUCKET,)]
