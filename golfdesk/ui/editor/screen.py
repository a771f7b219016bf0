"""This is the editor's screen. It lays out the panels and keeps them in step with the drawing."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent

from golfdesk.core.darts.editing.parts import parts_of
from golfdesk.core.darts.holes.course import Theme
from golfdesk.store.courses.catalogue import is_bundled, parse_course
from golfdesk.store.courses.folder import checked_text
from golfdesk.store.file_names import file_stem
from golfdesk.store.file_types import COURSE_SUFFIX
from golfdesk.store.files import BadFile, write_text
from golfdesk.ui.darts.sending import send_course
from golfdesk.ui.editor.canvas.gestures import PlaceCorners
from golfdesk.ui.editor.canvas.view import Canvas, Tool
from golfdesk.ui.editor.drawing import GRID, Drawing
from golfdesk.ui.editor.hole_list import HoleList
from golfdesk.ui.editor.marks import Checker
from golfdesk.ui.editor.rating_panel import RatingPanel
from golfdesk.ui.editor.shape_panel import HolePanel, ShapePanel
from golfdesk.ui.editor.surveyor import Surveyor
from golfdesk.ui.editor.tool_bar import ToolBar, ViewBar
from golfdesk.ui.editor.trial import try_hole
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.widgets import (
    ARROWS,
    ENTER,
    Button,
    Column,
    Line,
    Screen,
    bar,
    bind,
    is_narrow,
    is_upright,
    typed,
)
from golfdesk.ui.kit.widgets.inputs import Choice, NameEdit
from golfdesk.ui.kit.widgets.scroller import Scroller
from golfdesk.ui.services.files import Exported, Files
from golfdesk.ui.services.services import Services
from golfdesk.wording.language import tr, tr_as
from golfdesk.wording.names import course_name

_SIDE_PANEL_WIDTH = 340
_TOOL_KEYS = {
    "v": "",
    "w": "walls",
    "a": "water",
    "s": "sand",
    "t": "tunnels",
    "b": "boosters",
    "o": "outline",
}


class EditorScreen(Screen):
    HOLDS_WORK = True

    def __init__(self, services: Services, files: Files, drawing: Drawing) -> None:
        super().__init__()
        self._services, self.drawing = services, drawing
        self.surveyor = Surveyor(self, services.background)
        # The checker runs on the canvas's worker, so that the two share each cached check.
        self._checker = Checker(self, drawing, services.pictures)
        self.canvas = Canvas(drawing, self.surveyor, services.pictures)
        self._tools = ToolBar(self.canvas)
        self._view_bar = ViewBar(self.canvas)
        self._holes = HoleList(drawing, self._checker, services.pictures, services.background)
        self._hole = HolePanel(drawing)
        self._shape = ShapePanel(drawing, self.say)
        self._rating = RatingPanel(drawing, self._show_findings)
        self._theme = Choice(_theme_name, drawing.set_theme, tr("The course's theme"))
        self._theme.offer(list(Theme), drawing.now.draft.theme)
        self._name = NameEdit(tr("Course's name"))
        self._name.textEdited.connect(drawing.rename)
        self._undo = Button(tr("Undo"), self._undo_corner_or_change, icon="undo", icon_only=True)
        self._redo = Button(tr("Redo"), drawing.redo, icon="redo", icon_only=True)
        self._try = Button(tr("Try it"), self._try_it, icon="play")
        self._save = Button(tr("Save"), self._save_now, primary=True)
        # This replaces Save. It is a separate button, so that a double-click on Save does not press it.
        self._play = Button(
            tr("Play with friends"),
            lambda: services.go.show_setup("darts", drawing.now.draft.course),
            primary=True,
        )
        export = Button(tr("Export"), partial(self._export, files))

        self._figures = Column(self._theme, self._hole, self._shape, self._rating, None, gap=14)
        self._side = Column(Scroller(self._figures, tr("How hard it is")), padding=12, fill=theme.PANEL)
        self._drawing_area = Column(self._tools, (self.canvas, 1), self._view_bar, gap=6)
        self._body = Line((self._drawing_area, 3), (self._side, 2), gap=8)
        self._panels = Line(self._holes, (self._body, 1), gap=8)
        self._page = Column((self._panels, 1), gap=6, padding=8)
        self.add(
            bar(
                Button(tr("Back"), services.navigator.back, icon="back"),
                (self._name, 1),
                self._undo,
                self._redo,
                export,
                Button(tr("Share"), self._share),
                self._try,
                self._save,
                self._play,
            ),
            (self._page, 1),
        )
        self.first_focus = self.canvas
        self._bind_keys()
        drawing.changed.connect(self.redraw)
        self.canvas.mode_changed.connect(self._enable_undo)
        self._checker.reported.connect(self._show_check)
        self.surveyor.reported.connect(self._show_findings)

    def arrive(self) -> None:
        self.redraw()

    def say(self, news: str) -> None:
        self._view_bar.hint.say(news, theme.ACCENT)
        self.canvas.announce(news)

    def redraw(self) -> None:
        drawing = self.drawing
        self._follow_with_solver()
        self.canvas.follow_drawing()
        self._hole.refresh()
        self._shape.refresh()
        self._show_check()
        self._name.follow_name(drawing.now.draft.name, course_name(drawing.now.draft.name))
        self._theme.mark(drawing.now.draft.theme)
        self._redo.setEnabled(drawing.can_redo)
        self._save.setVisible(not drawing.is_saved)
        self._play.setVisible(drawing.is_saved)

    def leave(self) -> None:
        self.surveyor.stop()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def showEvent(self, event: QShowEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """Keep the canvas in sight. It cannot lie in a page that scrolls, since a drag on it draws."""
        self._body.box.setDirection(Column.DIRECTION if is_upright(self) else Line.DIRECTION)
        self._side.setMaximumWidth(
            self.width() if is_upright(self) else round(_SIDE_PANEL_WIDTH * theme.zoom(self))
        )
        is_crowded = theme.has_large_text(self) and is_narrow(self)
        if is_crowded and self._holes.parent() is self._panels:
            self._figures.box.insertWidget(self._figures.box.count() - 1, self._holes)
            self._page.add(self._view_bar)
        elif not is_crowded and self._holes.parent() is self._figures:
            self._panels.box.insertWidget(0, self._holes)
            self._drawing_area.add(self._view_bar)

    def stray_key(self, event: QKeyEvent) -> None:
        key, gesture = Qt.Key(event.key()), self.canvas.gesture
        if action := self._by_letter.get(typed(event).lower()):
            if not event.isAutoRepeat():
                action()
        elif key == Qt.Key.Key_Escape:
            self.canvas.choose(Tool())
            self.drawing.pick(None)
            self.canvas.setFocus()
        elif isinstance(gesture, PlaceCorners):
            if key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
                gesture.take_back()
            elif key in ENTER and gesture.can_finish:
                gesture.finish()
        elif not self.canvas.hasFocus():
            if key in ENTER:
                self.canvas.setFocus()
        elif key in ARROWS:
            has_shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            fine = has_shift if self.drawing.snaps else not has_shift
            across, up = ARROWS[key]
            self.drawing.nudge((across, up) if fine else (across * GRID, up * GRID))
        elif key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            button = self._shape.delete if self.drawing.now.corner is None else self._shape.remove_corner
            button.click()

    def _bind_keys(self) -> None:
        view, shape, kinds = self._view_bar, self._shape, self._tools.kinds
        for keys, button in {
            "Ctrl+Z": self._undo,
            "Ctrl+Y": self._redo,
            "Ctrl+Shift+Z": self._redo,
            "Ctrl+C": shape.copy,
            "Ctrl+V": shape.paste,
            "Ctrl+T": self._try,
        }.items():
            bind(self, keys, button.click, repeats=button in (self._undo, self._redo))
        bind(self, "Ctrl+S", self._save_now)
        # These are not Qt shortcuts, since those follow the letters of the keyboard's layout.
        tools = {letter: kinds[kind] for letter, kind in _TOOL_KEYS.items()}
        views = {"g": view.snap, "h": self._rating.heat, "0": view.fit, "-": view.further}
        buttons = tools | views | dict.fromkeys("+=", view.nearer)
        self._by_letter = {letter: button.click for letter, button in buttons.items()}
        self._by_letter["n"] = self._pick_next_part

    def _pick_next_part(self) -> None:
        parts, picked = parts_of(self.drawing.hole), self.drawing.now.part
        self.drawing.pick(parts[(parts.index(picked) + 1) % len(parts) if picked else 0])

    def _follow_with_solver(self) -> None:
        is_sound = self._checker.marks() == ()
        self.surveyor.follow(self.drawing.hole if is_sound else None)
        self._try.setEnabled(is_sound)

    def _show_check(self) -> None:
        self._follow_with_solver()
        self._holes.refresh()
        self._show_findings()

    def _show_findings(self) -> None:
        findings = self.surveyor.findings
        self._rating.refresh(findings.rating if findings else None, self._checker.marks() or ())
        self.canvas.refresh()

    def _try_it(self) -> None:
        try_hole(self._services, self.drawing.hole, self.drawing.now.draft.theme, self.say)

    def _export(self, files: Files) -> None:
        def write(path: Path) -> None:
            if is_bundled(path):
                raise BadFile(path, [tr("this is one of golfdesk's own courses")])
            write_text(path, text)

        draft = self.drawing.now.draft
        try:
            text = checked_text(draft)
        except BadFile as error:
            self._services.window.explain(tr("It cannot be exported yet"), "\n".join(error.faults))
        else:
            files.export(
                Exported.COURSE, tr("Course"), COURSE_SUFFIX, write, stem=file_stem(draft.name, "course")
            )

    def _share(self) -> None:
        draft = self.drawing.now.draft
        try:
            course = parse_course(draft.text(), draft.name)
        except BadFile as error:
            self._services.window.explain(tr("It cannot be shared yet"), "\n".join(error.faults))
        else:
            send_course(self._services, course)

    def _enable_undo(self) -> None:
        self._undo.setEnabled(self.drawing.can_undo or isinstance(self.canvas.gesture, PlaceCorners))

    def _undo_corner_or_change(self) -> None:
        if isinstance(self.canvas.gesture, PlaceCorners):
            self.canvas.gesture.take_back()
        else:
            self.drawing.undo()

    def _save_now(self) -> None:
        before = self.drawing.project.file
        try:
            path = self.drawing.save()
        except BadFile as refusal:
            self._services.window.explain(
                tr("It cannot be saved yet"),
                "\n".join([*refusal.faults, "", tr("Your drawing is kept, so you can come back to it.")]),
            )
            return
        self.say(tr("Saved. It is now on offer when you set up Golf Darts."))
        if before and path.name != before:
            self._services.window.explain(
                tr("Saved as a new file"),
                tr(
                    "{file} was changed or removed while you worked, so your course is in {path}",
                    file=before,
                    path=path,
                ),
            )


def _theme_name(course_theme: Theme) -> str:
    return {
        Theme.PARKLAND: tr_as("theme", "Parkland"),
        Theme.SEASIDE: tr_as("theme", "Seaside"),
        Theme.NIGHT: tr_as("theme", "Night"),
    }[course_theme]
