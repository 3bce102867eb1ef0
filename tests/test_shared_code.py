"""Shared code neither imports nor names a single game. Only its prose may."""

import ast
import re
from pathlib import Path

import pytest

from game.games.catalog import GAMES
from rules.catalog import PACKAGES

ROOT = Path(__file__).parent.parent
OWN_PACKAGES = [*PACKAGES.values(), *(entry.package for entry in GAMES.values())]
# `rules.bots` keeps the names that the first release promised.
EXEMPT = [*OWN_PACKAGES, "rules.catalog", "game.games.catalog", "rules.bots"]
TRANSLATING = {"_", "N_", "ngettext", "pgettext"}


def words(text):
    """`SnapDirector`, `rules.snap` and "super-snap" have the word "snap"; `Snapshot` has not."""
    return " ".join(re.findall("[A-Z]?[a-z]+|[A-Z]+(?![a-z])", text)).lower()


NAMES = {words(name) for entry in GAMES.values() for name in (entry.name, entry.title)}
NAMES |= {words(package.rpartition(".")[2]) for package in OWN_PACKAGES}


def translated(node):
    return isinstance(node, ast.Call) and getattr(node.func, "id", None) in TRANSLATING


def logic(node):
    """All names and strings, but for docstrings, messages and the names of suits."""
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return
    parts = [value for _field, value in ast.iter_fields(node)]
    if translated(node):
        parts = [argument for argument in node.args if not isinstance(argument, ast.Constant)]
    elif isinstance(node, ast.Dict):
        pairs = zip(node.keys, node.values, strict=True)
        parts = [list(it) for it in pairs if not ast.unparse(it[1]).startswith("pgettext('suit'")]
    for part in parts:
        for each in part if isinstance(part, list) else [part]:
            if isinstance(each, ast.AST):
                yield from logic(each)
            elif isinstance(each, str):
                yield each


def offences(source):
    texts = logic(ast.parse(source))
    return [text for text in texts if any(f" {name} " in f" {words(text)} " for name in NAMES)]


def shared_files():
    for path in (*ROOT.glob("game/**/*.py"), *ROOT.glob("rules/**/*.py")):
        module = ".".join(path.relative_to(ROOT).with_suffix("").parts)
        if not any(f"{module}.".startswith(f"{exempt}.") for exempt in EXEMPT):
            yield module, path.read_text(encoding="utf-8")


def test_shared_code_knows_no_single_game():
    found = {module: offences(source) for module, source in shared_files()}
    assert {"game.desktop.navigator", "rules.match"} <= set(found)
    assert {module: texts for module, texts in found.items() if texts} == {}


def test_both_catalogues_list_the_same_games():
    assert set(GAMES) == set(PACKAGES)


@pytest.mark.parametrize(
    "source",
    [
        "from rules import snap",
        "import game.games.koffer.spec",
        "def late():\n    from rules.cabbages import GAME",
        "if game == 'super-snap': pass",
        "def face(card, cabbages=False): pass",
        "class KofferRow: pass",
        "props = {'Cabbages': _('Snail')}",
        "text = f'Keywords=Koffer packen;{more}'",
        "_(GAMES['cabbages'].title)",
    ],
)
def test_an_offence_is_found(source):
    assert offences(source)


@pytest.mark.parametrize(
    "source",
    [
        "'As in Cabbages.'",
        "_('Slap keys are chosen before Super-snap.')",
        "{'Cabbages': pgettext('suit', 'Cabbages')}",
        "port.snapshot()",
    ],
)
def test_prose_and_the_suit_are_no_offence(source):
    assert not offences(source)
