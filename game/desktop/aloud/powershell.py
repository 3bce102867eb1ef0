"""Windows' speech. PowerShell is slow to start, so one stays open and is sent a line at a time."""

import subprocess
from contextlib import suppress

from game.desktop.aloud.programs import launch
from game.desktop.aloud.speech import Words

VOICE = """
Add-Type -AssemblyName System.Speech
$voice = New-Object Speech.Synthesis.SpeechSynthesizer
"""
# It prints a line whenever it is ready for words. Any line cuts the speech off, and the end of its
# input ends it. Double quotes would not survive the command line.
LISTEN = """
$reader = New-Object IO.StreamReader([Console]::OpenStandardInput(), [Text.Encoding]::UTF8)
$next = $reader.ReadLineAsync()
[Console]::Out.WriteLine('ready')
while ($null -ne ($line = $next.GetAwaiter().GetResult())) {
    $next = $reader.ReadLineAsync()
    if ($line.Length -eq 0) { continue }
    $language, $volume, $text = $line -split ' ', 3
    if ($language -ne $chosen) {
        $chosen = $language
        try {
            $culture = [Globalization.CultureInfo]::CreateSpecificCulture($language)
            $voice.SelectVoiceByHints('NotSet', 'NotSet', 0, $culture)
        } catch {}
    }
    $voice.Volume = [int]$volume
    $prompt = $voice.SpeakAsync([string]$text)
    while (-not $prompt.IsCompleted) {
        if ($next.Wait(15)) { $voice.SpeakAsyncCancelAll(); break }
    }
    [Console]::Out.WriteLine('ready')
}
"""


class PowerShell:
    def __init__(self, program: str) -> None:
        self._program = program
        self._process: subprocess.Popen[bytes] | None = None

    def prepare(self, words: Words) -> None:
        if self._process is None or self._process.poll() is not None:
            script = f"$ErrorActionPreference = 'Stop'; {VOICE}{LISTEN}"
            flags = ["-NoProfile", "-NonInteractive", "-Command"]
            self._process = launch(self._program, *flags, script, stdout=subprocess.PIPE)
            if not self._answers():
                raise subprocess.SubprocessError

    def begin(self, words: Words) -> None:
        self._send(f"{words.language} {words.volume} {words.text}")

    def finish(self) -> bool:
        return self._answers()

    def cut_off(self) -> None:
        with suppress(OSError):
            self._send("")

    def close(self) -> None:
        if self._process:
            self._process.kill()

    def _send(self, line: str) -> None:
        if self._process and self._process.stdin:
            self._process.stdin.write(f"{line}\n".encode())
            self._process.stdin.flush()

    def _answers(self) -> bool:
        output = self._process.stdout if self._process else None
        return output is not None and any(b"ready" in line for line in output)
