"""Opening and exporting files from the window."""

import time
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QApplication, QFileDialog

from golfdesk.core.game import AnyGame
from golfdesk.store.files import BadFile
from golfdesk.store.records import exported_steps, load_document, save_record
from golfdesk.ui import theme

if TYPE_CHECKING:
    from golfdesk.ui.app import App


def open_file(app: "App") -> None:
    _match_colours()
    kinds = "Game records and courses (*.json *.toml);;All files (*)"
    name, _ = QFileDialog.getOpenFileName(app.window, "Open a record or a course", str(_documents()), kinds)
    if not name:
        return
    try:
        app.open_document(load_document(Path(name)))
    except BadFile as error:
        app.explain(f"{Path(name).name} cannot be opened", "\n".join(error.faults))


def export_record(app: "App", game: AnyGame) -> None:
    _match_colours()
    suggestion = _documents() / time.strftime("golfdesk-%Y-%m-%d-%H%M.json")
    name, _ = QFileDialog.getSaveFileName(
        app.window, "Export this game", str(suggestion), "Game record (*.json)"
    )
    if not name:
        return
    path = Path(name)
    # The dialog has asked about replacing the name as typed, but not about the name with a suffix.
    if not path.suffix and not path.with_suffix(".json").exists():
        path = path.with_suffix(".json")
    try:
        save_record(game, path)
    except BadFile as error:
        app.explain("The game was not exported", str(error))
    else:
        cut_short = len(exported_steps(game)) < game.cursor
        why = "\nIt leaves out the hole under way, whose deal would give the cards away." * cut_short
        app.explain("Game exported", f"The record is in {path}{why}")


def _match_colours() -> None:
    """Where the system has no file dialog, Qt's own takes the application's palette, not the window's."""
    QApplication.setPalette(theme.palette())


def _documents() -> Path:
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return folder if folder.is_dir() else Path.home()
