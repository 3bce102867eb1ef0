from unittest.mock import patch

import pygame

from game.desktop.faces.pictures import CardFace
from game.desktop.scenes.match.results import ResultsScene
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.people import paw
from rules.catalog import open_match
from rules.record_file import read_record
from tools.race_start import start_race
from tools.screens.snap import arranged, play_on

KEYS = ("q", "p", "m", "x", "g", "4", "8")
PAIR = "9M 4C 4R"


def at_table(driver, seats=2, pile=PAIR, *args, **more):
    """The table of an arranged match, whose top card has shown for 200 ms."""
    play_on(driver, arranged(seats, pile, *args, **more))
    driver.wait(200)
    return driver.scene


def view(table):
    return table.onlooker.view


def pictures(driver):
    """Each picture of the present frame with its place, lowest first."""
    spy = patch.object(Canvas, "image", autospec=True, side_effect=Canvas.image)
    with spy as image, patch.object(Canvas, "prepare"):
        driver.app.screen.damage()
        driver.app.screen.compose()
    return [call.args[1:3] for call in image.call_args_list]


def faces(driver):
    return [it.card.code for it, _place in pictures(driver) if isinstance(it, CardFace)]


def paws(driver):
    """By seat, where each paw lies."""
    seats = {paw(seat.animal): number for number, seat in enumerate(driver.scene.seats)}
    return {seats[it]: place for it, place in pictures(driver) if it in seats}


def new_moves(table, pile=PAIR):
    """Without their times."""
    moves = table.director.record.moves[1 + len(pile.split()) :]
    return [move.partition(" @")[0] for move in moves]


def last_time(table):
    return int(table.director.record.moves[-1].partition("@")[2])


def saved_match(driver):
    driver.context.disk.flush()
    (path,) = (driver.context.disk.home / "matches").glob("super-snap-*.json")
    return open_match(read_record(path.read_bytes()))


def plug(driver, pad=0):
    driver.post(pygame.JOYDEVICEADDED, device_index=pad)
    driver.step()


def mouse_button(driver, button):
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        driver.post(kind, button=button, pos=(2, 300))
    driver.step()


def play_to_the_results(driver, slap, turn):
    table = driver.scene
    start_race(driver)
    while not isinstance(driver.scene, ResultsScene):
        assert driver.time < 200_000
        now = view(table)
        if now.options.find(now.pile) and not now.winners:
            driver.step(150)
            slap()
        elif now.turn is not None:
            turn(now.turn)
        driver.wait(780, 390)
    return table
