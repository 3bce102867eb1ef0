"""What is plain is read as meant, what is doubtful is named, and the rest is kept."""

import json
import pkgutil
from datetime import date

import pytest
from babel.dates import get_month_names

from game.text.refusals import explain
from rules.catalog import new_match, open_match
from rules.deck_file import deck_to_data, read_deck, standard_deck
from rules.errors import BrokenRecord, Refusal, Unreadable
from rules.files import plain
from rules.record_file import read_record, write_record
from rules.snap import own_from_data
from tests.rules.samples import EXAMPLE, example

STANDARD = pkgutil.get_data("rules", "standard_deck.toml").decode()
SUM = {"ask": "sum", "cards": [1, 2], "value": 10}
TEN = {"name": "Ten", "cards": 2, "conditions": [SUM]}
MOVES = ["deal 4C 9F 2B / 6R KM 3B", "0 turn @1000", "1 turn @2000", "1 slap @2520"]
A, B = {"name": "A"}, {"name": "B"}


def snap(**fields):
    record = {"format": 1, "game": "super-snap", "players": [A, B], "moves": MOVES}
    return json.dumps(record | fields)


def state(text):
    return open_match(read_record(text)).state


def why(read, text):
    with pytest.raises((BrokenRecord, Refusal)) as caught:
        read(text)
    return explain(getattr(caught.value, "cause", caught.value))


def with_own(**fields):
    return snap(options={"own_combinations": [TEN | fields]})


def wildcards():
    return {
        name.replace("wild", "wildcards"): it for name, it in deck_to_data(standard_deck()).items()
    }


OUTSIDE = "has no effect here. An option belongs in “options”."
OWN = {"own_combinations": [TEN]}
CHANGE = {"move": 1, "seat": 0, "player": A}


@pytest.mark.parametrize(
    ("fields", "sentence"),
    [
        ({"option": OWN}, "There is no field “option”. Should it be “options”?"),
        ({"options": {}, "optoins": OWN}, "There is no field “optoins”. Should it be “options”?"),
        ({"game_options": OWN}, "There is no field “game_options”. Should it be “options”?"),
        ({"rules": OWN}, "There is no field “rules”. Should it be “options”?"),
        ({"move": ["0 slap @3000"]}, "There is no field “move”. Should it be “moves”?"),
        (OWN, f"“own_combinations” {OUTSIDE}"),
        ({"rounds": 1}, f"“rounds” {OUTSIDE}"),
        ({"Time Limt": 60}, f"“Time Limt” {OUTSIDE}"),
        ({"players": [A, B | {"first": True}]}, f"At players / entry 2 / first: “first” {OUTSIDE}"),
        (
            {"players": [A | {"level": "hard"}, B]},
            "At players / entry 1 / level: There is no field “level”. Should it be “bot”?",
        ),
        (
            {"seat_changes": [CHANGE | {"bot": "easy"}]},
            "At seat_changes / entry 1 / bot: “bot” has no effect here. It belongs in “player”.",
        ),
        (
            {"options": {"deck": wildcards()}},
            "At options / deck / wildcards: There is no field “wildcards”. Should it be “wild”?",
        ),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_doubtful_field_refuses_a_new_record_but_leaves_a_stored_one_as_it_was(fields, sentence):
    assert why(read_record, snap(**fields)) == sentence
    doubts = []
    stored = read_record(snap(**fields), doubts=doubts)
    assert (open_match(stored).state.scores, [*map(explain, doubts)]) == ((4, 2), [sentence])
    assert why(read_record, write_record(open_match(stored).record)) == sentence


def test_with_options_spelt_right_the_slap_wins():
    assert state(snap(options=OWN)).scores == (2, 4)


def test_harmless_extras_are_allowed_and_kept():
    extras = {
        "note": "Sunday",
        "options_note": {"why": "none"},
        "place": "kitchen",
        "movie": "Up",
        "rules": "as in the box",
        "things": "cake",
        "data": [1],
        "end_date": "2026-01-01",
        "result": {"first": "A"},
    }
    players = [A | {"age": 7, "nickname": "Bee", "level": 3, "note": 1}, B]
    changes = [CHANGE | {"note": "bedtime"}]
    text = snap(**extras, players=players, seat_changes=changes)
    match = open_match(read_record(text))
    match.play("0 turn @9000")
    saved = json.loads(write_record(match.record))
    assert saved.items() >= (extras | {"players": players, "seat_changes": changes}).items()


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        (example(format="1", options={"Rounds": " 1"}), EXAMPLE),
        (
            snap(options={"Time limit": "2,5"}, moves=[]),
            snap(options={"time_limit": 2.5}, moves=[]),
        ),
        (snap(options={"nobodyOut": "Yes"}), snap(options={"nobody_out": True})),
        (
            snap(options={"combinations": "Joker pair"}),
            snap(options={"combinations": ["joker-pair"]}),
        ),
        (snap(players=[A, B | {"bot": "Hard."}]), snap(players=[A, B | {"bot": "hard"}])),
        (with_own(cards="2", reversible="false", note="Oma's"), with_own()),
        (with_own(conditions=[{"ask": "Sum", "cards": ["1", "2"], "value": "10"}]), with_own()),
        (
            snap(
                game="koffer-packen",
                options={"hints": ["1"], "cards": ["Fish tank", "key"]},
                moves=[],
            ),
            snap(
                game="koffer-packen",
                options={"hints": [1], "cards": ["fish-tank", "key"]},
                moves=[],
            ),
        ),
    ],
    ids=range(8),
)
def test_what_is_plain_is_read_as_meant(typed, clean):
    assert state(typed) == state(clean)


def test_a_seat_change_may_have_its_numbers_in_quotes():
    typed = snap(seat_changes=[CHANGE | {"move": "1", "seat": "0"}])
    assert read_record(typed) == read_record(snap(seat_changes=[CHANGE]))


@pytest.mark.parametrize(
    "text",
    [
        "2019-05-21",
        "21.05.2019",
        "21. 5. 2019",
        "21/5/2019",
        "5/21/2019",
        "2019/5/21",
        "21. Mai 2019",
        "May 21, 2019",
        "21 de mayo de 2019",
        "21 maggio 2019",
    ],
)
def test_a_date_that_can_mean_only_one_day(text):
    assert plain.days(text) == [date(2019, 5, 21)]


@pytest.mark.parametrize("text", ["1er août 2019", "1 AOUT 2019", "1º agosto 2019", "1.º ago 2019"])
def test_the_first_of_a_month(text):
    assert plain.days(text) == [date(2019, 8, 1)]


@pytest.mark.parametrize("code", ["en", "de", "fr", "es", "it"])
@pytest.mark.parametrize("width", ["wide", "abbreviated"])
def test_every_month_in_every_language(code, width):
    names = get_month_names(width, locale=code)
    assert [plain.month(names[number]) for number in range(1, 13)] == list(range(1, 13))


def test_letters_that_begin_two_months_mean_neither():
    assert plain.month("jui") is None


@pytest.mark.parametrize(
    ("yes", "no"),
    [("Oui", "non"), ("vrai", "FAUX"), ("Sí", "no"), ("sì", "No"), ("vero", "falso")],
)
def test_yes_and_no_in_other_languages(yes, no):
    assert (plain.switch(yes), plain.switch(no)) == (True, False)


@pytest.mark.parametrize("text", ["21.05.19", "31.02.2019", "05.21.2019", "2019", "²/1/2019", ""])
def test_what_is_no_date(text):
    assert plain.days(text) == []


def test_an_ambiguous_date_is_named_and_kept_and_refuses_nothing():
    text, doubts = snap(date="01/02/2019"), []
    assert read_record(text).date is None
    assert json.loads(write_record(read_record(text, doubts=doubts)))["date"] == "01/02/2019"
    assert [*map(explain, doubts)] == [
        "At date: “01/02/2019” could be either of two days. Write 2019-01-02 or 2019-02-01."
    ]
    assert read_record(snap(date="01.02.2019")).date == "2019-02-01"


COST = "“QM” has no effect here. A card's cost belongs in “cards” under [scoring]."


@pytest.mark.parametrize(
    ("old", "new", "sentence"),
    [
        ("[wild]", "[wildcards]", "Line 31: There is no field “wildcards”. Should it be “wild”?"),
        ("new_rules", "rules", "Line 33: There is no field “rules”. Should it be “new_rules”?"),
        (
            "one_eyed",
            "one_eyed_cards",
            "Line 4: There is no field “one_eyed_cards”. Should it be “one_eyed”?",
        ),
        ("court = 2", "court = 2\nQM = 13", f"Line 40: {COST}"),
        ("cards = { JR", "special = { QM", f"Line 40: {COST}"),
        ("[wild]", "[extra]", "Line 32: “jokers” has no effect here. It belongs under [wild]."),
        (
            '[[suits]]\ncode = "F"',
            '[[suit]]\ncode = "F"',
            "Line 16: There is no field “suit”. Should it be “suits”?",
        ),
    ],
)
def test_a_doubtful_line_refuses_a_new_deck_but_leaves_a_stored_one_as_it_was(old, new, sentence):
    text, doubts = STANDARD.replace(old, new), []
    if new.startswith("[[suit]]"):
        text = text.replace('"QF", ', "")
    assert why(lambda text: read_deck(text, strict=True), text) == sentence
    read_deck(text, strict=True, doubts=doubts)
    assert explain(doubts[0]) == sentence


def test_a_stored_deck_plays_without_what_is_misspelt():
    text = STANDARD.replace("[wild]", "[wildcards]")
    assert len(read_deck(text, doubts=[]).cards) == 65
    assert read_deck(text) == read_deck(text, doubts=[])
    assert "wildcards" in why(lambda text: read_deck(text, strict=True), text)


def test_a_misspelt_deck_is_no_option_for_a_new_match():
    assert "wildcards" in why(lambda deck: new_match("super-snap", "AB", deck=deck), wildcards())


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("jokers = 3", 'jokers = "3"\njokers_lost = 1\nrules = "in the lid"'),
        ("#2A7339", "2A7339"),
        ("pip = 1", "pip = 1\ncount = 41\nnotes = { QM = 13 }"),
    ],
)
def test_plain_edits_and_notes_give_the_same_deck(old, new):
    assert read_deck(STANDARD.replace(old, new), strict=True) == standard_deck()


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        (snap(options={"time_limit": 0.0004}), "seconds from 0.001 to 1000000, not 0.0004."),
        (snap(options={"pace": "1.000"}), "from 50 to 400, not “1.000”."),
        (snap(format=0), "The format must be the number 1, not 0."),
        (snap(seat_changes=[CHANGE | {"move": 9}]), "a “move” from 0 to 4, not 9."),
        (snap(seat_changes=[CHANGE], players=[]), "for 2 to 7 players, not 0."),
        (snap(players=[{"name": ["A"]}, B]), '“name” must be text in quotes, not ["A"].'),
        (snap(moves=[MOVES[0], "0 turn @-5"]), "with no sign, point or unit."),
        (with_own(reversible="maybe"), "“reversible” must be true or false, not “maybe”."),
        (with_own(cards=2.5), "“Ten” must have from 1 to 5 cards."),
        (with_own(conditions=[SUM | {"value": 1.5}]), "cannot have the value 1.5."),
        (with_own(conditions=[SUM | {"value": None}]), "of “Ten” needs a “value”."),
        (snap(note="x").replace('"x"', "#2A7339"), "not valid JSON at column 175."),
    ],
    ids=range(12),
)
def test_a_records_refusal_is_true_of_the_value(text, ending):
    assert why(state, text).endswith(ending)


@pytest.mark.parametrize(
    ("old", "new", "ending"),
    [
        ("[2, 4, 6]", "[11]", "“skeletons” (entry 1) must be a whole number from 1 to 10, not 11."),
        ("JR = 13", "JR = 100", "“JR” must be a whole number from 0 to 99, not 100."),
        ('"3", ', "3.5, ", "“ranks” (entry 2) must be text in quotes, not 3.5."),
        ('"KR"', '""', "“one_eyed” (entry 2) must have from 1 to 200 characters."),
    ],
)
def test_a_decks_refusal_is_true_of_the_value(old, new, ending):
    assert why(read_deck, STANDARD.replace(old, new)).endswith(ending)


JOINED = ["👨\u200d👩\u200d👧", "می\u200cشود", "\U0001fa77", "🏴\U000e0067\U000e0062\U000e007f"]


@pytest.mark.parametrize("name", JOINED)
def test_every_kind_of_name_holds_joiners_and_new_emoji(name):
    options = {"own_combinations": [TEN | {"name": name}], "combinations": [name]}
    record = read_record(snap(players=[{"name": name}, B], options=options))
    match = open_match(read_record(write_record(record)))
    assert (match.players[0].name, match.state.options.own[0].name) == (name, name)
    deck = read_deck(STANDARD.replace("Five suits", name).replace("Moons", name))
    assert (deck.name, deck.suit("M").name) == (name, name)


@pytest.mark.parametrize("name", ["\u200d", "\u200c \u200b"])
def test_a_combinations_name_needs_something_to_see(name):
    with pytest.raises(Unreadable, match="snap-own-name"):
        own_from_data(TEN | {"name": name})
