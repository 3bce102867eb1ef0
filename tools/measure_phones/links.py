"""Kinds of Wi-Fi, and a proxy on 127.0.0.1 that behaves like them. Times are milliseconds."""

import asyncio
import selectors
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing import get_context
from multiprocessing.connection import Connection
from random import Random
from typing import NamedTuple

from game.phones.web.clocks import now

Delay = Callable[[float, Random], float]
"""Of what is sent at that time."""
STALL, STALL_EVERY, BEACON = 200, 2000, 102.4


def _about(middle: float, spread: float = 0) -> Delay:
    return lambda _time, rng: rng.uniform(middle - spread, middle + spread)


def _stalling(time: float, rng: Random) -> float:
    period, into = divmod(time, STALL_EVERY)
    left = Random(period).uniform(STALL, STALL_EVERY) - into
    return rng.uniform(3, 7) + (left if 0 < left <= STALL else 0)


def _dozing(time: float, rng: Random) -> float:
    return rng.uniform(1, 5) + BEACON - time % BEACON


class Link(NamedTuple):
    up: Delay
    """From the phone to the table."""
    down: Delay


GOOD, JITTERY, STALLING = "5 ± 2", "30 ± 25", "stalls"
LINKS = {
    GOOD: Link(_about(5, 2), _about(5, 2)),
    JITTERY: Link(_about(30, 25), _about(30, 25)),
    "40 up, 5 down": Link(_about(40), _about(5)),
    "power saving": Link(_about(3, 2), _dozing),
    STALLING: Link(_stalling, _stalling),
}


@contextmanager
def proxies(port: int) -> Iterator[dict[str, int]]:
    """For each link, a port that leads to `port` by way of it."""
    spawning = get_context("spawn")
    ours, theirs = spawning.Pipe()
    process = spawning.Process(target=_run, args=(port, theirs), daemon=True)
    process.start()
    theirs.close()
    with ours:
        yield ours.recv()
    process.join()


def _run(port: int, parent: Connection) -> None:
    # The usual selector sleeps in whole milliseconds.
    loop = asyncio.SelectorEventLoop(selectors.SelectSelector())
    with asyncio.Runner(loop_factory=lambda: loop) as runner:
        runner.run(_serve(port, parent))


async def _serve(port: int, parent: Connection) -> None:
    rng, orphaned = Random(1), asyncio.Event()
    servers = {
        name: await asyncio.start_server(partial(_join, port, link, rng), "127.0.0.1", 0)
        for name, link in LINKS.items()
    }
    parent.send({name: server.sockets[0].getsockname()[1] for name, server in servers.items()})
    asyncio.get_running_loop().add_reader(parent, orphaned.set)
    await orphaned.wait()


async def _join(
    port: int, link: Link, rng: Random, heard: asyncio.StreamReader, told: asyncio.StreamWriter
) -> None:
    with suppress(OSError, asyncio.CancelledError):
        answers, table = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(
            _carry(heard, table, link.up, rng), _carry(answers, told, link.down, rng)
        )


async def _carry(
    source: asyncio.StreamReader, sink: asyncio.StreamWriter, delay: Delay, rng: Random
) -> None:
    """As in TCP, nothing overtakes what was sent before it."""
    loop, due = asyncio.get_running_loop(), 0.0
    with suppress(OSError):
        while data := await source.read(2**16):
            due = max(due + 1e-6, loop.time() + delay(now(), rng) / 1000)
            loop.call_at(due, sink.write, data)
    loop.call_at(due + 1e-6, sink.close)
