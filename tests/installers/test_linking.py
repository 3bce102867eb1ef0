"""A bundle that leaves out a library fails, even if the system that builds it has one."""

import pygame
import pytest

pytest.importorskip("PyInstaller")

from tools.bundle import linking


def test_a_library_that_is_left_out_is_named_with_what_needs_it():
    with pytest.raises(SystemExit, match=r"SDL2.*, which base\..* needs") as failure:
        linking.check([("pygame/base", pygame.base.__file__, "EXTENSION")])
    for systems_own in ("libc.so", "libsystem", "kernel32", "api-ms-win"):
        assert systems_own not in str(failure.value).lower()
