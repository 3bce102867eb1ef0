"""Draws every screen into a folder, with a page to browse them: `python -m tools.gallery`."""

import argparse
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.storage.settings import HIGH_CONTRAST, LANGUAGE, TEXT_SIZE
from tools.audit import problems
from tools.driver import Driver
from tools.screens import all_tours

SIZES = ("960x540", "1920x1080")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prefix", nargs="?", default="", help="only tours whose name starts so")
    parser.add_argument("--out", type=Path, default=Path("gallery"))
    parser.add_argument("--size", action="append", help=f"default: {' and '.join(SIZES)}")
    parser.add_argument("--language", default="en")
    parser.add_argument("--text-size", type=int, choices=TEXT_SIZE.choices, default=100)
    parser.add_argument("--high-contrast", action="store_true")
    args = parser.parse_args()
    if not all_tours(args.prefix):
        parser.error(f"no tour's name starts with {args.prefix!r}")
    args.out.mkdir(parents=True, exist_ok=True)
    faults = 0
    for size in args.size or SIZES:
        width, height = map(int, size.split("x"))
        for name, tour in all_tours(args.prefix).items():
            with TemporaryDirectory() as home:
                driver = Driver(Path(home), (width, height))
                driver.context.settings[TEXT_SIZE] = args.text_size
                driver.context.settings[LANGUAGE] = args.language
                driver.context.settings[HIGH_CONTRAST] = args.high_contrast
                driver.scene.refresh()
                driver.step(0)
                for number, shot in enumerate(tour(driver), 1):
                    path = args.out / f"{name.replace('/', '-')}-{number:02}-{shot}-{size}.png"
                    pygame.image.save(driver.picture(), path)
                    print(path)
                    for fault in problems(driver.app.screen):
                        faults += 1
                        print(f"    {fault}")
                driver.close()
    _write_index(args.out)
    return 1 if faults else 0


def _write_index(folder: Path) -> None:
    names = [escape(path.name) for path in sorted(folder.glob("*.png"))]
    figures = "\n".join(
        f'<figure style="display:inline-block"><a href="{name}"><img src="{name}" width="480">'
        f"</a><figcaption>{name}</figcaption></figure>"
        for name in names
    )
    page = f"<!doctype html>\n<title>Kitchen Table gallery</title>\n{figures}\n"
    (folder / "index.html").write_text(page, encoding="utf-8")


if __name__ == "__main__":
    raise SystemExit(main())
