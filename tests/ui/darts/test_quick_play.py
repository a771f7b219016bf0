"""Follows the holes and the rivals from one quick game to the next."""

import pytest

from golfdesk.core.darts.design.new_course import layout_of
from golfdesk.core.darts.hand import Difficulty
from golfdesk.core.darts.holes.course import Course
from golfdesk.core.darts.moves import parse_move
from golfdesk.core.darts.player import Player
from golfdesk.core.darts.rules import new_game
from golfdesk.core.darts.setup import Setup
from golfdesk.core.darts.solo.quick import LADDER
from golfdesk.core.darts.solo.tour import opponent
from golfdesk.session.session import Session
from golfdesk.store.results.amendments import Amendments
from tests.support import field

SHORT = Course("Short", (field(cup=(100, 0)),) * 3)  # a bull sinks from the tee
QUICK = "Play Golf Darts on your own", "Quick game"


@pytest.fixture(autouse=True)
def _no_solver(monkeypatch):
    """These games are dealt and never played on screen, so nobody's skill need be studied."""
    monkeypatch.setattr("golfdesk.store.results.evidence.EvidenceStore.recent", lambda *_: [])


@pytest.fixture
def desk(launch):
    desk = launch((1024, 600))
    desk.app.settings.update(throwing_taught=True)
    return desk


def store_game(desk, rung, margin, name="Player 1", way=Difficulty.EASY, rival=None):
    """Store a quick game that the player won by so many strokes, and return its id."""
    game = new_game(Setup((Player(name), rival or opponent(*LADDER[rung])), SHORT, 3, on_screen=way))
    misses = [max(0, -margin), max(0, margin)]
    while not (match := game.state).finished:
        is_miss = misses[match.turn] > 0 and match.up.strokes < 5
        misses[match.turn] -= is_miss
        game.play(parse_move("miss" if is_miss else "25"))
    return Session.begin(desk.app.saved_games, game, confirm=False).saved_as


def deal(desk, *, waits=True):
    desk.app.show_home()
    desk.press(QUICK[0])
    if waits:
        desk.think()
    desk.press(QUICK[1])
    return desk.game.state.setup


def rung_dealt(desk):
    rival = deal(desk).players[1]
    return LADDER.index((rival.name, rival.sigma))


def test_a_guest_moves_up_after_an_easy_win_and_down_after_a_heavy_loss(desk, launch):
    store_game(desk, 2, 7)
    assert rung_dealt(desk) == 4
    store_game(desk, 4, 2)
    assert rung_dealt(desk) == 4
    lost = store_game(desk, 4, -3)
    desk.app.resume(desk.app.saved_games.find(lost))
    assert f"Your next rival is easier: {LADDER[3][0]}." in desk.words()
    again = launch()
    assert rung_dealt(again) == 3
    Amendments(again.app.database).delete_game(lost)
    assert rung_dealt(again) == 4


def test_only_a_players_own_quick_games_at_that_difficulty_count_whatever_they_are_called(desk):
    store_game(desk, 5, 3, "Anna")
    store_game(desk, 0, 0, "Ben")
    store_game(desk, 0, 0)
    store_game(desk, 0, 0, "Anna", Difficulty.HARD)
    store_game(desk, 0, 0, "Anna", rival=Player("Vera Sterling", computer=True))
    Amendments(desk.app.database).rename_player("Anna", "Annie")
    desk.app.settings.update(solo_player="Annie")
    assert rung_dealt(desk) == 6


@pytest.mark.parametrize("offers_new_courses", [True, False])
def test_a_kiosks_customer_moves_on_but_the_next_one_starts_gently(pub, offers_new_courses):
    pub.app.offer.venue.update(offers_new_courses=offers_new_courses)
    deal(pub)
    pub.app.resume(pub.app.saved_games.find(store_game(pub, 8, 3)))
    pub.press("Play another")
    setup = pub.game.state.setup
    assert (setup.players[1].sigma, setup.course.is_new) == (LADDER[9][1], offers_new_courses)
    assert (rung_dealt(pub), pub.game.state.setup.course.name) == (2, "Half Pint")


def test_new_holes_are_made_only_once_they_may_be_wanted_and_never_follow_their_like(desk):
    store_game(desk, 2, 0)
    desk.app.show_home()
    assert not desk.app.course_checks.jobs
    layouts = []
    for _ in range(3):
        course = deal(desk).course
        desk.screen.session.submit(parse_move("miss"))
        assert course.is_new
        layouts += [layout_of(hole.name) for hole in course.holes]
    assert len(set(layouts)) == 9


def test_a_course_made_ahead_is_dropped_if_its_like_is_played_meanwhile(desk, monkeypatch):
    monkeypatch.setattr("golfdesk.ui.darts.course_maker.secrets.token_hex", lambda _: "always the same")
    store_game(desk, 2, 0)
    desk.press(QUICK[0])
    desk.app.settings.update(new_course=True, holes=3)
    desk.press("Back", "Golf Darts")
    desk.think()
    desk.press("Start game")
    played = {layout_of(hole.name) for hole in desk.game.state.setup.played}
    course = deal(desk).course
    assert (course.is_new, played & {layout_of(hole.name) for hole in course.holes}) == (True, set())


def test_with_no_new_course_ready_it_deals_bundled_holes_that_were_not_just_played(desk, monkeypatch):
    monkeypatch.setattr("golfdesk.ui.darts.course_maker.CourseMaker.is_ready", False)
    monkeypatch.setattr("golfdesk.ui.darts.course_maker.CourseMaker.make", lambda *_: None)
    holes = []
    for _ in range(5):
        holes += deal(desk, waits=False).played
        desk.screen.session.submit(parse_move("miss"))
    assert len(set(holes[:12])) == 12
    assert not set(holes[12:]) & set(holes[3:12])


def test_a_guests_result_has_three_quiet_buttons_and_the_rest_are_in_the_menu(desk):
    desk.app.resume(desk.app.saved_games.find(store_game(desk, 2, 1)))
    panel = desk.screen.result.panel
    on_the_panel = [each.accessibleName() for each in desk.buttons() if panel.isAncestorOf(each)]
    assert on_the_panel == ["Play another", "Challenge a friend", "Add my name", "Home"]
    desk.press("Menu")
    assert desk.labels().count("Keep this course") == 1
    desk.press("Look back")
    assert "Pause" in desk.labels()
