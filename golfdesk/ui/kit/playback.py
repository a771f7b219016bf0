"""Plays a move back as a row of beats. It holds no game state, so it can be cut short at any moment."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, QTimer, QVariantAnimation


@dataclass(frozen=True)
class Beat:
    """A beat is one step of an animation, such as a roll or a pause."""

    seconds: float
    begin: Callable[[], None] | None = None
    frame: Callable[[float], None] | None = None  # given the seconds so far; a beat without one is a pause
    is_firm: bool = False  # it is never hurried

    def paced(self, pace: float) -> "Beat":
        """Return a beat that takes that many times as long, unless this one is firm."""
        if self.is_firm:
            pace = 1
        frame = self.frame
        slowed = (lambda seconds: frame(seconds / pace)) if frame else None
        return replace(self, seconds=self.seconds * pace, frame=slowed)


class Playback(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._beats: deque[Beat] = deque()  # the first is the one that is playing
        self.speed = 1.0  # a change takes effect from the next beat
        self._frames = QVariantAnimation(self)
        self._frames.setStartValue(0.0)
        self._frames.setEndValue(1.0)
        self._frames.valueChanged.connect(self._draw_frame)
        self._frames.finished.connect(self.next_beat)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self.next_beat)

    @property
    def running(self) -> bool:
        return bool(self._beats)

    @property
    def beat(self) -> Beat | None:
        return self._beats[0] if self._beats else None

    @property
    def moving(self) -> bool:
        return self.running and self._beats[0].frame is not None

    def play(self, beats: Iterable[Beat]) -> None:
        self.cancel()
        self._beats.extend(beats)
        self._begin_beat()

    def cancel(self) -> None:
        self._frames.stop()
        self._pause.stop()
        self._beats.clear()

    def hurry(self) -> None:
        if self.running and not self._beats[0].is_firm:
            self.next_beat()

    def next_beat(self) -> None:
        self.play(list(self._beats)[1:])

    def _begin_beat(self) -> None:
        if not self._beats:
            return
        beat = self._beats[0]
        if beat.begin:
            beat.begin()
        if not self._beats or self._beats[0] is not beat:  # its own beginning has cut it short
            return
        if not beat.seconds:
            self.next_beat()
        elif beat.frame:
            self._frames.setDuration(max(1, self._milliseconds(beat)))
            self._frames.start()
        else:
            self._pause.start(self._milliseconds(beat))

    def _milliseconds(self, beat: Beat) -> int:
        return round(beat.seconds * 1000 / self.speed)

    def _draw_frame(self) -> None:
        if self._frames.state() is QVariantAnimation.State.Running and (frame := self._beats[0].frame):
            frame(self._beats[0].seconds * self._frames.currentTime() / self._frames.duration())
