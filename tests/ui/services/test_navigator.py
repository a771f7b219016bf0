from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from golfdesk.ui.kit.widgets.screen import Screen


def screens(desk):
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return len(desk.window.findChildren(Screen))


def test_back_retraces_each_step_to_the_very_same_table(desk):
    desk.begin("Anna")
    desk.tap("S6")
    table = desk.table
    desk.key("F1")
    desk.key("Ctrl+,")
    assert (table.playback.running, desk.window.dock) == (False, None)
    desk.press("Back")
    assert "Sand stops you" in desk.words()
    desk.press("Back")
    assert (desk.table, desk.window.dock.isVisible(), screens(desk)) == (table, True, 1)


def test_going_round_in_circles_piles_nothing_up(desk):
    for _ in range(4):
        desk.key("F1")
        desk.key("Ctrl+,")
    assert screens(desk) == 3


def test_a_covered_table_takes_no_key(desk):
    desk.begin("Anna", moves=["S6"])
    game = desk.game
    desk.key("F1")
    desk.key("Ctrl+Z")
    desk.type("t20\n")
    assert game.cursor == 1
