"""Shows today's course, and how the player has done on it."""

from functools import partial

from golfdesk.core.darts.hand import Difficulty
from golfdesk.core.darts.holes.course import Course
from golfdesk.core.darts.rules import DartsGame, new_game
from golfdesk.core.darts.setup import Setup
from golfdesk.core.darts.solo.medals import HOLES_A_DAY
from golfdesk.core.names import likeness
from golfdesk.core.words import caption
from golfdesk.store.courses.daily import course_of
from golfdesk.store.database.saved_games import SavedGame
from golfdesk.store.results.achievements import Played
from golfdesk.store.results.daily_field import DailyField
from golfdesk.ui.darts.setup.course_picker import CoursePicker
from golfdesk.ui.darts.setup.way import WayChoice, ask_about_board
from golfdesk.ui.darts.solo.day import Day, Week
from golfdesk.ui.darts.solo.medal_scores import MedalScores
from golfdesk.ui.darts.solo.who import WhoButton, once_named, solo_player
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.paint import CENTRE
from golfdesk.ui.kit.widgets import Button, Column, Page, Paragraph, Row, SideBySide, Text, bar, evenly
from golfdesk.ui.kit.widgets.buttons import WhenReadyButton
from golfdesk.ui.services.background import LatestJob
from golfdesk.ui.services.services import Services
from golfdesk.wording.language import DateStyle, date_text, tr
from golfdesk.wording.names import day_of


def show_daily(services: Services) -> None:
    services.navigator.start(DailyPage(services))


def _total_for_a_medal(played: Played, way: Difficulty | None) -> int | None:
    """Return a round's total, if it is one that this way's medals are for."""
    is_alike = (played.terms["on_screen"], played.terms["holes"]) == (way, HOLES_A_DAY)
    return played.round.total if is_alike and played.round.counts and not played.round.handicap else None


class DailyPage(Page):
    """Offers the daily course. At a kiosk the page belongs to no one player, so Play leads to setup."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._is_personal = services.can.preferences
        who = [WhoButton(services, self._show_day)] if self._is_personal else []
        super().__init__(tr("Today's course"), services.navigator.back, *who)
        self.picker = CoursePicker(services.pictures, lambda: self.picker.show_holes(range(1, 4)))
        self._waiting = Text(tr("Laying out today's holes…"), 20, theme.QUIET, align=CENTRE)
        self._ways = WayChoice(services, self._follow_way)
        self._medals = MedalScores(services.background)
        self._day, self._actions = Column(gap=8), Column()
        self._others = Row(Button(tr("Leaderboard"), self._show_leaders, icon="cup"))
        if self._is_personal:
            self._others = evenly(self._others, Button(tr("With friends"), self._set_up))
        self._holes = Column((self._waiting, 1), (self.picker, 1), padding=14, fill=theme.PANEL)
        side = Column(self._day, None, self._medals, self._ways, self._others, padding=16, fill=theme.PANEL)
        self.fill(SideBySide((self._holes, 3), (side, 2), gap=14, padding=14), bar((self._actions, 1)))
        self._course = LatestJob[Course](self, services.background, self._show_course)
        self._turn_to_today()
        services.calendar.day_changed.connect(self._turn_to_today)

    def arrive(self) -> None:
        ask_about_board(self._services, self._ways.choose)

    def _turn_to_today(self) -> None:
        self._date = self._services.calendar.today()
        self._has_course = False
        self._waiting.show()
        self.picker.hide()
        self._others.setEnabled(False)
        self._course.ask(self._date, partial(course_of, self._date))
        self._show_day()

    def _is_still_today(self) -> bool:
        """True when the page shows today. If midnight has just passed, asking turns it to the new day."""
        shown = self._date
        return self._services.calendar.today() == shown

    def _show_course(self) -> None:
        course = self._course.result
        assert course
        self.picker.offer([course], course)
        self._has_course = True
        self._waiting.hide()
        self.picker.show()
        self._others.setEnabled(True)
        self._play.set_ready(True)
        self._show_medals()

    def _follow_way(self) -> None:
        self._ways.remember(self._services)
        self._show_medals()

    def _show_medals(self) -> None:
        way, played = self._ways.way, self._played
        field = DailyField(self._services.cache(), self.picker.course, way) if self._has_course else None
        self._medals.show_field(field, _total_for_a_medal(played, way) if played else None)

    def _show_day(self) -> None:
        day = Day.of(self._services, self._services.settings.solo_player, self._date)
        self._played = day.played
        self._show_medals()
        begun = self._try_under_way() if self._is_personal else None
        self._day.clear()
        self._day.add(Text(date_text(self._date, DateStyle.DAY_IN_FULL), 26, bold=True))
        if day.is_struck_out:
            self._day.add(
                Paragraph(tr("Your score for today was taken off the leaderboard."), 17, theme.QUIET)
            )
        elif day.score:
            self._day.add(Row((Text(day.score, 22, theme.ACCENT, bold=True), 1), day.copy_button()))
        else:
            about = tr("Three new holes every day, the same for everyone. Your first try counts.")
            self._day.add(Paragraph(about, 17, theme.QUIET))
        if self._is_personal:
            streak = caption(day.streak, tr("new holes tomorrow") if day.played else "")
            self._day.add(Week(day), Text(streak or tr("Play every day to build a streak"), 17))
        if begun:
            label = tr("Continue your try")
        else:
            label = tr("Play again, for practice") if day.played else tr("Play")
        begin = partial(self._services.go.resume, begun) if begun else self._begin
        self._play = self.first_focus = WhenReadyButton(label, begin, tr("Starting in a moment"))
        self._play.set_ready(self._has_course)
        self._actions.clear()
        self._actions.add(self._play)

    def _try_under_way(self) -> SavedGame | None:
        """Return their first try if it is unfinished, or else a game that is set up to be that."""
        name = self._services.settings.solo_player
        first = self._services.achievements().first_try(name, self._date)
        for game in reversed(self._services.unfinished()):
            facts = game.facts
            is_theirs = (
                facts and day_of(facts.course) == self._date and likeness(name) in map(likeness, facts.names)
            )
            if is_theirs and first in (None, game.id):
                return game
        return None

    def _game(self) -> DartsGame:
        course, way = self.picker.course, self._ways.way
        return new_game(Setup((solo_player(self._services, way),), course, len(course.holes), on_screen=way))

    def _begin(self) -> None:
        if self._is_personal:
            once_named(self._services, self._play_alone)
        else:
            self._set_up()

    def _play_alone(self) -> None:
        if self._is_still_today() and self._has_course:
            self._services.go.begin(self._game(), confirm=self._services.settings.current.confirm)

    def _set_up(self) -> None:
        if self._is_still_today():
            self._services.go.show_setup("darts", self.picker.course)

    def _show_leaders(self) -> None:
        self._services.go.show_results(self._game())
