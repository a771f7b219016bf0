"""Opening and exporting files from the window."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QApplication, QFileDialog

from golfdesk.core.darts.course import Course
from golfdesk.core.game import AnyGame
from golfdesk.core.scorecard import Scorecard
from golfdesk.store.courses import is_bundled
from golfdesk.store.files import BadFile, write_bytes, write_text
from golfdesk.store.records import exported_steps, load_document, save_record
from golfdesk.store.scorecard_csv import scorecard_csv
from golfdesk.ui import theme
from golfdesk.ui.scorecard_png import scorecard_png
from golfdesk.ui.widgets.boxes import evenly
from golfdesk.ui.widgets.buttons import Button
from golfdesk.ui.widgets.sheet import Sheet

if TYPE_CHECKING:
    from golfdesk.store.draft import Draft
    from golfdesk.ui.app import App


def open_file(app: "App") -> None:
    if path := _choose_file(app, "Open a record or a course", "Game records and courses (*.json *.toml)"):
        _unless_bad(app, path, lambda: app.open_document(load_document(path)))


def choose_course(app: "App") -> None:
    if path := _choose_file(app, "Import a course", "Courses (*.toml)"):
        _unless_bad(app, path, partial(_import_course, app, path))


def take_dropped_file(app: "App", path: Path) -> None:
    def take() -> None:
        document = load_document(path)
        if isinstance(document, Course):
            _import_course(app, path)
        else:
            app.open_document(document)

    _unless_bad(app, path, take)


def export_course(app: "App", draft: "Draft") -> None:
    from golfdesk.store.workshop import checked_text, file_stem

    try:
        text = checked_text(draft)
    except BadFile as error:
        app.explain("It cannot be exported yet", "\n".join(error.faults))
        return

    def write(path: Path) -> None:
        if is_bundled(path):
            raise BadFile(path, ["this is one of golfdesk's own courses"])
        write_text(path, text)

    _export(app, "course", "Course", ".toml", write, stem=file_stem(draft.name))


def _choose_file(app: "App", title: str, kinds: str) -> Path | None:
    _match_colours()
    name, _ = QFileDialog.getOpenFileName(app.window, title, str(_documents()), f"{kinds};;All files (*)")
    return Path(name) if name else None


def _unless_bad(app: "App", path: Path, use: Callable[[], None]) -> None:
    try:
        use()
    except BadFile as error:
        app.explain(f"{path.name} cannot be opened", "\n".join(error.faults))


def _import_course(app: "App", path: Path) -> None:
    from golfdesk.store.workshop import Workshop  # and with it tomlkit, which no game should wait for

    course = Workshop(app.data_folder).take_in(path)
    app.show_courses()
    sheet = Sheet(f"{course.name} is among your courses", width=620)
    play = sheet.button("Play it", partial(app.show_setup, "darts", course), primary=True)
    sheet.add(evenly(play, Button("OK", sheet.closed.emit)))
    app.window.open_sheet(sheet)


def offer_exports(
    app: "App", legs: Sequence[Scorecard], title: str, about: str, game: Callable[[], AnyGame]
) -> None:
    def scorecard(kind: str, suffix: str, contents: Callable[[], bytes]) -> None:
        _export(app, "scorecard", kind, suffix, lambda path: write_bytes(path, contents()))

    def record() -> None:
        try:
            export_record(app, game())
        except BadFile as error:
            app.explain("The game was not exported", str(error))

    picture = partial(scorecard, "Picture", ".png", partial(scorecard_png, legs, title, about))
    table = partial(scorecard, "Spreadsheet", ".csv", partial(scorecard_csv, legs))
    sheet = Sheet("Export")
    sheet.add(
        sheet.item("A picture of the scorecard", picture, "PNG, to print or send"),
        sheet.item("The scores as a table", table, "CSV, for a spreadsheet"),
        sheet.item("The whole game", record, "JSON, which golfdesk can open"),
    )
    app.window.open_sheet(sheet)


def export_record(app: "App", game: AnyGame) -> None:
    cut_short = len(exported_steps(game)) < game.cursor
    why = "\nIt leaves out the hole under way, whose deal would give the cards away." * cut_short
    _export(app, "game", "Game record", ".json", partial(save_record, game), why)


def _export(
    app: "App",
    what: str,
    kind: str,
    suffix: str,
    write: Callable[[Path], None],
    remark: str = "",
    stem: str = "",
) -> None:
    path = _choose_where(
        app, f"Export this {what}", stem or time.strftime("golfdesk-%Y-%m-%d-%H%M"), kind, suffix
    )
    if path is None:
        return
    try:
        write(path)
    except BadFile as error:
        app.explain(f"The {what} was not exported", str(error))
    else:
        app.explain(f"{what.title()} exported", f"It is in {path}{remark}")


def _choose_where(app: "App", title: str, stem: str, kind: str, suffix: str) -> Path | None:
    _match_colours()
    suggestion = str(_documents() / f"{stem}{suffix}")
    name, _ = QFileDialog.getSaveFileName(app.window, title, suggestion, f"{kind} (*{suffix})")
    if not name:
        return None
    # The dialog has asked about replacing the name as typed, but not about the name with a suffix.
    path = Path(name)
    return path if path.suffix or path.with_suffix(suffix).exists() else path.with_suffix(suffix)


def _match_colours() -> None:
    """Where the system has no file dialog, Qt's own takes the application's palette, not the window's."""
    QApplication.setPalette(theme.palette())


def _documents() -> Path:
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return folder if folder.is_dir() else Path.home()
