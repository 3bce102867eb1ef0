import shutil
from dataclasses import replace

from game.games.snap.desktop.setup.choices import Choices, Own
from game.storage.document import OpenDocuments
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


def second_copy(context):
    return Choices(context._replace(documents=OpenDocuments(context.disk)))


def invent(choices, like, name):
    own = Own(replace(OWN_EXAMPLES[like], name=name), True)
    choices.switch_to(choices.printed, [*choices.own, own])


def flip(choices, index):
    own = [it._replace(on=it.on != (at == index)) for at, it in enumerate(choices.own)]
    choices.switch_to(choices.printed, own)


def switches(context):
    context.disk.flush()
    return {own.name: on for own, on in second_copy(context).own}


def test_an_invention_and_another_copys_switches_all_count(driver):
    context = driver.context
    one, other = second_copy(context), second_copy(context)
    for step in (
        lambda: invent(one, 1, "Ours"),
        lambda: flip(one, 2),
        lambda: flip(other, 0),
        lambda: flip(other, 1),
    ):
        step()
        context.disk.flush()
    assert switches(context) == dict.fromkeys(
        ["Sandwich", "Sum of ten", "King–Queen", "Ours"], True
    )


def test_two_inventions_of_one_name_can_both_be_played(driver):
    context = driver.context
    for like, choices in enumerate([second_copy(context), second_copy(context)]):
        invent(choices, like, "Ours")
        context.disk.flush()
    flip(second_copy(context), 0)
    assert [name for name, on in switches(context).items() if on] == [
        "Sandwich",
        "Ours",
        "Ours (2)",
    ]


def test_what_was_invented_while_the_file_was_damaged_joins_it(driver):
    context, path = driver.context, driver.context.disk.home / "combinations.json"
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(STORED.read_bytes()[:-9])
    invent(second_copy(context), 0, "Ours")
    context.disk.flush()
    shutil.copy(STORED, path)
    assert switches(context) == {"Sum of ten": True, "King–Queen": False, "Ours": True}


def test_a_combination_can_stop_looking_at_the_bottom_card(driver):
    for bottom in (True, False):
        choices, own = second_copy(driver.context), replace(OWN_EXAMPLES[0], bottom=bottom)
        choices.switch_to(choices.printed, [Own(own, True)])
        driver.context.disk.flush()
        assert second_copy(driver.context).own == [Own(own, True)]
