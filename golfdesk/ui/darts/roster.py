"""The menu's changes to a match under way: joining, leaving and finishing early."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from golfdesk.core.darts.moves import Join, Leave, Move
from golfdesk.core.darts.rules import DartsGame
from golfdesk.core.moves import Finish
from golfdesk.core.names import MAX_PLAYERS, stand_in_name
from golfdesk.ui.ask import ask_name
from golfdesk.ui.hand_over import hand_over_item
from golfdesk.ui.widgets.sheet import Sheet

if TYPE_CHECKING:
    from golfdesk.ui.app import App


class Roster:
    def __init__(self, app: "App", game: DartsGame, make_move: Callable[[Move, str], None]) -> None:
        self._app, self._match, self._make_move = app, game.state, make_move

    def menu_items(self, menu: Sheet) -> list[QWidget]:
        match = self._match
        if match.finished:
            return []

        cannot_join = ""
        if len(match.present) == MAX_PLAYERS:
            cannot_join = f"{MAX_PLAYERS} is the most that can play"
        elif match.is_last_hole_of_match and match.teed_off:
            cannot_join = "There is no tee left to start from"
        cannot_leave = "The last player cannot leave" if len(match.present) == 1 else ""
        cannot_finish = "This is already the last hole" if match.is_last_hole_of_match else ""
        people = [seat.name for seat in match.seats if not (seat.left or seat.computer)]
        finish = partial(self._make_move, Finish(), "This hole is now the last.")
        return [
            menu.item("Add a player", self._ask_who_joins, "They start at the next tee", cannot_join),
            hand_over_item(
                self._app.window, menu, people, "It throws at that player's level", self._make_move
            ),
            menu.item("Drop a player", self._ask_who_leaves, "Their scores stay on the card", cannot_leave),
            menu.item(
                "Finish after this hole", finish, "It decides the leg and ends the match", cannot_finish
            ),
        ]

    def _ask_who_joins(self) -> None:
        unnamed = stand_in_name(len(self._match.seats), self._match.names)

        def join(typed: str) -> None:
            when = "at the next tee" if self._match.teed_off else "on this hole"
            self._make_move(Join(typed or unnamed), f"{typed or unnamed} starts {when}.")
            self._app.settings.remember_names(filter(None, [typed]))

        ask_name(
            self._app,
            "Add a player",
            join,
            taken=self._match.names,
            placeholder=unnamed,
            button="Add",
            advice="Each hole they have missed scores the worst that anyone took on it.",
        )

    def _ask_who_leaves(self) -> None:
        sheet = Sheet("Who is leaving?")
        for seat in self._match.present:
            name = self._match.names[seat]
            sheet.add(sheet.button(name, partial(self._make_move, Leave(name), f"{name} has left.")))
        self._app.window.open_sheet(sheet)
