"""Note how long each clip in sounds/voice/<language>/ is, in lengths.json beside the clips."""

import argparse
import json

import soundfile

from game.storage.resources import SOUNDS
from tools.sound.voice_lines import clip_path, read_lines


def write_lengths(language: str) -> None:
    """In milliseconds. A line that has no clip yet is left out."""
    clips = {line_id: clip_path(language, line_id) for line_id in read_lines(language)}
    lengths = {
        line_id: round(1000 * soundfile.info(clip).duration)
        for line_id, clip in clips.items()
        if clip.exists()
    }
    path = SOUNDS / "voice" / language / "lengths.json"
    path.write_text(json.dumps(lengths, indent=2) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=[path.name for path in (SOUNDS / "voice").iterdir()])
    write_lengths(parser.parse_args().language)


if __name__ == "__main__":
    main()
