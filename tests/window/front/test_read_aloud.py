import pytest

from game.desktop.scenes.frames import Question
from game.storage.family import line_up
from game.storage.family.line_up import Chair
from game.storage.settings import LANGUAGE, MUTED, READ_ALOUD, VOICE_VOLUME


def heard(driver):
    """All that is said from now until the narrator falls silent, or has begun to be said."""
    driver.speech.slow = driver.speech.busy = False
    driver.wait(400, frame=20)
    texts = [words.text for words in driver.speech.heard]
    driver.speech.heard.clear()
    return texts


@pytest.fixture
def reading(driver):
    driver.click("settings")
    driver.key("f8")
    heard(driver)
    return driver


def test_nothing_is_said_until_one_key_switches_it_on_even_from_mute(driver):
    driver.scene.announce("Unheard.")
    driver.key("right", "left", "f9")
    assert heard(driver) == []
    driver.key("f8")
    title, news, focus = heard(driver)
    assert (title, news) == ("Kitchen Table.", "Reading aloud is on. F7 repeats the last words.")
    assert focus.startswith("Super-snap")


def test_the_focus_is_read_with_its_value_and_its_refusal(reading):
    reading.key("tab")
    assert heard(reading) == ["Text size: 100%. Less. It goes no lower."]
    reading.key("tab", "return")
    assert heard(reading) == ["Text size: 100%. More", "Text size: 125%. More"]


def test_a_dialog_is_read_whole_and_its_buttons_only_when_focused(reading):
    reading.context.scenes.push(Question(reading.context, "Sure?", "It is gone.", "Yes", print))
    reading.scene.announce("News.")
    assert heard(reading) == ["Sure? It is gone.", "News.", "Cancel"]


def test_events_queue_and_outlast_a_focus_that_moves_by_itself(reading):
    reading.speech.slow = True
    for event, focus in (("One.", "muted"), ("Two.", "keys"), ("Three.", "credits")):
        reading.scene.announce(event)
        reading.scene.cursor.focus = focus
        reading.step()
    assert reading.context.narrator.busy
    assert heard(reading) == ["One.", "Two.", "Three.", "Credits"]
    assert reading.speech.cut_off == []
    assert not reading.context.narrator.busy


def test_the_players_own_move_interrupts(reading):
    reading.speech.slow = True
    reading.scene.announce("A long story.")
    reading.step()
    reading.key("down")
    assert reading.speech.cut_off == ["A long story."]
    assert reading.speech.heard[-1].text.startswith("Text size")


def test_one_key_repeats_the_last_words(reading):
    reading.scene.announce("Fox leads.")
    reading.scene.announce("Your turn.")
    heard(reading)
    for _ in range(2):
        reading.key("f7")
        assert heard(reading) == ["Fox leads.", "Your turn."]


def test_speech_follows_language_and_volume(reading):
    reading.context.settings[LANGUAGE] = "de"
    reading.context.settings[VOICE_VOLUME] = 40
    reading.key("tab")
    assert reading.speech.heard[-1][1:] == ("de", 40)


@pytest.mark.parametrize(
    ("setting", "value"), [(MUTED, True), (VOICE_VOLUME, 0), (READ_ALOUD, False)]
)
def test_silence_is_immediate(reading, setting, value):
    reading.speech.slow = True
    reading.scene.announce("One.")
    reading.scene.announce("Two.")
    reading.step()
    reading.context.settings[setting] = value
    reading.step()
    assert (reading.speech.cut_off, heard(reading)) == (["One."], ["One."])
    assert not reading.context.narrator.busy


def test_cabbages_reads_the_cards_and_its_bots_wait_for_the_voice(driver):
    chairs = [Chair("fox"), Chair("owl", "easy"), Chair("pig", "easy")]
    line_up.remember(driver.context.settings, chairs)
    driver.key("f8", "right", "return", "return")
    director, driver.speech.slow = driver.scene.director, True
    driver.scene.announce("A long story.")
    before = len(director.record.moves)
    driver.wait(10_000)
    assert len(director.record.moves) == before
    driver.speech.slow = driver.speech.busy = False
    driver.wait(10_000)
    assert len(director.record.moves) > before
    heard(driver)
    driver.key("right")
    (card,) = heard(driver)
    assert " of " in card and card.startswith(driver.controls[driver.scene.cursor.focus].label)


def test_a_computer_without_speech_says_so(driver):
    driver.speech.installed = False
    driver.key("f8")
    assert "no voice" in driver.context.toast.text
