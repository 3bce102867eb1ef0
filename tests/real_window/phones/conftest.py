import pytest

from tests.phones.browser import chromium, open_phone  # noqa: F401


@pytest.fixture
def heard(tmp_path):
    """What is read aloud, by a voice that only takes it down."""
    voice, said = tmp_path / "espeak-ng", tmp_path / "said.txt"
    voice.write_text(f"#!/bin/sh\n/bin/cat >> '{said}'\n")
    voice.chmod(0o755)
    said.touch()
    return said.read_text
