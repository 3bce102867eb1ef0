import pytest


@pytest.fixture
def heard(driver, monkeypatch):
    """The lines spoken so far."""
    audio, lines = driver.context.audio, []
    say = audio.say
    monkeypatch.setattr(audio, "say", lambda line: lines.append(line) or say(line))
    return lines
