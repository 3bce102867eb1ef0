"""No import cycle, also none within a function, for types alone, or by name in a catalogue."""

import ast
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

from game.games.catalog import GAMES

ROOT = Path(__file__).parent.parent
SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for package in ("game", "rules")
    for path in (ROOT / package).rglob("*.py")
}
BY_NAME = {
    "game.games.entry": "spec",
    "game.desktop.navigator": "desktop.screens",
    "game.phones.seating": "phone.client",
}


def imported(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "imports are absolute"
            for name in (f"{node.module}.{alias.name}" for alias in node.names):
                yield name if name in SOURCES else node.module


@pytest.fixture
def graph():
    found = {name: set(imported(path.read_bytes())) for name, path in SOURCES.items()}
    for importer, module in BY_NAME.items():
        found[importer] |= {f"{entry.package}.{module}" for entry in GAMES.values()}
    return found


def test_there_is_no_cycle(graph):
    assert set(TopologicalSorter(graph).static_order()) >= set(SOURCES)


def test_a_cycle_hidden_in_a_function_would_be_found(graph):
    graph["game.desktop.scenes.scene"] |= set(imported("def f(): import game.desktop.navigator"))
    with pytest.raises(CycleError):
        TopologicalSorter(graph).prepare()


def test_no_game_imports_another(graph):
    packages = [entry.package for entry in GAMES.values()]
    for package in packages:
        own = [names for module, names in graph.items() if module.startswith(package)]
        others = tuple(other for other in packages if other != package)
        assert [name for names in own for name in names if name.startswith(others)] == []
