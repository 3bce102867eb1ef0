"""Dates, lists and decimals as the player's language writes them, whatever the system's locale."""

import re
from collections.abc import Sequence
from datetime import date, datetime
from functools import cache

from babel import Locale
from babel.dates import format_date
from babel.lists import format_list
from babel.numbers import format_decimal

from game.text.translation import _, language

# Babel does not know that Spanish "y" becomes "e" before the sound of i.
_SOUND_OF_I = re.compile(r"\W*h?[ií](?![aeoáéó])", re.IGNORECASE)


def listed(words: Sequence[str]) -> str:
    """As in "Fox, Frog and Owl"."""
    if language() == "es" and len(words) > 1 and _SOUND_OF_I.match(words[-1]):
        return f"{', '.join(words[:-1])} e {words[-1]}"
    return format_list(words, locale=_conventions(language()))


def decimal(value: float, places: int = 1, *, padded: bool = False) -> str:
    """Rounded to `places`. Only a `padded` number keeps the zeros at its end."""
    pattern = "0." + ("0" if padded else "#") * places
    return format_decimal(round(value, places), pattern, locale=_conventions(language()))


def day_and_month(day: date) -> str:
    return _date(day, "MMMd")


def month_and_year(day: date) -> str:
    return _date(day, "yMMM")


def moment(when: datetime, today: date) -> str:
    words = {0: _("Today, {time}"), 1: _("Yesterday, {time}")}.get(
        (today - when.date()).days, _("{date}, {time}")
    )
    return words.format(date=_date(when, "yMMMd"), time=f"{when:%H:%M}")


def _date(day: date, skeleton: str) -> str:
    # Only the order is British: its September would be the one month with four letters.
    return format_date(day, _conventions(language()).datetime_skeletons[skeleton], language())


def locale_name(code: str) -> str:
    """The game's English is British: the day comes first, and no comma before "and"."""
    return "en_GB" if code == "en" else code


@cache
def _conventions(code: str) -> Locale:
    return Locale.parse(locale_name(code))
