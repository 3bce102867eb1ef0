import pygame

from game.desktop.scenes.match.results import ResultsScene
from rules.catalog import open_match
from rules.record_file import read_record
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
