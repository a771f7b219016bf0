"""Offers a rematch on any course, with handicaps brought up to date."""

from dataclasses import replace

from golfdesk.core.darts.design.new_course import LENGTHS
from golfdesk.core.darts.rules import DartsGame, new_game
from golfdesk.core.darts.setup import Setup
from golfdesk.session.session import Session
from golfdesk.table.darts.words import strokes_given
from golfdesk.ui.darts.players.handicapper import Handicapper
from golfdesk.ui.darts.setup.new_course_picker import NewCoursePicker
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.widgets import Paragraph
from golfdesk.ui.play.rematch import RematchSheet
from golfdesk.ui.services.services import Services
from golfdesk.wording.language import tr


class DartsRematch(RematchSheet):
    def __init__(self, services: Services, session: Session) -> None:
        super().__init__(services, session)
        self._last: Setup = session.game.state.rematch()
        self._handicapper = Handicapper(self, services, self._refresh)
        self.picker = NewCoursePicker(services, self._refresh)
        self.picker.turned.connect(self._play.forget_press)
        self._strokes = Paragraph(colour=theme.ACCENT)
        self.picker.setMinimumHeight(round(290 * theme.zoom(services.window)))
        self.add(self.picker, self._strokes)
        if not self._has_strokes:
            self._strokes.hide()
        found, course = services.courses(), self._last.course
        if course.is_new:  # it may have been kept since
            course = found.with_holes_of(course) or course
        self.picker.offer(list(dict.fromkeys([*found.courses, course])), course)

    @property
    def _has_strokes(self) -> bool:
        return self._last.handicap or any(player.given for player in self._last.players)

    def make_game(self) -> DartsGame:
        setup = self._setup()
        assert setup
        return new_game(new_game(setup).state.rematch(self._first))

    def _on_chosen_course(self) -> Setup:
        players = (
            self._handicapper.up_to_date(player, self._last.on_screen) for player in self._last.players
        )
        return replace(self._last, players=tuple(players)).moved_to(self.picker.course)

    def _setup(self) -> Setup | None:
        """Return the rematch's setup, or None while its strokes are being worked out.

        Strokes that a record laid down are kept for as long as the course stays the same.
        """
        setup = self._on_chosen_course()
        is_settled = not self._has_strokes or (setup.course == self._last.course and not setup.handicap)
        return setup if is_settled else self._handicapper.with_strokes(setup)

    def _refresh(self) -> None:
        length = min(LENGTHS, key=lambda each: abs(each - self._last.holes))
        self.picker.want(length)
        if self.picker.is_ready:
            planned, setup = self._on_chosen_course(), self._setup()
            self.picker.show_holes(planned.picked or range(1, planned.holes + 1))
        else:
            setup = None
            self.picker.show_holes(range(1, length + 1))
        self._strokes.setText(strokes_given(setup.players) if setup else tr("Working out free strokes…"))
        self.fit()
        self._play.set_ready(setup is not None)
