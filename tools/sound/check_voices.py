"""Check with speech recognition that the voice clips say what their captions show."""

import re
from collections.abc import Iterator
from itertools import combinations

import numpy as np
import soundfile
import torch
from scipy import signal
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from tools.sound.voice_lines import chosen_lines, clip_path, line_parser, plainly_typed

WHISPER_RATE = 16_000
# Of 36 cards, 33 must be understood.
ONE_MISS_ALLOWED_IN = 12
# What follows the article: one German noun, or else the rest of the sentence.
CARD_NAME = {
    "en": r"\bthe ([\w -]+)",
    "de": r"\b[Dd](?:er|ie|as|en) ([A-Z][\w-]+)",
    "fr": r"\b(?:le |la |les |l')([\w -]+)",
    "es": r"\b(?:el|la|los|las) ([\w -]+)",
    "it": r"\b(?:il |lo |la |i |gli |le |l')([\w -]+)",
}


def letters(text: str) -> str:
    """Drop what cannot be heard: case, punctuation and the gaps in "flip flops"."""
    return re.sub(r"[\W_]", "", text.casefold())


def understood(language: str, line_id: str, sentence: str, heard: str) -> bool:
    """A card's name must be heard as written; in any other line, every word."""
    kind, _, rest = line_id.partition("-")
    if kind == "count" and letters(heard) == rest:
        return True
    if kind in ("card", "pack"):
        words = heard.replace("'", " ").split()
        runs = {letters("".join(words[a:b])) for a, b in combinations(range(len(words) + 1), 2)}
        return letters(re.findall(CARD_NAME[language], plainly_typed(sentence))[0]) in runs
    return letters(heard) == letters(sentence)


def transcripts(model_name: str, language: str, line_ids: list[str]) -> Iterator[str]:
    """What the model hears in each clip, told nothing but the language."""
    torch.set_num_threads(1)
    processor = WhisperProcessor.from_pretrained(model_name)
    model = WhisperForConditionalGeneration.from_pretrained(model_name)
    for line_id in line_ids:
        samples, rate = soundfile.read(clip_path(language, line_id))
        # Whisper loses the first sound of a recording that starts at once.
        audio = np.pad(signal.resample_poly(samples, WHISPER_RATE, rate), WHISPER_RATE // 4)
        features = processor(audio, sampling_rate=WHISPER_RATE, return_tensors="pt").input_features
        tokens = model.generate(features, language=language, task="transcribe", max_length=48)
        yield processor.batch_decode(tokens, skip_special_tokens=True)[0].strip()


def main() -> None:
    parser = line_parser(__doc__, default=["card-*", "pack-*"])
    parser.add_argument("--model", default="openai/whisper-small", help="a Whisper model or folder")
    args = parser.parse_args()
    failed = []
    for pattern, lines in {p: chosen_lines(args.language, [p]) for p in args.lines}.items():
        misses = 0
        heard_lines = transcripts(args.model, args.language, list(lines))
        for (line_id, sentence), heard in zip(lines.items(), heard_lines, strict=True):
            if not understood(args.language, line_id, sentence, heard):
                misses += 1
                print(f"  {line_id}: said {sentence!r}, heard {heard!r}", flush=True)
        print(f"{pattern}: {len(lines) - misses} of {len(lines)} understood", flush=True)
        if misses > len(lines) // ONE_MISS_ALLOWED_IN:
            failed.append(pattern)
    if failed:
        raise SystemExit(f"Too many clips misheard in: {', '.join(failed)}")


if __name__ == "__main__":
    main()
