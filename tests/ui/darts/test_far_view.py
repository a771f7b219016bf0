"""The table as it is read from the throwing line, while phones do the scoring."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QAccessible

from golfdesk.core.darts.hand import Difficulty
from golfdesk.core.darts.holes.course import Circle
from golfdesk.core.darts.holes.green import polygon_of
from golfdesk.core.darts.moves import parse_move
from golfdesk.table.darts.actions import ChooseDart, TapDart
from golfdesk.table.viewers import Remote
from golfdesk.ui.services.phones import PhoneService
from golfdesk.ui.services.voice import Voice
from tests.support import standard_course


@pytest.fixture
def join(monkeypatch):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")  # leave the real desktop alone

    def join(driver, phones):
        monkeypatch.setattr(PhoneService, "joined", phones)
        driver.app.phones.changed.emit()
        driver.lay_out()

    return join


@pytest.fixture
def far(desk, join):
    desk.begin("Anna", "Ben")
    join(desk, 2)
    return desk


@pytest.fixture
def said(monkeypatch):
    lines = []
    monkeypatch.setattr(Voice, "start", lambda _: None)
    monkeypatch.setattr(Voice, "say", lambda _, words, names=None: lines.append(words))
    return lines


def by_phone(desk, *darts):
    for dart in darts:
        desk.table.model.act(Remote("a"), TapDart(parse_move(dart).dart))
        desk.settle()


def on_show(desk):
    desk.lay_out()
    parts = {"board": desk.stage.board, "bar": desk.screen.bar, "scorecard": desk.window.dock}
    return {name for name, part in parts.items() if part.isVisible()}


USUAL = {"board", "bar", "scorecard"}


def test_it_comes_with_the_first_phone_and_goes_with_the_last(desk, join):
    desk.begin("Anna", "Ben")
    assert on_show(desk) == USUAL
    join(desk, 1)
    assert (on_show(desk), desk.view.size()) == (set(), desk.window.size())
    assert {"1 phone is scoring", "The cup is towards the 6", "Hole 1 of 3"} <= set(desk.words())
    join(desk, 0)
    assert on_show(desk) == USUAL


def test_a_game_that_is_thrown_on_screen_keeps_its_board(desk, join):
    join(desk, 1)
    desk.begin("Anna", on_screen=Difficulty.EASY)
    assert on_show(desk) == USUAL


def test_the_choice_of_the_board_lasts_for_the_game(far, join):
    far.press("Show the board")
    join(far, 3)
    far.press("Home", "Leave the game", "Continue")
    assert on_show(far) == USUAL
    far.press("Menu", "Far view")
    far.press("Menu", "How to play", "Back")
    assert on_show(far) == set()
    far.key("Ctrl+B")
    assert on_show(far) == USUAL
    far.begin("Carla")
    assert on_show(far) == set()


def test_no_tap_on_it_enters_a_dart_and_nor_does_a_double_tap_that_ends_it(desk, join):
    desk.begin(*"AB")
    desk.key("Ctrl+L")  # so that End turn lies where Show the board will be
    board = desk.stage.board.face.centre.toPoint()
    join(desk, 1)
    for on_the_hole in (board, desk.stage.compass.dial.place_of(6).toPoint()):
        desk.click_at(on_the_hole)
    place = desk.place_of("Show the board") + QPoint(60, -15)
    desk.click_at(place)
    desk.click_at(place, delay=200)
    assert (on_show(desk), desk.moves) == ({"board", "bar"}, [])
    desk.click_at(place)
    assert len(desk.moves) == 1


def test_a_number_pad_and_the_bars_keys_work_with_no_phone(desk):
    desk.begin("Anna", "Ben")
    desk.press("Menu", "Far view")
    desk.type("20")
    assert desk.view.headline.text() == "Single 20. Press Enter."
    desk.type("\n")
    assert (desk.moves, on_show(desk)) == (["S20"], set())
    desk.key("Ctrl+Z")
    assert desk.moves == []


def test_a_bed_awaiting_confirm_and_a_correction_are_shown_in_words(far):
    far.key("Ctrl+K")
    by_phone(far, "S20")
    assert (far.view.headline.text(), far.stage.confirm.is_open) == ("Was it single 20?", False)
    by_phone(far, "S20")
    far.table.model.act(Remote("a"), ChooseDart(0))
    assert (far.view.headline.text(), on_show(far)) == ("Tap where Anna's dart really landed.", set())


def test_a_dart_tapped_for_correction_brings_the_board_until_it_is_put_right(far):
    by_phone(far, "S20")
    far.click_at(far.view.darts[0].geometry().center())
    assert on_show(far) == USUAL
    far.throw("S3")
    assert (far.moves, on_show(far)) == (["S3"], set())


def test_a_note_gives_way_to_the_aim(far, qtbot, monkeypatch):
    monkeypatch.setattr("golfdesk.ui.darts.table._TO_READ_FROM_AFAR", 0)
    by_phone(far, "S20")
    far.screen.session.undo()
    assert "single 20" in far.view.headline.text()
    qtbot.waitUntil(lambda: far.view.headline.text() == "The cup is towards the 6")


def test_nothing_covers_a_celebration(far):
    far.type("t6\n")
    while far.stage.banner.headline != "Hole in one!":
        far.table.playback.next_beat()
    stage, banner = far.stage, far.stage.banner.sceneBoundingRect()
    assert [item for item in stage.items(banner) if item.zValue() > stage.banner.zValue()] == []
    assert not QRectF(far.view.sidebar.geometry()).intersects(banner)
    assert (stage.call_strip.isVisible(), stage.call_strip.area.isEmpty()) == (True, False)


def test_a_new_holes_name_stays_clear_of_who_leads(far):
    by_phone(far, "T6", "miss")
    far.type("t6\n")
    while far.stage.banner.headline != "The Bunker":
        far.table.playback.next_beat()
    assert far.stage.banner.sceneBoundingRect().bottom() < far.stage.call_strip.area.top()


def test_undoing_the_result_brings_the_far_view_back(desk, join):
    join(desk, 1)
    desk.begin("Anna", holes=1)
    by_phone(desk, "T6")
    assert "Another round" in desk.labels()
    desk.press("Undo")
    assert (on_show(desk), "Show the board" in desk.labels()) == (set(), True)


def test_a_screen_reader_finds_the_standings_and_the_buttons(far):
    def names(node):
        yield node.text(QAccessible.Text.Name)
        for index in range(node.childCount()):
            yield from names(node.child(index))

    by_phone(far, "T6")
    found = set(names(QAccessible.queryAccessibleInterface(far.screen)))
    assert {"Anna −1 and Ben 0", "Show the board", "The cup is towards the 6"} <= found


def test_the_caller_is_offered_while_it_is_off(far, said):
    far.press("Call the game aloud")
    assert (said, far.app.board.equipment.current.caller) == (["Game on."], True)
    assert "Call the game aloud" not in far.labels()
    far.press("Menu", "Caller", "Close")
    assert "Call the game aloud" in far.labels()


@pytest.mark.parametrize("staffs", [False, True])
def test_a_customers_choice_of_the_caller_lasts_for_their_visit(pub, said, staffs):
    pub.app.board.equipment.update(caller=staffs)
    pub.begin("Anna", "Ben")
    pub.press("Menu", "Caller", "Close")
    pub.throw("T6")
    assert ("Ben to throw." in said, pub.app.board.equipment.current.caller) == (not staffs, staffs)
    pub.press("Home", "Leave the game")
    pub.begin("Carla")
    assert ("Carla to throw." in said) == staffs


def test_the_screen_stays_awake_while_phones_are_scoring(desk, join):
    desk.begin("Anna", holes=1)
    states = [desk.app.awake.is_keeping]
    for step in (
        lambda: join(desk, 1),
        lambda: by_phone(desk, "T6"),
        desk.screen.session.undo,
        desk.app.show_home,
    ):
        step()
        states.append(desk.app.awake.is_keeping)
    assert states == [False, True, False, True, False]


def test_the_screen_may_sleep_once_a_game_is_abandoned(launch, join, qtbot, monkeypatch):
    monkeypatch.setattr("golfdesk.ui.services.awake.ABANDONED_AFTER", 1)
    desk = launch()
    desk.begin("Anna")
    join(desk, 1)
    qtbot.waitUntil(lambda: not desk.app.awake.is_keeping)
    desk.screen.session.submit(parse_move("S20"))
    assert desk.app.awake.is_keeping


@pytest.mark.parametrize(
    ("item", "darts"),
    [("Skip Anna", ["T6"]), ("Skip Anna", ["S20"]), ("Finish after this hole", ["T6"] * 3)],
)
def test_a_menu_item_that_play_has_overtaken_does_nothing(desk, item, darts):
    desk.begin("Anna", "Ben", "Carla")
    desk.press("Menu")
    by_phone(desk, *darts)
    played = desk.moves
    desk.press(item)
    assert (desk.moves, desk.window.sheet.accessibleName()) == (played, "Play has moved on")


class TestCompass:
    @pytest.mark.parametrize("kind", ["water", "sand", "walls"])
    def test_it_leaves_a_hazard_its_own_colour(self, desk, kind):
        course = standard_course()
        hole = course.holes[0]
        x, y = polygon_of(hole.outline).envelope.centroid.coords[0]
        hole = replace(hole, **{kind: (Circle((x, y + 50), 20),)})
        desk.begin("Anna", course=replace(course, holes=(hole,)), holes=1)
        desk.think()
        places = [desk.stage.course.picture.point((x, y + up)).toPoint() for up in (50, -50)]
        covered = desk.view.grab().toImage()
        desk.stage.compass.hide()
        bare = desk.view.grab().toImage()
        assert [covered.pixel(each) == bare.pixel(each) for each in places] == [True, False]

    def test_it_lights_the_number_that_points_at_the_cup_and_then_the_one_aimed_at(self, desk):
        desk.begin("Anna")
        stage = desk.stage
        assert (stage.needle.number, stage.compass.opacity(), stage.fan.chips) == (6, 1, [])
        desk.type("t19")
        assert (stage.needle.number, stage.compass.opacity(), stage.fan.chips) == (19, 1, [])
        desk.type("\n")
        assert stage.needle.number is None

    @pytest.mark.parametrize("bring_out", [lambda desk: desk.hover("D4"), lambda desk: desk.press("Caddie")])
    def test_it_fades_back_while_the_fan_is_out(self, desk, bring_out):
        desk.begin("Anna")
        bring_out(desk)
        desk.think()
        stage = desk.stage
        assert len(stage.fan.chips) >= 5
        assert max(stage.compass.opacity(), stage.needle.opacity()) <= 0.5
