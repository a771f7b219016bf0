"""One player's figures, for each set of terms that they have played under, and their games."""

from functools import partial

from PySide6.QtWidgets import QWidget

from golfdesk.core.words import against_par, caption, signed
from golfdesk.store.results.amendments import Amendments
from golfdesk.store.results.queries import Form
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.paint import CENTRE
from golfdesk.ui.kit.widgets import Button, Column, Page, SideBySide, Text, evenly, heading
from golfdesk.ui.kit.widgets.pager import Bookmark, Pager, slices_of
from golfdesk.ui.play.kind import Games
from golfdesk.ui.results import words
from golfdesk.ui.results.game_page import game_list
from golfdesk.ui.services.ask import ask_before_losing, ask_text
from golfdesk.ui.services.services import Services


class PlayerPage(Page):
    def __init__(self, services: Services, games: Games, name: str) -> None:
        self._services, self._games, self._name, self._among_games = services, games, name, Bookmark()
        amending = []
        if amendments := services.can.amendments:
            amending = [
                Button("Rename", lambda: self._ask_new_name(amendments())),
                Button("Delete", lambda: self._ask_to_delete(amendments())),
            ]
        super().__init__(name, services.navigator.back, *amending)

    def arrive(self) -> None:
        self.title.setText(self._name)
        empty = "No round has counted yet.\nOnly whole rounds that are on the record do."
        forms = slices_of(self._services.results().form(self._name))
        form = Pager(forms, partial(_card, self._games), Bookmark(), empty=empty, row_height=150)
        played = game_list(self._services, self._games, self._among_games, self._name)
        panels = [
            (Column(heading(title), (pager, 1), padding=14, fill=theme.PANEL), 1)
            for title, pager in (("Figures", form), ("Games", played))
        ]
        self.fill(SideBySide(*panels, gap=14, padding=14))

    def _ask_new_name(self, amendments: Amendments) -> None:
        def rename(new: str) -> None:
            amendments.rename_player(self._name, new)
            self._services.settings.forget_name(self._name)
            self._name = new
            self.arrive()

        advice = "It changes in every game. Another player's name joins the two records for good."
        ask_text(
            self._services, f"Rename {self._name}", rename, text=self._name, button="Rename", advice=advice
        )

    def _ask_to_delete(self, amendments: Amendments) -> None:
        def delete() -> None:
            amendments.delete_player(self._name)
            self._services.settings.forget_name(self._name)

        detail = f"{self._name} leaves the leaderboards. On others' scorecards the seat takes a default name."
        question, back = "Delete this player's record for good?", self._services.navigator.back
        ask_before_losing(self._services, question, detail, delete, then=back)


def _card(games: Games, form: Form) -> QWidget:
    figures = {"Rounds": str(form.rounds)}
    if form.average_to_par is None or form.best_to_par is None:
        figures |= {"Average": f"{form.average:.1f}".replace("-", "−"), "Best round": signed(form.best)}
    else:
        figures |= {
            "Average to par": against_par(form.average_to_par, 1),
            "Best round": f"{form.best} ({against_par(form.best_to_par)})",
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
    title, conditions = words.terms(games, form.leaderboard)
    handicap = games.kind(form.leaderboard.game).handicap.name if form.handicap else ""
    return Column(
        Text(title, 18, bold=True),
        Text(caption(conditions, handicap), 14, theme.QUIET),
        None,
        evenly(*tiles),
        gap=0,
        padding=14,
        fill=theme.GROUND,
    )
