"""A past game, as it was stored when it ended."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from golfdesk.core.errors import Refusal
from golfdesk.core.game import AnyGame
from golfdesk.core.words import DOT
from golfdesk.store import amendments
from golfdesk.store.archive import PastGame, Round
from golfdesk.store.library import SavedGame
from golfdesk.store.sitting import Sitting
from golfdesk.ui import theme
from golfdesk.ui.ask import ask_before_losing
from golfdesk.ui.file_dialogs import offer_exports
from golfdesk.ui.podium import Podium
from golfdesk.ui.records import words
from golfdesk.ui.records.replay import ReplayPage
from golfdesk.ui.result import LegPicker
from golfdesk.ui.scorecard import ScorecardDock
from golfdesk.ui.widgets.boxes import Column, SideBySide, centred, evenly
from golfdesk.ui.widgets.buttons import Button
from golfdesk.ui.widgets.screen import Page
from golfdesk.ui.widgets.text import Paragraph, Text

if TYPE_CHECKING:
    from golfdesk.ui.records.browser import Browser


class GamePage(Page):
    def __init__(
        self, browser: "Browser", past: PastGame, go_back: Callable[[], None], chosen: Round | None
    ) -> None:
        super().__init__(words.moment(past.ended), go_back)
        self._app, self._past = browser.app, past
        self._ask = partial(ask_before_losing, browser.app, then=go_back)
        self._come_back = partial(browser.show_game, past, go_back, chosen)
        outcome = past.outcome
        self.dock = scorecard = ScorecardDock()
        scorecard.show_card(outcome.legs[-1])

        about = words.describe(past.board) + f"{DOT}off the record" * outcome.off_record
        column = Column(
            None, Text(outcome.headline, 48, bold=True), Paragraph(about, 19, theme.QUIET), widest=540
        )
        uses = []
        if past.board.terms["game"] != "scorepad" and not past.masked:
            uses.append(Button("Watch the replay", self._replay, icon="play", primary=True, height=60))
        if not self._app.KIOSK:
            uses.append(Button("Export this game", self._export, height=60))
        column.add(Column(padding=2), evenly(*uses))
        if browser.may_amend:
            strike = [Button("Strike out this score", partial(self._ask_to_strike, chosen))] if chosen else []
            column.add(evenly(*strike, Button("Delete this game", self._ask_to_delete)))
        if len(outcome.legs) > 1:
            column.add(LegPicker(outcome.legs, scorecard.show_card, chosen.leg if chosen else -1))
        column.add(None)
        podium = Podium(outcome.legs[-1], outcome.ranking, outcome.places)
        self.add((SideBySide((podium, 1), (centred(column), 1), gap=20, padding=20), 1))

    def _moves(self) -> AnyGame:
        return Sitting.resume(self._app.library, SavedGame(self._past.id)).game

    def _replay(self) -> None:
        try:
            game = self._moves()
        except Refusal as refusal:
            self._app.explain("That game cannot be replayed", str(refusal))
        else:
            self._app.window.show_screen(ReplayPage(self._app, game, self._come_back))

    def _export(self) -> None:
        past = self._past
        about = f"{words.describe(past.board)}{DOT}{words.day(past.ended)}"
        offer_exports(self._app, past.outcome.legs, past.outcome.headline, about, self._moves)

    def _ask_to_strike(self, chosen: Round) -> None:
        detail = (
            f"{chosen.name}'s {chosen.total} leaves the leaderboards and their figures. The scorecard stays."
        )
        strike = partial(amendments.strike_round, self._app.database, chosen)
        self._ask("Strike out this score for good?", detail, strike, verb="Strike out")

    def _ask_to_delete(self) -> None:
        detail = "Its scorecard, its replay and everyone's scores in it all go."
        delete = partial(amendments.delete_game, self._app.database, self._past.id)
        self._ask("Delete this game for good?", detail, delete)
