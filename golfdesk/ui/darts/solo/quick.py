"""Starts a game that needs no setting up, on holes that were made while the player was busy."""

import random
from collections.abc import Sequence

from PySide6.QtCore import QObject

from golfdesk.core.darts.design.new_course import layout_of
from golfdesk.core.darts.hand import Difficulty
from golfdesk.core.darts.holes.course import Course, Hole
from golfdesk.core.darts.match import Match
from golfdesk.core.darts.picks import HOLES_PICKED
from golfdesk.core.darts.rules import new_game
from golfdesk.core.darts.setup import Setup
from golfdesk.core.darts.solo.quick import LADDER, PlayedHole, QuickResult, Run, next_rival, stalest_run
from golfdesk.store.courses.catalogue import bundled_courses
from golfdesk.ui.darts.course_maker import NEW_COURSES, CourseMaker
from golfdesk.ui.darts.setup.way import usual_difficulty
from golfdesk.ui.darts.solo.who import solo_player
from golfdesk.ui.services.services import Services
from golfdesk.wording.language import tr

_FIRST_GAMES_COURSE = "half-pint"
_JUST_PLAYED = 9  # holes


def quick_play(services: Services) -> None:
    difficulty = usual_difficulty(services.settings.current)
    player = solo_player(services, difficulty)
    last = _last_result(services, player.name, difficulty)
    course, picked = _holes(services, is_first_game=last is None)
    setup = Setup(
        (player, next_rival(player, last)), course, HOLES_PICKED, on_screen=difficulty, picked=picked
    )
    services.go.begin(new_game(setup), confirm=False, is_quick=True)
    get_ready(services, setup.played)


def get_ready(services: Services, in_play: Sequence[Hole] = ()) -> None:
    """Start making the next quick game's course, unless a suitable one is on its way."""
    if services.can.offers(NEW_COURSES):
        _NextCourse.of(services).prepare(services.results().recent_holes(), in_play)


def word_on_the_next_rival(services: Services, match: Match) -> str:
    """Say who comes after this game, if it was a quick one that has moved the player up or down."""
    way, rival = match.setup.on_screen, match.setup.players[-1]
    last = _last_result(services, match.names[0], way) if way else None
    if not last or last.sigma != rival.learned or last.next_rung == last.rung:
        return ""
    name, _ = LADDER[last.next_rung]
    if last.next_rung > last.rung:
        return tr("Your next rival is stronger: {name}.", name=name)
    return tr("Your next rival is easier: {name}.", name=name)


def _last_result(services: Services, name: str, way: Difficulty) -> QuickResult | None:
    return services.results().last_quick_game(name, way, services.settings.current.visit_began)


def _holes(services: Services, *, is_first_game: bool) -> Run:
    recent, courses, chance = services.results().recent_holes(), bundled_courses(), random.Random()
    gentle = stalest_run([courses[_FIRST_GAMES_COURSE]], recent, chance)
    has_just_played_it = services.can.preferences and gentle.recency(recent[:_JUST_PLAYED])
    if is_first_game and not has_just_played_it:  # at a kiosk, that would have been somebody else
        return gentle
    if services.can.offers(NEW_COURSES) and (course := _NextCourse.of(services).take(recent)):
        return Run(course)
    return stalest_run(list(courses.values()), recent, chance)


class _NextCourse(QObject):
    """Holds one new course ahead of time. It belongs to the window, so that it outlasts any screen."""

    def __init__(self, services: Services) -> None:
        super().__init__(services.window)
        self._maker = CourseMaker(self, services)
        self._maker.make(HOLES_PICKED)
        self._is_spent = True

    @classmethod
    def of(cls, services: Services) -> "_NextCourse":
        return services.window.findChild(cls) or cls(services)

    def prepare(self, recent: Sequence[PlayedHole], in_play: Sequence[Hole]) -> None:
        if not self._suits(recent):
            self._is_spent = False
            self._maker.begin_another([hole.name for hole in in_play])

    def take(self, recent: Sequence[PlayedHole]) -> Course | None:
        if not (self._suits(recent) and self._maker.is_ready):
            return None
        self._is_spent = True
        return self._maker.course

    def _suits(self, recent: Sequence[PlayedHole]) -> bool:
        """True when there is a course to deal, and none of its layouts has just been played."""
        if self._is_spent or not self._maker.plan:
            return False
        just_played = {layout_of(hole.name) for hole in recent[:_JUST_PLAYED]}
        return just_played.isdisjoint(layout for layout, _, _ in self._maker.plan.briefs[:HOLES_PICKED])
