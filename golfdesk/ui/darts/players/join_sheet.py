"""A latecomer's own skill and strokes."""

from dataclasses import replace

from golfdesk.core.darts.moves import Join
from golfdesk.core.looks import Look, fresh_look
from golfdesk.core.words import counted
from golfdesk.session.session import Session
from golfdesk.ui.darts.players.handicapper import Handicapper
from golfdesk.ui.darts.players.seat_options import DartsOptions, SkillControls
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.widgets import Paragraph
from golfdesk.ui.kit.widgets.buttons import PatientButton
from golfdesk.ui.kit.widgets.sheet import Sheet
from golfdesk.ui.play.players.line_up import LineUp
from golfdesk.ui.services.services import Services


class JoinSheet(Sheet):
    def __init__(self, services: Services, session: Session, name: str) -> None:
        super().__init__(name, width=620)
        self._services, self._session, self._match = services, session, session.game.state
        self._handicapper = Handicapper(self, services, self._catch_up)
        self._options = DartsOptions(self._handicapper, self._match.setup.on_screen)
        self._line_up = LineUp(services.profiles(), self._options, [name])
        [self._entrant] = self._line_up.entrants
        if self._line_up.has_profile(self._entrant) and not any(self._entrant.look):
            worn = [Look(mark.colour, mark.emblem) for mark in self._match.marks]
            self._entrant.look = fresh_look(worn, len(worn))
        self._skill = SkillControls(self._options, self._entrant, self._refresh)
        self._strokes = Paragraph(size=18, colour=theme.ACCENT)
        self._join = PatientButton("Join the game", self._submit, "Joining in a moment", height=52)
        self.add(self._skill, self._strokes)
        self._strokes.setVisible(self._match.setup.handicap)
        self.set_footer(self._join)
        self.first_focus = self._join
        self._refresh()

    def _move(self) -> Join | None:
        player = self._options.player(self._entrant, self._entrant.typed)
        return self._handicapper.joining(self._match, replace(player, look=self._entrant.look))

    def _catch_up(self) -> None:
        self._skill.refresh()
        self._refresh()

    def _refresh(self) -> None:
        if (move := self._move()) is None:
            self._strokes.setText("Working out strokes…")
        elif move.gives:
            self._strokes.setText(f"The others get {counted(sum(move.gives), 'more stroke')} a round.")
        else:
            self._strokes.setText(f"Gets {counted(sum(move.player.given or ()), 'stroke')} a round.")
        self._join.set_ready(move is not None)

    def _submit(self) -> None:
        move = self._move()
        assert move
        for person in self._line_up.people:
            self._handicapper.remember(move.player, self._match.setup.on_screen)
            self._line_up.keep_looks()
            self._services.settings.remember_names([person.typed])
        self._session.submit(move)  # before the sheet closes, which lets the computer move
        self.closed.emit()
