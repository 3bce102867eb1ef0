"""Arranged tables, and people who play through real events."""

from game.desktop.scenes.match.results import ResultsScene
from game.games.koffer.desktop.faces import PictureCard
from game.games.koffer.desktop.table import Table
from rules.koffer import NONSENSE, Phase
from tools.screens.koffer import TWO, arranged

CARDS = ["camera", "teddy", "elephant", "key", "cap", "comb", "sofa", "ball", "map"]


def sit_down(driver, *moves, cards=CARDS, players=TWO, first=0, **options):
    """Opens a match in which the first look is over, and plays on."""
    looked = () if options.get("unpack") else [f"{seat} ready" for seat in range(len(players))]
    driver.open(arranged(players, cards, *looked, *moves, first=first, **options))
    driver.key("return")
    return driver.scene


def moves(table):
    return list(table.director.record.moves)


def named(table):
    return table.onlooker.prompt.arguments["named"]


def face_up(table):
    return {
        spot.key[1]: spot.picture.card
        for spot in table.cards.spots
        if spot.key[0] == "table" and isinstance(spot.picture, PictureCard)
    }


def play_out(driver, press):
    """Plays to the results, with a miss and a nonsense card early on. `press` takes control ids."""
    table, where, packed, turns = driver.scene, {}, {}, 0
    assert isinstance(table, Table)
    while not isinstance(driver.scene, ResultsScene):
        driver.wait_until(lambda: table.director.over or table.cues.idle, frame=390)
        view, controls = table.onlooker.view, driver.controls
        where.update({card: place for place, card in enumerate(view.faces) if card})
        if view.phase is Phase.OVER:
            driver.wait_until(lambda: "skip" in driver.controls, frame=390)
            press("skip")
            driver.settle()
            press("onward")
        elif view.phase is Phase.LOOK or view.may_choose_first:
            press("first-1" if "first-1" in controls else "all-ready")
        elif view.phase is Phase.DRAW:
            driver.step()
        elif view.phase is Phase.PUT_DOWN:
            where[view.drawn] = view.open_places[0]
            press(f"place-{view.open_places[0]}")
        elif view.phase is Phase.RECITE:
            press(f"thing-{packed[view.turn][len(view.recital.turned)]}", "recite")
        else:
            turns += 1
            thing = next(thing for thing in view.nameable if view.places[where[thing]])
            others = [card for card in where if card != thing and where[card] in view.open_places]
            wrong = [card for card in others if (card in NONSENSE) == (turns == 2)]
            card = wrong[0] if turns in (2, 4) else thing
            if card == thing:
                packed.setdefault(view.turn, []).append(thing)
            press(f"thing-{thing}", f"place-{where[card]}")
    return table
