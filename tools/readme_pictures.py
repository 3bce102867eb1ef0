"""Remakes the README's pictures and its animation in docs/pictures/, from the showcase tour."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from tools.driver import FRAME, Driver
from tools.screens import showcase

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
WINDOW = 1280, 720
FILM = 640, 360
FILM_FRAME = 60


class Camera(Driver):
    """A driver that films while `rolling`."""

    rolling = False

    def __init__(self, home: Path) -> None:
        self.film: list[Image.Image] = []
        super().__init__(home, WINDOW)

    def step(self, milliseconds: float = FRAME) -> None:
        super().step(milliseconds)
        if self.rolling:
            small = pygame.transform.smoothscale(self.picture(), FILM)
            self.film.append(Image.frombytes("RGB", FILM, pygame.image.tobytes(small, "RGB")))

    def roll(self, milliseconds: float) -> None:
        self.rolling = True
        self.wait(milliseconds, FILM_FRAME)
        self.rolling = False


def main() -> None:
    with TemporaryDirectory() as home:
        camera = Camera(Path(home))
        for name in showcase.story(camera, camera.roll):
            pygame.image.save(camera.picture(), FOLDER / f"{name}.png")
        camera.close()
    first, *rest = camera.film
    first.save(
        FOLDER / "evening.webp", save_all=True, append_images=rest, duration=FILM_FRAME, quality=70
    )


if __name__ == "__main__":
    main()
