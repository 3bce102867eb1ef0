"""Runs writes on one background thread, so that a slow drive holds up no frame."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from threading import Condition, Thread
from time import monotonic
from typing import Generic, TypeVar

PATIENCE_SECONDS = 2
FLUSH_SECONDS = 10
STUCK_SECONDS = 3

Job = Callable[[], None]
KeyT = TypeVar("KeyT")


class WriteQueue(Generic[KeyT]):
    """A write that fails is kept, and tried again after the next one that works and on `retry`."""

    def __init__(
        self, lock_file: Path, failing: Callable[[Exception], None], recovered: Callable[[], None]
    ) -> None:
        """`failing` is told of the first failure, and `recovered` once all are made good."""
        self._lock_file = lock_file
        self._failing, self._recovered = failing, recovered
        self.error: Exception | None = None
        """The latest, while any write has failed."""
        self._owed: dict[KeyT, Job] = {}
        self._waiting: dict[KeyT, None] = {}
        self._failed: set[KeyT] = set()
        self._working_since: float | None = None
        self._changed = Condition()

    @property
    def owed(self) -> list[KeyT]:
        """The keys whose latest write is waiting, is under way or has failed."""
        with self._changed:
            return list(self._owed)

    @property
    def overdue(self) -> list[KeyT]:
        """Those of them that have failed, or all while the drive does not answer."""
        with self._changed:
            since = self._working_since
            stuck = since is not None and monotonic() - since > STUCK_SECONDS
            return [key for key in self._owed if stuck or key in self._failed]

    def later(self, key: KeyT, job: Job, *, last: bool = False) -> None:
        """Queues `job` instead of a waiting one with the same key: in its place, or `last`."""
        with self._changed:
            if last:
                self._waiting.pop(key, None)
            self._owed[key], self._waiting[key] = job, None
            if self._working_since is None:
                self._working_since = monotonic()
                Thread(target=self._work, daemon=True).start()

    def cancel(self, key: KeyT) -> None:
        with self._changed:
            self._waiting.pop(key, None)
            self._settle(key)

    def retry(self) -> None:
        with self._changed:
            for key, job in self._owed.items():
                if key in self._failed:
                    self.later(key, job)

    def flush(self, seconds: float = FLUSH_SECONDS) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self._working_since is None, seconds)

    def _work(self) -> None:
        while queued := self._next_job():
            key, job = queued
            try:
                self._run_in_turn(job)
            except Exception as error:
                # Whatever went wrong, later saves must still get their turn.
                with self._changed:
                    if key in self._owed:
                        self._failed.add(key)
                        self._warn(error)
            else:
                with self._changed:
                    self._settle(key)
                    self.retry()

    def _run_in_turn(self, job: Job) -> None:
        """Running copies of the game take turns. The system frees the lock of a killed one."""
        # Imported on this thread, since it would make the launch a sixth longer.
        from filelock import FileLock

        with ExitStack() as turn:
            # Beside a frozen copy, or on a drive without locks, saving matters more than turns.
            with suppress(OSError):
                turn.enter_context(FileLock(self._lock_file, PATIENCE_SECONDS, poll_interval=0.001))
            job()

    def _next_job(self) -> tuple[KeyT, Job] | None:
        with self._changed:
            if self._waiting:
                key = next(iter(self._waiting))
                del self._waiting[key]
                self._working_since = monotonic()
                return key, self._owed[key]
            self._working_since = None
            self._changed.notify_all()
            return None

    def _settle(self, key: KeyT) -> None:
        self._failed.discard(key)
        if key not in self._waiting:
            self._owed.pop(key, None)
        if self.error and not self._failed:
            self.error = None
            self._recovered()

    def _warn(self, error: Exception) -> None:
        if self.error is None:
            self._failing(error)
        self.error = error
