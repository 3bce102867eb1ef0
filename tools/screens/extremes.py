"""The biggest deck that the limits allow, matches that cannot be played, and a long wait."""

from collections.abc import Iterator
from concurrent.futures import Future
from functools import partial

from game.desktop.scenes.match.opening import READING
from game.desktop.scenes.progress import UNSEEN_MS, ProgressDialog
from game.desktop.scenes.setup.decks import DECK_FILE
from game.games.cabbages.desktop.setup.choices import NOMINATED
from game.games.snap.desktop.setup.choices import Choices, Own
from game.host.progress import Progress
from rules.cabbages import Phase
from rules.cards import RANK_CODES
from rules.deck_file import deck_option
from rules.record import Player
from rules.snap import Ask, Condition, OwnCombination
from rules.snap.own import MAX_OWN, RANK_VALUES
from tools.driver import Driver
from tools.screens import Tour
from tools.screens.cabbages import arranged, play_on
from tools.screens.replay import watching

SUITS = {
    "C": ("Cabbages", "#2A7339"),
    "R": ("Rainbows", "#7A3FA0"),
    "F": ("Flames", "#C2401C"),
    "M": ("Moons", "#1F4E9C"),
    "B": ("Bells", "#8A5A00"),
    "S": ("Stars", "#A01860"),
    "T": ("Trees", "#0F6B6B"),
    "W": ("Waves", "#444444"),
}


def deck_data(
    suits: int = 8, ranks: int = 13, wild: int = 12, points: int = 1
) -> dict[str, object]:
    """By default the biggest. It has `wild` cards of each kind."""
    listed = list(SUITS.items())[:suits]
    return {
        "name": "Attic deck",
        "ranks": list(RANK_CODES.values())[:ranks],
        "suits": [{"code": code, "name": name, "colour": hue} for code, (name, hue) in listed],
        "wild": {"jokers": wild, "new_rules": wild, "skeletons": [1 + n % 10 for n in range(wild)]},
        "scoring": {"suit": "C", "pip": points, "court": 2 * points},
    }


def choose_deck(driver: Driver, data: dict[str, object]) -> None:
    """Stores it among the family's decks, as TOML."""

    def toml(value: object) -> str:
        if isinstance(value, dict):
            return "{" + ", ".join(f"{key} = {toml(it)}" for key, it in value.items()) + "}"
        return f"[{', '.join(map(toml, value))}]" if isinstance(value, list) else repr(value)

    folder = driver.context.disk.home / "decks"
    folder.mkdir(parents=True, exist_ok=True)
    text = "".join(f"{key} = {toml(value)}\n" for key, value in data.items())
    (folder / "attic.toml").write_text(text, "utf-8")
    driver.context.settings[DECK_FILE] = "attic.toml"


def picker(driver: Driver) -> Iterator[str]:
    choose_deck(driver, deck_data())
    cards = deck_option({"deck": deck_data()}).cards
    driver.context.settings[NOMINATED] = list[object](card.code for card in cards[::4])
    driver.click("cabbages", "more")
    yield "set-up"
    driver.click("aside", "page-next")
    driver.settle()
    yield "wild-cards"
    driver.click("done", "deck")
    yield "decks"


def hand(driver: Driver) -> Iterator[str]:
    table = play_on(driver, arranged(3, 1, lambda it: it.phase is Phase.PASS, deck=deck_data()))
    driver.settle()
    driver.click(*[it for it in driver.controls if it.startswith("card-")][20:40:8])
    driver.key("down")
    driver.settle()
    yield "passing"
    following = arranged(3, 1, lambda it: it.playable and it.trick.suit, deck=deck_data())
    table = play_on(driver, following)
    driver.wait_until(lambda: table.still)
    yield "playing"


def set_aside(driver: Driver) -> Iterator[str]:
    codes = [card.code for card in deck_option({"deck": deck_data()}).cards[9:]]
    options = {"deck": deck_data(), "set_aside": codes}
    play_on(driver, arranged(3, 1, lambda it: it.phase is Phase.PASS, 1, **options))
    driver.settle()
    driver.click("points")
    driver.settle()
    yield "points"
    driver.click("set-aside")
    driver.settle()
    yield "most"


def open_hands(seats: int, driver: Driver) -> Iterator[str]:
    record = arranged(seats, 1, lambda it: it.winners, deck=deck_data(), rounds=1)
    watching(driver, record).seek(seats + 1)
    driver.step()
    yield "dealt"


def obstacles(driver: Driver) -> Iterator[str]:
    players = [Player("Ann"), Player("Bo")]
    options = {"deck": deck_data(1, 1, 0), "combinations": ["skeletons"]}
    driver.context.go.start("super-snap", players, options)
    driver.settle()
    yield "refused"
    driver.key("escape")
    cards = [{"ask": "rank", "cards": [place], "value": "7"} for place in range(1, 6)]
    own = {"name": "Sevens", "cards": 5, "conditions": cards}
    driver.context.go.start("super-snap", players, {"combinations": [], "own_combinations": [own]})
    driver.settle()
    yield "doubted"


def waiting(driver: Driver) -> Iterator[str]:
    progress = Progress()
    progress.doing, progress.share = READING, 0.4
    driver.context.scenes.push(ProgressDialog[None](driver.context, progress, Future(), id))
    driver.wait(2 * UNSEEN_MS)
    yield "reading"


def inventions(driver: Driver) -> Iterator[str]:
    """As many combinations in force as there can be."""
    choices = Choices(driver.context)
    conditions = [Condition(Ask.RANK, (1,), RANK_VALUES[at % 13]) for at in range(MAX_OWN)]
    own = (OwnCombination(f"Our snap {at}", 1 + at % 4, (it,)) for at, it in enumerate(conditions))
    choices.switch_to(choices.printed, [Own(it, True) for it in own])
    driver.click("super-snap")
    yield "first-page"
    driver.click("more")
    yield "more"


TOURS: dict[str, Tour] = {
    "inventions": inventions,
    "picker": picker,
    "hand": hand,
    "set-aside": set_aside,
    **{f"open-hands-{seats}": partial(open_hands, seats) for seats in (3, 4, 5, 7)},
    "obstacles": obstacles,
    "waiting": waiting,
}
