"""This is the screen on which a match of Golf Darts is set up."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from golfdesk.core.darts.design.new_course import LENGTHS
from golfdesk.core.darts.hand import Difficulty
from golfdesk.core.darts.holes.course import Course
from golfdesk.core.darts.picks import Pick
from golfdesk.core.darts.player import Player
from golfdesk.core.darts.rules import DartsGame, new_game
from golfdesk.core.darts.setup import MAX_BEST_OF, Setup
from golfdesk.core.darts.ties import Ties
from golfdesk.core.errors import BadSetup
from golfdesk.core.messages import message
from golfdesk.core.words import caption
from golfdesk.store.courses.catalogue import CourseFile
from golfdesk.ui.darts.keeping import keep, may_keep
from golfdesk.ui.darts.players.handicapper import Handicapper
from golfdesk.ui.darts.players.seat_options import DartsOptions, needs_big_bull
from golfdesk.ui.darts.setup.course_button import CourseButton
from golfdesk.ui.darts.setup.hole_choice import HoleChoice, pick_name
from golfdesk.ui.darts.setup.new_course_picker import NewCoursePicker
from golfdesk.ui.darts.setup.way import WayChoice, ask_about_board
from golfdesk.ui.kit.paint import CENTRE
from golfdesk.ui.kit.widgets import Button, Column, Line, Row, Switch, Text
from golfdesk.ui.play.players.line_up import Entrant, LineUp
from golfdesk.ui.play.players.player_list import PlayerList
from golfdesk.ui.play.setup_page import SetupPage
from golfdesk.ui.services.background import LatestJob
from golfdesk.ui.services.services import Services
from golfdesk.wording.language import say, tr, tr_plural
from golfdesk.wording.names import course_name, day_of, player_name, player_names


class DartsSetupScreen(SetupPage):
    def __init__(self, services: Services, wanted: Course | CourseFile | None) -> None:
        last = services.settings.current
        self._file = wanted if isinstance(wanted, CourseFile) else None
        self._opened = opened = wanted.course if isinstance(wanted, CourseFile) else wanted
        self._may_keep = False
        self._best_of = last.best_of
        self._awaited_course = ""  # the name of the one played last, while it has yet to be checked

        self.picker = NewCoursePicker(services, self._refresh)
        self._legs = Text(bold=True, align=CENTRE)
        self._fewer_legs = Button(
            tr("Fewer rounds"), partial(self._step_legs, -2), icon="minus", icon_only=True
        )
        self._more_legs = Button(tr("More rounds"), partial(self._step_legs, 2), icon="plus", icon_only=True)
        self._confirm = Switch(
            tr("Confirmation Mode"), last.confirm, detail=tr("Tap each dart twice, to be sure of it")
        )

        self._rejects = Button("", lambda: self._explain_rejects())
        self._course = CourseButton(services.pictures, lambda: self.show_panel(courses))
        self._keep = Button(tr("Keep this course"), self._keep_course)
        self._holes = HoleChoice(last.holes, last.hole_pick, self._refresh, services.can.most_holes())
        legs = Line(self._fewer_legs, (self._legs, 1), self._more_legs, gap=4)
        length = Row((self._holes.lengths, 3), (legs, 2), gap=24)
        self._ways = WayChoice(services, self._follow_way, self._confirm)

        super().__init__(services, tr("Golf Darts"))
        self._handicapper = Handicapper(self, services, self.check)
        self._options = DartsOptions(self._handicapper, self._way)
        line_up = LineUp(services.profiles(), self._options, last.players, last.darts_seats, last.teams)
        if opened and day_of(opened.name) and services.settings.solo_player:
            line_up.seat(services.settings.solo_player)  # whose day it is, and who has asked friends along
        line_up.seat_if_nameless(services.settings.usual_company)
        about = tr("Weaker players get free strokes, so that anyone can win")
        self._handicaps = Switch(tr("Handicaps"), last.handicaps, lambda _: self.check(), about)
        about = tr("A tie is settled by extra holes, until one player wins a hole")
        self._play_off = Switch(tr("Play-off"), last.play_off, lambda _: self.check(), about)
        self.lay_out(
            PlayerList(services, line_up, self._options.handicap),
            usual=[(self._course, 1), self._keep, self._rejects, length, self._ways],
            more=[self._handicaps, self._play_off],
        )
        courses = self.add_panel((self.picker, 1), Column(self._holes.picks, self._holes.new_lengths, gap=0))
        self.picker.turned.connect(self._start.forget_press)
        self._checking = LatestJob[None](self, services.course_checks, self._offer_courses)
        self._offer_courses()
        if last.new_course and not opened:
            self.picker.show_new()
        self._step_legs(0)

    def arrive(self) -> None:
        ask_about_board(self._services, self._ways.choose)

    def why_no_phones(self) -> str:
        advice = tr(
            "Phones enter darts that are thrown at a real board. This game is set to be thrown on screen."
        )
        return advice if self._way else ""

    @property
    def _way(self) -> Difficulty | None:
        return self._ways.way

    def make_game(self) -> DartsGame:
        if self._awaited_course and not (self.picker.was_turned or self.picker.is_on_new):
            raise BadSetup(
                message(
                    "still checking your own courses for {course}; choose another to start now",
                    course=course_name(self._awaited_course),
                )
            )
        if not self.is_ready():  # the players can be checked meanwhile, on any hole
            return new_game(Setup(self._sides(), self.picker.listed_course, 1))
        holes, picked = self._holes.holes, self._holes.picked
        ties = Ties.PLAY_OFF if self._play_off.isChecked() else Ties.COUNTBACK
        setup = Setup(self._sides(), self.picker.course, holes, self._best_of, self._way, picked, ties=ties)
        if self._handicaps.isChecked():
            setup = self._handicapper.with_strokes(setup) or setup
        return new_game(setup)

    def is_ready(self) -> bool:
        return self.picker.is_ready

    def strokes(self) -> dict[Entrant, int | None]:
        if not self._handicaps.isChecked():
            return {}
        if not self.is_ready():
            return dict.fromkeys(self._line_up.sides)
        holes = tuple(self.picker.course.holes[number - 1] for number in self._hole_numbers())
        sides = self._line_up.sides
        strokes = self._handicapper.strokes(holes, self._sides(), self._way)
        return dict(zip(sides, map(sum, strokes), strict=True)) if strokes else dict.fromkeys(sides)

    def word_of_advice(self) -> str:
        sides = self._sides()
        if beginners := [each.name for side in sides for each in side.throwers if needs_big_bull(each)]:
            return tr(
                "{names} may find it hard to finish a hole. Big Bull, under More options, will help.",
                names=player_names(beginners[:3]),
            )
        if day_of(self.picker.course.name):
            return tr("On a daily course, only each player's first try counts.")
        if len(sides) > 1:
            return tr("{name} throws first.", name=player_name(sides[0].name))
        return tr("On your own, this is a practice round.")

    def what_is_on(self) -> str:
        teams = len(self._line_up.teams)
        helped = [name for each, name in self._line_up.names.items() if each.options.big_bull]
        return caption(
            tr_plural("{count} team", "{count} teams", teams) if teams else "",
            tr("Handicaps") if self._handicaps.isChecked() else "",
            tr("Play-off") if self._play_off.isChecked() else "",
            tr("Big Bull for {names}", names=player_names(helped)) if helped else "",
        ) or tr("Teams, handicaps, play-off, skill and who goes first")

    def word_on_leaderboards(self) -> str:
        if self.picker.is_on_new:
            return tr("A new course has no leaderboard.")
        if self._holes.pick is Pick.RANDOM:
            return tr("Random holes go on no leaderboard.")
        if any(not side.typed for side in self._line_up.sides if side in self._line_up.teams):
            return tr("A team needs a name to be on the leaderboard.")
        return super().word_on_leaderboards()

    def remember(self) -> None:
        line_up = self._line_up
        self._ways.remember(self._services)
        for person in line_up.people:
            self._handicapper.remember(self._options.player(person, person.typed), self._way)
        self._services.settings.update(
            players=[each.typed for each in line_up.entrants],
            darts_seats=[each.options for each in line_up.entrants],
            teams=[(team.typed, len(line_up.members(team))) for team in line_up.teams],
            handicaps=self._handicaps.isChecked(),
            play_off=self._play_off.isChecked(),
            course=self.picker.listed_course.name,
            new_course=self.picker.is_on_new,
            holes=self._holes.wanted_holes,
            hole_pick=str(self._holes.wanted_pick or ""),
            best_of=self._best_of,
            confirm=self._confirm.isChecked(),
        )

    def _sides(self) -> tuple[Player, ...]:
        line_up, names = self._line_up, self._line_up.names

        def player(entrant: Entrant) -> Player:
            if members := line_up.members(entrant):
                return Player(names[entrant], members=tuple(map(player, members)))
            return self._options.player(entrant, names[entrant])

        sides = zip(line_up.sides, line_up.looks, strict=True)
        return tuple(replace(player(side), look=look) for side, look in sides)

    def _hole_numbers(self) -> Sequence[int]:
        """Return the numbers of the holes to be played."""
        return self._holes.picked or range(1, self._holes.holes + 1)

    def _offer_courses(self) -> None:
        """Offer the courses that have been checked, and come back here as each of the rest is."""
        found, last = self._services.courses(), self._services.settings.current.course
        courses = list(dict.fromkeys(filter(None, [*found.courses, self._opened])))
        is_to_come = found.unchecked and not self._opened and last not in (course.name for course in courses)
        self._awaited_course = last if is_to_come else ""
        self._may_keep = bool(self._file and may_keep(self._services, self._file.course))
        self.picker.offer(
            courses, self._opened or next((course for course in courses if course.name == last), courses[0])
        )
        unread = len(found.rejects)
        title = tr_plural(
            "{count} course file could not be read", "{count} course files could not be read", unread
        )
        self._explain_rejects = partial(
            self._services.window.explain, title, "\n".join(map(say, found.rejects))
        )
        self._rejects.set_label(
            tr_plural(
                "{count} course file could not be read: see why",
                "{count} course files could not be read: see why",
                unread,
            )
        )
        self._rejects.setVisible(bool(found.rejects))
        if found.unchecked:
            # A new object equals no earlier subject, so the job always starts.
            self._checking.ask(object(), found.check_another)

    def _keep_course(self) -> None:
        def offer(kept: Course) -> None:
            self._opened, self.picker.was_turned = kept, False
            self._offer_courses()

        assert self._file
        keep(self._services, *self._file, then=offer)

    def _follow_way(self) -> None:
        self._options.on_screen = self._way
        self.check()

    def _step_legs(self, by: int) -> None:
        odd = (self._best_of + by) // 2 * 2 + 1
        most = 1 if self._most_holes else MAX_BEST_OF
        self._best_of = min(most, max(1, odd))
        self._legs.setText(tr("Best of {legs}", legs=self._best_of) if self._best_of > 1 else tr("One round"))
        self._fewer_legs.setEnabled(self._best_of > 1)
        self._more_legs.setEnabled(self._best_of < most)
        self.check()

    def _refresh(self) -> None:
        is_new = self.picker.is_on_new
        self._holes.fit_to(max(LENGTHS) if is_new else len(self.picker.course.holes), is_new=is_new)
        self.picker.want(self._holes.holes)
        self.picker.show_holes(self._hole_numbers())
        self._keep.setVisible(self._may_keep and self.picker.course == self._opened)
        pick = pick_name(self._holes.pick) if self._holes.pick else ""
        self._course.show_course(
            self.picker.course, self._hole_numbers(), tr("New course") if is_new else pick
        )
        self.check()
