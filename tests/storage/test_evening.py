"""The evening's crowns, the Cup and the stickers, as they are stored."""

import json
import re
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from game.storage.document import OpenDocuments
from game.storage.evening.cup import Cup
from game.storage.evening.evening import Evening
from game.storage.evening.results import Finisher, Result
from game.storage.evening.stickers import Stickers
from game.storage.family.profiles import Profile, Profiles
from rules.record import Player, Record

FIXTURES = Path(__file__).parent.parent / "fixtures"
NOW = datetime.fromisoformat("2026-06-28T19:00:00+02:00")
MIA, OPA = Player("Mia", None, "fox", "mia"), Player("Opa", None, "frog", "opa")
LU = Player("Lu", None, "cat", "lu")
KEYS = ("sharp-eyes", "cup", "clean-plate")


def put(disk, name, edit=str):
    text = (FIXTURES / f"{name}-format-1.json").read_text("utf-8")
    (disk.home / f"{name}.json").write_bytes(edit(text).encode())


def evening(disk, hours=0):
    disk.flush()
    return Evening(OpenDocuments(disk), disk, Profiles(disk), lambda: NOW + timedelta(hours=hours))


def stickers(disk):
    disk.flush()
    return Stickers(OpenDocuments(disk), disk)


def result(name, *places, won=True, hours=0):
    seats = zip((MIA, OPA, LU), places, strict=False)
    finishers = tuple(Finisher(player, place, won and place == 1) for player, place in seats)
    return Result(name, "super-snap", NOW + timedelta(hours=hours), finishers)


def crowns(opened):
    return [(it.player.name, it.crowns) for it in opened.crowns()]


def standing(cup, disk):
    return [(place, it.player.name, sum(it.points)) for place, it in cup.standing(Profiles(disk))]


def loud_fields(text):
    return re.sub(r'"[a-z_-]+":', lambda field: field[0].upper(), text)


@pytest.mark.parametrize("edit", [str, loud_fields, lambda text: text.replace("\n", "\r\n\r\n")])
def test_format_1_opens_whole_however_it_is_typed(disk, edit):
    put(disk, "evening", edit)
    opened = evening(disk)
    assert crowns(opened) == [("Mia", 2), ("Owl", 1)]
    assert standing(opened.cup, disk) == [(1, "Mia", 5), (2, "Owl", 3), (3, "Opa", 2)]
    assert (opened.cup.due(Profiles(disk)), opened.cup.match) == ("koffer-packen", "77aa")
    put(disk, "stickers", edit)
    assert stickers(disk).of(Profile("mia", "fox"), KEYS) == {"sharp-eyes": 3, "cup": 1}
    assert list(disk.notices) == []


def test_crowns_end_with_the_night_and_the_cup_waits(disk):
    put(disk, "evening")
    assert crowns(evening(disk, hours=5)) == [("Mia", 2), ("Owl", 1)]
    tomorrow = evening(disk, hours=20)
    assert crowns(tomorrow) == []
    assert tomorrow.add(result("77aa", 2, 1, hours=20))
    assert not tomorrow.add(result("77aa", 2, 1, hours=20))
    stored = evening(disk, hours=21)
    assert crowns(stored) == [("Opa", 1)]
    assert (len(stored.cup.played), stored.cup.due(Profiles(disk))) == (3, None)


def test_crowns_follow_a_person_to_a_new_name_and_animal(disk):
    put(disk, "evening")
    Profiles(disk).keep(Profile("mia", "rabbit", "Mimi"))
    assert evening(disk).crowns()[0].seat[:2] == ("Mimi", "rabbit")


def test_an_entry_that_cannot_be_used_is_named_and_kept(disk):
    put(disk, "evening", lambda text: text.replace('"place": 2', '"place": 9', 1))
    opened = evening(disk)
    assert crowns(opened) == [("Mia", 1), ("Owl", 1)]
    [notice] = disk.notices
    assert "evening.json" in notice
    assert "place" in notice
    opened.add(result("new", 1, 2))
    disk.flush()
    kept = json.loads((disk.home / "evening.json").read_text())["results"]
    assert [it["match"] for it in kept] == ["5d1c", "90be", "new"]


@pytest.mark.parametrize(
    ("results", "due", "first"),
    [
        ([(1, 2, 3), (2, 1, 3)], "super-snap", ["Mia", "Opa"]),
        ([(1, 2, 3), (1, 2, 3)], None, ["Mia"]),
        ([(1, 1, 3), (1, 1, 3)], "super-snap", ["Mia", "Opa"]),
        ([(3, 2, 1), (3, 1, 2), (1, 2, 3)], None, ["Opa"]),
        ([(3, 1, 2), (1, 2, 3), (1, 2, 3)], None, ["Mia"]),
    ],
)
def test_a_best_of_three_goes_by_two_wins_and_then_by_stars(disk, results, due, first):
    played = tuple(result(str(number), *it) for number, it in enumerate(results))
    cup, profiles = Cup(("super-snap",) * 3, True, played), Profiles(disk)
    assert cup.due(profiles) == due
    assert [it.name for it in cup.winners(profiles)] == first


def test_without_two_wins_the_stars_decide_even_for_someone_who_never_won(disk):
    four = (MIA, OPA, LU, Player("Oma", None, "hen", "oma"))
    played = tuple(
        result(str(at))._replace(
            seats=tuple(Finisher(who, it, it == 1) for who, it in zip(four, places, strict=True))
        )
        for at, places in enumerate([(1, 3, 4, 2), (4, 1, 3, 2), (3, 4, 1, 2)])
    )
    cup = Cup(("super-snap",) * 3, True, played)
    assert standing(cup, disk) == [(1, "Oma", 9), (2, "Mia", 7), (2, "Opa", 7), (2, "Lu", 7)]


def test_a_match_between_bots_is_not_a_cups_first(disk):
    cup, bots = Cup(("super-snap", "cabbages")), [Player("Owl", "easy"), Player("Cat", "easy")]
    assert not cup.takes("super-snap", bots, Profiles(disk))
    assert cup.takes("super-snap", [*bots, MIA], Profiles(disk))


def test_a_damaged_file_is_named_once_however_often_it_is_opened(disk):
    put(disk, "evening", lambda text: text[:-9])
    for number in range(3):
        evening(disk).add(result(str(number), 1, 2))
    assert crowns(evening(disk)) == [("Mia", 3)]
    [notice] = disk.notices
    assert notice.startswith("evening.json cannot be read")


def test_a_match_that_nobody_wins_gives_each_one_star_and_no_crown(disk):
    opened = evening(disk)
    opened.add(missed := result("missed", 1, 1, won=False))
    assert crowns(opened) == []
    assert standing(Cup(("super-snap",), played=(missed,)), disk) == [(1, "Mia", 1), (1, "Opa", 1)]


@pytest.mark.parametrize(
    ("game", "players", "taken"),
    [
        ("koffer-packen", (MIA, LU), True),
        ("koffer-packen", (LU,), False),
        ("cabbages", (MIA, OPA), False),
    ],
)
def test_the_cup_takes_only_its_next_game_with_its_people(disk, game, players, taken):
    put(disk, "evening")
    evening(disk).begin(Record(game, players, id="new"))
    assert evening(disk).cup.match == ("new" if taken else "77aa")


def test_stickers_add_up_across_starts_spellings_and_earlier_ids(disk):
    put(disk, "stickers", lambda text: text.replace("sharp-eyes", "Sharp Eyes"))
    for _start in range(2):
        stickers(disk).give("mia", "sharp-eyes")
    both = Profile("mia", "fox")._replace(earlier_ids=("opa",))
    assert stickers(disk).of(both, KEYS) == {"sharp-eyes": 5, "cup": 1, "clean-plate": 1}
