import json
import shutil
import sys
import time

import pytest

from game.desktop.aloud import powershell
from game.desktop.aloud.speech import Words
from game.desktop.aloud.system_speech import SystemSpeech

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are scripts")
AWKWARD = "--help [[h@l'oU]] <speak> $(x) '; \x01 Grüße"
SAID = "--help h@l'oU speak $(x) '; Grüße"


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Puts a stand-in on an otherwise empty PATH, and gives a function that lists its calls."""
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(name, then=""):
        log = tmp_path / f"{name}.log"
        log.touch()
        (tmp_path / name).write_text(
            f"#!{sys.executable} -S\nimport json, sys, time\n"
            "text = '' if '?' in sys.argv else sys.stdin.buffer.read().decode()\n"
            f"print(json.dumps([sys.argv[1:], text]), file=open({str(log)!r}, 'a'), flush=True)\n"
            f"{then}\n"
        )
        (tmp_path / name).chmod(0o755)
        return lambda: [json.loads(line) for line in log.read_text().splitlines()]

    return install


def wait_for(done):
    for _ in range(3000):
        if done():
            return
        time.sleep(0.01)
    raise TimeoutError


def speak(platform="linux", text=AWKWARD):
    speech = SystemSpeech(platform)
    speech.start(Words(text, "de", 50))
    wait_for(lambda: not speech.busy)
    return speech


def test_espeak_gets_its_text_as_input(install):
    calls = install("espeak-ng")
    speak()
    assert calls() == [[["-v", "de", "-a", "50", "-b", "1", "--stdin"], SAID]]


def test_speech_dispatcher_gets_its_text_after_the_options(install):
    calls = install("spd-say")
    speak()
    assert calls() == [[["--wait", "--language", "de", "--volume=0", "--", SAID], ""]]


def test_a_mac_picks_a_voice_of_the_language(install):
    calls = install("say", "print('Alex  en_US  # Hi\\nAnna (Premium) de_DE  # Hallo')")
    speak("darwin")
    assert calls()[-1] == [["-v", "Anna (Premium)", "-f", "-"], f"[[volm 0.5]] {SAID}"]


# Stands in for .NET's class, notes what it is asked, and never gets to the end of "Long".
SYNTHESISER = """Add-Type -TypeDefinition 'namespace System.StandIn {
public class Prompt { public bool IsCompleted; }
public class SpeechSynthesizer {
    public int Volume; string language;
    public void SelectVoiceByHints(string gender, string age, int number,
        Globalization.CultureInfo culture) { language = culture.TwoLetterISOLanguageName; }
    public Prompt SpeakAsync(string text) {
        Note(language + " " + Volume + " " + text);
        return new Prompt { IsCompleted = text != "Long" }; }
    public void SpeakAsyncCancelAll() { Note("cancelled"); }
    void Note(string what) { IO.File.AppendAllText(Environment.GetEnvironmentVariable("SPOKEN"),
        Environment.ProcessId + " " + what + Environment.NewLine); }
} }'
$voice = New-Object StandIn.SpeechSynthesizer"""


@pytest.mark.skipif(not shutil.which("pwsh"), reason="needs PowerShell")
def test_one_real_powershell_says_every_line_and_outlives_being_cut_off(tmp_path, monkeypatch):
    log = tmp_path / "spoken"
    log.touch()
    (tmp_path / "powershell").write_text('#!/bin/sh\nexec pwsh "$@"\n')
    (tmp_path / "powershell").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    monkeypatch.setenv("SPOKEN", str(log))
    monkeypatch.setenv("POWERSHELL_TELEMETRY_OPTOUT", "1")
    monkeypatch.setattr(powershell, "VOICE", SYNTHESISER)
    speech = speak("win32")
    speech.start(Words("Long", "en", 100))
    wait_for(lambda: "Long" in log.read_text())
    assert speech.busy
    speech.start(Words("Bye", "en", 7))
    wait_for(lambda: not speech.busy)
    speech.close()
    processes, notes = zip(
        *(line.split(" ", 1) for line in log.read_text().splitlines()), strict=True
    )
    assert notes == (f"de 50 {SAID}", "en 100 Long", "cancelled", "en 7 Bye")
    assert len(set(processes)) == 1


def test_powershell_is_started_once_and_gets_its_text_as_input(tmp_path, monkeypatch):
    log, program = tmp_path / "log", tmp_path / "powershell"
    program.write_text(
        f"#!/bin/sh\necho started >>'{log}'; echo ready\n"
        f"""while read -r line; do [ "$line" ] && echo "$line" >>'{log}' && echo ready; done"""
    )
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    speech = speak("win32")
    speech.start(Words("Two\nlines", "en", 100))
    wait_for(lambda: not speech.busy)
    speech.close()
    assert log.read_text().splitlines() == ["started", f"de 50 {SAID}", "en 100 Two lines"]


def test_a_powershell_that_cannot_speak_is_given_up(tmp_path, monkeypatch):
    (tmp_path / "powershell").symlink_to(shutil.which("false"))
    monkeypatch.setenv("PATH", str(tmp_path))
    assert not speak("win32").available("de")


def test_a_failing_program_hands_over_to_the_next(install):
    install("spd-say", "sys.exit(1)")
    assert not speak().available("de")
    calls = install("espeak-ng")
    assert speak().available("de")
    assert len(calls()) == 1


def test_stopping_silences_the_server_and_is_no_failure(install):
    calls = install("spd-say", "time.sleep(100 * ('--wait' in sys.argv))")
    speech = SystemSpeech("linux")
    speech.start(Words("Hello", "en", 100))
    wait_for(calls)
    assert speech.busy
    speech.stop()
    wait_for(lambda: not speech.busy)
    assert calls()[-1][0] == ["--stop"]
    assert speech.available("en")


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng")
def test_the_real_espeak_speaks_german(tmp_path, monkeypatch):
    sound, wrapper = tmp_path / "said.wav", tmp_path / "espeak-ng"
    wrapper.write_text(f'#!/bin/sh\nexec "{shutil.which("espeak-ng")}" -w "{sound}" "$@"\n')
    wrapper.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert speak().available("de")
    assert sound.stat().st_size > 40_000
