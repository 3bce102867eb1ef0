from dataclasses import replace
from random import Random

import pygame
import pytest

from game.faces.pictures import CardFace
from game.faces.tile import CardTile
from game.scenes.pause import PauseScene
from game.scenes.results import ResultsScene
from game.storage.settings import REDUCED_MOTION
from game.tables.snap.table import Table
from game.ui.people import hue_of
from rules.record import Player, Record
from tests.window.snap.playing import (
    KEYS,
    PAIR,
    at_table,
    last_time,
    new_moves,
    play_to_the_results,
    plug,
    saved_match,
    view,
)
from tools.screens.snap import arranged, play_on

A, X = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_X


def finishes(driver, slap, turn):
    table = play_to_the_results(driver, slap, turn)
    match = saved_match(driver)
    assert match.state.over
    assert match.state.scores == table.session.scores
    assert table.session.winners == (0,)
    assert table.race.stats.players[0].snaps > 0


def test_a_whole_match_by_keyboard_alone(driver):
    driver.choose("super-snap", "time-limit-more", "start")
    finishes(driver, lambda: driver.key("q"), lambda _seat: driver.key("space"))
    driver.settle()
    driver.key("return")
    assert isinstance(driver.scene, Table)
    assert driver.scene.session.record.options == {"time_limit": 60}


def test_a_whole_match_by_mouse_alone(driver):
    driver.click("super-snap", "time-limit-more", "start")
    finishes(driver, lambda: driver.click("slap-0"), lambda seat: driver.click(f"stack-{seat}"))


def test_a_gamepad_plays_without_a_visit_to_the_lobby(driver):
    plug(driver)
    table = at_table(driver)
    driver.pad(X)
    driver.pad(A)
    driver.wait(1300)
    assert new_moves(table) == ["0 slap", "0 turn"]


def test_the_default_is_the_printed_game_and_only_self_turns_happen(driver):
    driver.click("super-snap", "start")
    table = driver.scene
    driver.wait(8000, 20)
    assert table.session.record.options == {}
    assert new_moves(table, "") == ["0 turn", "1 turn"]
    assert last_time(table) == pytest.approx(7000, abs=80)


@pytest.mark.parametrize("first", range(7))
def test_of_seven_slaps_in_one_frame_the_first_wins(driver, first):
    table = at_table(driver, 7)
    for key in KEYS[first:] + KEYS[:first]:
        driver.post_key(key)
    driver.step()
    assert table.race.verdict.event.seat == first
    assert len(table.race.verdict.runners_up) == 6


def test_presses_between_frames_keep_their_own_times(driver):
    table = at_table(driver)
    for key, gap in (("p", 3), ("q", 7)):
        driver.time += gap
        driver.post_key(key)
        driver.context.devices.poll()
    driver.wait(300)
    assert "A pair! Grandma Wilhelmina-Rose wins 3 cards" in driver.texts
    assert "7 milliseconds ahead of Ann." in driver.texts
    assert [spot.picture.card.code for spot in table.stage.heap.spots][:2] == ["4C", "4R"]


def test_a_press_while_a_frame_is_painted_is_stamped_there(driver, monkeypatch):
    table = at_table(driver)
    driver.key("q")
    won, paint = last_time(table), CardTile.paint
    monkeypatch.setattr("game.screen.BREATH", 0)

    def slow_paint(face, size):
        driver.post_key("p")
        driver.time += 5
        return paint(face, size)

    monkeypatch.setattr(CardTile, "paint", slow_paint)
    driver.step(20)
    driver.step(150)
    driver.step()
    assert last_time(table) - won == 175


def test_a_cards_time_is_the_frame_that_shows_it_however_slowly_it_is_painted(driver, monkeypatch):
    table = at_table(driver, pile="9M")
    paint = CardFace.paint

    def slow_paint(face, size):
        driver.time += 90
        return paint(face, size)

    monkeypatch.setattr(CardFace, "paint", slow_paint)
    driver.key("space")
    while len(view(table).pile) < 2:
        assert len(table.stage.heap.spots) == 1
        driver.step()
    assert table.stage.heap.spots[-1] == table.stage.heap.arranged(view(table).pile)[-1]
    assert table.session.clock.now() == last_time(table)


@pytest.mark.parametrize("reduced", [False, True])
def test_the_paw_is_in_the_next_frame_and_then_goes(driver, reduced):
    driver.context.settings[REDUCED_MOTION] = reduced
    table = at_table(driver)
    driver.key("p")
    pose = table.stage.paws.pose(1)
    seen = driver.picture().get_at((round(pose.x), round(pose.y)))
    assert seen == pygame.Color(hue_of(table.seats[1].animal).base)
    assert pose.x > table.anchors["pile"].centre[0]
    driver.wait(800)
    assert table.stage.paws.seats == []


def test_a_held_key_slaps_once(driver):
    table = at_table(driver)
    for _repeat in range(30):
        driver.post_key("q")
        driver.step(50)
    assert new_moves(table) == ["0 slap"]


def test_a_slap_counts_while_the_next_card_flies(driver):
    table = at_table(driver)
    driver.key("space")
    driver.wait_until(lambda: table.race.coming, frame=20)
    driver.key("q")
    driver.settle()
    assert new_moves(table) == ["0 slap"]
    assert table.in_step()


def test_a_key_keeps_its_seat_under_another_letter(driver):
    table = at_table(driver)
    driver.post_key("q", printed="a")
    driver.step()
    assert new_moves(table) == ["0 slap"]
    assert "A" in driver.texts
    assert "Q" not in driver.texts


def test_a_wrong_slap_says_why(driver):
    at_table(driver, 3, "3C 5R 4F")
    driver.key("q")
    driver.wait(300)
    assert "Nearly “Run”, but the cards are out of order." in driver.texts


def test_going_out_and_coming_back_show_at_the_seat(driver):
    table = at_table(driver, 3, "9M 2B 3C 8F 4C 4R", spare=2)
    driver.key("q")
    driver.wait(300)
    assert "Out for now" in driver.texts
    driver.wait_until(lambda: len(view(table).pile) == 2)
    driver.wait(500)
    driver.key("p")
    driver.wait(300)
    assert "Back in!" in driver.texts


@pytest.mark.parametrize(
    ("act", "why"),
    [
        (lambda driver: driver.key("g"), "nobody’s"),
        (lambda driver: driver.click("stack-0"), "Grandma Wilhelmina-Rose’s turn"),
        (lambda driver: driver.click("pile"), "your own key"),
    ],
)
def test_a_bad_press_changes_nothing_and_says_why(driver, act, why):
    table = at_table(driver)
    act(driver)
    assert why in driver.context.toast.text
    driver.wait(1500)
    assert new_moves(table) == []


def test_own_keys_turn_only_their_own_card(driver):
    table = at_table(driver, 2, PAIR, {"turning": "own"})
    driver.key("space", "w")
    driver.wait(1000)
    assert new_moves(table) == []
    driver.key("o")
    driver.wait(200)
    assert new_moves(table) == ["1 turn"]


def test_a_handicap_shows_delays_and_holds_the_next_card_back(driver):
    table = at_table(driver, 2, PAIR, then=["0 handicap 1500 @3000"])
    assert "Waits 1500 ms" in driver.texts
    driver.key("q", "space")
    driver.wait(1400)
    assert (new_moves(table)[1:], table.stage.paws.seats) == ([], [0])
    driver.wait(200)
    assert new_moves(table)[1:] == ["0 slap"]


def test_losing_focus_covers_the_pile_and_stops_the_clock_until_after_a_countdown(driver):
    table = at_table(driver)
    in_window = (stamp for stamp in driver.app.screen.canvas.stamps if stamp.x < 960)
    faces = {stamp for stamp in in_window if stamp.source.height > 200}
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.step()
    stopped = table.session.clock.now()
    assert isinstance(driver.scene, PauseScene)
    backdrop = {driver.app.screen.canvas.stamps[0]}
    assert faces & set(driver.app.screen.canvas.stamps) == backdrop != faces
    driver.wait(9000)
    driver.key("return", "q")
    driver.wait(1400)
    assert faces & set(driver.app.screen.canvas.stamps) == backdrop
    assert (table.session.clock.now(), new_moves(table)) == (stopped, [])
    driver.wait(200)
    driver.key("q")
    assert new_moves(table) == ["0 slap"]


def test_a_stall_gives_no_bot_a_slap_and_costs_no_time(driver):
    table = at_table(driver, bots={1: "easy"})
    before = table.session.clock.now()
    driver.step(5000)
    assert (table.session.clock.now(), new_moves(table)) == (before, [])


def test_hammering_never_moves_a_bots_deadline(driver):
    table = at_table(driver, bots={1: "easy"})
    deadline = table.race.bots.next_press()
    driver.key(*["space", "g", "return"] * 5)
    assert table.race.bots.next_press() == deadline is not None


def test_a_bots_pending_slap_does_not_reach_the_next_match(driver):
    old = at_table(driver, bots={1: "easy"})
    assert old.race.bots.next_press()
    driver.key("escape")
    driver.click("menu", "super-snap", "start")
    driver.wait(3500)
    assert new_moves(old) == new_moves(driver.scene, "") == []


def test_a_bot_is_no_quicker_after_fifty_rematches(driver):
    record = arranged(2, "", {"time_limit": 0.1}, ["time-up @100"], {1: "medium"})
    play_on(driver, record)
    delays = []
    for _rematch in range(50):
        driver.wait(1200, 400)
        driver.key("return")
        table = driver.scene
        options = view(table).options
        pile = tuple(map(options.deck.card, PAIR.split()))
        seen = replace(view(table), pile=pile, snappable=options.find(pile))
        delays.append(table.race.bots.seated()[1].react(seen))
        driver.wait_until(lambda: isinstance(driver.scene, ResultsScene), frame=400)
    assert all(510 <= delay < 1190 for delay in delays if delay)
    assert sum(map(bool, delays)) > 35


def test_pause_answers_while_the_whole_deck_is_shared_out(driver):
    deal, *_turns = arranged(2, spare=74).moves
    turns = [f"{index % 2} turn @{index}" for index in range(74)]
    players = (Player("Ann"), Player("Bo"))
    play_on(driver, Record("super-snap", players, {}, (deal, *turns)))
    table = driver.scene
    driver.wait_until(lambda: not view(table).pile)
    assert table.motion.busy
    driver.key("escape")
    assert isinstance(driver.scene, PauseScene)
    assert table.in_step()


def test_a_still_table_draws_nothing(driver):
    at_table(driver)
    driver.picture()
    canvas = driver.app.screen.canvas
    driver.wait(2000)
    assert driver.app.screen.canvas is canvas


@pytest.mark.parametrize("seed", [1, 2])
def test_after_random_input_the_screen_equals_the_rules(driver, seed):
    rng = Random(seed)
    table = at_table(driver, 7, PAIR, {"pace": 50, "penalty_cards": True}, bots={3: "hard"})
    for burst in range(7):
        for _press in range(12):
            driver.key(rng.choice([*KEYS, *["space"] * 12, "return"]))
            driver.step(rng.choice([0, 60, 350]))
        if burst == 3:
            driver.resize(rng.choice([(1, 1), (300, 900)]))
        driver.wait_until(lambda: table.cues.idle and not table.motion.busy)
        assert table.in_step()
    assert len(new_moves(table)) > 20


@pytest.mark.parametrize(
    "record",
    [
        Record("super-snap", (Player("Ann"), Player("Bo"))),
        arranged(2),
        arranged(7, PAIR, spare=0),
        arranged(3, PAIR, then=["1 slap @3400"]),
        arranged(3, "9M 2B", then=["1 slap @3400"]),
        arranged(2, PAIR, bots={0: "hard", 1: "easy"}),
        arranged(2, "JOKER 5C JOKER JOKER 5R", {"time_limit": 1_000_000}),
    ],
    ids=["undealt", "dealt", "no-hands", "snapped", "wrong", "bots", "long"],
)
def test_a_match_opens_paused_at_any_point_and_plays_on(driver, record):
    driver.open(record)
    table = driver.context.scenes.all[-2]
    driver.wait(4000, 400)
    assert table.in_step()
    assert table.session.record.moves == record.moves
    driver.key("return")
    driver.wait(6000, 250)
    assert len(saved_match(driver).record.moves) > len(record.moves)


def test_the_results_give_each_players_figures(driver):
    moves = ["1 slap @3420", "0 slap @3477", "1 turn @5000", "0 turn @6000", "time-up @9000"]
    play_on(driver, arranged(2, PAIR, {"time_limit": 9}, moves))
    texts = driver.texts
    row = texts.index("Usual reaction") + 1
    assert texts[row : row + 6] == ["Ann", "0", "1", "0", "0.48 s", "0.48 s"]
    assert texts[row + 7 : row + 12] == ["1", "0", "0", "0.42 s", "0.42 s"]
