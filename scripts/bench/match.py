"""Nine holes by clicks in a 1920 × 1080 window, timing every tap and frame; then a wait for a dart."""

import math
import random
import time
from collections.abc import Callable
from typing import Any
from unittest.mock import patch

import numpy as np
import psutil
from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from golfdesk.core.darts.board import BEDS, Dart
from golfdesk.core.darts.match import Match, Player, Setup
from golfdesk.core.darts.rules import new_game, preview
from golfdesk.store.courses import STANDARD, bundled_courses
from golfdesk.store.paths import data_folder
from golfdesk.ui.app import App
from golfdesk.ui.darts.board_table import BoardTable
from golfdesk.ui.play import PlayScreen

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
        self.ticks = 0

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:  # noqa: N802
        self.ticks += event.type() == QEvent.Type.Timer
        return False


def timed(function: Callable[..., object], log: list[float]) -> Callable[..., None]:
    def run(*arguments: Any) -> None:
        started = time.perf_counter()
        function(*arguments)
        log.append((time.perf_counter() - started) * 1000)

    return run


def spread(times: list[float]) -> str:
    median, high = np.percentile(times, [50, 99])
    return f"median {median:.1f} ms, p99 {high:.1f} ms, worst {max(times):.1f} ms, n = {len(times)}"


def wait(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def fair_dart(match: Match, chance: random.Random) -> Dart:
    """The best of a few beds, which meets walls, sand and cups about as a pub player does."""
    return min(
        chance.sample(BEDS, 6), key=lambda dart: math.dist(preview(match, dart).ball.position, match.hole.cup)
    )


def play(app: App, screen: PlayScreen, table: BoardTable) -> None:
    game, stage, playback = screen.sitting.game, table.view.stage, table.presenter.playback
    clock, chance = PaintClock(), random.Random(1)
    app.window.installEventFilter(clock)
    taps: list[float] = []
    commits: list[float] = []
    moves: list[float] = []
    frames: list[float] = []

    def next_paint() -> None:
        clock.paints.clear()
        while not clock.paints and playback.running:
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)

    def tap(dart: Dart) -> None:
        point = stage.board.face.middle_of(dart).toPoint()
        QTest.mouseClick(table.view.viewport(), Qt.MouseButton.LeftButton, pos=point)
        next_paint()

    with (
        patch.object(screen.sitting, "commit", timed(screen.sitting.commit, commits)),
        patch.object(stage, "show_roll", timed(stage.show_roll, moves)),
    ):
        while not game.state.finished:
            timed(tap, taps)(fair_dart(game.state, chance))
            while playback.moving:
                moves.clear()
                next_paint()
                if playback.moving:
                    frames.append(sum(moves) + sum(clock.paints))
            while playback.running:
                wait(0.03)
                playback.next_beat()  # the pauses between turns draw nothing more
            wait(0.03)
    app.window.removeEventFilter(clock)
    print(f"tap to frame  {spread(taps)} (target 16 ms)")
    print(f"  its commit  {spread(commits)}")
    print(f"frames        {spread(frames)} (target 4 ms at p99)")


def idle() -> None:
    wait(1)
    counter, qt = TimerCounter(), QApplication.instance()
    assert qt
    qt.installEventFilter(counter)
    used = time.process_time()
    wait(IDLE_SECONDS)
    share = (time.process_time() - used) / IDLE_SECONDS
    qt.removeEventFilter(counter)
    ticks = counter.ticks - 1  # the one that ended the wait
    print(f"waiting       {ticks} timer events, {share:.2%} CPU in {IDLE_SECONDS} s (target none, 1%)")


def main() -> None:
    qt = QApplication(["golfdesk", "-style", "fusion"])
    app = App(data_folder())
    app.window.resize(1920, 1080)
    app.show_home()
    app.window.show()
    for show in (app.show_rules, app.show_setup):
        wait(0.3)
        show("darts")
    players = tuple(Player(f"Player {number}") for number in range(1, 5))
    wait(0.3)
    app.begin(new_game(Setup(players, bundled_courses()[STANDARD], holes=9)), confirm=False)
    wait(1)
    screen = app.window.current
    assert isinstance(screen, PlayScreen)
    assert isinstance(screen.table, BoardTable)
    print(f"Qt platform {qt.platformName()}, window {app.window.width()} x {app.window.height()}")
    play(app, screen, screen.table)
    screen.table.undo()
    idle()
    print(f"memory        {psutil.Process().memory_info().rss / 1e6:.0f} MB resident (target 180 MB)")
    app.shut_down()


if __name__ == "__main__":
    main()
