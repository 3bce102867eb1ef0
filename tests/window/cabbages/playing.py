"""Plays Cabbages through the window, as a person would."""

from game.desktop.scenes.match.results import ResultsScene
from game.games.cabbages.desktop.table.scene import Table
from game.games.cabbages.hands import held
from rules.record import Player, Record

# Seat 0 holds 3C JOKER 9F JR after the pass, seat 1 holds 5C KC 4F RULE, seat 2 7C 2R 6M NO4.
DEAL = "deal JR 5C KC 4F / RULE 7C 2R 6M / NO4 3C JOKER 9F"
PASSES = ("0 pass 5C KC 4F", "1 pass 7C 2R 6M", "2 pass 3C JOKER 9F")
# Up to the last trick. Seat 0 takes the Jack of Rainbows with the ace, though it holds the 2.
BLUNDERED = (
    "deal 5R 3F 4F / JR 5F 6F / 2R AR 2F",
    *("0 pass 5R 3F 4F", "1 pass JR 5F 6F", "2 pass 2R AR 2F"),
    *("2 play JR", "0 play AR", "1 play 5R", "0 play 2F", "1 play 3F", "2 play 5F"),
)


def small(people, *plays, moves=(DEAL, *PASSES), **options):
    names = ("Ann", "Bo", "Cy")
    players = tuple(Player(name, None if i < people else "medium") for i, name in enumerate(names))
    return Record("cabbages", players, {"rounds": 1, **options}, (*moves, *plays))


def hand_on_show(driver):
    return [name.removeprefix("card-") for name in driver.controls if name.startswith("card-")]


def on_the_table(table):
    return [spot.picture.card.code for spot in table.cards.spots if "trick" in spot.key]


def lift(driver):
    driver.wait_until(lambda: "lift" in driver.controls and not driver.controls["lift"].refusal)
    driver.click("lift")
    driver.wait(500)


def next_controls(driver):
    """What a person would press now; nothing, if it is for them to wait."""
    table, controls = driver.scene, driver.controls
    if not isinstance(table, Table):
        return ["next-round"] if "next-round" in controls else []
    if "lift" in controls:
        return [] if controls["lift"].refusal else ["lift"]
    if "arranged" in controls:
        return ["arranged"]
    if "cancel" in controls:
        return ["suit-R"]
    if "hint" not in controls:
        return []
    prompt, hand = table.port.prompt, held(table.view.hand)
    if prompt.key == "pass":
        chosen = table.turn.chosen
        return [*[key.id for key in hand if key not in chosen][::-1][: 3 - len(chosen)], "pass"]
    return [next(key.id for key in hand if key.card in {play.card for play in prompt.offers})]


def play_to_the_results(driver, press):
    for _ in range(600):
        if isinstance(driver.scene, ResultsScene):
            return driver.scene.table
        driver.wait(800, frame=400)
        press(*next_controls(driver))
    raise AssertionError(f"the match does not end: {driver.texts}")
