"""Faults of other card games that no single part of this one can rule out."""

import re
from itertools import chain
from pathlib import Path
from random import Random

import pygame
import pytest

from game.desktop.faces.pictures import CardFace
from game.desktop.scenes.match.pause import PauseScene
from game.desktop.scenes.match.results import ResultsScene
from game.games.cabbages.words import CARD_STYLE
from game.games.koffer.announcements import announcements
from game.games.koffer.things import thing_name
from game.storage.settings import PACE
from game.text.cards import PLAIN, card_name
from game.text.languages import available
from game.text.translation import use_language
from rules import cabbages, koffer, snap
from rules.catalog import open_match
from rules.deck_file import standard_deck
from rules.protocol import Event
from rules.record import Player, Record
from tests.window.cabbages import playing as at_cabbages
from tests.window.koffer import playing as at_koffer
from tests.window.reaching import by_gamepad
from tests.window.snap import playing as at_snap
from tools.driver import Driver
from tools.screens import all_tours
from tools.screens import cabbages as cabbages_screens
from tools.screens import snap as snap_screens

A, X = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_X
TOURS = all_tours()
TABLE_TOURS = ("snap/race-2", "cabbages/trick-4", "koffer/fewest")
ODD_SIZES = [(1, 1), (900, 3)]


def whole_snap(driver, press):
    press("super-snap", "more", "time-limit-more", "start")
    return at_snap.play_to_the_results(driver, lambda: driver.pad(X), lambda _seat: driver.pad(A))


def whole_cabbages(driver, press):
    press("cabbages", "who", "animal-fox", "done", "animal-frog", "done", "bot-easy", "done")
    press("more", "short-hands", "rounds-less", "rounds-less")
    press("start")
    return at_cabbages.play_to_the_results(driver, press)


def whole_koffer(driver, press):
    press("koffer-packen", "preset-small-children", "start")
    return at_koffer.play_out(driver, press)


@pytest.mark.parametrize("play", [whole_snap, whole_cabbages, whole_koffer])
def test_each_game_plays_to_the_end_by_gamepad_alone_with_the_mixer_failing(
    driver, monkeypatch, play
):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-device")
    driver.context.audio.start()
    assert pygame.mixer.get_init() is None
    table = play(driver, by_gamepad(driver))
    assert isinstance(driver.scene, ResultsScene)
    assert table.director.over
    assert sum(table.onlooker.snapshot().scores) > 0


@pytest.fixture(scope="module")
def squeezed():
    """Most tours pass the same few screens, and drawing each in 4K once is enough."""
    return set()


@pytest.mark.parametrize("name", dict.fromkeys([*TOURS, *TABLE_TOURS]))
def test_every_screen_survives_any_window_size_still_and_in_mid_animation(
    start_app, squeezed, name
):
    """Each kind of screen is caught on the first frame in which it moves, and on a still one."""
    usual, in_motion = (320, 180), set()
    driver = start_app(size=usual)

    def step(milliseconds=20, real=driver.step):
        real(milliseconds)
        kind, moving = type(driver.scene), driver.scene.motion.busy
        if moving:
            in_motion.add(kind.__name__)
        if (kind, moving) not in squeezed:
            huge = [] if (kind, not moving) in squeezed else [(3840, 2160)]
            squeezed.add((kind, moving))
            for size in (*ODD_SIZES, *huge, usual):
                driver.window.resize(size)
                driver.app.screen.compose()
                assert driver.app.screen.show()
                assert driver.app.screen.canvas.viewport.size == size

    driver.step = step
    assert list(TOURS[name](driver))
    if name in TABLE_TOURS:
        assert "Table" in in_motion


def test_a_stall_in_a_race_leaves_the_snap_to_be_won_and_the_time_to_be_played(driver):
    table = at_snap.at_table(driver, 2, at_snap.PAIR, {"time_limit": 6}, bots={1: "easy"})
    clock, deadline = table.director.clock.now(), table.director.next_wake()
    assert deadline < clock + 2400
    driver.step(5000)
    assert (table.director.clock.now(), table.director.next_wake()) == (clock, deadline)
    driver.key("q")
    assert at_snap.new_moves(table) == ["0 slap"]
    assert at_snap.view(table).verdict.event.reaction == 220
    assert not table.director.over


@pytest.fixture
def sharing_out(driver):
    """A table on which all 74 cards have been turned, and are now flying back to the hands."""
    deal, *_turns = snap_screens.arranged(2, spare=74).moves
    turns = [f"{index % 2} turn @{index}" for index in range(74)]
    record = Record("super-snap", (Player("Ann"), Player("Bo")), {}, (deal, *turns))
    snap_screens.play_on(driver, record)
    table = driver.scene
    driver.wait_until(lambda: not at_snap.view(table).pile)
    assert table.motion.busy
    return table


@pytest.mark.parametrize(("press", "target"), [(Driver.click, "pause"), (Driver.key, "escape")])
def test_pause_answers_in_the_next_frame_while_74_cards_are_shared_out(
    driver, sharing_out, press, target
):
    press(driver, target)
    assert isinstance(driver.scene, PauseScene)
    assert at_snap.view(sharing_out).held == (37, 37)
    assert sharing_out.in_step()


def test_quit_answers_in_the_next_frame_while_74_cards_are_shared_out(driver, sharing_out):
    driver.post(pygame.QUIT)
    driver.step()
    assert not driver.context.scenes.running
    assert at_snap.saved_match(driver).state.view(None).held == (37, 37)


def greys(surface):
    return pygame.image.tobytes(pygame.transform.grayscale(surface), "RGB")[::3]


def share_that_differs(one, other):
    return sum(abs(a - b) > 40 for a, b in zip(one, other, strict=True)) / len(one)


def test_suits_differ_in_shape_when_the_colour_is_gone():
    deck = standard_deck()
    shapes = []
    for suit in deck.suits:
        face = CardFace(deck.card(f"A{suit.code}"), deck).paint((90, 126))
        middle = greys(face.subsurface(20, 35, 50, 56))
        shapes.append([255 * (grey < 200) for grey in middle])
    for number, shape in enumerate(shapes):
        assert all(share_that_differs(shape, other) > 0.1 for other in shapes[:number])


def snap_turn(driver, seat):
    table = at_snap.at_table(driver, 2, "9M 4C" if seat == 0 else "9M")
    return table.anchors["plate-0"]


def cabbages_turn(driver, seat):
    table = cabbages_screens.play_on(driver, at_cabbages.small(3, first=seat))
    return table.stage.layout.plate(0)


@pytest.mark.parametrize("turn_of", [snap_turn, cabbages_turn])
def test_whose_turn_it_is_shows_in_greyscale_without_words(driver, turn_of):
    screen, pictures = driver.app.screen, []
    screen.look = screen.look._replace(wordless=True)
    for seat in (0, 1):
        plate = turn_of(driver, seat)
        driver.settle()
        picture = driver.picture()
        pictures.append(greys(picture.subsurface(picture.get_rect().clip(plate.inset(-8)))))
    assert share_that_differs(*pictures) > 0.1


@pytest.mark.parametrize("language", available())
def test_every_card_has_a_name_of_its_own(driver, language):
    use_language(language)
    deck = standard_deck()
    for style in (PLAIN, CARD_STYLE):
        names = {card_name(card, deck, style) for card in deck.cards}
        assert len(names) == len(set(deck.cards))
    pictures = (*koffer.THINGS, *koffer.NONSENSE)
    assert len({thing_name(picture) for picture in pictures}) == 36


def kinds_of_event(game):
    return {kind for kind in Event.__subclasses__() if kind.__module__ == f"{game.__name__}.events"}


def test_every_event_of_koffer_packen_has_a_sentence(driver):
    table = at_koffer.sit_down(driver)
    view = table.onlooker.view
    fields = {"seat": 0, "place": 1, "card": "key", "thing": "cap", "named": "map", "barred": None}
    fields |= {"choice": ("key", "cap"), "friend": 1, "train": koffer.Train(4)}
    # The cards are laid and the look begins in one move, which is told as the look.
    for kind in kinds_of_event(koffer) - {koffer.events.Laid}:
        event = kind(**{name: fields.get(name, (1,)) for name in kind.__dataclass_fields__})
        sentences = list(announcements([event], view, table.seats))
        assert sentences, kind
        assert all(sentence.strip() for sentence in sentences)


def test_every_event_of_cabbages_is_announced(driver):
    driver.context.settings[PACE] = "quick"
    aside = [f"{rank}{suit}" for rank in (*range(2, 11), *"JQKA") for suit in "CRFMB"][3:]
    driver.open(at_cabbages.small(1, moves=(), set_aside=aside))
    table, events = driver.context.scenes.all[1], []
    table.seating.ports[0].subscribe(events.append)
    driver.key("return")
    at_cabbages.play_to_the_results(driver, driver.click)
    said = "\n".join(driver.context.narrator.said)
    words = {
        cabbages.Dealt: " deals.",
        cabbages.Passed: " passes three cards to ",
        cabbages.Received: "Everyone takes up three cards.",
        cabbages.Played: " plays ",
        cabbages.TrickTaken: " takes the trick",
        cabbages.RoundEnded: "Round 1 is over.",
        cabbages.MatchEnded: " win",
    }
    assert {type(event) for event in events} == set(words) == kinds_of_event(cabbages)
    assert [phrase for phrase in words.values() if phrase not in said] == []


def test_every_event_of_super_snap_is_announced(driver):
    table, said, told = at_snap.at_table(driver), driver.context.narrator.said, {}
    race = ["0 handicap 20 @3100", "1 slap @3400", "0 slap @3450", "1 turn @5000", "0 turn @6000"]
    ending = ["0 slap @7000", "even-us-out on @7000", "pace 150 @7000", "time-up @9000"]
    won = open_match(snap_screens.arranged(2, at_snap.PAIR, {"time_limit": 9}, [*race, *ending]))
    stuck = open_match(snap_screens.arranged(2, "9M 4C", spare=0))
    stuck.apply(stuck.state.table_move(Random(1), stuck.state.deadline()))
    for state, events in chain(won.history(), stuck.history()):
        for event in events:
            said.clear()
            table.stage.play(event, state.view(None))
            table.cues.finish()
            told.setdefault(type(event), list(said))
    assert {kind for kind, sentences in told.items() if sentences} == kinds_of_event(snap)
    assert told[snap.HandicapSet] == ["Ann: +0.02 s"]
    assert told[snap.SlapIgnored] == ["Ann: So close!"]


def test_a_hammered_key_is_answered_aloud_only_once(driver):
    at_snap.at_table(driver, pile="9M")
    driver.key(*["q"] * 10)
    assert list(driver.context.narrator.said).count("Ann: Not yet") == 1


@pytest.mark.parametrize("spoil", [lambda data: data[:-9], lambda data: data[::-1]])
@pytest.mark.parametrize("stored", ["settings.json", "profiles.json", "matches/*.json"])
def test_the_game_starts_keeps_a_damaged_file_and_says_so(start_app, stored, spoil):
    driver = start_app()
    driver.click("koffer-packen", "start")
    driver.context.disk.flush()
    (path,) = driver.context.disk.home.glob(stored)
    path.write_bytes(damaged := spoil(path.read_bytes()))
    driver = start_app()
    driver.wait_until(lambda: path.name in (driver.context.toast.text or ""), most=2000)
    driver.click("koffer-packen", "start")
    driver.context.disk.flush()
    assert driver.scene.director.record.moves
    assert path.read_bytes() == damaged


def test_the_manual_names_only_guards_that_exist():
    tests = Path(__file__).parents[1]
    table = (
        (tests.parent / "docs/developers/testing.md")
        .read_text("utf-8")
        .partition("| Guarded by |")[2]
    )
    source = "".join(path.read_text("utf-8") for path in tests.rglob("test_*.py"))
    names = re.findall(r"`(\w+)`", table)
    assert names
    assert [name for name in names if f"def test_{name}(" not in source] == []
