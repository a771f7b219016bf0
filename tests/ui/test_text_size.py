"""The setting for large text, and the kit's reflowing. Every screen is checked with it in test_look.py."""

import pytest
import shiboken6
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea, QWidget

from golfdesk.core.darts.moves import EndTurn
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.widgets import Button, Column, Flow, Page, Row, Text, evenly
from golfdesk.ui.kit.widgets.inputs import Choice
from golfdesk.ui.kit.widgets.scroller import Scroller
from tests.ui.readable import drawn_on, unreadable

SMALLEST = (1024, 600)


def pixels(desk):
    return desk.screen.font().pixelSize()


def places(desk):
    desk.lay_out()
    return {each: (each.mapTo(desk.window, QPoint()), each.size()) for each in desk.buttons()}


def test_the_size_takes_effect_at_once_and_is_remembered(launch):
    desk = launch()
    desk.app.show_settings()
    desk.press("150%")
    assert pixels(desk) == 24
    theme.set_text_size(100)
    again = launch(None)
    assert theme.text_scale(again.screen) == 1.5


@pytest.mark.parametrize("stored", [9000, [200]])
def test_a_stored_size_that_is_not_on_offer_is_the_usual(launch, stored):
    desk = launch()
    desk.app.settings.update(text_size=stored)
    assert theme.text_scale(launch(None).screen) == 1


def test_going_back_to_the_usual_size_puts_a_game_back_as_it_was(launch):
    desk = launch(SMALLEST)
    desk.begin("Anna", "Ben", "Carla", moves=["miss"] * 3)
    before, board = places(desk), desk.stage.board.area
    desk.press("Menu", "200%", "Close")
    assert not unreadable(desk.screen, set())
    assert desk.stage.board.area.width() > 0.8 * board.width()
    desk.press("Menu", "100%", "Close")
    assert (places(desk), desk.stage.board.area) == (before, board)


def test_a_customer_has_the_size_for_their_visit_and_staff_set_the_usual(switch_on):
    pub = switch_on(SMALLEST)
    pub.press("More", "Text size", "200%", "Done")
    pub.begin("Anna")
    pub.press("Home", "Leave the game")
    assert pixels(pub) == 28
    pub.app.show_attract()
    assert pixels(pub) == 14
    pub.unlock()
    pub.button("For a new group").click()
    pub.press("150%")
    pub.begin("Anna")
    pub.press("Menu", "100%", "Close")
    pub.app.show_attract()
    assert pixels(pub) == 21


def test_another_window_such_as_the_big_screen_keeps_its_size(launch):
    launch(text_size=200)
    other = QWidget()
    other.setFont(theme.font(16))
    theme.set_text_size(150)
    assert (theme.zoom(other), theme.picture_zoom(other), theme.text_scale(other)) == (1, 1, 1)


@pytest.mark.parametrize("players", [2, 4, 8])
def test_the_scorecard_keeps_names_the_present_hole_and_totals_large(launch, players):
    desk = launch(SMALLEST, text_size=200)
    names = ["Anna", "Ben", "Carla", "Dev", "Eve", "Finn", "Gran", "Hal"][:players]
    desk.begin(*names, holes=9)
    while desk.game.state.scorecard().hole < 7:
        desk.screen.session.submit(EndTurn())
    desk.settle()
    desk.lay_out()
    sizes = dict(drawn_on(desk.window.dock.view))
    assert min(sizes[each] for each in (*names, "8", str(desk.card.rows[0].total))) >= 21
    assert desk.window.dock.height() < 0.27 * SMALLEST[1]


@pytest.fixture
def page(launch):
    """A page of buttons that is too long for the window, with a main button."""
    desk = launch(SMALLEST, text_size=200)
    page = Page("Trophies", desk.app.navigator.back)
    rows = (evenly(*(Button(f"Magnificent trophy {row}{each}") for each in "abcd")) for row in range(6))
    page.fill(Column(*rows), Row(Button("Polish", primary=True)))
    desk.app.navigator.push(page)
    desk.lay_out()
    return desk


def test_a_row_wraps_evenly_and_the_main_button_stays_in_sight(page):
    tops = [page.button(f"Magnificent trophy 0{each}").y() for each in "abcd"]
    assert tops[0] == tops[1] < tops[2] == tops[3]
    assert not page.button("Polish").visibleRegion().isEmpty()
    assert not unreadable(page.screen, set())


@pytest.mark.parametrize("take_away", [shiboken6.delete, lambda child: child.setParent(None)])
def test_a_wrapping_row_keeps_no_hold_on_the_place_of_a_child_that_has_gone(qtbot, take_away):
    """Qt frees that memory, and PySide crashed once another widget had been given it."""
    row = Flow(child := Text("Anna"), Text("Ben"))
    qtbot.addWidget(row)
    place = row.box.itemAt(0)
    take_away(child)
    assert (shiboken6.isValid(place), row.box.count()) == (False, 1)


def test_the_focus_scrolls_into_view_from_outside_the_body(page):
    last = page.button("Magnificent trophy 5d")
    assert last.visibleRegion().isEmpty()
    page.button("Polish").setFocus()
    page.key("Shift+Tab")
    assert last.hasFocus()
    assert last.visibleRegion().boundingRect() == last.rect()


def test_a_finger_scrolls_a_page_even_from_a_list_within_it(launch, qtbot):
    desk = launch(SMALLEST, text_size=200)
    page = Page("Trophies", desk.app.navigator.back)
    page.fill(Column(Scroller(Column(*(Text(f"Cup {n}") for n in range(40))), "Cups")))
    desk.app.navigator.push(page)
    desk.lay_out()
    outer, inner = (each.verticalScrollBar() for each in page.findChildren(QScrollArea))
    handle = desk.window.windowHandle()
    QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=QPoint(500, 500))
    for y in range(480, 200, -40):
        QTest.mouseMove(handle, QPoint(500, y), 10)
    qtbot.waitUntil(lambda: outer.value() > 0)
    QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=QPoint(500, 240))
    assert inner.maximum() == 0


def test_the_check_notices_words_that_have_no_room(page):
    page.button("Polish").setFixedSize(70, 56)
    assert unreadable(page.screen, set())


@pytest.mark.parametrize("text_size", theme.TEXT_SIZES)
def test_no_card_back_is_broken_in_the_middle_of_its_name(launch, text_size):
    desk = launch(SMALLEST, text_size=text_size)
    desk.app.show_settings()
    assert [line for line, _ in drawn_on(desk.button("Midnight"))] == ["Midnight"]


def test_a_choice_is_radio_buttons_to_a_screen_reader_and_tab_visits_each(desk):
    choice = Choice(str, lambda _: None)
    choice.offer("abc", "a")
    page = Page("Letters", desk.app.navigator.back)
    page.fill(choice)
    desk.app.navigator.push(page)
    desk.press("b")
    desk.button("Back").setFocus()
    for letter in "abc":
        desk.key("Tab")
        heard = QAccessible.queryAccessibleInterface(desk.window.focusWidget())
        assert (heard.text(QAccessible.Text.Name), heard.role()) == (letter, QAccessible.Role.RadioButton)
        assert heard.state().checked == (letter == "b")
