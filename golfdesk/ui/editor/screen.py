"""The editor's screen."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent

from golfdesk.core.darts.parts import parts_of
from golfdesk.store.files import BadFile
from golfdesk.ui import theme
from golfdesk.ui.editor.canvas import Canvas, Tool
from golfdesk.ui.editor.drawing import GRID, Drawing
from golfdesk.ui.editor.gestures import PlaceCorners
from golfdesk.ui.editor.hole_list import HoleList
from golfdesk.ui.editor.marks import marks_on
from golfdesk.ui.editor.rating_panel import RatingPanel
from golfdesk.ui.editor.shape_panel import HolePanel, ShapePanel
from golfdesk.ui.editor.surveyor import Surveyor
from golfdesk.ui.editor.tool_bar import ToolBar, ViewBar
from golfdesk.ui.editor.trial import TrialPage
from golfdesk.ui.file_dialogs import export_course
from golfdesk.ui.widgets.boxes import Column, Row, SideBySide, is_upright
from golfdesk.ui.widgets.buttons import Button
from golfdesk.ui.widgets.inputs import NameEdit
from golfdesk.ui.widgets.screen import ARROWS, Screen, bar, bind
from golfdesk.ui.widgets.scroller import Scroller

if TYPE_CHECKING:
    from golfdesk.ui.app import App

_SIDE_PANEL = 340


def show_editor(app: "App", drawing: Drawing, news: str = "") -> None:
    app.come_back_to(partial(show_editor, app, drawing))
    app.window.show_screen(screen := EditorScreen(app, drawing))
    if news:
        screen.say(news)


class EditorScreen(Screen):
    def __init__(self, app: "App", drawing: Drawing) -> None:
        super().__init__()
        self._app, self.drawing = app, drawing
        self.surveyor = Surveyor(self, app.background)
        self.canvas = Canvas(drawing, self.surveyor)
        self._tools, self._view_bar, self._holes = (
            ToolBar(self.canvas),
            ViewBar(self.canvas),
            HoleList(drawing),
        )
        self._hole, self._shape = HolePanel(drawing), ShapePanel(drawing, self.say)
        self._rating = RatingPanel(drawing, self._show_findings)
        self._name = NameEdit("Course's name")
        self._name.textEdited.connect(drawing.rename)
        self._undo = Button("Undo", self._step_back, icon="undo", icon_only=True)
        self._redo = Button("Redo", drawing.redo, icon="redo", icon_only=True)
        self._try = Button("Try it", self._try_it, icon="play")
        self._save = Button("Save", self._save_now, primary=True)
        # Another button in its place, so that a double-click on Save cannot go on to it.
        self._play = Button(
            "Play with friends", lambda: app.show_setup("darts", drawing.now.draft.course), primary=True
        )
        export = Button("Export", lambda: export_course(app, drawing.now.draft))

        side = Scroller(Column(self._hole, self._shape, self._rating, None, gap=14), "The hole's figures")
        self._side = Column(side, padding=12, fill=theme.PANEL)
        self._drawing_area = Column(self._tools, (self.canvas, 1), self._view_bar, gap=6)
        self._body = SideBySide((self._drawing_area, 3), (self._side, 2), gap=8)
        self.add(
            bar(
                Button("Back", app.show_courses, icon="back"),
                (self._name, 1),
                self._undo,
                self._redo,
                export,
                self._try,
                self._save,
                self._play,
            ),
            (Row(self._holes, (self._body, 1), gap=8, padding=8), 1),
        )
        self.setFocusProxy(self.canvas)
        self._bind_keys()
        drawing.changed.connect(self.redraw)
        self.canvas.mode_changed.connect(self._enable_undo)
        self.surveyor.reported.connect(self._show_findings)
        self.redraw()

    def say(self, news: str) -> None:
        self._view_bar.hint.say(news, theme.ACCENT)
        self.canvas.announce(news)

    def redraw(self) -> None:
        drawing = self.drawing
        self.surveyor.follow(drawing.hole)
        self.canvas.follow_drawing()
        for panel in (self._holes, self._hole, self._shape):
            panel.refresh()
        self._show_findings()
        self._name.follow(drawing.now.draft.name)
        self._redo.setEnabled(drawing.can_redo)
        self._try.setEnabled(not marks_on(drawing.hole))
        self._save.setVisible(not drawing.is_saved)
        self._play.setVisible(drawing.is_saved)

    def leave(self) -> None:
        self.surveyor.stop()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._side.setMaximumWidth(
            self.width() if is_upright(self) else round(_SIDE_PANEL * theme.zoom(self))
        )

    def stray_key(self, event: QKeyEvent) -> None:
        key, gesture = Qt.Key(event.key()), self.canvas.gesture
        if key == Qt.Key.Key_Escape:
            self.canvas.choose(Tool())
            self.drawing.pick(None)
            self.canvas.setFocus()
        elif isinstance(gesture, PlaceCorners):
            if key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
                gesture.take_back()
            elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and gesture.can_finish:
                gesture.finish()
        elif not self.canvas.hasFocus():
            if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
                self.canvas.setFocus()
        elif key in ARROWS:
            fine = self.drawing.snaps == bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            across, up = ARROWS[key]
            self.drawing.nudge((across, up) if fine else (across * GRID, up * GRID))
        elif key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            (self._shape.delete if self.drawing.now.corner is None else self._shape.remove_corner).click()

    def _bind_keys(self) -> None:
        view, shape, kinds = self._view_bar, self._shape, self._tools.kinds
        for keys, button in {
            "Ctrl+Z": self._undo,
            "Ctrl+Y": self._redo,
            "Ctrl+Shift+Z": self._redo,
            "Ctrl+C": shape.copy,
            "Ctrl+V": shape.paste,
            "Ctrl+T": self._try,
            "V": kinds[""],
            "W": kinds["walls"],
            "S": kinds["sand"],
            "B": kinds["boosters"],
            "O": kinds["outline"],
            "G": view.snap,
            "H": self._rating.heat,
            "+": view.nearer,
            "=": view.nearer,
            "-": view.further,
            "0": view.fit,
        }.items():
            bind(self, keys, button.click, repeats=button in (self._undo, self._redo))
        bind(self, "Ctrl+S", self._save_now)
        bind(self, "N", self._pick_next_part)

    def _pick_next_part(self) -> None:
        parts, picked = parts_of(self.drawing.hole), self.drawing.now.part
        self.drawing.pick(parts[(parts.index(picked) + 1) % len(parts) if picked else 0])

    def _show_findings(self) -> None:
        findings = self.surveyor.findings
        self._rating.refresh(findings.rating if findings else None)
        self.canvas.refresh()

    def _try_it(self) -> None:
        self._app.window.show_screen(
            TrialPage(self._app, self.drawing.hole, partial(show_editor, self._app, self.drawing))
        )

    def _enable_undo(self) -> None:
        self._undo.setEnabled(self.drawing.can_undo or isinstance(self.canvas.gesture, PlaceCorners))

    def _step_back(self) -> None:
        if isinstance(self.canvas.gesture, PlaceCorners):
            self.canvas.gesture.take_back()
        else:
            self.drawing.undo()

    def _save_now(self) -> None:
        before = self.drawing.project.file
        try:
            path = self.drawing.save()
        except BadFile as refusal:
            self._app.explain(
                "It cannot be saved yet",
                "\n".join([*refusal.faults, "", "Your drawing is kept, so you can come back to it."]),
            )
            return
        self.say("Saved. It is now on offer when you set up Golf Darts.")
        if before and path.name != before:
            self._app.explain(
                "Saved as a new file",
                f"{before} was changed or removed while you worked, so your course is in {path}",
            )
