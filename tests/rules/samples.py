"""The stored files, and ways to vary them."""

import json
from pathlib import Path

FIXTURES = Path(__file__).parent.parent / "fixtures"
EXAMPLE = (FIXTURES / "example.json").read_text(encoding="utf-8")
DECK = (FIXTURES / "deck-format-1.toml").read_text(encoding="utf-8")

SAVED_AS = {
    "utf-8": lambda text: text.encode(),
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "two marks": lambda text: ("\ufeff" + text).encode("utf-8-sig"),
    "utf-16": lambda text: ("\ufeff" + text).encode("utf-16-le"),
    "utf-16 big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "utf-16 big-endian without a mark": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "utf-32 big-endian": lambda text: ("\ufeff" + text).encode("utf-32-be"),
    "utf-32 without a mark": lambda text: text.encode("utf-32-le"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "end-of-file mark": lambda text: text.encode() + b"\x1a",
    "code fence": lambda text: f"```text\n{text}```\n".encode(),
    "code fence in capitals": lambda text: f" ```TEXT\n{text} ```\n".encode(),
    "narrow spaces": lambda text: text.replace(" ", "\u202f").encode(),
    "invisible marks": lambda text: text.replace('"', '\u200b"\u200e').encode(),
    "text with a mark": lambda text: "\ufeff" + text,
}


def example(**changes):
    """The example record's text with some fields replaced."""
    return json.dumps(json.loads(EXAMPLE) | changes)


def example_ending(move):
    return example(moves=[*json.loads(EXAMPLE)["moves"][:-1], move])
