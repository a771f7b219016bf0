"""One player's figures, for each set of terms that they have played under, and their games."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from golfdesk.core.words import DOT, signed
from golfdesk.store import amendments
from golfdesk.store.archive import Form
from golfdesk.ui import theme
from golfdesk.ui.ask import ask_before_losing, ask_text
from golfdesk.ui.paint import CENTRE
from golfdesk.ui.records import words
from golfdesk.ui.widgets.boxes import Column, SideBySide, evenly
from golfdesk.ui.widgets.buttons import Button
from golfdesk.ui.widgets.pager import Bookmark, Pager, slices_of
from golfdesk.ui.widgets.screen import Page
from golfdesk.ui.widgets.text import Text, heading

if TYPE_CHECKING:
    from golfdesk.ui.records.browser import Browser


class PlayerPage(Page):
    def __init__(self, browser: "Browser", name: str, among_games: Bookmark) -> None:
        self._browser, self._app, self._name = browser, browser.app, name
        amending = [Button("Rename", self._ask_new_name), Button("Delete", self._ask_to_delete)]
        super().__init__(name, partial(browser.show_tab, "Players"), *amending[: 2 * browser.may_amend])
        empty = "No round has counted yet.\nOnly whole rounds that are on the record do."
        form = Pager(slices_of(browser.archive.form(name)), _card, Bookmark(), empty=empty, row_height=150)
        games = browser.game_list(among_games, partial(browser.show_player, name, among_games), name)
        panels = [
            (Column(heading(title), (pager, 1), padding=14, fill=theme.PANEL), 1)
            for title, pager in (("Figures", form), ("Games", games))
        ]
        self.add((SideBySide(*panels, gap=14, padding=14), 1))

    def _ask_new_name(self) -> None:
        def rename(new: str) -> None:
            amendments.rename_player(self._app.database, self._name, new)
            self._app.settings.forget_name(self._name)
            self._browser.show_player(new)

        advice = "It changes in every game. Another player's name joins the two records for good."
        ask_text(self._app, f"Rename {self._name}", rename, text=self._name, button="Rename", advice=advice)

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            amendments.delete_player(self._app.database, self._name)
            self._app.settings.forget_name(self._name)

        detail = f"{self._name} leaves the leaderboards. On others' scorecards the seat takes a default name."
        to_list = partial(self._browser.show_tab, "Players")
        ask_before_losing(self._app, "Delete this player's record for good?", detail, delete, then=to_list)


def _card(form: Form) -> QWidget:
    figures = {"Rounds": str(form.rounds)}
    if form.average_to_par is None or form.best_to_par is None:
        figures |= {"Average": f"{form.average:.1f}".replace("-", "−"), "Best round": signed(form.best)}
    else:
        figures |= {
            "Average to par": words.against_par(form.average_to_par, 1),
            "Best round": f"{form.best} ({words.against_par(form.best_to_par)})",
            "Holes in one": str(form.aces),
        }
    tiles = [
        Column(
            Text(figure, 28, theme.ACCENT, bold=True, align=CENTRE),
            Text(label, 14, theme.QUIET, align=CENTRE),
            gap=0,
        )
        for label, figure in figures.items()
    ]
    conditions = words.conditions(form.board) + f"{DOT}Big Bull" * form.handicap
    return Column(
        Text(words.title(form.board), 18, bold=True),
        Text(conditions, 14, theme.QUIET),
        None,
        evenly(*tiles),
        gap=0,
        padding=14,
        fill=theme.GROUND,
    )
