"""What is made of a shot, a score and a new hole, and what can be read from the throwing line."""

from itertools import pairwise

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QRegion
from PySide6.QtWidgets import QApplication

from golfdesk.core.darts.board import Dart, Ring
from golfdesk.core.darts.holes.course import Course, Tunnel
from golfdesk.core.darts.moves import parse_move
from golfdesk.core.darts.rules import preview
from golfdesk.store.settings.preferences import Speed
from golfdesk.ui.darts.calls import Cheer
from golfdesk.ui.darts.scene.moment_items import PARTIES
from golfdesk.ui.darts.scene.motion import Roll
from tests.support import box, field

pytestmark = pytest.mark.painted


@pytest.fixture
def heard(desk, monkeypatch):
    monkeypatch.setattr(desk.app.sounds, "play", (names := []).append)
    return names


def banners(desk):
    """Lets the playback run out."""
    shown, playback = [], desk.table.playback
    while playback.running:
        if desk.stage.banner.headline:
            shown.append((desk.stage.banner.headline, desk.stage.party.party))
        playback.next_beat()
    return shown


def play_alone(desk, name, misses):
    desk.begin(name, course=None, holes=1, moves=["miss"] * misses)
    desk.type("25\n")
    return banners(desk)


def test_each_feat_has_a_bigger_party_on_the_course_and_its_own_sound(desk, heard):
    assert play_alone(desk, "Ben", 2) == []
    assert play_alone(desk, "Anna", 4) == []
    assert play_alone(desk, "Anna", 3) == [("Personal best!", PARTIES[Cheer.BEST])]
    assert play_alone(desk, "Anna", 1) == [
        ("Birdie!", PARTIES[Cheer.BIRDIE]),
        ("Course record!", PARTIES[Cheer.RECORD]),
    ]
    assert play_alone(desk, "Ben", 0)[0] == ("Hole in one!", PARTIES[Cheer.ACE])
    fanfares = [name for name in heard if name in ("cheer", "ace", "best", "record")]
    assert fanfares == ["best", "cheer", "record", "ace", "record"]
    for lesser, greater in pairwise(PARTIES[cheer] for cheer in sorted(PARTIES)):
        assert greater.seconds > lesser.seconds
        assert sum(greater) > sum(lesser)


def test_between_holes_come_the_standings_and_the_next_holes_name(desk):
    desk.begin("Anna", "Ben", "Carla", moves=["miss", "T6", "T6"])
    desk.tap("T6")
    while not (desk.stage.hold.call and desk.stage.hold.call.standings):
        desk.table.playback.next_beat()
    assert [(each.place, each.name) for each in desk.stage.hold.call.standings] == [
        (1, "Ben"),
        (1, "Carla"),
        (3, "Anna"),
    ]
    assert desk.stage.banner.headline == desk.game.state.setup.course.holes[1].name


def test_taps_on_the_course_cut_short_all_but_the_call_of_who_is_up(desk):
    desk.begin("Anna")
    desk.tap("T6")
    calls = []
    for _ in range(5):
        desk.click_on(desk.view, desk.stage.course.area.center().toPoint())
        calls.append(desk.stage.hold.call.headline)
    assert calls == ["Hole in one!", "After 1 hole, against par", *["Anna is up"] * 3]
    assert desk.moves == ["T6"]


def test_the_speed_setting_scales_all_but_that_call(desk):
    def lengths(speed):
        desk.app.settings.update(ball_speed=speed)
        desk.begin("Anna")
        desk.table.session.submit(parse_move("t6"))
        seconds = []
        while beat := desk.table.playback.beat:
            seconds.append(beat.seconds)
            desk.table.playback.next_beat()
        return seconds

    (*usual, hold), (*fast, same) = lengths(Speed.NORMAL), lengths(Speed.QUICK)
    assert (hold, len(usual)) == (same, 3)
    assert all(less < 0.8 * more for less, more in zip(fast, usual, strict=True))


def test_with_reduced_motion_the_words_are_shown_and_nothing_moves(desk):
    desk.app.settings.update(reduced_motion=True)
    desk.begin("Anna")
    desk.tap("T6")
    assert desk.stage.banner.headline == "Hole in one!"
    while desk.table.playback.running:
        assert not desk.table.playback.moving
        desk.table.playback.next_beat()


@pytest.mark.real_time
def test_a_shot_is_heard_and_told_as_it_goes_under_and_into_the_water(desk, qtbot, heard):
    hole = field(tunnels=[Tunnel((50, 0), 20, (0, 500))], water=[box(30, 400, 90, 600)])
    desk.app.settings.update(ball_speed=Speed.QUICK)
    desk.begin("Anna", course=Course("Wet", (hole,)), holes=1)
    desk.tap("S6")
    qtbot.waitUntil(lambda: not desk.table.playback.running, timeout=30_000)
    assert heard == ["putt", "tunnel", "splash"]
    assert desk.prompt == "Water: Anna's ball goes back, and the stroke counts."
    ball = desk.stage.balls[0]
    assert (ball.pos(), ball.scale()) == (desk.stage.course.picture.point((0, 0)), 1)


def test_the_flag_stirs_only_when_the_ball_is_near(desk):
    desk.begin("Anna", course=Course("Long", (field(cup=(350, 0)),)), holes=1)
    stirs, playback = [], desk.table.playback
    desk.tap("T6")
    while beat := playback.beat:
        for frame in range(round(beat.seconds * 60) if beat.frame else 0):
            beat.frame(frame / 60)
            stirs.append(desk.stage.flag.stir)
        playback.next_beat()
    stirs.append(desk.stage.flag.stir)
    assert (stirs[0], max(stirs) > 0, stirs[-1]) == (0, True, 0)


class Repaints(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self._region = QRegion()
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):  # noqa: N802
        if event.type() == QEvent.Type.Paint:
            self._region |= event.region()
        return False

    def latest(self):
        for _ in range(3):  # the scene tells the view, which asks for a paint
            QApplication.processEvents()
        region, self._region = self._region, QRegion()
        return region


def test_a_roll_repaints_little_and_its_trail_is_wiped_afterwards(desk, qtbot):
    desk.begin("Anna", course=Course("Long", (field(cup=(900, 0)),)), holes=1)
    stage, repaints = desk.stage, Repaints(desk.view.viewport())
    qtbot.waitUntil(lambda: stage.course.is_painted and not any(each.jobs for each in desk.app.workers))
    repaints.latest()
    roll = Roll(preview(stage.match, Dart(Ring.SINGLE, 6)))
    stage.show_roll(roll, roll.seconds / 2)
    assert 0 < repaints.latest().boundingRect().width() < stage.course.area.width() / 2
    stage.show_match(stage.match, [])
    assert repaints.latest().boundingRect().contains(stage.wake.area.toRect())


def test_the_strip_has_who_is_next_and_everyones_strokes(desk):
    desk.begin("Anna", "Ben", "Carla", "Dev", moves=["T6", "end", "S6"])
    strip = desk.stage.field
    assert [(each.strokes, each.is_in, each.is_up) for each in strip.entries] == [
        ("1", True, False),
        ("3", False, False),
        ("1", False, True),
        ("0", False, False),
    ]
    assert strip.next_up == "Dev"
    desk.throw("miss", "miss")
    assert strip.next_up == "Ben"


def test_the_fan_ends_where_the_singles_would(desk):
    desk.begin("Anna")
    desk.hover("S20")
    ends = {chip.label: chip.end for chip in desk.stage.fan.chips}
    assert set(ends) == {"4", "13", "6", "10", "15"}
    desk.throw("S4")
    assert desk.stage.balls[0].pos().toPoint() == ends["4"].toPoint()


def test_a_record_is_its_players_and_stays_on_the_result(desk):
    play_alone(desk, "Carla", 3)
    desk.begin("Anna", "Ben", course=None, holes=1, moves=["miss", "25", "end", "miss"])
    desk.type("25\n")
    while desk.stage.banner.headline != "Course record!":
        desk.table.playback.next_beat()
    assert desk.stage.turn.name == "Anna"
    desk.settle()
    assert "Course record for Anna: 2. The old one was 4." in desk.words()


def test_the_worst_round_has_no_fanfare(desk, heard):
    desk.begin("Anna", "Ben", holes=1, moves=["end"] * 3)
    desk.type("end\n")
    desk.settle()
    assert (desk.game.state.finished, "win" in heard) == (True, False)
