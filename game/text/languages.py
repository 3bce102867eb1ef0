"""Which languages there are, and which of them the system asks for."""

import gettext
import os
import re
from collections.abc import Iterable, Mapping
from functools import cache

from game.text import translation
from game.text.translation import DOMAIN, SOURCE_LANGUAGE
from rules.files.plain import unaccented


def available() -> list[str]:
    """English, and every folder that has a compiled catalogue."""
    found = translation.LOCALES.glob(f"*/LC_MESSAGES/{DOMAIN}.mo")
    return list(dict.fromkeys([SOURCE_LANGUAGE, *sorted(path.parts[-3] for path in found)]))


@cache
def own_name(code: str) -> str:
    """What a language calls itself."""
    name = _catalogue(code).pgettext("the name of this language, in this language", "English")
    return code if name == "English" and code != SOURCE_LANGUAGE else name


@cache
def in_every_language(message: str) -> frozenset[str]:
    return frozenset(_catalogue(code).gettext(message) for code in available())


def _catalogue(code: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, translation.LOCALES, [code], fallback=True)


def _of_locale(written: str) -> str | None:
    codes = {code.lower(): code for code in available()}
    parts = re.split("[-_]", re.split("[.@]", written)[0].lower())
    shorter = ("_".join(parts[:length]) for length in range(len(parts), 0, -1))
    return next((codes[name] for name in shorter if name in codes), None)


def named(written: str) -> str | None:
    """The language with this name, or of a locale such as `de_AT.UTF-8`, if there is one."""
    name = unaccented(re.split("[-_.@]", written)[0].lower())
    by_name = (code for code in available() if unaccented(own_name(code).lower()) == name)
    return _of_locale(written) or next(by_name, None)


def best_of(locales: Iterable[str]) -> str:
    """The language of the first locale that has one; otherwise English. It opens no catalogue."""
    return next(filter(None, map(_of_locale, filter(None, locales))), SOURCE_LANGUAGE)


def environment_locales(environ: Mapping[str, str] = os.environ) -> list[str]:
    """Best first, in gettext's order, which SDL does not keep."""
    locales = environ.get("LANGUAGE", "").split(":")
    locales.append(environ.get("LC_ALL") or environ.get("LC_MESSAGES") or environ.get("LANG", ""))
    return list(filter(None, locales))
