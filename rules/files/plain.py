"""What people plainly mean when they type a number, a yes or no, a date or a field's name."""

import re
import unicodedata
from contextlib import suppress
from datetime import date, datetime
from difflib import SequenceMatcher

from rules.files.decoding import field_name

# Three digits after a point or a comma may be thousands or thousandths.
_NUMBER = r"[+-]?[0-9]{1,15}([.,][0-9]{1,2})?"
# In each of the game's languages, without accents.
_YES = ("true", "yes", "on", "wahr", "ja", "an", "vrai", "oui", "verdadero", "si", "vero")
_NO = ("false", "no", "off", "falsch", "nein", "aus", "faux", "non", "falso")
_SWITCHES = {**dict.fromkeys(_YES, True), **dict.fromkeys(_NO, False)}
_MONTHS = (
    "january januar janvier enero gennaio",
    "february februar fevrier febrero febbraio",
    "march marz maerz mars marzo",
    "april avril abril aprile",
    "may mai mayo maggio",
    "june juni juin junio giugno",
    "july juli juillet julio luglio",
    "august aout agosto",
    "september septembre septiembre setiembre settembre",
    "october oktober octobre octubre ottobre",
    "november novembre noviembre",
    "december dezember decembre diciembre dicembre",
)
# As in "1er mai 2019", "1º maggio 2019" and "21 de mayo de 2019".
_DATE_FILLER = r"(?<=\b1)(er\b|\.?[º°])|\bdel? "
_NOTE = (
    r"^[_#$/]|(^|[^a-z])(note|comment|remark|description|notiz|kommentar"
    r"|commentaire|remarque|nota|comentario|comment[oi])(s|e|en)?($|[^a-z])"
)


def _folded(text: str) -> str:
    """Japanese and Chinese keyboards type wide letters and digits."""
    return field_name(unicodedata.normalize("NFKC", text))


def unaccented(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))


def number(data: object) -> float | None:
    """With or without quotes."""
    if isinstance(data, str) and re.fullmatch(_NUMBER, text := _folded(data)):
        data = float(text.replace(",", "."))
    if isinstance(data, bool) or not isinstance(data, int | float):
        return None
    return int(data) if isinstance(data, float) and data.is_integer() else data


def switch(data: object) -> bool | None:
    if isinstance(data, str):
        return _SWITCHES.get(unaccented(squashed(data)))
    return data if isinstance(data, bool) else None


def month(word: str) -> int | None:
    """By its name, or by three or more letters that begin no other month's."""
    start = unaccented(field_name(word)).rstrip(".")
    found = [
        count
        for count, names in enumerate(_MONTHS, 1)
        if any(name.startswith(start) for name in names.split())
    ]
    return found[0] if len(start) >= 3 and len(found) == 1 else None


def days(text: str) -> list[date]:
    """Each day that `text` could mean: 01/02/2019 is two, but dots put the day first."""
    with suppress(ValueError):
        return [datetime.fromisoformat(text.strip()).date()]
    parts = re.split(r"[-/., ]+", re.sub(_DATE_FILLER, "", field_name(text)))
    if len(parts) != 3:
        return []
    first, second, third = (str(month(part) or part) for part in parts)
    if len(first) == 4:
        orders = [(first, second, third)]
    elif month(parts[0]):
        orders = [(third, first, second)]
    elif month(parts[1]) or "." in text:
        orders = [(third, second, first)]
    else:
        orders = [(third, second, first), (third, first, second)]
    found = set()
    for order in orders:
        if re.fullmatch("[0-9]{4}( [0-9]{1,2}){2}", " ".join(order)):
            with suppress(ValueError):
                found.add(date(*map(int, order)))
    return sorted(found)


def squashed(name: str) -> str:
    """The same for `time_limit`, `Time limit` and `timeLimit`."""
    return re.sub(r"[-_.\s]", "", _folded(name))


def is_note(name: str) -> bool:
    return bool(re.search(_NOTE, field_name(name)))


def is_prose(data: object) -> bool:
    return isinstance(data, str) and number(data) is None and switch(data) is None


def nearly(written: str, name: str) -> bool:
    """Whether a slip of the pen could have made `written` of `name`."""
    one, other = squashed(written), squashed(name)
    if abs(len(one) - len(other)) > 3:
        return False
    if one[:1] == other[:1] and sorted(one) == sorted(other):
        return True
    letters = len(one) + len(other)
    wrong = round(letters * (1 - SequenceMatcher(None, one, other).ratio()))
    return wrong <= min(3, letters / 5)


def overlaps(written: str, name: str) -> bool:
    """As `wildcards` does with `wild`, and `rules` with `new_rules`."""
    short, long = sorted((squashed(written), squashed(name)), key=len)
    return len(short) >= 4 and short in long
