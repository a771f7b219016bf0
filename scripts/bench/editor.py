"""Dragging in the editor, on holes with as many points as a course file allows."""

import math
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from golfdesk.core.darts.course import Circle, Hole, Point, Polygon
from golfdesk.core.darts.reshaping import rectangle
from golfdesk.store.course_format import MAX_POINTS
from golfdesk.store.draft import Draft, DraftHole, Project
from golfdesk.store.paths import data_folder
from golfdesk.store.workshop import Workshop
from golfdesk.ui.app import App
from golfdesk.ui.editor.drawing import Drawing
from golfdesk.ui.editor.screen import EditorScreen, show_editor
from scripts.bench.match import spread, timed, wait

FRAMES = 200
_LEFT = Qt.MouseButton.LeftButton


def holes() -> dict[str, tuple[Hole, dict[str, Point]]]:
    """Each with where to take hold for each kind of drag."""
    turns = [math.tau * n / MAX_POINTS for n in range(MAX_POINTS)]
    saw = Polygon(
        tuple(
            ((400 + 12 * (n % 2)) * math.cos(a), (400 + 12 * (n % 2)) * math.sin(a))
            for n, a in enumerate(turns)
        )
    )
    posts = tuple(Circle((20 + 22 * (n % 60), 120 + 22 * (n // 60)), 5) for n in range(MAX_POINTS - 4))
    field = Hole(3, (60, 50), (400, 50), rectangle((0, 0), (1340, 880)), walls=posts)
    usual = replace(DraftHole().hole, sand=(Circle((300, 240), 50),))
    return {
        "a usual hole": (usual, {"a trap": (300, 240)}),
        "2,000 corners": (
            Hole(3, (-200, 0), (200, 0), saw),
            {"the outline": (406, 0), "a corner": (400, 0), "the view": (0, 150)},
        ),
        "1,996 posts": (field, {"a post": (20, 120), "the view": (900, 50)}),
    }


def drag(app: App, screen: EditorScreen, name: str, hold: Point) -> None:
    handle = app.window.windowHandle()
    start = screen.canvas.mapTo(app.window, screen.canvas.projection.point(hold).toPoint())
    frames: list[float] = []

    def painted(act: Callable[[], None]) -> None:
        act()
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.UpdateRequest)

    ends: list[float] = []
    timed(painted, ends)(partial(QTest.mousePress, handle, _LEFT, pos=start))
    for frame in range(1, FRAMES + 1):
        place = start + QPoint(round(90 * math.sin(frame / 15)), round(60 * (1 - math.cos(frame / 15))))
        timed(painted, frames)(partial(QTest.mouseMove, handle, place))
    kind = type(screen.canvas.gesture).__name__
    timed(painted, ends)(partial(QTest.mouseRelease, handle, _LEFT, pos=place))
    print(f"  {name:12} {kind}: {spread(frames)}; press {ends[0]:.0f} ms, release {ends[1]:.0f} ms")
    if screen.drawing.can_undo:
        screen.drawing.undo()


def main() -> None:
    QApplication(["golfdesk", "-style", "fusion"])
    app = App(data_folder())
    app.window.resize(1920, 1080)
    app.window.show()
    for title, (hole, drags) in holes().items():
        project = Project(Draft(title, (DraftHole(hole),)))
        show_editor(app, Drawing(Workshop(app.data_folder), project, print, is_saved=False))
        screen = app.window.current
        assert isinstance(screen, EditorScreen)
        print(f"editor        {title} (target 16.7 ms a frame)")
        for name, hold in drags.items():
            started = time.perf_counter()
            while not screen.surveyor.findings:
                wait(0.02)
            wait(0.1)
            print(f"  solved and drawn after {time.perf_counter() - started - 0.1:.1f} s")
            drag(app, screen, name, hold)
    app.shut_down()


if __name__ == "__main__":
    main()
