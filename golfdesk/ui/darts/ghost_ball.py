"""Brings on the ghost of a friend's round, or else of a lone player's own best."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QWidget

from golfdesk.core.coded_round import CodedRound
from golfdesk.core.darts.moves import parse_move
from golfdesk.core.darts.rules import DartsGame
from golfdesk.core.darts.setup import Setup
from golfdesk.core.darts.solo.ghost import Ghost, lone_person
from golfdesk.core.darts.solo.lone_round import played_alone
from golfdesk.core.errors import Refusal
from golfdesk.store.database.tables import RoundRow
from golfdesk.store.formats.records import terms_of
from golfdesk.table.darts.friend import OUR_SEAT, friend_of
from golfdesk.ui.darts.table import DartsTable
from golfdesk.ui.kit.widgets.sheet import Sheet
from golfdesk.ui.play.table import Listener
from golfdesk.ui.services.ask import Preference
from golfdesk.ui.services.background import LatestJob
from golfdesk.ui.services.services import Services
from golfdesk.wording.language import tr


class GhostBall(Listener):
    def __init__(self, table: DartsTable, services: Services) -> None:
        self._table, self._services = table, services
        self._ghost = LatestJob[Ghost | None](table, services.course_checks, self._show)
        start = table.game.start
        if friend := friend_of(table.session):
            self._ghost.ask(friend, partial(_friends_ghost, start.setup, friend))
            return
        seat = lone_person(start)
        if seat is None:
            return
        best = services.achievements().best(start.names[seat], terms_of(table.game), table.session.saved_as)
        with suppress(Refusal):
            if best:
                self._ghost.ask(best, partial(_ghost_of, services.results().reading(best.game), best, seat))

    def at_rest(self) -> None:
        self._show()

    def menu_items(self, menu: Sheet) -> list[QWidget]:
        return [self._switch()] if self._ghost.result and not self._ghost.result.friend else []

    def _switch(self) -> QWidget:
        switch = ghost_switch(self._services)
        switch.toggled.connect(lambda: self._show())
        return switch

    def _show(self) -> None:
        ghost = self._ghost.result
        is_wanted = ghost and (ghost.friend or self._services.settings.current.ghost)
        self._table.view.stage.show_ghost(ghost if is_wanted else None)


def ghost_switch(services: Services) -> Preference:
    return Preference(
        services, "ghost", tr("Ghost ball"), tr("Race your best round, alone or against the computer")
    )


def _friends_ghost(setup: Setup, friend: CodedRound) -> Ghost | None:
    with suppress(Refusal):
        game = played_alone(setup, friend.name, friend.big_bull, map(parse_move, friend.moves))
        return Ghost.of(game, 0, 0, OUR_SEAT, friend.name) if game.state.finished else None
    return None


def _ghost_of(read: Callable[[], DartsGame], best: RoundRow, seat: int) -> Ghost | None:
    with suppress(Refusal):
        game = read()
        ghost = Ghost.of(game, best.leg, best.seat, seat)
        return ghost if len(ghost.scores) == game.start.setup.holes else None
    return None
