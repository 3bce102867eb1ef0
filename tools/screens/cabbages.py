"""The screens of Cabbages."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import count
from random import Random

from game.games.cabbages.desktop.table.scene import Table
from game.games.cabbages.hands import feared
from game.storage.settings import READ_ALOUD
from rules.cabbages import FAMILY, GAME, Move, Phase, View
from rules.cards import NEW_RULE
from rules.match import Match
from rules.record import Player, Record
from tools.driver import Driver
from tools.screens import Tour
from tools.seats import seat_people

NAMES = ("Ann", "Maximiliane-Friederike", "Bo", "Großmutter Wilhelmine", "Cy", "Di", "Eddie")
MOON_SHOT = (
    "deal 2C 3C 4C / 5C 6C 7C / AC KC QC",
    *("0 pass 2C 3C 4C", "1 pass 5C 6C 7C", "2 pass AC KC QC"),
    *("0 play AC", "1 play 2C", "2 play 5C", "0 play KC", "1 play 3C", "2 play 6C"),
)


def arranged(
    seats: int, people: int, until: Callable[[View], object], seed: int = 1, **options: object
) -> Record:
    """Random play, up to the first position in which `until` holds for seat 0's view."""
    players = tuple(Player(NAMES[seat], None if seat < people else "easy") for seat in range(seats))
    match: Match[Move, View] = Match(GAME, Record("cabbages", players, options))
    rng = Random(seed)
    while not until(match.state.view(0)):
        move = match.state.table_move(rng, 0)
        match.apply(move or rng.choice(match.state.legal(match.state.actors()[-1])))
    return match.record


def first_deal(
    seats: int, people: int, until: Callable[[View], object], **options: object
) -> Record:
    """Like `arranged`, with the first seed at which `until` holds before the last two tricks."""

    def stop(view: View) -> object:
        return until(view) or (view.last_trick and len(view.hand) < 3)

    records = (arranged(seats, people, stop, seed, **options) for seed in count())
    return next(it for it in records if until(Match(GAME, it).state.view(0)))


def three_people() -> tuple[Player, ...]:
    return tuple(map(Player, NAMES[:3]))


def play_on(driver: Driver, record: Record) -> Table:
    driver.open(record)
    table = driver.context.scenes.all[1]
    driver.key("return")
    assert isinstance(table, Table)
    driver.wait(660)
    return table


def playable(table: Table) -> list[str]:
    return [f"card-{card.code}" for card in table.view.playable if card != NEW_RULE]


def last_to_play(view: View) -> bool:
    """Seat 0 completes a trick with points in it, and has a choice but not a free one."""
    trick = view.trick
    choice = 1 < len(set(view.playable)) < len(set(view.hand))
    return choice and len(trick.plays) == view.seats - 1 and trick.points > 0


def set_up(driver: Driver) -> Iterator[str]:
    driver.click("cabbages")
    yield "fewest"
    driver.click("more", "short-hands", "rounds-less", "aside")
    driver.click("suit-F", "card-QC", "card-JOKER-2")
    driver.settle()
    yield "set-aside"
    driver.click("done")
    yield "shorter"
    driver.click("back")
    seat_people(driver, 7)
    yield "most"
    driver.click("preset-family", "more", "house-rules", "play-to", "moon")
    driver.settle()
    yield "house-rules"
    driver.click("close", "open-hands", "open-1", "close")
    driver.settle()
    yield "family"
    driver.click("aside")
    driver.settle()
    yield "family-deck"


def alone(driver: Driver) -> Iterator[str]:
    table = play_on(driver, arranged(3, 1, lambda view: True))
    yield "shuffling"
    driver.wait(3000)
    driver.click("hint")
    driver.settle()
    yield "hint-to-pass"
    assert table.turn is not None
    driver.click(*(key.id for key in table.turn.hints.cards))
    driver.settle()
    yield "chosen"
    driver.click("pass")
    driver.wait_until(lambda: "hint" in driver.controls)
    driver.settle()
    yield "received"
    driver.click("arrange")
    driver.key("return", "right", "right")
    driver.settle()
    yield "arranging"
    driver.click("arranged", "points", "set-aside")
    driver.settle()
    yield "set-aside"


def trick(seats: int, driver: Driver) -> Iterator[str]:
    table = play_on(driver, arranged(seats, 1, last_to_play))
    driver.key("right")
    driver.settle()
    yield "turn"
    driver.click("hint")
    driver.settle()
    yield "hint"
    driver.click(playable(table)[0])
    driver.wait(600)
    yield "taken"
    driver.wait_until(lambda: not table.stage.view.trick.plays)
    driver.click("last-trick")
    driver.settle()
    yield "last-trick"


def new_rule(driver: Driver) -> Iterator[str]:
    def may_name(view: View) -> bool:
        return NEW_RULE in view.playable and len(view.trick.plays) > 1 and not view.trick.on_led

    play_on(driver, arranged(5, 1, may_name, rounds=30))
    driver.click("card-RULE")
    driver.settle()
    yield "suits"
    driver.click("suit-M")
    driver.wait(400)
    yield "named"
    play_on(driver, first_deal(4, 1, may_name, **FAMILY))
    driver.click("card-RULE")
    driver.settle()
    yield "suit-set-aside"


def hot_seat(seats: int, driver: Driver) -> Iterator[str]:
    driver.context.settings[READ_ALOUD] = seats > 3
    play_on(driver, arranged(seats, seats, last_to_play, short_hands=seats == 3))
    yield "curtain"
    driver.click("lift")
    driver.settle()
    yield "lifted"
    driver.key("escape")
    driver.settle()
    yield "paused"
    driver.click("seats", "seat-1")
    driver.key("escape", "escape")
    driver.click("points")
    driver.settle()
    yield "points"


def family(seats: int, driver: Driver) -> Iterator[str]:
    house = {"rotating_pass": True, "play_to": 100, "hand_size": 8}
    play_on(driver, arranged(seats, seats, lambda it: it.round == 2 and it.has_passed[-1], **house))
    yield "curtain-to-pass"
    driver.key("escape")
    driver.click("open-hands", "open-0", "open-1")
    driver.settle()
    yield "open-hands"
    driver.click("open-all", "close", "play-on")
    driver.settle()
    yield "open"


def jack(seats: int, driver: Driver) -> Iterator[str]:
    def may_drop_it(view: View) -> bool:
        return feared(view.deck) in view.playable and len(view.trick.plays) == seats - 1

    play_on(driver, first_deal(seats, seats, may_drop_it, **FAMILY))
    driver.click("lift")
    driver.wait(500)
    driver.click("card-JR")
    driver.wait(1100)
    yield "look"
    driver.wait_until(lambda: "lift" in driver.controls)
    driver.wait(700)
    yield "waiting"


def moon(driver: Driver) -> Iterator[str]:
    options = {"shoot_the_moon": True, "rotating_pass": True, "play_to": 50}
    table = play_on(driver, Record("cabbages", three_people(), options, MOON_SHOT))
    driver.wait_until(lambda: table.stage.view.moon is not None)
    driver.wait(1000)
    yield "shot"
    driver.wait_until(lambda: "next-round" in driver.controls)
    driver.settle()
    yield "sheet"


def scores(seats: int, rounds: int, driver: Driver) -> Iterator[str]:
    record = arranged(seats, 2, lambda view: view.phase is Phase.OVER, rounds=rounds)
    play_on(driver, replace(record, options={"rounds": rounds + 1}))
    driver.settle()
    yield "sheet"
    driver.click("review")
    driver.settle()
    yield "review"
    play_on(driver, record)
    driver.settle()
    yield "results"
    driver.click("more")
    yield "scores"
    driver.click("last-trick")
    driver.settle()
    yield "very-last-trick"


TOURS: dict[str, Tour] = {
    "set-up": set_up,
    "alone": alone,
    "trick-4": partial(trick, 4),
    "trick-7": partial(trick, 7),
    "new-rule": new_rule,
    "hot-seat-3": partial(hot_seat, 3),
    "hot-seat-6": partial(hot_seat, 6),
    "family-4": partial(family, 4),
    "family-7": partial(family, 7),
    "jack-4": partial(jack, 4),
    "jack-7": partial(jack, 7),
    "moon": moon,
    "scores-3": partial(scores, 3, 1),
    "scores-7": partial(scores, 7, 9),
}
