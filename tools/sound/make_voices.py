"""Speak the lines of sounds/voice/<language>/lines.json into clips beside it."""

import json
from pathlib import Path
from typing import Protocol

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice, SynthesisConfig
from py_nanotts import NanoTTS
from scipy import ndimage

from tools.sound.mastering import Samples, master, write_ogg
from tools.sound.voice_lengths import write_lengths
from tools.sound.voice_lines import chosen_lines, clip_path, line_parser, plainly_typed

VOICE_LUFS = -15.0
# Soft first consonants (f, h, th) begin below the level at which silence is cut.
LEAD_SECONDS = 0.025
# Words that a voice misreads, spelt so that it says them properly; Piper takes [[phonemes]].
RESPELLINGS = {
    "en": {"Five": "[[fˈɑɪv]]", "bathtub": "bath tub", "the map.": "the map!"},  # noqa: RUF001
    "de": {"Teddy": "Tädi", "-Snap": " Snäpp", "Snap": "Snäpp"},
    "fr": {"t-shirt": "ti-cheurte", "baignoire": "bènoire"},
}
PICO_VOICES = {"de": "de-DE", "fr": "fr-FR", "es": "es-ES", "it": "it-IT"}


class Speaker(Protocol):
    rate: int

    def say(self, sentence: str) -> Samples: ...


class English:
    """Piper's Cori. The model draws random numbers, so every take differs a little."""

    MODEL = "en/en_GB/cori/high/en_GB-cori-high.onnx"
    PAUSE_SECONDS = 0.2

    def __init__(self) -> None:
        model, config = (
            hf_hub_download("rhasspy/piper-voices", self.MODEL + end) for end in ("", ".json")
        )
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._voice = PiperVoice(
            session=onnxruntime.InferenceSession(model, options),
            config=PiperConfig.from_dict(json.loads(Path(config).read_text(encoding="utf-8"))),
        )
        self.rate: int = self._voice.config.sample_rate

    def say(self, sentence: str) -> Samples:
        # Slower and steadier than the model's own reading, for small listeners.
        manner = SynthesisConfig(length_scale=1.15, noise_scale=0.5, noise_w_scale=0.6)
        pause = round(self.PAUSE_SECONDS * self.rate)
        parts = self._voice.synthesize(sentence, manner)
        return np.concatenate(
            [np.pad(part.audio_float_array, (0, pause)) for part in parts], dtype=np.float64
        )


class Pico:
    """One of SVOX Pico's voices. Its takes never differ."""

    rate = 16_000

    def __init__(self, voice: str) -> None:
        self._voice = voice

    def say(self, sentence: str) -> Samples:
        # At full volume the engine clips its own output.
        pcm = NanoTTS().speak(sentence, voice=self._voice, speed=0.88, volume=0.3)
        speech = np.frombuffer(pcm, dtype="<i2").astype(np.float64) / 32768
        # The Spanish and Italian voices end on a second of faint hiss, which is no silence to trim.
        window = self.rate // 10
        power = ndimage.uniform_filter1d(speech**2, window)
        return speech[: np.flatnonzero(power > power.max() / 1000)[-1] + window // 2]


def respell(language: str, sentence: str) -> str:
    sentence = plainly_typed(sentence)
    for written, spoken in RESPELLINGS.get(language, {}).items():
        sentence = sentence.replace(written, spoken)
    return sentence


def main() -> None:
    args = line_parser(__doc__, default=["*"]).parse_args()
    lines = chosen_lines(args.language, args.lines)
    speaker: Speaker = English() if args.language == "en" else Pico(PICO_VOICES[args.language])
    for line_id, sentence in lines.items():
        speech = speaker.say(respell(args.language, sentence))
        clip = master(speech, speaker.rate, VOICE_LUFS, LEAD_SECONDS)
        write_ogg(clip_path(args.language, line_id), clip, speaker.rate, quality=0.3)
        print(f"{line_id:20} {len(clip) / speaker.rate:4.1f} s  {sentence}", flush=True)
    write_lengths(args.language)


if __name__ == "__main__":
    main()
