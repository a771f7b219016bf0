"""Background work on a subject that keeps changing."""

from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from PySide6.QtCore import QObject

from golfdesk.ui.services.background import Background, Job

T = TypeVar("T")


class Errand(Generic[T]):
    """A result is dropped if its subject or its owner has gone."""

    def __init__(self, owner: QObject, background: Background, arrived: Callable[[], object]) -> None:
        self._background, self._arrived = background, arrived
        self._subject: object = None
        self._job: Job | None = None
        self.latest: T | None = None  # which may be for an earlier subject
        owner.destroyed.connect(self._abandon)

    @property
    def result(self) -> T | None:
        return None if self._job else self.latest

    def ask(self, subject: object, work: Callable[[], T], *, at_once: bool = False) -> None:
        """Nothing is done for the same subject as last time. Work done at once is not announced."""
        if subject != self._subject:
            self._cancel()
            if at_once:
                self.latest = work()
            else:
                self._job = self._background.run(work, self._receive)
        self._subject = subject

    def ask_in_steps(self, subject: object, steps: Iterator[T | None]) -> None:
        """Each but the last yields None. Between two, it can be called off and other work has its turn."""

        def go_on(result: T | None) -> None:
            if result is None:
                self._job = self._background.run(steps.__next__, go_on)
            else:
                self._receive(result)

        if subject != self._subject:
            self._cancel()
            go_on(None)
        self._subject = subject

    def _abandon(self) -> None:
        self._cancel()
        self.latest = None  # which may be a picture, and too large to leave to the collector

    def _cancel(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def _receive(self, result: T) -> None:
        self._job, self.latest = None, result
        self._arrived()
