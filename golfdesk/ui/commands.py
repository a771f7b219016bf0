"""What can be asked for on any screen: by its keys, and on a Mac from the menu bar."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtGui import QAction, QKeySequence

if TYPE_CHECKING:
    from golfdesk.ui.app import App

_Role = QAction.MenuRole  # which moves an item to the menu that bears the program's name


class _Command(NamedTuple):
    label: str
    keys: str  # on a Mac, Qt reads Ctrl as Cmd and Meta as Control
    act: Callable[[], object]
    role: _Role = _Role.NoRole


def add_commands(app: "App", *, on_a_mac: bool = sys.platform == "darwin") -> None:
    window = app.window
    full_screen = _Command(
        "Full Screen",
        "Ctrl+Meta+F" if on_a_mac else "F11",
        lambda: app.set_full_screen(not window.isFullScreen()),
    )
    menus = {
        "File": [
            _Command("New Game", "Ctrl+N", app.show_setup),
            _Command("Open…", "Ctrl+O", app.choose_file),
            _Command("Settings…", "Ctrl+,", app.show_settings, _Role.PreferencesRole),
            _Command("Quit golfdesk", "Ctrl+Q", window.close, _Role.QuitRole),
        ],
        "View": [
            _Command("Records", "Ctrl+R", app.show_records),
            _Command("Course Editor", "Ctrl+E", app.show_courses),
            full_screen,
        ],
        "Window": [_Command("Minimize", "Ctrl+M", window.showMinimized)] * on_a_mac,
        "Help": [
            _Command("How to Play", "F1", app.show_rules),
            _Command("About golfdesk", "", app.show_about, _Role.AboutRole),
        ],
    }
    for title, commands in menus.items():
        actions = [_action(app, command) for command in commands]
        window.frame.addActions(actions)
        if on_a_mac:
            window.menuBar().addMenu(title).addActions(actions)


def _action(app: "App", command: _Command) -> QAction:
    action = QAction(command.label, app.window)
    action.setShortcut(QKeySequence(command.keys))
    action.setAutoRepeat(False)
    action.setMenuRole(command.role)
    action.triggered.connect(lambda: command.act())
    return action
