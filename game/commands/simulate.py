"""`kitchen-table simulate`: bots play a series of matches."""

from concurrent.futures import BrokenExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from game.commands.bot_match import Series
from game.commands.output import MISUSED, CommandFailed, print_json
from game.commands.progress import progress_line
from game.commands.workers import in_order, usable_cores
from game.games.catalog import GAMES
from game.storage.files.reading import reason
from game.storage.files.writing import write_atomically
from game.storage.matches import record_text
from game.text.refusals import explain
from rules.errors import BrokenRecord
from rules.record import Record
from rules.record_file import MAX_MOVES


def simulate(series: Series, matches: int, out: Path | None, jobs: int | None) -> int:
    _check_flags(series, out)
    totals, wins = [0] * len(series.levels), [0] * len(series.levels)
    workers = min(usable_cores(), jobs or matches)
    progress = progress_line(matches)
    try:
        with closing(in_order(series.play, matches, workers)) as outcomes:
            for done, outcome in enumerate(outcomes, 1):
                for seat, score in enumerate(outcome.scores):
                    totals[seat] += score
                    wins[seat] += seat in outcome.winners
                if out is not None:
                    _keep(outcome.record, out / _file_name(series, done, matches))
                progress.update()
    except BrokenExecutor:
        raise CommandFailed("A process that was playing matches was stopped.") from None
    finally:
        progress.close()
    asked = {"game": series.game, "bots": series.levels, "matches": matches, "seed": series.seed}
    print_json({**asked, "mean_scores": [total / matches for total in totals], "wins": wins})
    return 0


def _check_flags(series: Series, out: Path | None) -> None:
    spec = GAMES[series.game].spec
    if series.rounds is not None and not spec.has_rounds:
        games = ", ".join(name for name, entry in GAMES.items() if entry.spec.has_rounds)
        raise CommandFailed(f"--rounds is for {games} only.", MISUSED)
    if series.preset not in spec.presets:
        choices = ", ".join(spec.presets)
        message = f"{series.game} has no preset {series.preset!r}: choose from {choices}"
        raise CommandFailed(f"--preset: {message}.", MISUSED)
    try:
        series.start(0)
    except BrokenRecord as broken:
        flag = "--bots" if broken.cause.key == "player-count" else "--rounds"
        raise CommandFailed(f"{flag}: {explain(broken.cause)}", MISUSED) from None
    if out is not None:
        _check_length(series)
        try:
            out.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise CommandFailed(f"--out: {out} cannot be a folder: {reason(error)}.") from None


def _check_length(series: Series) -> None:
    """Every round has as many moves as the first, whoever plays it."""
    if series.rounds:
        trial = replace(series, levels=("random",) * len(series.levels), rounds=1)
        most = MAX_MOVES // len(trial.play(0).record.moves)
        if series.rounds > most:
            raise CommandFailed(
                f"--rounds: A record holds at most {MAX_MOVES:,} moves, which is {most} rounds "
                f"with {len(series.levels)} players. Ask for fewer, or leave out --out.",
                MISUSED,
            )


def _file_name(series: Series, number: int, matches: int) -> str:
    """Names the whole series, so that several can share a folder."""
    rounds = [f"rounds{series.rounds}"] if series.rounds else []
    padded = str(number).zfill(max(4, len(str(matches))))
    game = series.game if series.preset == "printed" else f"{series.game}-{series.preset}"
    return "-".join([game, *series.levels, *rounds, f"seed{series.seed}", padded]) + ".json"


def _keep(record: Record, path: Path) -> None:
    try:
        write_atomically(path, record_text(record))
    except OSError as error:
        raise CommandFailed(f"{path} cannot be written: {reason(error)}.") from None
