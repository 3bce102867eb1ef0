import pytest

from game.storage.decks import DeckFolder
from game.text.refusals import explain
from rules.deck_file import read_deck
from rules.errors import Unreadable
from tests.rules.samples import DECK

AT_TOP = "has no effect here. It belongs above the first heading."


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (DECK + 'one_eyed = ["KT"]', f"Line 39: “one_eyed” {AT_TOP}"),
        (DECK.replace('code = "S"', 'Ranks = ["7"]\ncode = "S"'), f"Line 15: “ranks” {AT_TOP}"),
        (
            DECK.replace("[wild]", ""),
            "Line 30: “jokers” has no effect here. It belongs under [wild].",
        ),
        (
            "cards = { KS = 5 }\n" + DECK,
            "Line 1: “cards” has no effect here. It belongs under [scoring].",
        ),
    ],
    ids=["last line", "in a suit", "no heading", "first line"],
)
def test_a_misplaced_field_is_refused_in_a_new_deck_but_not_in_a_kept_one(tmp_path, text, why):
    folder, source = DeckFolder(tmp_path), tmp_path / "ours.toml"
    source.write_text(text, encoding="utf-8")
    with pytest.raises(Unreadable) as caught:
        folder.add(source)
    assert (explain(caught.value), folder.names()) == (why, [])
    folder.path.mkdir()
    assert folder.add(source.rename(folder.path / source.name)) == "ours.toml"
    assert folder.load("ours.toml") == read_deck(text)


def test_notes_are_no_hindrance(tmp_path):
    folder, source = DeckFolder(tmp_path), tmp_path / "ours.toml"
    source.write_text(f"cards = 37\n{DECK}[box]\njokers = 3", encoding="utf-8")
    assert folder.load(folder.add(source)) == read_deck(DECK)


@pytest.mark.parametrize("name", ["a\x00.toml", "\ud800.toml"])
def test_a_name_that_no_file_can_have_is_a_missing_file(tmp_path, name):
    assert DeckFolder(tmp_path).load(name).key == "file-missing"
