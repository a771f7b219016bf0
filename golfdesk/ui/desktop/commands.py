"""What can be asked for on any screen: by its keys, and on a Mac from the menu bar."""

import sys
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from golfdesk.ui.desktop.home import Commands
from golfdesk.ui.services.services import Services

_Role = QAction.MenuRole  # which moves an item to the menu that bears the program's name


class _Command(NamedTuple):
    label: str
    keys: str  # on a Mac, Qt reads Ctrl as Cmd and Meta as Control
    act: Callable[[], object]
    role: _Role = _Role.NoRole


def add_commands(services: Services, own: Commands, *, on_a_mac: bool = sys.platform == "darwin") -> None:
    window = services.window
    full_screen = _Command(
        "Full Screen",
        "Ctrl+Meta+F" if on_a_mac else "F11",
        lambda: own.set_full_screen(not window.isFullScreen()),
    )
    menus = {
        "File": [
            _Command("New Game", "Ctrl+N", services.go.show_setup),
            _Command("Open…", "Ctrl+O", own.choose_file),
            _Command("Settings…", "Ctrl+,", own.show_settings, _Role.PreferencesRole),
            _Command("Quit golfdesk", "Ctrl+Q", window.close, _Role.QuitRole),
        ],
        "View": [
            _Command("Records", "Ctrl+R", services.go.show_results),
            _Command("Course Editor", "Ctrl+E", own.show_courses),
            full_screen,
        ],
        "Window": [_Command("Minimize", "Ctrl+M", window.showMinimized)] if on_a_mac else [],
        "Help": [
            _Command("How to Play", "F1", services.go.show_rules),
            _Command("About golfdesk", "", own.show_about, _Role.AboutRole),
        ],
    }
    for title, commands in menus.items():
        actions = [_action(window, command) for command in commands]
        window.frame.addActions(actions)
        if on_a_mac:
            window.menuBar().addMenu(title).addActions(actions)


def _action(window: QWidget, command: _Command) -> QAction:
    action = QAction(command.label, window)
    action.setShortcut(QKeySequence(command.keys))
    action.setAutoRepeat(False)
    action.setMenuRole(command.role)
    action.triggered.connect(lambda: command.act())
    return action
