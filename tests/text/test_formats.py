from datetime import date, datetime

import pytest

from game.text import formats, translation
from game.text.winners import winners_line


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    translation.use_language("en")


@pytest.mark.parametrize(
    ("code", "months"),
    [
        ("en", "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"),
        ("de", "Jan. Feb. März Apr. Mai Juni Juli Aug. Sept. Okt. Nov. Dez."),
    ],
)
def test_months_keep_their_names(code, months):
    translation.use_language(code)
    written = [formats.month_and_year(date(2026, month, 1)) for month in range(1, 13)]
    assert written == [f"{month} 2026" for month in months.split()]


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", ["5 Sep", "Today, 07:03", "Yesterday, 07:03", "5 Sep 2026, 07:03"]),
        ("de", ["5. Sept.", "Heute, 07:03", "Gestern, 07:03", "5. Sept. 2026, 07:03"]),
    ],
)
def test_the_day_comes_before_the_month(code, expected):
    translation.use_language(code)
    when = datetime(2026, 9, 5, 7, 3)
    moments = [formats.moment(when, date(2026, 9, today)) for today in (5, 6, 7)]
    assert [formats.day_and_month(when), *moments] == expected


@pytest.mark.parametrize(("code", "word"), [("en", "and"), ("de", "und"), ("fr", "et")])
def test_lists(code, word):
    translation.use_language(code)
    lists = [formats.listed(["A", "B", "C"][:count]) for count in range(4)]
    assert lists == ["", "A", f"A {word} B", f"A, B {word} C"]


def test_names_in_a_list_stay_text():
    assert winners_line(["{1}", "{0}", "{"]) == "{1}, {0} and { share the win!"
    assert winners_line([]) == "Well tried, everyone!"


@pytest.mark.parametrize(("code", "point"), [("en", "."), ("de", ",")])
def test_decimals(code, point):
    translation.use_language(code)
    plain = [formats.decimal(value) for value in (0, 10, 9.96, -2.5, 1234.56)]
    assert plain == ["0", "10", "10", f"-2{point}5", f"1234{point}6"]
    for time in range(2000):
        hundredths = f"{time / 1000:.2f}".replace(".", point)
        assert formats.decimal(time / 1000, 2, padded=True) == hundredths
