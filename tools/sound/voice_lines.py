"""The script of the Koffer packen voice, and the command line that picks lines from it."""

import argparse
import json
from fnmatch import fnmatchcase
from pathlib import Path

from game.storage.resources import SOUNDS

LANGUAGES = ("en", "de", "fr", "es", "it")


def clip_path(language: str, line_id: str) -> Path:
    return SOUNDS / "voice" / language / f"{line_id}.ogg"


def read_lines(language: str) -> dict[str, str]:
    script = SOUNDS / "voice" / language / "lines.json"
    lines: dict[str, str] = json.loads(script.read_text(encoding="utf-8"))
    return lines


def plainly_typed(sentence: str) -> str:
    """Without the captions' fine spaces and apostrophes."""
    return sentence.replace("\N{NO-BREAK SPACE}", " ").replace(
        "\N{RIGHT SINGLE QUOTATION MARK}", "'"
    )


def line_parser(description: str | None, default: list[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("language", choices=LANGUAGES)
    parser.add_argument(
        "lines", nargs="*", default=default, help="line ids or patterns (default: %(default)s)"
    )
    return parser


def chosen_lines(language: str, patterns: list[str]) -> dict[str, str]:
    """The lines whose ids match. A pattern that matches none ends the program."""
    lines = read_lines(language)
    chosen: dict[str, str] = {}
    for pattern in patterns:
        matches = {
            line_id: text for line_id, text in lines.items() if fnmatchcase(line_id, pattern)
        }
        if not matches:
            raise SystemExit(f"No line in {language}/lines.json has an id like {pattern!r}.")
        chosen |= matches
    return chosen
