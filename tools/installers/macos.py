"""A disk image, from which the app is dragged into Applications."""

import platform
from pathlib import Path

from game import __version__
from tools.installers.bundling import bundle, need, run


def build(work: Path) -> Path:
    need("hdiutil", "A disk image can be built only on a Mac.")
    (app,) = bundle(work).glob("*.app")
    volume = work / "volume"
    volume.mkdir()
    app.rename(volume / app.name)
    (volume / "Applications").symlink_to("/Applications")
    image = work / f"KitchenTable-{__version__}-{platform.machine()}.dmg"
    run("hdiutil", "create", "-volname", app.stem, "-srcfolder", volume, "-format", "UDZO", image)
    return image
