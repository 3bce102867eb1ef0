import json

import pytest

from game.text.refusals import explain
from rules.catalog import open_match
from rules.errors import BrokenRecord
from rules.record import Player, Record
from rules.record_file import MAX_BYTES, MAX_MOVES, read_record, write_record
from tests.rules.samples import EXAMPLE, SAVED_AS, example


def with_player(**fields):
    return example(players=[fields, {"name": "Bo"}, {"name": "Cy"}])


def with_note(json_text):
    return EXAMPLE.replace("{", '{"note": ' + json_text + ",", 1)


def refusal_of(data):
    with pytest.raises(BrokenRecord) as caught:
        open_match(read_record(data))
    return caught.value


def test_the_example_is_read():
    record = read_record(EXAMPLE)
    assert record.players == (Player("Ann"), Player("Bo"), Player("Owl", bot="hard"))
    assert (record.game, record.options, record.id) == ("cabbages", {"rounds": 1}, None)
    assert (len(record.moves), record.moves[-1]) == (7, "2 play 5C")


def test_every_field_survives_writing():
    players = (Player('Zoë "{0}" \\ 猫', None, "fox", "p1"), Player("", "easy"))
    record = Record(
        "super-snap", players, {"first": 1}, ("deal 2C / 3C",), "a1", "2026-03-01T10:00"
    )
    text = write_record(record)
    assert read_record(text) == record
    assert "猫" in text
    assert '\n    "deal 2C / 3C"\n' in text
    assert "null" not in text


def test_a_lone_surrogate_is_written_as_an_escape():
    text = write_record(Record("cabbages", (Player("a\ud800"),)))
    assert json.loads(text.encode("utf-8"))["players"] == [{"name": "a\ud800"}]


@pytest.mark.parametrize("way", SAVED_AS)
def test_it_reads_the_same_however_it_was_saved(way):
    text = EXAMPLE.replace("Ann", "Zoë O’Hara")
    assert read_record(SAVED_AS[way](text)) == read_record(text)
    assert read_record(text).players[0].name == "Zoë O’Hara"


@pytest.mark.parametrize(
    "text",
    [
        EXAMPLE.upper(),
        EXAMPLE.lower(),
        EXAMPLE.title(),
        EXAMPLE.replace('"', ' " ').replace(" p", " \t p"),
        EXAMPLE.replace("JR NO4 /", "JR\nNO4 /"),
        example(format=1.0, note={"by": ["Ann"]}, Note=None),
        with_player(name="Ann", age=7, bot=None),
        with_player(name="Ann", bot=" "),
        EXAMPLE.replace('"options', '"options\u200b').replace("play KC", "play \ufeffK\xadC"),
    ],
)
def test_a_hand_edit_gives_the_same_match(text):
    assert open_match(read_record(text)).state == open_match(read_record(EXAMPLE)).state


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("A\ud800n", "A\ufffdn"),
        (" Ann\n\x1b[2J\x00", "Ann [2J"),
        ("\u202eAnn", "Ann"),
        ("Zoe\u0308", "Zoë"),
        ("👩‍🌾", "👩‍🌾"),
    ],
)
def test_names_are_made_printable(written, read):
    assert read_record(with_player(name=written)).players[0].name == read


def test_windows_1252_may_look_like_utf_8_further_on():
    data = EXAMPLE.replace("Ann", "„Spaß“").encode("cp1252")
    assert read_record(data).players[0].name == "„Spaß“"


def test_a_whole_number_may_have_a_point():
    options = read_record(example(options={"a": [2.0, 0.5, 1e3]})).options
    assert repr(options["a"]) == "[2, 0.5, 1000]"


def test_an_unusable_id_or_date_is_left_out():
    record = read_record(example(id=["x"], date="last Sunday"))
    assert (record.id, record.date) == (None, None)
    assert read_record(example(id=17)).id == "17"


REFUSED = [
    ("file-empty", b" \r\n"),
    ("file-not-text", b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"),
    ("file-not-text", EXAMPLE.encode("utf-16")[:-1]),
    ("file-too-large", b" " * (MAX_BYTES + 1)),
    ("file-too-deep", "[" * 100_000),
    ("file-too-deep", with_note("[" * 32 + "]" * 32)),
    ("file-rich-text", "{\\rtf1\\ansi " + EXAMPLE + "}"),
    ("not-json", EXAMPLE.replace(",", "", 1)),
    ("json-text-before", "format = 1"),
    ("json-text-before", "> " + EXAMPLE.replace("\n", "\n> ")),
    ("json-text-after", EXAMPLE + EXAMPLE),
    ("json-text-after", EXAMPLE + "-- \nSent from my phone"),
    ("json-cut-short", EXAMPLE[:-30]),
    ("json-cut-short", EXAMPLE[:-3]),
    ("json-spare-comma", EXAMPLE.replace('5C"\n', '5C",\n')),
    ("json-comment", "// Sunday\n" + EXAMPLE),
    ("wrong-quotes", EXAMPLE.replace('"Ann"', "“Ann”")),
    ("number-unusable", with_note("9" * 5000)),
    ("number-unusable", with_note("1e999")),
    ("number-unusable", with_note("NaN")),
    ("not-a-record", "[]"),
    ("not-a-record", '{"volume": 3}'),
    ("field-twice", EXAMPLE.replace('"rounds": 1', '"rounds": 1, "rounds": 2')),
    ("field-twice", example(options={"rounds": 1, "Rounds": 2})),
    ("field-twice", example(GAME="super-snap")),
    ("field-missing", EXAMPLE.replace('"moves"', '"turns"')),
    ("field-null", example(moves=None)),
    ("field-null", example(format=None)),
    ("format-newer", example(format=2, game="chess", moves=3)),
    ("format-not-whole", example(format=True)),
    ("format-not-whole", example(format="one")),
    ("format-not-whole", example(format=0)),
    ("unknown-game", example(game="chess")),
    ("field-not-text", example(game=["cabbages"])),
    ("field-not-list", example(moves="deal")),
    ("field-not-table", example(options=[])),
    ("list-too-long", example(players=[{"name": "A"}] * 101)),
    ("list-too-long", example(moves=[""] * (MAX_MOVES + 1))),
    ("player-count", example(players=[])),
    ("player-without-name", example(players=["Ann", "Bo", "Cy"])),
    ("name-too-long", with_player(name="n" * 201)),
    ("unknown-level", with_player(name="Ann", bot="expert")),
    ("unknown-level", with_player(name="Ann", bot=True)),
    ("option-not-whole", example(options={"rounds": 10**50})),
]


@pytest.mark.parametrize(("key", "data"), REFUSED, ids=[key for key, _ in REFUSED])
def test_a_faulty_record_is_refused_by_cause(key, data):
    broken = refusal_of(data)
    assert (broken.cause.key, broken.move) == (key, None)


def test_the_limits_themselves_are_allowed():
    assert read_record(with_note("[" * 31 + "]" * 31)) == read_record(EXAMPLE)
    assert len(read_record(with_player(name="n" * 200)).players[0].name) == 200


@pytest.mark.parametrize(("key", "move"), [("move-not-text", 7), ("move-too-long", "x" * 10_001)])
def test_a_faulty_move_is_given_by_its_index(key, move):
    broken = refusal_of(example(moves=["deal 2C 3C 4C / 2R 3R 4R / 2F 3F 4F", move]))
    assert (broken.cause.key, broken.move) == (key, 1)


@pytest.mark.parametrize("name", ["reach_for_the_stars", "reachForTheStars"])
def test_an_unknown_option_is_named_as_it_was_written(name):
    cause = refusal_of(example(options={name: True})).cause
    assert (cause.key, cause.details["text"]) == ("unknown-option", name)


def test_a_record_built_in_code_with_an_unknown_game_is_broken():
    with pytest.raises(BrokenRecord, match="unknown-game"):
        open_match(Record("chess", ()))


@pytest.mark.parametrize("word", ['Ann"', 'RULE"', 'game"'])
def test_a_curly_closing_quote_is_found_on_its_own_line(word):
    cause = refusal_of(EXAMPLE.replace(word, word[:-1] + "”", 1)).cause
    line = EXAMPLE.count("\n", 0, EXAMPLE.index(word)) + 1
    assert (cause.key, cause.details["line"]) == ("wrong-quotes", line)


def test_a_sound_file_keeps_the_invisible_marks_of_its_names():
    assert read_record(EXAMPLE.replace("Ann", "An\xadna")).players[0].name == "An\xadna"


def test_a_refusal_shows_an_invisible_mark():
    cause = refusal_of(example(options={"set_aside": ["2\u200bF"]})).cause
    assert explain(cause) == "There is no card “2<U+200B>F” in this deck."


def test_a_line_may_be_wrapped_within_the_name_of_a_combination():
    own = {"name": "Two alike", "cards": 2, "conditions": [{"ask": "same-suit", "cards": [1, 2]}]}
    options = {"own_combinations": [own], "combinations": ["Two alike"]}
    text = example(game="super-snap", options=options, moves=[])
    wrapped = text.replace("Two alike", "Two\r\n  alike")
    assert open_match(read_record(wrapped)).state == open_match(read_record(text)).state
