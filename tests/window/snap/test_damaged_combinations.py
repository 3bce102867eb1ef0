import pytest

from game.games.snap.desktop.table import Table
from tests.storage.samples import FIXTURES

STORED = FIXTURES / "combinations-format-1.json"


@pytest.mark.parametrize("spoil", [lambda data: data[:-9], lambda data: data[::-1]])
def test_damaged_combinations_are_kept_and_named_and_a_match_starts(start_app, tmp_path, spoil):
    path = tmp_path / "combinations.json"
    path.write_bytes(damaged := spoil(STORED.read_bytes()))
    driver = start_app(home=tmp_path)
    driver.click("super-snap")
    driver.wait_until(lambda: path.name in (driver.context.toast.text or ""), most=2000)
    driver.click("more", "combinations", "preset-classic", "own-0", "back", "start")
    driver.context.disk.flush()
    assert isinstance(driver.scene, Table)
    assert path.read_bytes() == damaged
