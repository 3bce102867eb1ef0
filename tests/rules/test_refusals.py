"""Every refusal has its sentence, and the sentence asks only for details that it is given."""

import ast
import inspect
import re
from pathlib import Path
from string import Formatter

import pytest

from game.games.cabbages.words import CARD_STYLE
from game.games.catalog import GAMES
from game.text import translation
from game.text.cards import card_name, suit_name, the_card
from game.text.refusals import explain, general
from rules.deck import Suit
from rules.deck_file import read_deck, standard_deck
from rules.errors import Illegal, Unreadable
from rules.files import schema, values
from tests.rules.samples import DECK

ROOT = Path(__file__).parent.parent.parent
TABLES = [general.MESSAGES, *(entry.spec.refusals for entry in GAMES.values())]
MESSAGES = {key: message for table in TABLES for key, message in table.items()}
RAISERS = {"Illegal", "Unreadable", "fault", "refusal"}
# Names that are spelt like keys: a game, spoken lines and stickers.
NO_KEYS = {
    "koffer-packen",
    *(path.stem for path in ROOT.glob("sounds/voice/en/*.ogg")),
    *(path.stem for path in ROOT.glob("art/stickers/*.svg")),
} - set(MESSAGES)
card = standard_deck().card


def trees(*folders):
    for folder in folders:
        for path in (ROOT / folder).rglob("*.py"):
            if "refusals" not in (path.parent.name, path.stem):
                yield ast.parse(path.read_text(encoding="utf-8"))


def strings(node):
    constants = (each.value for each in ast.walk(node) if isinstance(each, ast.Constant))
    return {value for value in constants if isinstance(value, str)}


def raising_calls(tree):
    return [
        (strings(node.args[0]), {keyword.arg for keyword in node.keywords})
        for node in ast.walk(tree)
        if isinstance(node, ast.Call)
        and node.args
        and (
            ast.unparse(node.func).split(".")[-1] in RAISERS
            or getattr(node.args[0], "value", None) in list(MESSAGES)
        )
    ]


def raised(tree):
    """Each key in a module, with the details given wherever it may be raised."""
    calls = raising_calls(tree)
    # A key that is handed to the schema is raised there.
    modules = {getattr(node, "module", None) for node in ast.walk(tree)}
    if modules & {schema.__name__, values.__name__}:
        calls += raising_calls(ast.parse(inspect.getsource(schema) + inspect.getsource(values)))
    direct = [(key, details) for keys, details in calls for key in keys]
    # A key that waits in a table or a variable gets what the module's other calls give.
    shared = set().union(*(details for keys, details in calls if not keys))
    waiting = {
        text
        for text in strings(tree) - {key for key, _details in direct} - NO_KEYS
        if text in MESSAGES or re.fullmatch("(cabbages|snap|koffer)(-[a-z]+)+", text)
    }
    # A key that is compared with, or looked up, has been raised elsewhere.
    read = [n for n in ast.walk(tree) if isinstance(n, ast.Compare)]
    read += [key for n in ast.walk(tree) if isinstance(n, ast.Dict) for key in n.keys if key]
    compared = set().union(*map(strings, read))
    return direct + [(key, shared) for key in waiting - compared]


RAISED = [
    each
    for tree in trees("rules", "game/commands", "game/host", "game/games")
    for each in raised(tree)
]


def test_every_key_has_a_message():
    assert {key for key, _details in RAISED} - set(MESSAGES) == set()


def test_every_message_is_used():
    assert set(MESSAGES).difference(*map(strings, trees("rules", "game"))) == set()


def test_no_two_tables_share_a_key():
    assert len(MESSAGES) == sum(map(len, TABLES))


def test_every_placeholder_is_given():
    lacking = [
        (key, name)
        for key, details in RAISED
        for _text, name, _spec, _conversion in Formatter().parse(MESSAGES[key])
        if name and name not in details
    ]
    assert lacking == []


@pytest.mark.parametrize(
    ("refusal", "sentence"),
    [
        (Illegal("not-your-turn", seat=0, other=1), "ann must wait: it is {seat}%s's turn."),
        (Illegal("not-your-turn", seat=2, other=5), "Seat 2 must wait: it is Seat 5's turn."),
        (
            Illegal("card-too-often", card=card("JOKER")),
            "A Joker appears more often than the deck holds it.",
        ),
        (
            Illegal("cabbages-not-held", seat=0, card=card("NO4")),
            "ann does not hold the ON with 4 skeletons.",
        ),
        (
            Illegal("cabbages-on-must-follow", seat=0, suit="M"),
            "ann holds Moons, and so cannot play an ON.",
        ),
        (
            Illegal("koffer-picture-twice", thing="camera"),
            "The camera can be in the game only once.",
        ),
        (
            Unreadable("unknown-game", text="{0}\n\x1b", known=["a", "b", "c"]),
            "There is no game “{0}”. The games are a, b and c.",
        ),
        (
            Unreadable("unknown-card", text="x" * 5000),
            f"There is no card “{'x' * 59}…” in this deck.",
        ),
    ],
)
def test_details_are_put_into_words(refusal, sentence):
    assert explain(refusal, ["ann", "{seat}%s", ""]) == sentence


def test_card_names():
    deck = read_deck(DECK)
    codes = ["10T", "QS", "AM", "JOKER", "RULE", "NO1", "NO5"]
    assert [card_name(deck.card(code), deck) for code in codes] == [
        *("10 of Rüben", "Queen of Stars", "Ace of Moons", "Joker", "New Rule"),
        *("NO with 1 skeleton", "NO with 5 skeletons"),
    ]
    assert the_card(deck.card("RULE"), deck) == "a New Rule"
    assert the_card(deck.card("NO5"), deck, CARD_STYLE) == "the ON with 5 skeletons"


def test_only_the_standard_suits_are_translated(monkeypatch):
    class Shouting:
        def pgettext(self, _context, message):
            return message.upper()

    monkeypatch.setattr(translation, "_catalogue", Shouting())
    assert [suit_name(Suit("X", name, "#000000")) for name in ("Moons", "Joker")] == [
        "MOONS",
        "Joker",
    ]
