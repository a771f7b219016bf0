"""Plays two courses by clicks at 1920 × 1080 with the caddie on, and times every tap and frame."""

import math
import random
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import numpy as np
import psutil
from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from golfdesk.core.darts.board import BEDS, Dart
from golfdesk.core.darts.match import Match
from golfdesk.core.darts.player import Player
from golfdesk.core.darts.rules import new_game, preview
from golfdesk.core.darts.setup import Setup
from golfdesk.session.session import Session
from golfdesk.store.courses.catalogue import STANDARD, bundled_courses
from golfdesk.store.paths import data_folder
from golfdesk.store.results.honours import Honour
from golfdesk.store.settings.preferences import Speed
from golfdesk.ui.darts.calls import Cheer, honour_call
from golfdesk.ui.darts.scene.moment_items import PARTIES
from golfdesk.ui.darts.table import DartsTable
from golfdesk.ui.desktop.shell import Desktop
from golfdesk.ui.kit.playback import Beat, Playback
from golfdesk.ui.play.screen import PlayScreen

IDLE_SECONDS = 10


class PaintClock(QObject):
    """Times each repaint of the window, through to the flush to the display."""

    def __init__(self) -> None:
        super().__init__()
        self.paints: list[float] = []

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:  # noqa: N802
        if event.type() != QEvent.Type.UpdateRequest:
            return False
        timed(watched.event, self.paints)(event)
        return True


class TimerCounter(QObject):
    def __init__(self) -> None:
        super().__init__()
        self.owners: list[str] = []

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:  # noqa: N802
        if event.type() == QEvent.Type.Timer:
            self.owners.append(watched.metaObject().className())
        return False


def timed(function: Callable[..., object], log: list[float]) -> Callable[..., None]:
    def run(*arguments: Any, **options: Any) -> None:
        started = time.perf_counter()
        function(*arguments, **options)
        log.append((time.perf_counter() - started) * 1000)

    return run


@contextmanager
def timing(owner: object, name: str, log: list[float]) -> Iterator[None]:
    """Time each call of a method. `unittest.mock` would add asyncio and ssl to the memory measured."""
    method = getattr(owner, name)
    setattr(owner, name, timed(method, log))
    try:
        yield
    finally:
        setattr(owner, name, method)


def spread(times: list[float]) -> str:
    median, high = np.percentile(times, [50, 99])
    return f"median {median:.1f} ms, p99 {high:.1f} ms, worst {max(times):.1f} ms, n = {len(times)}"


def wait(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def fair_dart(match: Match, chance: random.Random) -> Dart:
    """Return the best of a few beds, which meets walls, sand and cups about as a pub player does."""
    return min(
        chance.sample(BEDS, 6), key=lambda dart: math.dist(preview(match, dart).ball.position, match.hole.cup)
    )


class Timings:
    """Holds the times taken, in milliseconds."""

    def __init__(self) -> None:
        self.taps: list[float] = []
        self.commits: list[float] = []
        self.rolling: list[float] = []
        self.moments: list[float] = []
        self.changes: list[float] = []  # the one frame in which a ball stops or a call goes up
        self.new_holes: list[float] = []
        self.unpainted = 0  # holes that were reached before their scenery was ready

    def report(self) -> None:
        print(f"tap to frame  {spread(self.taps)} (target 16 ms)")
        print(f"  its commit  {spread(self.commits)}")
        print(f"rolling       {spread(self.rolling)} (target 4 ms at p99)")
        print(f"moments       {spread(self.moments)} (target 8 ms at p99)")
        print(f"still frames  {spread(self.changes)}")
        print(f"a new hole    {spread(self.new_holes)}; {self.unpainted} without scenery")


def settle(app: Desktop) -> None:
    """Let the window come to rest, as it does while a player walks up and throws."""
    while any(worker.jobs for worker in app.workers):
        wait(0.02)
    wait(0.03)


def next_paint(clock: PaintClock, playback: Playback) -> None:
    clock.paints.clear()
    while not clock.paints and playback.running:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def play(app: Desktop, table: DartsTable, clock: PaintClock, timings: Timings) -> None:
    game, stage, playback, chance = table.game, table.view.stage, table.playback, random.Random(1)
    rolls: list[float] = []
    moments: list[float] = []

    def tap(dart: Dart) -> None:
        point = stage.board.face.middle_of(dart).toPoint()
        QTest.mouseClick(table.view.viewport(), Qt.MouseButton.LeftButton, pos=point)
        next_paint(clock, playback)

    def watch() -> None:
        hole, beat, started = stage.match.hole, playback.beat, time.perf_counter()
        rolls.clear()
        moments.clear()
        if not playback.moving:
            playback.next_beat()  # a pause draws nothing more
        next_paint(clock, playback)
        if stage.match.hole is not hole:
            timings.new_holes.append(
                sum(clock.paints) if rolls or moments else (time.perf_counter() - started) * 1000
            )
            timings.unpainted += not stage.course.is_painted
        elif playback.beat is not beat:
            timings.changes += clock.paints
        else:
            (timings.rolling if rolls else timings.moments).append(sum(rolls + moments + clock.paints))

    with (
        timing(Session, "_save", timings.commits),
        timing(stage, "show_roll", rolls),
        timing(stage, "show_moment", moments),
    ):
        while not game.state.finished:
            settle(app)
            assert stage.counsel
            timed(tap, timings.taps)(
                stage.counsel.bed if chance.random() < 0.4 else fair_dart(game.state, chance)
            )
            while playback.running:
                watch()


def celebrate(table: DartsTable, clock: PaintClock) -> None:
    """Play the largest celebration, which a match seldom earns."""
    stage, seconds = table.view.stage, PARTIES[Cheer.RECORD].seconds
    steps: list[float] = []
    frames = []
    stage.show_call(honour_call(stage.match, Honour(0, 30, 31, is_record=True)))
    wait(0.1)
    table.playback.play([Beat(seconds, frame=timed(partial(stage.show_moment, of=seconds), steps))] * 3)
    while table.playback.running:
        steps.clear()
        next_paint(clock, table.playback)
        frames.append(sum(steps + clock.paints))
    table.presenter.show_game()
    print(f"  a record    {spread(frames)} (target 8 ms at p99)")


def resize(app: Desktop, table: DartsTable) -> None:
    frames: list[float] = []

    def resize_to(width: int) -> None:
        app.window.resize(width, 1080)
        app.window.repaint()

    # It stops short of the first width, whose painting would still be there.
    for width in (*range(1900, 1700, -20), *range(1730, 1911, 20)):
        timed(resize_to, frames)(width)
        wait(0.03)
    started = time.perf_counter()
    while not table.view.stage.course.is_painted:
        wait(0.005)
    blurred = time.perf_counter() - started
    print(f"resizing      {spread(frames)} (target 33 ms); sharp {blurred:.2f} s after the last")


def begin(app: Desktop, course: str) -> DartsTable:
    players = tuple(Player(f"Player {number}") for number in range(1, 3))
    app.begin(new_game(Setup(players, bundled_courses()[course], holes=9)), confirm=False)
    wait(1)
    settle(app)
    screen = app.window.current
    assert isinstance(screen, PlayScreen)
    assert isinstance(screen.table, DartsTable)
    return screen.table


def idle() -> None:
    wait(3)
    counter, qt = TimerCounter(), QApplication.instance()
    assert qt
    qt.installEventFilter(counter)
    used = time.process_time()
    wait(IDLE_SECONDS)
    share = (time.process_time() - used) / IDLE_SECONDS
    qt.removeEventFilter(counter)
    ticks = counter.owners[:-1]  # the last ended the wait
    print(f"waiting       timer events for {ticks}, {share:.2%} CPU in {IDLE_SECONDS} s (target none, 1%)")


def main() -> None:
    qt = QApplication(["golfdesk", "-style", "fusion"])
    app = Desktop(data_folder())
    app.window.resize(1920, 1080)
    app.show_home()
    app.window.show()
    for show in (app.show_rules, app.show_setup):
        wait(0.3)
        show("darts")
    wait(0.3)
    app.settings.update(caddie=True, ball_speed=Speed.QUICK)
    print(f"Qt platform {qt.platformName()}, window {app.window.width()} x {app.window.height()}")
    app.window.installEventFilter(clock := PaintClock())
    timings = Timings()
    for course in (STANDARD, "smugglers-cove"):
        play(app, begin(app, course), clock, timings)
    timings.report()
    celebrate(table := begin(app, "ricochet"), clock)
    app.window.removeEventFilter(clock)
    resize(app, table)
    idle()
    print(f"memory        {psutil.Process().memory_info().rss / 1e6:.0f} MB resident (target 150 MB)")
    app.shut_down()


if __name__ == "__main__":
    main()
