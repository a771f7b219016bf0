"""Making up teams at setup."""

import math
from collections.abc import Callable
from functools import partial

from golfdesk.core.names import MAX_PLAYERS
from golfdesk.core.teams import TEAM_SIZES
from golfdesk.core.words import counted
from golfdesk.ui.kit.paint import CENTRE
from golfdesk.ui.kit.widgets import Button, Row, Switch, Text
from golfdesk.ui.play.players.line_up import Entrant, LineUp


class TeamBar(Row):
    """On show while its switch is on."""

    def __init__(
        self, line_up: LineUp, handicap: Callable[[Entrant], float], changed: Callable[[], None]
    ) -> None:
        self._line_up, self._handicap, self._changed = line_up, handicap, changed
        self.switch = Switch("Teams", bool(line_up.teams))
        self.switch.clicked.connect(lambda on: self._make(2 if on else 0))
        self._count = Text(bold=True, align=CENTRE)
        self._fewer = Button("Fewer teams", partial(self._step, -1), icon="minus", icon_only=True)
        self._more = Button("More teams", partial(self._step, 1), icon="plus", icon_only=True)
        super().__init__(
            self._fewer, (self._count, 2), self._more, (Button("Balance by skill", self._balance), 3), gap=6
        )

    def refresh(self) -> None:
        teams, entrants = len(self._line_up.teams), self._line_up.entrants
        self.setVisible(teams > 0)
        self.switch.setChecked(teams > 0)
        self.switch.setEnabled(not any(each.typed for each in entrants[MAX_PLAYERS:]))  # they would be lost
        self._count.setText(counted(teams, "team"))
        self._fewer.setEnabled(teams > math.ceil(len(entrants) / TEAM_SIZES[-1]))
        self._more.setEnabled(teams < MAX_PLAYERS)

    def _step(self, by: int) -> None:
        self._make(len(self._line_up.teams) + by)

    def _make(self, teams: int) -> None:
        self._line_up.make_teams(teams)
        self._changed()

    def _balance(self) -> None:
        self._line_up.balance(self._handicap)
        self._changed()
