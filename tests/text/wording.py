"""Tells words that came through the German catalogue from words that went round it."""

import ast
import json
import re
from functools import cache
from pathlib import Path
from string import Formatter

from babel.dates import get_month_names

from game.desktop.audio import SOUNDS
from game.desktop.scenes.settings.credits import CREDITS
from game.text import languages
from rules.snap import OWN_EXAMPLES
from tools import screens, translations

_WORD = re.compile(r"[^\W\d_]+")
_PATH = re.compile(r"\S*[/\\].*[/\\]|\S+\.(json|toml)")
# What reads the same in every language: keycaps, card faces, credits and quoted faults in files.
_UNIVERSAL = ("Start", "Tab", "ABC", "ß", "ON", "pink", "pip", *dict(CREDITS).values())


def words(text):
    return tuple(_WORD.findall(text.casefold()))


@cache
def _phrases():
    """The runs of words between the placeholders of every translation and spoken line."""
    texts = [*_UNIVERSAL, *json.loads((SOUNDS / "voice/de/lines.json").read_bytes()).values()]
    texts += [*get_month_names("abbreviated", locale="de").values(), "und"]
    texts += map(languages.own_name, languages.available())
    for message in translations.load("de"):
        if message.id:
            texts += message.string if message.pluralizable else [message.string]
    return {words(literal) for text in texts for literal, *_field in Formatter().parse(text)}


@cache
def tour_texts():
    """The names of people, combinations and files that tours make up. Ids are in lower case."""
    trees = (ast.parse(path.read_bytes()) for path in Path(screens.__file__).parent.glob("*.py"))
    values = (getattr(node, "value", None) for tree in trees for node in ast.walk(tree))
    made_up = {text for text in values if isinstance(text, str) and re.search(r"[A-Z]|\.\w", text)}
    return made_up | {combination.name for combination in OWN_EXAMPLES}


def strays(text, own=()):
    """The words of `text` that are in no German phrase and in none of the players' `own` texts.

    Numbers, single letters and words in other alphabets cannot be untranslated English.
    """
    phrases, found = _phrases() | set(map(words, own)), words(_PATH.sub("", text))
    covered = set()
    for start in range(len(found)):
        for end in range(start + 1, len(found) + 1):
            if found[start:end] in phrases:
                covered.update(range(start, end))
    left = (word for at, word in enumerate(found) if at not in covered)
    return [word for word in left if len(word) > 1 and word.isascii()]


def on_screen(driver):
    """Every text drawn, every label of a control, and the title that is read aloud."""
    labels = [control.label for control in driver.controls.values()]
    return {*driver.texts, *labels, driver.scene.spoken_title()}
