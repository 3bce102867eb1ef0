"""Results, crowns, stickers and the Cup, as the players meet them."""

from itertools import cycle

import pytest

from game.desktop.scenes.evening.podium import Podium
from game.desktop.scenes.evening.store import open_evening
from game.desktop.scenes.match.results import ResultsScene
from game.desktop.scenes.players.company import Company
from game.games.awarding import Honour
from game.games.awards import GOOD_COMPANY
from game.games.catalog import GAMES
from game.statistics.bests import Best
from game.storage.evening.cup import Cup
from game.storage.matches import MatchFolder
from game.storage.settings import LANGUAGE, READ_ALOUD
from tests.window.reaching import by_gamepad
from tools.audit import problems
from tools.handset import Handset, switch_on
from tools.screens.evening import family, finish, race


def crowns(driver):
    return {it.seat.name: it.crowns for it in open_evening(driver.context).crowns()}


def test_the_loser_hears_and_sees_an_award_and_no_score(driver):
    driver.context.settings[READ_ALOUD] = True
    finish(driver, race(family(driver, 2), "first"))
    assert "Opa Wilhelm wins!" in driver.texts
    driver.key("return")
    driver.settle()
    award = driver.controls["award-0"].label
    assert award.startswith("Mia: ")
    assert award in " ".join(it.text for it in driver.speech.heard)
    assert "35 cards" not in driver.texts
    assert driver.scene.cursor.focus == "again"
    driver.click("more")
    assert driver.controls["place-0"].label == "Place 2: Mia, 35 cards"


def test_a_match_counts_once_and_a_better_one_is_a_personal_best(start_app):
    driver = start_app()
    players = family(driver, 2)
    finish(driver, first := race(players, "first", slap=4460))
    driver.settle()
    assert "Personal best!" not in driver.texts
    finish(driver, race(players, "second"))
    driver.settle()
    assert "Personal best! Quickest slap: 0.42 seconds" in driver.controls["award-1"].label
    assert "Personal best!" not in driver.controls["award-0"].label
    driver = start_app()
    driver.context.go.resume(MatchFolder(driver.context.disk).path_for(first))
    driver.step()
    assert isinstance(driver.scene, ResultsScene)
    driver.click("menu")
    assert driver.controls["evening"].label == "This evening. Opa Wilhelm: 2 crowns"
    driver.click("evening", "stickers-fox")
    labels = [it.label for name, it in driver.controls.items() if name != "back"]
    assert sum(int(label.split()[-2]) for label in labels) == 2
    driver.click("back", "afresh", "yes")
    assert crowns(driver) == {}


def test_the_next_game_is_one_with_a_seat_for_everyone(driver):
    finish(driver, race(family(driver, 2), "first"))
    assert driver.controls["next"].label == "Next game: Cabbages"
    family(driver, 7)
    driver.click("next", "start")
    finish(driver)
    assert driver.controls["next"].label == "Next game: Super-snap"


def test_a_cup_is_played_by_gamepad_and_survives_quitting_in_mid_match(start_app):
    driver = start_app()
    family(driver, 3)
    press = by_gamepad(driver)
    press("cup", "game-super-snap", "start", "start")
    finish(driver)
    assert "again" not in driver.controls
    press("cup")
    assert "The Cup: game 2 of 2" in driver.texts
    press("play", "start")
    driver.wait(400)
    begun = driver.context.scenes.all[1].director.record.id

    driver = start_app()
    driver.step()
    press = by_gamepad(driver)
    press("cup", "play")
    assert driver.context.scenes.all[1].director.record.id == begun
    press("play-on")
    finish(driver)
    press("cup")
    assert isinstance(driver.scene, Podium)
    assert driver.controls["step-0"].label == "Place 1: Mia, 6 stars"
    press("menu")
    assert driver.controls["cup"].label == "Play for a Cup"
    press("evening", "stickers-fox")
    assert driver.controls["cup"].label == "Cup winner, 1 sticker"


def test_whoever_has_gone_to_bed_sits_out_the_cup_until_tapped_in(start_app):
    driver = start_app()
    family(driver, 4)
    driver.click("cup", "start")
    assert driver.controls["cup"].label == "The Cup: game 1 of 3"
    driver.click("start", "pause", "seats", "seat-0", "done", "play-on")
    finish(driver)

    driver = start_app()
    driver.step()
    driver.click("cup")
    [absent] = [it.label for it in driver.controls.values() if it.label.endswith("Sits out")]
    assert "Mia" in absent
    driver.click("play")
    assert [it.animal for it in driver.scene.players] == ["frog", "owl", "pig"]
    driver.click("back", "cup", "who", "animal-fox", "done")
    assert "Sits out" not in driver.texts


@pytest.mark.parametrize(("presses", "seated"), [((), 2), (("seat-0",), 3)])
def test_whoever_is_back_for_the_rematch_is_back_for_the_evening(driver, presses, seated):
    driver.open(race(family(driver, 3), "first"))
    driver.click("seats", "seat-0", "done", "play-on")
    finish(driver)
    driver.click("again")
    driver.choose(*presses, "start")
    assert len(Company(driver.context, None).chairs) == seated


def test_a_small_childs_games_come_first(driver):
    players, profiles = family(driver, 3), driver.context.profiles
    profiles.keep(profiles.of("fox")._replace(age=4))
    finish(driver, race(players, "first"))
    assert driver.controls["next"].label == "Next game: Koffer packen"
    driver.click("menu", "cup")
    assert driver.scene.games == ["super-snap", "koffer-packen", "cabbages"]


def test_the_podium_names_the_winner_only_once_they_stand_on_it(driver):
    finish(driver, race(family(driver, 2), "first"))
    evening = open_evening(driver.context)
    evening.keep_cup(Cup(("super-snap",), played=tuple(evening.results)))
    driver.context.go.cup()
    driver.step()
    assert driver.scene.title() == "And the Cup goes to…"
    assert driver.scene.spoken_title().startswith("Opa Wilhelm wins the Cup!")
    driver.settle()
    assert "Opa Wilhelm wins the Cup!" in driver.texts


def test_a_phone_shows_its_players_award_and_the_standing(driver):
    switch_on(driver)
    driver.open(race(family(driver, 2), "first"))
    mia = Handset(driver).take("Mia")
    driver.click("yes", "finish", "yes")
    driver.wait_until(lambda: isinstance(driver.scene, ResultsScene))
    assert "award" not in mia.screen
    driver.settle()
    award, standing = mia.screen["award"], mia.screen["standing"]
    assert driver.controls["award-0"].label == ". ".join(
        [f"Mia: {award['title']}", *award["lines"]]
    )
    assert standing["rows"] == [{"name": "Opa Wilhelm", "animal": "frog", "score": "1 crown"}]


def test_every_award_and_best_fits_the_narrowest_card_in_german(driver, monkeypatch):
    driver.context.settings[LANGUAGE] = "de"
    finish(driver, race(family(driver, 7), "first"))
    driver.settle()
    scene, bests = driver.scene, cycle([Best(game, 28) for game in GAMES])
    monkeypatch.setattr(scene, "_best_of", lambda _profile: next(bests))
    awards = [GOOD_COMPANY, *(it for entry in GAMES.values() for it in entry.spec.awards)]
    for first in range(0, len(awards), 7):
        scene.outcome.honours.update(enumerate(Honour(it, 128) for it in awards[first : first + 7]))
        scene.refresh()
        driver.step()
        driver.app.screen.compose()
        assert problems(driver.app.screen) == []
