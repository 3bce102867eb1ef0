"""All that a phone can fetch. A request only ever picks a name from a table made at the start."""

import gzip
import json
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template

from game.storage.resources import ART, font_file
from game.text.translation import language

PAGE = Path(__file__).parent.parent / "page"
FONTS = {
    "fonts/display.ttf": ("font_fredoka_one", "FredokaOne-Regular.ttf"),
    "fonts/body.ttf": ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Bold.ttf"),
}
# Windows' own list may call a script plain text.
TYPES = {
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_CLOSED = "default-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
POLICY = (
    f"{_CLOSED}; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; require-trusted-types-for 'script'"
)


class Files:
    def __init__(self, games: Mapping[str, Path]) -> None:
        self._paths = {name: font_file(*font) for name, font in FONTS.items()}
        folders = {"": PAGE, "art/": ART} | {f"games/{name}/": games[name] for name in games}
        for prefix, folder in folders.items():
            for path in folder.rglob("*"):
                if path.suffix in TYPES:
                    self._paths[prefix + path.relative_to(folder).as_posix()] = path
        self._packed: dict[str, bytes] = {}
        self._shell = Template((PAGE / "index.html").read_text("utf-8"))
        self._door = Template((PAGE / "door.html").read_text("utf-8"))
        self._door_style = (PAGE / "door.css").read_text("utf-8")
        digest = b64encode(sha256(self._door_style.encode()).digest()).decode()
        self.door_policy = f"{_CLOSED}; style-src 'sha256-{digest}'"

    def __contains__(self, name: str) -> bool:
        return name in self._paths

    def content_type(self, name: str) -> str:
        return TYPES[self._paths[name].suffix]

    def plain(self, name: str) -> bytes:
        return self._paths[name].read_bytes()

    def gzipped(self, name: str) -> bytes:
        if name not in self._packed:
            self._packed[name] = gzip.compress(self.plain(name), 6)
        return self._packed[name]

    def shell(self, words: Mapping[str, str]) -> bytes:
        """It carries its words, to have some when the table does not answer."""
        said = escape(json.dumps(dict(words)))
        return self._shell.substitute(language=_language_tag(), words=said).encode()

    def door(self, words: Mapping[str, str], problem: str) -> bytes:
        """The form for the short code. It is all that a visitor without the secret sees."""
        said = {key: escape(text) for key, text in {**words, "problem": problem}.items()}
        page = self._door.substitute(said, language=_language_tag(), style=self._door_style)
        return page.encode()


def _language_tag() -> str:
    return language().replace("_", "-")
