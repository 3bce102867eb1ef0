"""Super-snap: set-up, lobby, builder, the table in each state, and the results."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from game.games.snap.desktop.playing.starter import COUNT_FROM, COUNT_MS
from rules.deck_file import standard_deck
from rules.record import Player, Record
from rules.snap import OWN_EXAMPLES, Ask, Condition, OwnCombination, own_to_data
from tools.driver import Driver
from tools.handset import Handset, switch_on
from tools.race_start import start_race
from tools.screens import Tour
from tools.seats import seat_people

NAMES = ("Ann", "Grandma Wilhelmina-Rose", "Bo", "Maximilian", "Jürgen", "Li", "Aunt Philippa")
RUN = "9M 3C 4R 5F"
ANY_TWO_CARDS = [
    own_to_data(OwnCombination(kind, 2, (Condition(Ask.KIND, (2,), kind),)))
    for kind in ("suited", "wild")
]


def arranged(
    seats: int,
    pile: str = "",
    options: Mapping[str, object] | None = None,
    then: Sequence[str] = (),
    bots: Mapping[int, str] | None = None,
    spare: int = 70,
) -> Record:
    """A match in which `pile` has been turned, a card a second, with `spare` cards to come."""
    turned = pile.split()
    rest = [card.code for card in standard_deck().cards]
    for code in turned:
        rest.remove(code)
    # A stride that puts no two of a rank or a suit together.
    rest = [rest[index] for index in sorted(range(len(rest)), key=lambda index: index * 31 % 79)]
    cards = turned + rest[:spare]
    hands = " / ".join(" ".join(cards[seat::seats]) for seat in range(seats))
    deal = " ".join(["deal", *hands.split()])
    turns = [f"{index % seats} turn @{1000 * (index + 1)}" for index in range(len(turned))]
    players = tuple(Player(NAMES[seat], (bots or {}).get(seat)) for seat in range(seats))
    return Record("super-snap", players, dict(options or {}), (deal, *turns, *then))


def play_on(driver: Driver, record: Record) -> None:
    """Opens a match and sits out the countdown."""
    driver.open(record)
    driver.key("return")
    driver.wait(COUNT_FROM * COUNT_MS)


def on_phones(driver: Driver, record: Record, *seats: int) -> tuple[Any, ...]:
    """Like `play_on`, with these seats on phones. Gives the table, and then each handset."""
    switch_on(driver)
    driver.open(record)
    handsets = []
    for seat in seats:
        handsets.append(Handset(driver).take(NAMES[seat]))
        driver.click("yes")
    driver.key("return")
    driver.wait(COUNT_FROM * COUNT_MS)
    return driver.scene, *handsets


def with_phones(seats: int, driver: Driver) -> Iterator[str]:
    _table, *handsets = on_phones(driver, arranged(seats, RUN), *range(1, seats))
    driver.wait(300)
    yield "table"
    handsets[0].post({"do": "slap"})
    driver.key("q")
    yield "paws-down"
    driver.wait(600, 20)
    yield "very-close"


def lobby_with_phones(driver: Driver) -> Iterator[str]:
    switch_on(driver)
    driver.click("super-snap")
    for name in NAMES[:5]:
        Handset(driver).send("add", name=name)
    yield "first-page"
    driver.click("more", "keys")
    yield "keys"


def set_up(seats: int, driver: Driver) -> Iterator[str]:
    seat_people(driver, seats)
    driver.click("super-snap")
    yield "first-page"
    driver.click("more", "handicaps", "handicap-0-more", "handicap-0-more")
    driver.settle()
    yield "handicaps"
    driver.click("done", "back", "preset-small-children", "more")
    driver.settle()
    yield "small-children"
    driver.click("keys")
    driver.key("a", "lshift")
    yield "lobby"
    driver.key("backspace")
    driver.click("turning-own")
    driver.settle()
    yield "second-keys"
    driver.click("test-keys")
    driver.post_key("a")
    driver.wait(1200)
    yield "blocked"
    driver.post_key("a", down=False)
    driver.click("done", "done", "start")
    driver.wait(400, 20)
    yield "dealing"
    start_race(driver)
    yield "dealt"


def combinations(driver: Driver) -> Iterator[str]:
    driver.click("super-snap", "more", "rules")
    driver.settle()
    yield "house-rules"
    driver.click("done", "combinations", "preset-classic", "own-0")
    yield "switches"
    driver.click("page-next", "edit-2")
    yield "king-queen"
    driver.click("back", "new", "idea-2")
    yield "any-jack"
    driver.click("idea-1")
    yield "top-and-bottom"
    driver.click("keep", "new", *["size-more"] * 3, *["add"] * 9)
    for index in range(1, 9):
        driver.click(f"place-{index}-{(index + 1) // 2}", f"place-{index}-5")
    driver.click("ask-2-more", "ask-4-more", "value-4-more", "ask-0-more", "ask-0-more")
    yield "ten-conditions"
    driver.click("value-5-more")
    yield "impossible"
    driver.click(*["remove-2"] * 8, "keep")
    driver.settle()
    yield "kept"
    driver.click("back")
    yield "chosen"
    driver.click("back")
    yield "on-the-first-page"


def race(seats: int, driver: Driver) -> Iterator[str]:
    own = [own_to_data(each) for each in OWN_EXAMPLES] if seats == 7 else []
    options = {"time_limit": 300, "own_combinations": own}
    record = arranged(seats, f"KB 7C JOKER {RUN}", options, ["1 handicap 20 @7000"], {4: "easy"})
    driver.open(record)
    driver.key("return")
    yield "countdown"
    driver.wait(COUNT_FROM * COUNT_MS + 400)
    yield "snappable"
    driver.key("q")
    yield "paw"
    driver.key("p")
    driver.wait(700)
    yield "verdict"
    driver.wait(1450, 50)
    yield "swept"
    driver.click("combinations")
    driver.settle()
    yield "list"


def mishaps(driver: Driver) -> Iterator[str]:
    play_on(driver, arranged(4, "9M 3C 5R 4F", {"penalty_cards": True}, bots={2: "hard"}))
    driver.wait(200)
    driver.key("p")
    driver.wait(700)
    yield "wrong-slap"
    play_on(driver, arranged(5, "9M 2B 3C JC KR", spare=2))
    driver.wait(200)
    driver.key("q")
    driver.wait(700)
    yield "out"
    play_on(driver, arranged(3, "9M 2B KC", spare=0))
    yield "all-on-the-pile"
    driver.wait(3200)
    yield "reshuffled"
    play_on(driver, arranged(6, "9M 2B 6F 8C KR", {"time_limit": 5.5}))
    driver.wait(900)
    yield "time-up"


def results(seats: int, driver: Driver) -> Iterator[str]:
    moves = ["1 slap @4420", "0 slap @4477", "1 turn @6000", f"{2 % seats} turn @7000"]
    moves += ["0 slap @7600", "time-up @9000"]
    driver.open(arranged(seats, RUN, {"time_limit": 9}, moves))
    driver.key("return")
    driver.settle()
    yield "results"
    driver.click("more")
    yield "scores"


TOURS: dict[str, Tour] = {
    **{f"phones-{seats}": partial(with_phones, seats) for seats in (2, 7)},
    "phones-lobby": lobby_with_phones,
    "combinations": combinations,
    "mishaps": mishaps,
    **{
        f"{tour.__name__}-{seats}": partial(tour, seats)
        for tour in (set_up, race, results)
        for seats in (2, 7)
    },
}
