"""The editor's way in: a new course, a copy, one of your own, or work that is not yet saved."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from golfdesk.core.darts.course import Course
from golfdesk.core.words import DOT, counted
from golfdesk.store.courses import bundled_courses, bundled_file
from golfdesk.store.draft import Project
from golfdesk.store.files import BadFile
from golfdesk.store.workshop import Workshop
from golfdesk.ui import theme
from golfdesk.ui.ask import ask_before_losing
from golfdesk.ui.editor.drawing import Drawing
from golfdesk.ui.editor.screen import show_editor
from golfdesk.ui.file_dialogs import choose_course
from golfdesk.ui.widgets.boxes import Child, Column, Row, SideBySide
from golfdesk.ui.widgets.buttons import Button
from golfdesk.ui.widgets.pager import Bookmark, Pager, slices_of
from golfdesk.ui.widgets.screen import Page
from golfdesk.ui.widgets.text import Paragraph, heading

if TYPE_CHECKING:
    from golfdesk.ui.app import App


class CoursesPage(Page):
    def __init__(self, app: "App") -> None:
        super().__init__("Course editor", app.show_home)
        self._app, self._workshop = app, Workshop(app.data_folder)
        self._ask = partial(ask_before_losing, app, then=app.show_courses)
        found, (unsaved, unreadable) = app.catalogue(), self._workshop.unsaved()
        being_changed = {project.file for project in unsaved}
        rows = [partial(self._unsaved_row, project) for project in unsaved]
        rows += [
            partial(self._saved_row, *each)
            for each in found.files.items()
            if each[0].name not in being_changed
        ]
        empty = "The courses that you draw or import are listed here."
        own = _panel(
            heading("Your courses"), (Pager(slices_of(rows), lambda row: row(), Bookmark(), empty=empty), 1)
        )
        if rejects := found.rejects + unreadable:
            title = f"{counted(len(rejects), 'file')} could not be read"
            own.add(Button(f"{title}: see why", partial(app.explain, title, "\n".join(map(str, rejects)))))
        copies = [
            Button(
                f"Copy {course.name}",
                partial(self._edit, partial(self._workshop.copy_of, bundled_file(stem))),
                detail=course.summary(),
                height=60,
            )
            for stem, course in bundled_courses().items()
        ]
        fresh = _panel(
            heading("Start a course"),
            Button(
                "New course",
                partial(self._edit, self._workshop.new),
                detail="One plain hole to begin with",
                primary=True,
                height=76,
            ),
            *copies,
            None,
            Button("Import a course", partial(choose_course, app), height=52),
            Paragraph("Or drop its file on this window.", 14, theme.QUIET),
        )
        self.add((SideBySide((fresh, 1), (own, 1), gap=14, padding=14), 1))

    def _edit(self, project: Callable[[], Project], *, is_saved: bool = False) -> None:
        try:
            drawing = Drawing(self._workshop, project(), self._app.notify, is_saved=is_saved)
        except BadFile as refusal:
            self._app.explain("That course cannot be opened", str(refusal))
        else:
            show_editor(self._app, drawing)

    def _saved_row(self, path: Path, course: Course) -> QWidget:
        edit = partial(self._edit, partial(self._workshop.open, path), is_saved=True)
        detail = f"{course.name}\nGames that were played on it keep their own copy."
        delete = partial(
            self._ask, "Delete this course for good?", detail, partial(self._workshop.delete, path)
        )
        return _row(course.name, course.summary(), edit, delete)

    def _unsaved_row(self, project: Project) -> QWidget:
        course = project.draft.course
        kept = "It goes back to how it was last saved." if project.file else "It has never been saved."
        discard = partial(
            self._ask,
            "Delete this unsaved work for good?",
            f"{course.name}\n{kept}",
            partial(self._workshop.discard, project),
        )
        return _row(
            course.name or "No name",
            f"{course.summary()}{DOT}not saved",
            partial(self._edit, lambda: project),
            discard,
        )


def _row(name: str, detail: str, edit: Callable[[], None], delete: Callable[[], None]) -> Row:
    return Row(
        (Button(name, edit, detail=detail, height=60), 1),
        Button(f"Delete {name}", delete, icon="bin", icon_only=True, height=60),
        gap=6,
    )


def _panel(*children: Child) -> Column:
    return Column(*children, gap=8, padding=14, fill=theme.PANEL)
