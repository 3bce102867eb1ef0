import shutil

from game.games.snap.desktop.setup.choices import Choices, Own
from rules.snap import OWN_EXAMPLES
from tests.storage.samples import FIXTURES

STORED = FIXTURES / "combinations-format-1.json"


def test_combinations_of_format_1_load_whole(start_app, tmp_path):
    (tmp_path / "home").mkdir()
    shutil.copy(STORED, tmp_path / "home" / "combinations.json")
    context = start_app().context
    _sandwich, sum_of_ten, king_queen = OWN_EXAMPLES
    assert Choices(context).own == [Own(sum_of_ten, True), Own(king_queen, False)]
    assert not context.disk.notices
