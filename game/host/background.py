"""Two ways to run slow work: on a thread, or at once where nobody is watching."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

T = TypeVar("T")


def in_background(work: Callable[[], T]) -> Future[T]:
    """Runs `work` on a thread that will not keep the program from quitting."""
    future: Future[T] = Future()
    Thread(target=_run, args=(work, future), daemon=True).start()
    return future


def at_once(work: Callable[[], T]) -> Future[T]:
    future: Future[T] = Future()
    _run(work, future)
    return future


def _run(work: Callable[[], T], future: Future[T]) -> None:
    try:
        future.set_result(work())
    except Exception as error:
        future.set_exception(error)
