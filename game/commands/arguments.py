"""What may be typed after `kitchen-table`."""

import glob
import re
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from ipaddress import IPv4Address
from pathlib import Path

from game import __version__
from game.commands.output import PROGRAM, print_error, print_result
from game.games.catalog import GAMES
from rules.record_file import LEVELS

MAX_MATCHES = 10_000_000


class _Parser(ArgumentParser):
    def _print_message(self, message: str, file: object = None) -> None:
        """All that argparse prints passes here, and it would overlook a write that fails."""
        (print_result if file is sys.stdout else print_error)(message)


def parse(words: list[str]) -> Namespace:
    parser = _Parser(
        prog=PROGRAM,
        description="Card games for a family around one screen. "
        "Without a command, the window opens at the menu.",
    )
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, purpose: str) -> ArgumentParser:
        return commands.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)

    opening = command("open", "open the window on a record, paused")
    opening.add_argument("file", metavar="FILE")
    _phones(parser, default=None)
    _phones(opening, default=SUPPRESS)
    check = command("check", "validate and score records, one JSON line a file")
    check.add_argument("files", metavar="FILE", nargs="+")
    _simulate(command("simulate", "let bots play, and print their mean scores and wins as JSON"))
    _advise(command("advise", "print the move that a bot would make next in each record"))
    entry = command("desktop-entry", "add the game to a Linux desktop's list of applications")
    entry.add_argument("--remove", action="store_true", help="take it off the list again")
    args = parser.parse_args(words)
    if args.command is None and args.phones is None:
        parser.error("a command must follow")
    if args.command not in (None, "open") and args.phones is not None:
        parser.error(f"--phones opens the window, so it does not go with {args.command}")
    if sys.platform == "win32" and "files" in args:
        args.files = [path for word in args.files for path in expanded(word)]
    return args


def expanded(word: str) -> list[str]:
    """Windows' shells leave `*` and `?` to the program. Brackets are only part of a name there."""
    if not re.search(r"[*?]", word):
        return [word]
    return sorted(glob.glob(word.replace("[", "[[]"))) or [word]  # noqa: PTH207


def _phones(parser: ArgumentParser, default: object) -> None:
    parser.add_argument(
        "--phones",
        metavar="ADDRESS[:PORT]",
        nargs="?",
        type=_address,
        const=(None, None),
        default=default,
        help="start with phones on, and print the link to join as JSON; port 0 takes a free one",
    )


def _address(text: str) -> tuple[list[str] | None, int | None]:
    host, *port = text.strip().rsplit(":", 1)
    try:
        address = IPv4Address(host) if host else None
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not an IPv4 address, such as 192.168.1.5") from None
    if address and (address.is_unspecified or address.is_multicast or address.is_reserved):
        raise ArgumentTypeError(f"phones cannot reach {host}: name one address of this computer")
    if port and not 0 <= _whole(port[0]) <= 65535:
        raise ArgumentTypeError(f"the port {port[0]} is not from 0 to 65535")
    return [host] if host else None, int(port[0]) if port else None


def _simulate(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", type=str.lower, choices=list(GAMES), help=", ".join(GAMES))
    add(
        "--bots",
        metavar="LEVEL,LEVEL,...",
        type=_levels,
        required=True,
        help=f"a level for each seat: {', '.join(LEVELS)}",
    )
    add("--matches", metavar="N", type=_count, default=100, help="how many (default: 100)")
    _seed(parser)
    add("--rounds", metavar="R", type=_count, help="in a game of rounds (default: one a player)")
    add(
        "--preset",
        metavar="NAME",
        type=str.lower,
        default="printed",
        help="one of the game's presets, such as small-children (default: printed)",
    )
    add("--out", metavar="DIR", type=Path, help="write each match's record to this folder")
    add("--jobs", metavar="J", type=_count, help="use at most this many cores (default: all)")


def _advise(parser: ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+")
    parser.add_argument(
        "--level", type=str.lower, choices=LEVELS, default="hard", help="default: hard"
    )
    _seed(parser)


def _seed(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--seed", metavar="S", type=_whole, default=0, help="one seed, one result (default: 0)"
    )


def _levels(text: str) -> tuple[str, ...]:
    levels = tuple(level.strip() for level in text.lower().split(","))
    for level in levels:
        if level not in LEVELS:
            raise ArgumentTypeError(f"{level!r} is not a level: choose from {', '.join(LEVELS)}")
    return levels


def _whole(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a whole number") from None


def _count(text: str) -> int:
    count = _whole(text)
    if not 1 <= count <= MAX_MATCHES:
        raise ArgumentTypeError(f"{text!r} is not from 1 to {MAX_MATCHES}")
    return count
