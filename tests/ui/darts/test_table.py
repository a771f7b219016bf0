import itertools

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from golfdesk.core.darts.board import BEDS
from golfdesk.core.darts.holes.course import Course
from golfdesk.core.darts.player import Player
from golfdesk.session.session import Session
from golfdesk.store.database.database import Database
from golfdesk.store.database.saved_games import SavedGames
from golfdesk.table.darts.actions import Cancel, TapDart
from golfdesk.table.viewers import Remote
from golfdesk.ui.kit import theme
from tests.support import FIRST_HOLE, box, field
from tests.ui.driver import CLOCKWISE, bed_on


def scores(desk):
    return [list(row.scores) for row in desk.card.rows]


def test_the_worked_example_by_clicks(desk):
    desk.begin("Anna", "Ben", "Carla")
    desk.throw(*FIRST_HOLE)
    turn = desk.stage.turn
    assert {"Hole 2 of 3", "Par 3 · The Bunker"} <= set(desk.words())
    desk.throw("T6")
    assert (turn.name, turn.status) == ("Anna", "The cup is 140 away · 1 stroke")
    desk.throw("25", "T13")
    assert (turn.name, turn.status.endswith("sand: half as far")) == ("Ben", True)
    desk.throw("T6", "S3", "D6", "D6", "miss")
    assert (turn.name, turn.status) == ("Carla", "The cup is 40 away · 3 strokes")
    desk.throw("25")
    assert scores(desk) == [[1, 2], [1, 3], [1, 4]]
    assert "Hole 3 of 3" in desk.words()


@pytest.mark.parametrize("size", [(1024, 600), (1366, 768), (1920, 1080), (768, 1366), (3840, 2160)], ids=str)
@pytest.mark.parametrize("confirm", [False, True], ids=["direct", "confirmed"])
def test_all_82_beds_by_clicks(launch, size, confirm):
    desk = launch(size)
    desk.begin(*"ABCDEFGH", confirm=confirm)
    for bed in map(str, BEDS):
        spot = bed_on(desk.stage.board.face, bed)
        for _ in range(1 + confirm):
            desk.click_on(desk.view, spot)
        assert desk.moves == [bed]
        desk.table.session.undo()


def test_the_surround_is_a_miss_the_numerals_are_singles_and_the_course_is_nothing(desk):
    desk.begin("Anna")
    desk.click_on(desk.view, desk.stage.course.area.center().toPoint())
    desk.tap_surround()
    desk.tap("S11", "numeral")
    assert desk.moves == ["miss", "S11"]


def test_the_blank_between_two_numerals_is_a_miss(desk):
    desk.begin("Anna")
    face = desk.stage.board.face
    desk.click_on(desk.view, (bed_on(face, "S20", "numeral") + bed_on(face, "S1", "numeral")) / 2)
    assert desk.moves == ["miss"]


def test_a_double_click_is_two_darts_on_a_bed_but_none_on_a_button_that_gives_way_to_the_board(desk):
    desk.begin("Anna", holes=1, moves=["T6"])
    desk.press("Another round")
    rematch = desk.button("Play again")
    desk.double_click(rematch, rematch.rect().center())
    assert desk.moves == []
    desk.double_click(desk.view, bed_on(desk.stage.board.face, "S20"))
    assert desk.moves == ["S20", "S20"]


def test_end_turn_says_what_it_costs(desk):
    desk.begin("Anna", "Ben")
    desk.throw("S20")
    desk.press("End turn, +2")
    assert [slot.words for slot in desk.view.darts] == ["S20", "+1", "+1"]
    assert desk.settle() == ["Ben is up"]
    assert desk.game.state.seats[0].strokes == 3


def test_a_move_is_on_disk_before_the_ball_moves(desk, data_folder):
    desk.begin("Anna")
    ball = desk.stage.balls[0].pos()
    desk.tap("D6")
    other = Database(data_folder, pytest.fail)
    saved_games = SavedGames(other)
    stored = Session.resume(saved_games, saved_games.unfinished()[0]).game.steps
    other.close()
    assert (stored, desk.stage.balls[0].pos()) == (desk.game.steps, ball)


@pytest.mark.real_time
def test_the_ball_is_seen_to_roll_its_path_and_then_nothing_runs(desk, qtbot):
    hole = field(cup=(0, 150), outline=box(-50, -50, 70, 200))
    desk.begin("Anna", course=Course("Wall", (hole,)), holes=1)
    picture, ball, seen = desk.stage.course.picture, desk.stage.balls[0], []
    desk.tap("S6")
    qtbot.waitUntil(lambda: seen.append(ball.pos()) or not desk.table.playback.running, timeout=30_000)
    assert all(place.y() == seen[0].y() and place.x() <= picture.point((70, 0)).x() for place in seen)
    assert ball.pos() == picture.point((40, 0))
    assert desk.running_timers() == []


def test_the_card_and_the_turn_change_when_the_ball_stops(desk):
    desk.begin("Anna", "Ben")
    desk.tap("T6")
    assert (scores(desk), desk.stage.turn.name) == ([[], []], "Anna")
    assert desk.settle() == ["Hole in one!", "Ben is up"]
    assert (scores(desk), desk.stage.turn.name) == ([[1], []], "Ben")


def test_three_darts_can_be_entered_at_once_even_in_one_bed(desk):
    desk.begin("Anna", "Ben")
    desk.tap("S3")
    place = desk.view.mapTo(desk.window, bed_on(desk.stage.board.face, "S20"))
    QTest.mouseDClick(desk.window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
    assert desk.moves == ["S3", "S20", "S20"]


def test_nothing_lands_on_the_next_player_until_the_hold_is_over(desk):
    desk.begin("Anna", "Ben")
    desk.tap("D6")
    desk.tap("25")
    playback = desk.table.playback
    for _ in range(12):
        desk.tap("S20")
        desk.tap_surround()
        desk.press("Miss", "End turn")
        desk.type("t20\nend\n")
        playback.next_beat()
    assert desk.moves == ["D6", "25"]


@pytest.mark.parametrize(
    ("misses", "call"), [(1, "Birdie!"), (2, "Par"), (3, "Bogey"), (4, "Double bogey"), (5, "3 over par")]
)
def test_calls(desk, misses, call):
    desk.begin("Anna", course=None, moves=["miss"] * misses)
    desk.tap("25")
    assert desk.settle() == [call, "After 1 hole, against par", "Anna is up"]


def test_the_boards_numerals_grow_with_the_text(launch):
    desk = launch((1024, 600))
    desk.begin("Anna", "Ben")
    shares = []
    for percent in (100, 125, 200):
        desk.set_text_size(percent)
        desk.lay_out()
        shares.append(desk.stage.board.face.numeral_size / desk.stage.board.face.radius)
    assert [share / shares[0] for share in shares] == pytest.approx([1, 1.25, 1.4])


def test_a_leg_is_called_and_counted(desk):
    desk.begin("Anna", "Ben", holes=1, best_of=3, moves=["T6", "end", "miss", "miss"])
    desk.press("Miss")
    assert desk.settle() == ["Out of strokes", "Anna wins the round", "Ben is up"]
    assert [row.legs_won for row in desk.card.rows] == [1, 0]


def test_hovering_previews_the_path_that_the_dart_then_takes(desk):
    desk.begin("Anna")
    desk.hover("T4")
    previewed = desk.stage.preview.shot
    assert desk.moves == []
    desk.tap("T4")
    assert desk.game.steps[0].outcome.shot == previewed


def test_typed_darts(desk):
    desk.begin("Anna", confirm=True)
    desk.type("t21\n")
    assert '"t21" is not on the board' in desk.prompt
    desk.type("t200")
    desk.key("Backspace")
    assert str(desk.stage.highlight.dart) == "T20"
    desk.type("\n19\nEND\n")
    assert desk.moves == ["T20", "S19", "end"]


@pytest.mark.parametrize("typed", ["20+", "20*5", "1,5", "2'0", "5 0", "t20 t20 t20", "finish", "join Bo"])
def test_what_is_typed_is_shown_and_then_refused_whole(desk, typed):
    desk.begin("Anna")
    desk.type(typed)
    assert desk.prompt.startswith(typed.upper())
    desk.type("\n")
    assert (desk.moves, desk.prompt.startswith(f'"{typed}" is ')) == ([], True)


def test_darts_typed_in_words(desk):
    desk.begin("Anna", moves=["T6"])
    desk.type("Triple 20\nouter bull\nD25\n")
    assert desk.moves[1:] == ["T20", "25", "50"]


@pytest.mark.parametrize("focused", ["Home", "Miss", "OK"])
def test_darts_can_be_typed_whichever_button_has_the_focus(desk, focused):
    desk.begin("Anna")
    desk.window.notify("A notice")
    desk.button(focused).setFocus()
    desk.type("d5\n")
    assert desk.moves == ["D5"]


def test_reduced_motion_puts_the_ball_straight_down(desk):
    desk.press("More", "Settings", "Reduced motion")
    desk.begin("Anna")
    desk.tap("D6")
    assert desk.stage.balls[0].pos() == desk.stage.course.picture.point((270, 150))


def test_big_bull_shows_an_inner_single_as_the_bull(desk):
    desk.begin(Player("Anna", big_bull=True))
    desk.throw("I11")
    assert (desk.view.darts[0].words, desk.stage.turn.status) == (
        "25",
        "The cup is 130 away · 1 stroke · Big Bull",
    )


class TestCorrecting:
    def test_a_dart_of_this_turn(self, desk):
        desk.begin("Anna", moves=["S20", "S3"])
        desk.press("Correct Anna's dart: single 20")
        desk.throw("D6")
        assert desk.moves == ["D6", "S3"]

    def test_a_dart_of_the_last_turn_by_keys(self, desk):
        desk.begin("Anna", "Ben", moves=["S20", "S3", "S11", "S1"])
        desk.key("F2")
        desk.key("F2")
        desk.type("s5\n")
        assert desk.moves == ["S20", "S3", "S5", "S1"]

    @pytest.mark.parametrize(
        "visit",
        [["F1", "Back"], ["Ctrl+,", "Back"], ["Ctrl+W", "Continue"], ["Ctrl+R", "Back", "Continue"]],
        ids=str,
    )
    def test_it_can_be_undone_after_a_visit_to_another_screen(self, desk, visit):
        desk.begin("Anna", moves=["miss"] * 4)
        for _ in range(4):
            desk.key("F2")
        desk.throw("50")
        assert desk.moves == ["50"]
        desk.key(visit[0])
        desk.press(*visit[1:], "Undo")
        assert desk.moves == ["miss"] * 4

    def test_the_header_shows_the_darts_of_the_player_whom_it_names(self, desk):
        def header():
            return desk.stage.turn.name, [slot.words for slot in desk.view.darts]

        desk.begin("Anna", "Ben", moves=["S20", "S3", "end", "S1"])
        desk.press("Correct Anna's dart: single 20")
        assert header() == ("Anna", ["S20", "S3", "+1"])
        desk.key("Esc")
        assert header() == ("Ben", ["S1", "", ""])

    def test_the_dart_that_ended_a_hole_is_corrected_on_that_hole(self, desk):
        desk.begin("Anna", moves=["T6"])
        desk.key("F2")
        assert desk.stage.course.picture.hole.name == "The Keyhole"
        desk.key("Esc")
        assert desk.stage.course.picture.hole.name == "The Bunker"


class TestConfirmationMode:
    def test_a_bed_that_another_screen_has_tapped_opens_here_too(self, desk):
        desk.begin("Anna", confirm=True)
        for bed in BEDS:
            desk.table.model.act(Remote(), TapDart(bed))
            assert desk.stage.confirm.dart == bed
            desk.table.model.act(Remote(), Cancel())
        assert not desk.stage.confirm.is_open

    def test_a_tap_records_nothing_and_opens_three_segments_at_one_and_a_half_times(self, desk):
        desk.begin("Anna")
        desk.press("Confirm")
        desk.tap("T20")
        overlay = desk.stage.confirm
        assert (desk.moves, overlay.numbers) == ([], (5, 20, 1))
        assert overlay.face.radius == 1.5 * desk.stage.board.face.radius

    def test_the_highlight_and_the_prompt_follow_a_pointer_that_has_not_moved(self, desk):
        desk.begin("Anna", confirm=True)
        desk.hover("D20")
        small = desk.stage.highlight.area
        desk.tap("D20")
        assert desk.stage.highlight.area.width() > 1.3 * small.width()
        assert desk.prompt.startswith("Was it double 20? Tap it again")

    @pytest.mark.parametrize("dart", ["D5", "I1", "S20", "25", "50"])
    def test_any_bed_in_it_records(self, desk, dart):
        desk.begin("Anna", confirm=True)
        desk.tap("T20")
        desk.tap_in_overlay(dart)
        assert (desk.moves, desk.stage.confirm.is_open) == ([dart], False)

    @pytest.mark.parametrize(
        "outside",
        [
            lambda desk: desk.tap_in_overlay("I18"),
            lambda desk: desk.tap("T3"),
            lambda desk: desk.tap_surround(),
            lambda desk: desk.press("Miss"),
            lambda desk: desk.press("End turn, +3"),
            lambda desk: desk.click_on(desk.window.dock, desk.window.dock.rect().center()),
            lambda desk: desk.key("Esc"),
            lambda desk: desk.press("Confirm"),
        ],
        ids=[
            "another segment",
            "the board",
            "surround",
            "Miss",
            "End turn",
            "scorecard",
            "Escape",
            "the toggle",
        ],
    )
    def test_a_tap_outside_closes_it_and_records_nothing(self, desk, outside):
        desk.begin("Anna", confirm=True)
        desk.tap("T20")
        outside(desk)
        assert (desk.moves, desk.stage.confirm.is_open) == ([], False)

    @pytest.mark.parametrize(
        "size", [(600, 540), (1024, 600), (800, 800), (1920, 1080), (600, 1024)], ids=str
    )
    def test_it_is_all_in_sight_and_clear_of_a_button_that_names_the_bed_under_the_finger(self, launch, size):
        desk = launch(size)
        desk.begin(*"ABCD", confirm=True)
        desk.window.setUpdatesEnabled(False)  # painting would take most of the time
        overlay = desk.stage.confirm
        for number, ring in itertools.product(CLOCKWISE, ("D", "numeral")):
            spot = bed_on(desk.stage.board.face, f"D{number}", ring)
            desk.click_on(desk.view, spot)
            assert overlay.label == f"{'D' if ring == 'D' else 'S'}{number}"
            assert (overlay.button.contains(spot), overlay.button.height() >= 44) == (True, True)
            for bed in ["50", "25", *(f"{each}{near}" for each in "ITSD" for near in overlay.numbers)]:
                place = bed_on(overlay.face, bed)
                assert (desk.view.childAt(place), str(overlay.dart_at(place))) == (desk.view.viewport(), bed)
            desk.key("Esc")

    def test_the_button_is_drawn_and_the_bed_is_marked_wherever_the_pointer_goes(self, desk):
        desk.begin("Anna", confirm=True)
        desk.tap("S20")
        desk.hover("T3")
        picture, overlay = desk.view.grab().toImage(), desk.stage.confirm
        marked, alike = (picture.pixelColor(bed_on(overlay.face, bed)) for bed in ("S20", "I20"))
        assert marked.red() > alike.red() + 60
        assert picture.pixelColor(overlay.button.toRect().topLeft() + QPoint(12, 12)) == theme.ACCENT

    def test_typing_closes_it_so_a_refused_dart_confirms_nothing(self, desk):
        desk.begin("Anna", confirm=True)
        desk.tap("T20")
        desk.type("t1-\n\n")
        assert (desk.moves, "is not a move" in desk.prompt) == ([], True)

    def test_a_double_click_or_enter_confirms(self, desk):
        desk.begin("Anna", confirm=True)
        desk.double_click(desk.view, bed_on(desk.stage.board.face, "T20"))
        desk.tap("I3")
        desk.type("\n")
        assert desk.moves == ["T20", "I3"]

    def test_a_miss_is_recorded_at_once(self, desk):
        desk.begin("Anna", confirm=True)
        desk.tap_surround()
        desk.press("Miss")
        assert desk.moves == ["miss", "miss"]

    def test_after_the_bull_the_segments_are_those_towards_the_tap(self, desk):
        desk.begin("Anna", confirm=True)
        desk.tap("S11", "25")
        assert desk.stage.confirm.numbers == (8, 11, 14)


def test_a_button_that_is_withdrawn_leaves_the_focus_on_the_table_and_not_on_home(desk):
    desk.begin("Anna", "Ben")
    desk.button("Miss").setFocus()
    desk.type("\n\n\n")
    assert (desk.moves, desk.view.hasFocus()) == (["miss"] * 3, True)
