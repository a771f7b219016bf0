"""Nine holes on two 1920 × 1080 displays, timing both windows' work in each frame."""

import random
from unittest.mock import patch

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

from golfdesk.core.darts.moves import Throw
from golfdesk.store.courses.catalogue import STANDARD
from golfdesk.store.paths import data_folder
from golfdesk.ui.big_screen.slides import GameSlide
from golfdesk.ui.darts.table import DartsTable
from golfdesk.ui.desktop.shell import Desktop
from scripts.bench.match import PaintClock, begin, fair_dart, settle, spread, timed, wait


def main() -> None:
    qt = QApplication(["golfdesk", "-style", "fusion"])
    app, clocks = Desktop(data_folder()), (PaintClock(), PaintClock())
    app.settings.update(sound=False, caddie=True, ball_speed="Quick", big_screen=True)
    app.window.setGeometry(0, 0, 1920, 1080)
    app.window.show()
    with patch("golfdesk.ui.big_screen.director.spare_display", lambda _: qt.primaryScreen()):
        app.arrange_displays()
    assert app.director
    big = app.director.window
    assert big
    big.showNormal()
    big.setGeometry(1920, 0, 1920, 1080)  # the other half of one wide display
    table = begin(app, STANDARD)
    assert isinstance(big.slide, GameSlide)
    assert isinstance(big.slide.table, DartsTable)
    tables, chance, steps = (table, big.slide.table), random.Random(1), list[float]()
    for window, clock, each in zip((app.window, big), clocks, tables, strict=True):
        window.installEventFilter(clock)
        for name in ("show_roll", "show_moment"):
            setattr(each.view.stage, name, timed(getattr(each.view.stage, name), steps))
    frames: list[float] = []
    changes: list[float] = []  # in which a ball starts or stops, a call goes up or a hole begins
    while not table.game.state.finished:
        settle(app)
        table.session.submit(Throw(fair_dart(table.game.state, chance)))
        while any(each.playback.running for each in tables):
            beats = [each.playback.beat for each in tables]
            for log in (steps, *(clock.paints for clock in clocks)):
                log.clear()
            if not any(each.playback.moving for each in tables):  # a pause, which need not be sat out
                for each in tables:
                    if each.playback.running:
                        each.playback.next_beat()
            while not any(clock.paints for clock in clocks) and any(each.playback.running for each in tables):
                qt.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
            qt.processEvents()
            is_steady = beats == [each.playback.beat for each in tables]
            if all(clock.paints for clock in clocks):
                work = sum(steps) + sum(sum(clock.paints) for clock in clocks)
                (frames if is_steady else changes).append(work)
    print(f"two displays  {spread(frames)} (target 8 ms at p99)")
    print(f"still frames  {spread(changes)}")
    wait(0.1)
    app.shut_down()


if __name__ == "__main__":
    main()
