"""Work that the window must not wait for. It all runs on one thread, so jobs can share caches freely."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

T = TypeVar("T")


@dataclass(eq=False)
class Job:
    future: Future[Any]
    then: Callable[[Any], object] | None

    def cancel(self) -> None:
        """If it has started, it runs on, but its result is dropped."""
        self.then = None
        self.future.cancel()


class Background(QObject):
    _done = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.jobs: set[Job] = set()
        self._worker = ThreadPoolExecutor(1, "golfdesk")
        self._done.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def run(self, work: Callable[[], T], then: Callable[[T], object] | None = None) -> Job:
        """`then` gets the result on the window's thread, which is also where any error is raised."""
        job = Job(self._worker.submit(work), then)
        self.jobs.add(job)
        job.future.add_done_callback(lambda _: self._done.emit(job))
        return job

    def shut_down(self) -> None:
        for job in self.jobs:
            job.cancel()
        self._worker.shutdown()

    def _deliver(self, job: Job) -> None:
        self.jobs.discard(job)
        if job.then:
            job.then(job.future.result())
