"""Every screen that shows the example. A real game's tours lie in `tools/screens/`."""

from game.desktop.scenes.match.results import ResultsScene
from tools.screens.history import read_matches
from tools.seats import seat

GAME = "either-end"


def start_against_a_bot(driver, *choices):
    seat(driver, "fox", "frog:hard")
    driver.click(GAME, *choices, "start")
    wait_for_turn(driver)


def wait_for_turn(driver):
    driver.wait_until(lambda: "card-0" in driver.controls or isinstance(driver.scene, ResultsScene))


def play_to_the_results(driver):
    while not isinstance(driver.scene, ResultsScene):
        driver.click("card-0")
        wait_for_turn(driver)
    driver.settle()


def tour(driver):
    yield "menu"
    driver.click("book", f"tab-{GAME}")
    driver.settle()
    yield "book"
    driver.click("back", GAME)
    yield "set-up"
    driver.click("back")
    start_against_a_bot(driver)
    yield "table"
    driver.click("pause")
    driver.settle()
    yield "pause"
    driver.click("play-on")
    play_to_the_results(driver)
    yield "results"
    driver.click("more", "watch")
    driver.wait(3000)
    yield "replay"
    driver.key("escape", "escape")
    driver.click("menu")
    read_matches(driver)
    driver.click("history", "game", "game", "game", "game")
    yield "history"
    driver.click("statistics")
    yield "statistics"
