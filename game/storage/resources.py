"""Where the bundled files lie: beside the package in a checkout, inside it once installed."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
_ROOT = _PACKAGE if (_PACKAGE / "art").is_dir() else _PACKAGE.parent

ART = _ROOT / "art"
SOUNDS = _ROOT / "sounds"


@cache
def font_file(package: str, name: str) -> Path:
    """A file of a font package, found without the cost of importing it."""
    spec = find_spec(package)
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError(package)
    return Path(spec.submodule_search_locations[0]) / "files" / name
