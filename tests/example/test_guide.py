"""The guide to adding a game stays true to the example."""

import doctest
import re
from pathlib import Path

EXAMPLE = Path(__file__).parent.resolve()
GUIDE = EXAMPLE.parent.parent / "docs/developers/adding-a-game.md"


def test_its_snippet_runs():
    failed, tried = doctest.testfile(str(GUIDE), module_relative=False, encoding="utf-8")
    assert failed == 0 < tried


def test_its_links_lead_to_files_and_to_every_module_of_the_example():
    links = re.findall(r"\]\(([^)#]+)", GUIDE.read_text(encoding="utf-8"))
    linked = {(GUIDE.parent / link).resolve() for link in links}
    assert [path for path in linked if not path.is_file()] == []
    modules = set(EXAMPLE.glob("*/**/*.py")) - {EXAMPLE / "game/desktop/__init__.py"}
    assert modules - linked == set()
