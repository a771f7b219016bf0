"""Adds the commands that work on any screen, by their keys and on a Mac from the menu bar."""

import sys
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from golfdesk.ui.desktop.home import Commands
from golfdesk.ui.services.services import Services
from golfdesk.wording.language import tr, tr_as

_Role = QAction.MenuRole  # on a Mac, a role moves an item to the menu with the program's name


class _Command(NamedTuple):
    label: str
    keys: str  # on a Mac, Qt reads Ctrl as Cmd and Meta as Control
    act: Callable[[], object]
    role: _Role = _Role.NoRole


def add_commands(services: Services, desktop: Commands, *, on_a_mac: bool = sys.platform == "darwin") -> None:
    """Add the commands, in place of any that were added in another language."""

    def leave_for(show: Callable[[], None]) -> Callable[[], None]:
        return lambda: services.can.leave_game(show)

    window = services.window
    for old in window.frame.actions():
        window.frame.removeAction(old)
        old.deleteLater()
    if on_a_mac:
        window.menuBar().clear()
    full_screen = _Command(
        tr("Full Screen"),
        "Ctrl+Meta+F" if on_a_mac else "F11",
        lambda: desktop.set_full_screen(not window.isFullScreen()),
    )
    menus = [
        (
            tr_as("menu", "File"),
            [
                _Command(tr("New Game"), "Ctrl+N", leave_for(services.go.show_setup)),
                _Command(tr("Open…"), "Ctrl+O", desktop.choose_file),
                _Command(tr("Settings…"), "Ctrl+,", desktop.show_settings, _Role.PreferencesRole),
                _Command(tr("Quit golfdesk"), "Ctrl+Q", window.close, _Role.QuitRole),
            ],
        ),
        (
            tr_as("menu", "View"),
            [
                _Command(tr_as("past results", "Records"), "Ctrl+R", leave_for(services.go.show_results)),
                _Command(tr("Course Editor"), "Ctrl+E", leave_for(desktop.show_courses)),
                full_screen,
            ],
        ),
        (
            tr_as("menu", "Window"),
            [_Command(tr("Minimize"), "Ctrl+M", window.showMinimized)] if on_a_mac else [],
        ),
        (
            tr_as("menu", "Help"),
            [
                _Command(tr("How to Play"), "F1", services.go.show_rules),
                _Command(tr("About golfdesk"), "", desktop.show_about, _Role.AboutRole),
            ],
        ),
    ]
    for title, commands in menus:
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
