"""Work that the window must not wait for. Each worker is one thread, so its jobs can share caches freely."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

T = TypeVar("T")
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


@dataclass(eq=False)
class Job:
    future: "Future[Any]"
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
        self._done.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @cached_property
    def _worker(self) -> "Executor":
        from concurrent.futures import ThreadPoolExecutor  # which is slow to load

        sys.setswitchinterval(0.001)  # how long the window waits each time that it wants the interpreter back
        _give_back_large_blocks()
        return ThreadPoolExecutor(1, "golfdesk")

    def run(self, work: Callable[[], T], then: Callable[[T], object] | None = None) -> Job:
        """`then` gets the result on the window's thread, which is also where any error is raised."""
        job = Job(self._worker.submit(work), then)
        self.jobs.add(job)
        job.future.add_done_callback(self._done.emit)  # not the job, whose cycle would keep a picture alive
        return job

    def shut_down(self) -> None:
        for job in self.jobs:
            job.cancel()
        self._worker.shutdown()

    def _deliver(self, future: "Future[Any]") -> None:
        [job] = [each for each in self.jobs if each.future is future]
        self.jobs.remove(job)
        if job.then:
            job.then(job.future.result())


def _give_back_large_blocks() -> None:
    """Left to itself, glibc learns to keep freed pictures in each thread's heap."""
    if sys.platform == "linux":
        import ctypes

        for setting, size in ((_M_MMAP_THRESHOLD, 1 << 20), (_M_TRIM_THRESHOLD, 4 << 20)):
            ctypes.CDLL(None).mallopt(setting, size)
