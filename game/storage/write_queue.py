"""Runs writes on one background thread, so that a slow drive holds up no frame."""

from collections.abc import Callable, Hashable
from contextlib import ExitStack, suppress
from pathlib import Path
from threading import Condition, Thread

PATIENCE_SECONDS = 2
FLUSH_SECONDS = 10

Job = Callable[[], None]


class WriteQueue:
    """A write that fails is tried again after the next one that works, and on closing."""

    def __init__(self, lock_file: Path, warn_once: Callable[[Exception], None]) -> None:
        self._lock_file = lock_file
        self._warn_once = warn_once
        self._warned = False
        self._jobs: dict[Hashable, Job] = {}
        self._failed: dict[Hashable, Job] = {}
        self._working = False
        self._changed = Condition()

    def later(self, key: Hashable, job: Job) -> None:
        """Queues `job`, in place of a waiting one with the same key."""
        with self._changed:
            self._jobs[key] = job
            if not self._working:
                Thread(target=self._work, daemon=True).start()
                self._working = True

    def flush(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self._working, FLUSH_SECONDS)

    def close(self) -> None:
        self.flush()
        self._retry()
        self.flush()

    def _work(self) -> None:
        while queued := self._next_job():
            key, job = queued
            try:
                self._run_in_turn(job)
            except Exception as error:
                # Whatever went wrong, later saves must still get their turn.
                with self._changed:
                    self._failed[key] = job
                self._warn(error)
            else:
                self._retry()

    def _run_in_turn(self, job: Job) -> None:
        """Running copies of the game take turns. The system frees the lock of a killed one."""
        # Imported on this thread, since it would make the launch a sixth longer.
        from filelock import FileLock

        with ExitStack() as turn:
            # Beside a frozen copy, or on a drive without locks, saving matters more than turns.
            with suppress(OSError):
                turn.enter_context(FileLock(self._lock_file, PATIENCE_SECONDS, poll_interval=0.001))
            job()

    def _next_job(self) -> tuple[Hashable, Job] | None:
        with self._changed:
            if self._jobs:
                key = next(iter(self._jobs))
                self._failed.pop(key, None)
                return key, self._jobs.pop(key)
            self._working = False
            self._changed.notify_all()
            return None

    def _retry(self) -> None:
        with self._changed:
            for key, job in self._failed.items():
                if key not in self._jobs:
                    self.later(key, job)

    def _warn(self, error: Exception) -> None:
        if not self._warned:
            self._warned = True
            self._warn_once(error)
