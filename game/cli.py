"""The `kitchen-table` command.

The window and the commands each take a tenth of a second to import, so neither waits for the other.
"""

import sys
from typing import Any

INTERRUPTED = 130
PIPE_CLOSED = 141


def main(argv: list[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        # In a bundle, the workers of `simulate` start through this entry point too.
        # Anywhere else, the launch is spared this import.
        from multiprocessing import freeze_support

        freeze_support()
    words = sys.argv[1:] if argv is None else argv
    try:
        if not words:
            from game.desktop.app import run

            return run(None)
        return _command(words)
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        if words[:1] not in ([], ["open"]):
            raise
        from game.desktop.failure import report_failed_start

        report_failed_start(error)
        return 1


def _command(words: list[str]) -> int:
    # A plain launch waits for none of the commands, and no command waits for the window.
    from game.commands.advise import advise
    from game.commands.arguments import parse
    from game.commands.bot_match import Series
    from game.commands.check import check
    from game.commands.desktop_entry import desktop_entry
    from game.commands.loading import record_to_open
    from game.commands.output import CommandFailed, complain

    try:
        args = parse(words)
        if args.command is None:
            return _window(args.phones)
        if args.command == "open":
            with record_to_open(args.file) as (record, doubts):
                return _window(args.phones, record, args.file, doubts)
        if args.command == "check":
            return check(args.files)
        if args.command == "advise":
            return advise(args.files, args.level, args.seed)
        if args.command == "desktop-entry":
            return desktop_entry(args.remove)
        # No other command should wait for its worker processes and its progress line.
        from game.commands.simulate import simulate

        series = Series(args.game, args.bots, args.seed, args.rounds, args.preset)
        return simulate(series, args.matches, args.out, args.jobs)
    except CommandFailed as failure:
        complain(str(failure))
        return failure.status
    except BrokenPipeError:
        return PIPE_CLOSED


def _window(phones: tuple[list[str] | None, int | None] | None, *opened: Any) -> int:
    """`opened` is what `run` is told of a file."""
    from game.commands.output import CommandFailed, print_json
    from game.desktop.app import run
    from game.desktop.phone_switch import PhoneSwitch
    from game.storage.files.reading import reason

    switch = PhoneSwitch(*phones or ())
    if phones:
        try:
            url = switch.turn_on().link.url
        except OSError as error:
            raise CommandFailed(f"--phones: {reason(error)}.") from None
        print_json({"join": url})
    return run(*opened, phones=switch)
