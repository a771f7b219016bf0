"""Describes Golf Darts to the screens that both games share."""

import random
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from golfdesk.core.darts.match import Match
from golfdesk.core.darts.picks import Pick
from golfdesk.core.darts.player import Player
from golfdesk.core.darts.rules import DartsGame, new_game
from golfdesk.core.darts.setup import Setup
from golfdesk.core.darts.skill import Level
from golfdesk.core.darts.solo.tour import EVENTS
from golfdesk.core.messages import message
from golfdesk.session.session import Session
from golfdesk.table.darts.model import DartsModel
from golfdesk.ui.darts.automatic.page import BoardButton, BoardPage
from golfdesk.ui.darts.caller import CallerSwitch
from golfdesk.ui.darts.friends.friends_page import FriendsPage
from golfdesk.ui.darts.friends.result import with_challenges
from golfdesk.ui.darts.ghost_ball import ghost_switch
from golfdesk.ui.darts.menu import ball_speed
from golfdesk.ui.darts.moments import moments_of
from golfdesk.ui.darts.playable import match_table
from golfdesk.ui.darts.players.skill_panel import SkillPanel
from golfdesk.ui.darts.rules_page import rules
from golfdesk.ui.darts.scene.hole_image import draw_hole
from golfdesk.ui.darts.setup.fixtures import fixture_options, prepare
from golfdesk.ui.darts.setup.levels import ask_levels
from golfdesk.ui.darts.setup.screen import DartsSetupScreen
from golfdesk.ui.darts.solo.daily_page import show_daily
from golfdesk.ui.darts.solo.lesson import begin_lesson
from golfdesk.ui.darts.solo.practice import show_practice
from golfdesk.ui.darts.solo.quick import quick_play
from golfdesk.ui.darts.solo.result_extras import result_extras
from golfdesk.ui.darts.solo.tour_page import show_tour
from golfdesk.ui.darts.table import DartsTable
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.paint import draw_disc, pen
from golfdesk.ui.play.kind import Handicap, Kind
from golfdesk.ui.play.summary import Summary
from golfdesk.ui.services.ask import Preference
from golfdesk.ui.services.services import Services
from golfdesk.wording.language import tr, tr_plural
from golfdesk.wording.names import course_name, event_name
from golfdesk.wording.skill import way_of_throwing


def _terms(terms: dict[str, Any]) -> tuple[str, str]:
    """Return a leaderboard's title and conditions, given the terms on which its rounds were played."""
    way = way_of_throwing(terms["on_screen"] or None)
    if event := EVENTS.get(terms.get("tour", "")):
        return tr("The tour: {event}", event=event_name(event.name)), way
    return _round_title(course_name(terms["course"]), terms["holes"], terms.get("pick")), way


def _round_title(course: str, holes: int, pick: str | None) -> str:
    match pick:
        case Pick.MIDDLE:
            return tr("{course}, middle {number} holes", course=course, number=holes)
        case Pick.LAST:
            return tr("{course}, last {number} holes", course=course, number=holes)
        case Pick.RANDOM:
            return tr_plural(
                "{course}, {count} hole at random", "{course}, {count} holes at random", holes, course=course
            )
    return tr_plural("{course}, {count} hole", "{course}, {count} holes", holes, course=course)


def _exhibition(services: Services) -> DartsGame:
    """Return a game of one hole between two computer players."""
    found = services.courses()
    services.course_checks.run(found.check_another)  # so that the next exhibition has more to choose from
    course = random.choice(found.courses)
    players = (Player(tr("The pro"), level=Level.PRO, computer=True), Player(tr("The local"), computer=True))
    return new_game(Setup(players, replace(course, holes=(random.choice(course.holes),)), holes=1))


def _result_extras(services: Services, session: Session, usual: Summary) -> Summary:
    return with_challenges(services, session, result_extras(services, session, usual))


def _draw_last_hole(match: Match, painter: QPainter, area: QRectF) -> None:
    draw_hole(painter, match.hole, match.setup.course.theme, area)


def _draw_bull(painter: QPainter, centre: QPointF, radius: float) -> None:
    draw_disc(painter, centre, radius, theme.BOARD_GREEN, pen(theme.BOARD_WIRE, radius / 7))
    draw_disc(painter, centre, radius * 0.42, theme.BOARD_RED)


DARTS = Kind(
    DartsSetupScreen,
    DartsModel,
    match_table,
    rules,
    _terms,
    onlookers_table=DartsTable,
    exhibition=_exhibition,
    preferences=lambda services: [
        Preference(
            services,
            "path_preview",
            tr("Path preview"),
            tr("Point at the board to see where the ball would go"),
        ),
        ghost_switch(services),
        ball_speed(services),
    ],
    handicap=Handicap(message("Big Bull"), _draw_bull),
    off_the_record=message("No leaderboard: Undo was used, or this game came from a file."),
    skill=SkillPanel,
    friends=lambda services: services.navigator.push(FriendsPage(services)),
    modes={
        "quick": quick_play,
        "tour": show_tour,
        "daily": show_daily,
        "practice": show_practice,
        "lesson": begin_lesson,
    },
    result_extras=_result_extras,
    scenery=_draw_last_hole,
    moments=moments_of,
    fixture_options=fixture_options,
    ask_levels=ask_levels,
    prepare=prepare,
    equipment=lambda services: [BoardButton(services), CallerSwitch(services, for_staff=True)],
    show_board=lambda services: services.navigator.push(BoardPage(services)),
)
