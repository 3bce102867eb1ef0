"""Koffer packen: every moment with words, and again as a child who cannot read sees it."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from random import Random

from game.games.koffer.desktop.holiday.scene import Holiday
from game.games.koffer.desktop.stage.moment import Moment, Panel
from game.games.koffer.desktop.table import Table
from rules.koffer import NONSENSE, THINGS
from rules.record import Player, Record
from tools.driver import Driver
from tools.screens import Tour
from tools.seats import seat_people

TWO = (Player("Fox"), Player("Frog"))
SIX = (
    Player("Wilhelmina Featherstone"),
    Player("Bo"),
    Player("Grandpa Maximilian"),
    Player("Pig", "easy"),
    Player("Jo"),
    Player("Cat", "hard"),
)
WHOLE = Random(6).sample((*THINGS, *NONSENSE), 36)
SMALL = [card for card in WHOLE if card in (*THINGS[:30:3], "elephant", "sofa")]


def arranged(
    players: tuple[Player, ...], cards: list[str], *moves: str, **options: object
) -> Record:
    return Record("koffer-packen", players, options, (" ".join(("lay", *cards)), *moves))


def packs(seat: int, cards: list[str], things: list[str]) -> list[str]:
    return [f"{seat} pack {thing} {cards.index(thing)}" for thing in things]


def table_of(driver: Driver) -> Table:
    assert isinstance(driver.scene, Table)
    return driver.scene


def _play_on(driver: Driver) -> None:
    """By mouse, as a small child would, so that no focus ring shows."""
    driver.click("play-on")


def _play(driver: Driver, record: Record) -> None:
    driver.open(record)
    _play_on(driver)


def _until(driver: Driver, reached: Callable[[Moment], object], then: float = 560) -> None:
    driver.wait_until(lambda: reached(table_of(driver).stage.moment))
    driver.wait(then, 200)


def _after_confetti(driver: Driver, reached: Callable[[Moment], object]) -> None:
    driver.wait_until(lambda: reached(table_of(driver).stage.moment), frame=300)
    driver.scene.motion.skip()
    driver.scene.refresh()
    driver.step()


def setup(driver: Driver) -> Iterator[str]:
    driver.click("koffer-packen")
    driver.step()
    yield "whole"
    driver.click("more")
    yield "more"
    driver.click("back")
    seat_people(driver, 6)
    driver.click("preset-small-children", "step-6")
    yield "ladder"
    driver.click("more", "hints-0", "second_try-3")
    yield "small"
    driver.click("which")
    driver.settle()
    driver.click(*(f"card-{card}" for card in SMALL))
    yield "which"
    driver.click("done")
    yield "chosen"


def opening(driver: Driver, players: tuple[Player, ...], cards: list[str]) -> Iterator[str]:
    _play(driver, Record("koffer-packen", players, {"cards": cards}))
    driver.settle()
    yield "youngest"
    driver.click("first-1")
    driver.settle()
    driver.click("ready-0")
    driver.settle()
    yield "look"
    driver.click("toy-peer-0")
    driver.wait(700)
    yield "enlarged"


def turns(driver: Driver, players: tuple[Player, ...], cards: list[str]) -> Iterator[str]:
    things = [card for card in cards if card in THINGS]
    packed, (wanted, other, third) = things[: len(things) // 3], things[-3:]
    options: Mapping[str, object] = {"hints": [1], "second_try": [0]}
    driver.open(arranged(players, cards, *packs(0, cards, packed), **options))
    driver.settle()
    yield "paused"
    _play_on(driver)
    yield "look-offered"
    driver.wait(7000, 200)
    yield "pick"
    driver.click(f"thing-{wanted}")
    driver.settle()
    yield "find"
    driver.key("down")
    yield "find-by-keys"
    driver.click(f"place-{cards.index(wanted)}")
    _until(driver, lambda moment: moment.right)
    yield "found"
    driver.click(f"thing-{third}", f"place-{cards.index(other)}")
    _until(driver, lambda moment: moment.right is False, 700)
    yield "barring"
    driver.wait(700)
    yield "missed"
    driver.settle()
    yield "barred"
    driver.click(f"thing-{third}")
    driver.settle()
    yield "hint-offered"
    driver.click(f"thing-{wanted}")
    driver.wait(500)
    yield "already-gone"
    driver.click(f"thing-{third}", "hint")
    driver.wait(3000, 200)
    yield "hinted"


def reciting(driver: Driver, players: tuple[Player, ...], cards: list[str]) -> Iterator[str]:
    *packed, left, wrong = [card for card in cards if card in THINGS]
    packed = packed if len(players) > 2 else packed[:3]
    _play(driver, arranged(players, cards, *packs(0, cards, packed), second_try=[0]))
    driver.click(f"thing-{left}", f"place-{cards.index('elephant')}")
    _until(driver, lambda moment: moment.panel is Panel.JOKE, 1400)
    yield "nonsense"
    driver.settle()
    yield "recite"
    driver.click(f"thing-{packed[0]}", "recite")
    _until(driver, lambda moment: moment.right)
    yield "recited"
    driver.click(f"thing-{left}", "recite")
    driver.settle()
    driver.click(f"thing-{wrong}")
    driver.settle()
    yield "second-try"
    driver.click("recite")
    _until(driver, lambda moment: moment.right is False)
    yield "misrecited"
    _until(driver, lambda moment: moment.boxing)
    yield "to-the-box"


def unpacking(driver: Driver, players: tuple[Player, ...], cards: list[str]) -> Iterator[str]:
    _play(driver, arranged(players, cards, "0 draw", "0 put 5", unpack=True))
    driver.wait(7000, 200)
    yield "lay-down"
    driver.click("place-2")
    driver.wait(800)
    yield "resting"


def ending(driver: Driver, players: tuple[Player, ...], cards: list[str]) -> Iterator[str]:
    things = [card for card in cards if card in THINGS]
    miss = f"0 pack {things[0]} {cards.index(things[-1])}"
    moves = [*packs(0, cards, things[:3]), miss, *packs(1, cards, things[3:])]
    _play(driver, arranged(players, cards, *moves))
    _until(driver, lambda moment: moment.panel is Panel.JOKE, 1400)
    yield "leftover"
    _after_confetti(driver, lambda moment: moment.seat == 1 and moment.count == 5)
    yield "counting"
    _after_confetti(driver, lambda moment: moment.crowned)
    yield "winner"
    driver.wait_until(lambda: isinstance(driver.scene, Holiday), frame=200)
    driver.click("onward")
    driver.wait(5000, 200)
    yield "results"


def bot_and_tie(driver: Driver) -> Iterator[str]:
    _play(driver, arranged((Player("Owl", "hard"), TWO[0]), SMALL, "0 ready", "1 ready"))
    _until(driver, lambda moment: moment.named)
    yield "bot-names"
    _play(driver, arranged(TWO, ["key", "sofa"], "0 ready", "1 ready", first=0))
    driver.click("thing-key")
    driver.settle()
    yield "two-cards"
    driver.click("place-1")
    _until(driver, lambda moment: moment.next_up, 1400)
    yield "nonsense-goes-back"
    moves = ("0 pack key 0", "0 pack cap 1", "0 pack key 2", "1 pack ball 3", "1 pack map 2")
    _play(driver, arranged(TWO, ["key", "cap", "map", "ball"], *moves))
    _after_confetti(driver, lambda moment: moment.mood == "happy" and moment.counted)
    yield "cheered"
    _after_confetti(driver, lambda moment: moment.crowned)
    yield "tie"


def together(driver: Driver, players: tuple[Player, ...], cards: list[str]) -> Iterator[str]:
    *packed, wanted, other = [card for card in cards if card in THINGS]
    count = len(players)
    moves = [f"{at % count} pack {it} {cards.index(it)}" for at, it in enumerate(packed[:count])]
    _play(driver, arranged(players, cards, *moves, together=True, hints=[0, 1]))
    driver.wait(7000, 200)
    yield "station"
    driver.click(f"thing-{wanted}", f"place-{cards.index(other)}")
    _until(driver, lambda moment: moment.train_comes, 700)
    yield "train-comes"
    driver.settle()
    driver.click(f"thing-{wanted}", f"place-{cards.index('elephant')}")
    driver.settle()
    driver.click(f"thing-{packed[0]}", "recite")
    driver.settle()
    yield "sentence"
    driver.click("hint")
    driver.wait(3000, 200)
    yield "choice"
    miss = f"0 pack {wanted} {cards.index(other)}"
    _play(driver, arranged(players, cards, *moves, miss, together=True, train=1))
    _after_confetti(driver, lambda moment: moment.count == 2)
    yield "our-count"
    _after_confetti(driver, lambda moment: moment.all_aboard)
    yield "next-train"
    laid = ("0 draw", "0 put 0", "1 draw", "1 put 1", "0 pack key 0", "1 pack cap 1")
    options = {"together": True, "unpack": True}
    _play(driver, arranged(players, ["key", "cap"], *laid, **options))
    _after_confetti(driver, lambda moment: moment.all_aboard)
    yield "made-it"
    driver.wait_until(lambda: isinstance(driver.scene, Holiday), frame=200)
    driver.click("onward")
    driver.wait(5000, 200)
    yield "same-or-next"


def _whole_game(players: tuple[Player, ...], cards: list[str], driver: Driver) -> Iterator[str]:
    for part in (opening, turns, reciting, unpacking, ending):
        yield from part(driver, players, cards)


def wordless(driver: Driver) -> Iterator[str]:
    screen = driver.app.screen
    screen.look = screen.look._replace(wordless=True)
    yield from _whole_game((*TWO, Player("Owl")), SMALL, driver)
    yield from together(driver, TWO, SMALL)


TOURS: dict[str, Tour] = {
    "setup": setup,
    "fewest": partial(_whole_game, TWO, SMALL),
    "most": partial(_whole_game, SIX, WHOLE),
    "together-fewest": partial(together, players=TWO, cards=SMALL),
    "together-most": partial(together, players=SIX, cards=WHOLE),
    "bot-and-tie": bot_and_tie,
    "wordless": wordless,
}
