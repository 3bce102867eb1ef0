from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from random import Random

import pygame
import pytest

from game.desktop.scenes.history.matches import HistoryScene
from game.desktop.scenes.match.results import ResultsScene
from game.games.snap.desktop.replay.slow_motion import SlowMotion
from game.storage.settings import READ_ALOUD, REDUCED_MOTION
from rules.catalog import GAME_NAMES, open_match
from rules.deck_file import deck_to_data, read_deck
from rules.koffer import NonsenseTurned
from rules.record import Player, Record, SeatChange
from rules.record_file import read_record, write_record
from tools.screens.replay import close_race, family_match, watching
from tools.screens.snap import arranged

STRANGERS = tuple(Player(name) for name in ("{name}", "明美", "%s"))
FIXTURES = Path(__file__).parents[2] / "fixtures"
OTHER_DECK = deck_to_data(read_deck((FIXTURES / "deck-format-1.toml").read_bytes()))


def random_match(game, **options):
    match, rng = open_match(Record(game, STRANGERS, options)), Random(1)
    while not (state := match.state).over:
        match.apply(state.table_move(rng, 0) or rng.choice(state.legal(state.actors()[0])))
    return match.record


ODD = {
    **{f"{game}, no moves": Record(game, STRANGERS) for game in GAME_NAMES},
    "three cards": Record(
        "super-snap",
        STRANGERS,
        {},
        ("0 handicap 60000 @0", "deal 2C / 2F / 9M", "0 turn @0", "1 turn @0", "0 slap @60200"),
    ),
    "time up": arranged(2, "2C 2F", {"time_limit": 9}, ["1 slap @2300", "time-up @9000"]),
    "part of a deck": read_record((FIXTURES / "example.json").read_bytes()),
    "another deck": random_match("cabbages", rounds=1, deck=OTHER_DECK),
    "unpacking": random_match("koffer-packen", unpack=True, things=4, hints=[0], second_try=[1]),
    "a missed train": random_match("koffer-packen", together=True, things=4, train=3, hints=[0]),
}
SHORT = {ODD[name].game: ODD[name] for name in ("another deck", "time up", "unpacking")}


def frame(driver):
    driver.step(0)
    return hash(pygame.image.tobytes(driver.picture(), "RGB"))


def rest(driver):
    driver.wait_until(lambda: driver.scene.at_rest, frame=400)


def plug_in_a_pad(driver):
    driver.post(pygame.JOYDEVICEADDED, device_index=0)
    driver.step()
    driver.context.toast.clear()


def files(folder):
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.iterdir()}


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_position_looks_the_same_by_every_route(driver, game):
    viewer = watching(driver, family_match(game, 3))
    marked = [at for positions in viewer.marks().values() for at in positions[:2]]
    targets = sorted({1, viewer.end, *marked, marked[0] + 1})
    rng, looks = Random(1), set()
    for target in targets:
        viewer.seek(rng.randrange(viewer.end))
        viewer.step(1)
        driver.step(120)
        viewer.seek(target)
        jumped = frame(driver)
        looks.add(jumped)

        viewer.seek(max(0, target - 3))
        driver.key("return")
        driver.wait_until(lambda at=target: viewer.position == at, frame=300)
        viewer.playing = False
        rest(driver)
        assert frame(driver) == jumped, f"played to {target}"

        if target < viewer.end:
            viewer.step(1)
            driver.step(120)
            driver.key("left")
            assert frame(driver) == jumped, f"back to {target}"
    assert len(looks) == len(targets)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_whole_match_plays_from_history_and_its_file_is_untouched(start_app, tmp_path, game):
    record, folder = SHORT[game], tmp_path / "home" / "matches"
    folder.mkdir(parents=True)
    (folder / "match.json").write_text(write_record(record), encoding="utf-8")
    before, driver = files(folder), start_app()
    driver.click("history", "finished")
    driver.wait_until(lambda: "match-0" in driver.controls)
    driver.click("match-0", "speed", "speed", "speed")
    viewer = driver.scene
    driver.wait_until(lambda: not viewer.playing, most=1e6, frame=300)
    assert viewer.position == len(record.moves)
    assert viewer.caption in driver.texts
    assert viewer.seats[open_match(record).state.winners[0]].name in viewer.caption
    driver.key("escape")
    assert isinstance(driver.scene, HistoryScene)
    driver.context.disk.flush()
    assert files(folder) == before


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_seat_shows_whoever_held_it_for_the_move_on_show(driver, game):
    change = SeatChange(2, 1, Player("Newcomer"))
    record = replace(family_match(game, 3), seat_changes=(change,))
    viewer = watching(driver, record)
    first = viewer.seats[1].name
    for position, shown, gone in ((3, "Newcomer", first), (2, first, "Newcomer")):
        viewer.seek(position)
        driver.step()
        assert shown in driver.texts
        assert gone not in driver.texts


def test_the_results_lead_to_the_replay_and_back(driver):
    driver.open(family_match("super-snap", 3))
    driver.key("return")
    driver.wait_until(lambda: isinstance(driver.scene, ResultsScene))
    driver.click("more", "watch")
    assert driver.scene.playing
    driver.click("back", "back")
    assert isinstance(driver.scene, ResultsScene)


def test_the_mouse_steps_jumps_clicks_and_drags(driver):
    viewer = watching(driver, family_match("cabbages", 3))
    driver.click("step-on", "step-on", "step-on", "step-back")
    assert viewer.position == 2
    driver.click("jump-on", "jump-on")
    assert viewer.position == 1 + 3 + 2 * 3
    driver.click("jump-back")
    assert viewer.position == 1 + 3 + 3
    y = driver.controls["scrub"].box.centre[1]
    driver.click("play", (viewer.slider.x_of(40), y))
    assert (viewer.position, viewer.playing) == (40, False)
    driver.post(pygame.MOUSEBUTTONDOWN, button=1, pos=driver.pixel((viewer.slider.x_of(40), y)))
    for position in (60, 12, viewer.end + 9):
        driver.hover((viewer.slider.x_of(position), 100))
        assert viewer.position == min(position, viewer.end)


def test_keys_scrub_and_holding_one_speeds_up(driver):
    viewer = watching(driver, family_match("super-snap", 7))
    driver.key("right", "right", "right", "left")
    assert viewer.position == 2
    driver.post_key("right")
    driver.wait(1500, frame=50)
    first = viewer.position
    driver.wait(1500, frame=50)
    driver.post_key("right", down=False)
    assert viewer.position - first > first > 5
    driver.key("end")
    driver.choose("step-on")
    assert (viewer.position, driver.context.toast.text) == (viewer.end, "That was the last move.")
    driver.choose("play")
    assert (viewer.position, viewer.playing) == (0, True)


def test_a_pad_alone_reaches_the_slow_motion(driver):
    plug_in_a_pad(driver)
    viewer = watching(driver, close_race(3))
    driver.pad(pygame.CONTROLLER_BUTTON_Y)
    driver.pad(pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
    assert viewer.caption == "Ann slaps, and it is very close."
    driver.pad(pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    for _ in range(7):
        if viewer.cursor.focus != "slow-motion":
            driver.pad(pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
    driver.pad(pygame.CONTROLLER_BUTTON_A)
    assert isinstance(driver.scene, SlowMotion)


def test_a_higher_speed_gets_further(driver):
    viewer, reached = watching(driver, family_match("cabbages", 3)), []
    for _ in range(2):
        viewer.seek(4)
        driver.click("play")
        driver.wait(6000)
        reached.append(viewer.position - 4)
        driver.click("speed")
    assert reached[1] >= 1.6 * reached[0] > 0


@pytest.mark.parametrize("seats", [3, 7])
def test_every_hand_is_open_with_each_cards_index_showing(driver, seats):
    viewer = watching(driver, family_match("cabbages", seats))
    for position in (1, seats + 1, 40):
        viewer.seek(position)
        for seat, hand in enumerate(viewer.state.hands):
            spots = [spot for spot in viewer.hands.cards.spots if spot.key[0] == seat]
            assert tuple(spot.picture.card for spot in spots) == hand
            for left, right in pairwise(spots):
                assert right.pose.x - left.pose.x > left.pose.w > 24


def test_an_unfinished_match_keeps_its_secrets(driver):
    record = family_match("cabbages", 3)
    viewer = watching(driver, replace(record, moves=record.moves[:-1]))
    viewer.seek(2)
    assert not viewer.hands.cards.spots
    assert "passes three cards" in viewer.caption
    record = family_match("koffer-packen", 3)
    watching(driver, replace(record, moves=record.moves[:-1]))
    assert "see-through" not in driver.controls


def test_seeing_through_shows_the_cards_on_the_table_and_in_a_recital(driver):
    viewer = watching(driver, family_match("koffer-packen", 2))
    turned = viewer.timeline.positions(NonsenseTurned)
    viewer.seek(next(at for at in turned if viewer.timeline.state(at).position.recital))
    hidden = frame(driver)
    viewer.extra().press()
    viewer.refresh()
    cards = viewer.state.position
    assert frame(driver) != hidden
    assert viewer.beneath(("row", 0)) == cards.suitcases[cards.turn][0]
    assert all(viewer.beneath(("table", at)) == card for at, card in enumerate(cards.table) if card)


def test_paws_land_in_slow_motion_and_each_slap_leads_to_the_next(driver):
    viewer = watching(driver, close_race(3))
    driver.click("slow-motion")
    driver.wait(4000)
    assert 390 <= driver.scene.position < 412
    assert "0.412 s" not in driver.texts
    driver.wait(260)
    assert "0.412 s" in driver.texts
    assert "0.437 s" not in driver.texts
    driver.wait_until(lambda: not driver.scene.playing)
    assert {"0.437 s", "+0.15 s", "So close!", "0.474 s"} < set(driver.texts)
    assert "Photo finish! 0.03 s ahead of Ann." in driver.texts
    driver.click("jump-on", "step-on")
    assert {"0.350 s", "No snap"} < set(driver.texts)
    driver.click("jump-on")
    assert driver.context.toast.text == "That was the last slap."
    driver.key("escape")
    assert viewer.caption.startswith("No snap")


def test_with_reduced_motion_a_slap_opens_decided_and_is_read_aloud(driver):
    driver.context.settings[REDUCED_MOTION] = driver.context.settings[READ_ALOUD] = True
    watching(driver, close_race(3))
    driver.click("slow-motion")
    assert "0.474 s" in driver.texts
    driver.wait(1000)
    assert "Bo: 0.474 s. So close!" in [words.text for words in driver.speech.heard]


@pytest.mark.parametrize("name", ODD)
def test_odd_records_play_to_their_end_and_every_button_works(driver, name):
    viewer = watching(driver, ODD[name])
    driver.click("speed", "speed", "speed", "play")
    driver.wait_until(lambda: not viewer.playing, most=1e6, frame=300)
    rest(driver)
    assert viewer.position == len(ODD[name].moves)
    for control in [it for it in driver.controls if it != "back"]:
        driver.click(control)
        driver.wait(300)
        if driver.scene is not viewer:
            driver.key("end", "escape")
        assert viewer.caption in driver.texts
