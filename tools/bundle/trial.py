"""A trial run inside the finished bundle, which fails the build if a library does not load."""

import ast
import os
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from game.desktop.graphics.theme import Face

_NOT_LIBRARIES = ("game", "rules", "__future__", "_typeshed")
_PATIENCE_SECONDS = 300
# SDL looks for some of its decoders only when it first meets their files.
_DECODING = """
import pygame
from game.storage.resources import ART, SOUNDS
pygame.image.load(ART / "app-icon.svg")
pygame.font.init()
pygame.font.Font().render("Kitchen Table", True, "black")
pygame.mixer.init()
pygame.mixer.Sound(next(SOUNDS.rglob("*.ogg")))
"""


def script(sources: Iterable[Path]) -> str:
    """Makes every import of a library that `sources` make, however deep in a function."""
    imports = {line for source in sources for line in _library_imports(source)}
    imports |= {f"import {face.value[0]}" for face in Face}
    return "\n".join([*sorted(imports), _DECODING])


def run(program: Path, bundle: Path) -> None:
    """`program` was made from `script`. It is in the bundle only for as long as it runs."""
    inside = Path(shutil.copy(program, bundle))
    inside.chmod(0o755)
    env = os.environ | {"PATH": "", "SDL_AUDIODRIVER": "dummy", "SDL_VIDEODRIVER": "dummy"}
    try:
        done = subprocess.run(
            [inside], env=env, input=b"", capture_output=True, timeout=_PATIENCE_SECONDS
        )
    finally:
        inside.unlink()
    if done.returncode:
        shutil.rmtree(bundle)
        raise SystemExit(f"The bundle cannot run:\n{done.stderr.decode(errors='replace')}")


def _library_imports(source: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(source.read_bytes())):
        if isinstance(node, ast.Import):
            lines = {alias.name: f"import {alias.name}" for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            lines = {node.module: ast.unparse(node)}
        else:
            continue
        for module, line in lines.items():
            package = module.partition(".")[0]
            if package not in _NOT_LIBRARIES and not _is_for_another_system(package, line):
                yield line


def _is_for_another_system(package: str, line: str) -> bool:
    """Such as `import winreg` on Linux."""
    if package in sys.stdlib_module_names:
        try:
            exec(line, {})
        except ImportError:
            return True
    return False
