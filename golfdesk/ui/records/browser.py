"""The way round the records. It outlives their screens, so Back returns to the same page of the same list."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from golfdesk.core.game import AnyGame
from golfdesk.core.word_filter import plain
from golfdesk.core.words import DOT, counted
from golfdesk.store.archive import Archive, PastGame, Person, Round
from golfdesk.ui import theme
from golfdesk.ui.ask import ask_text
from golfdesk.ui.records import words
from golfdesk.ui.records.game_page import GamePage
from golfdesk.ui.records.leaderboards import Chosen, Leaderboards, first_choice
from golfdesk.ui.records.player_page import PlayerPage
from golfdesk.ui.widgets.boxes import Column, Row
from golfdesk.ui.widgets.buttons import Button
from golfdesk.ui.widgets.inputs import Choice
from golfdesk.ui.widgets.pager import Bookmark, Pager, slices_of
from golfdesk.ui.widgets.screen import Page
from golfdesk.ui.widgets.text import Text

if TYPE_CHECKING:
    from golfdesk.ui.app import App

GoBack = Callable[[], None]


class Browser:
    def __init__(self, app: "App", archive: Archive, go_back: GoBack, *, may_amend: bool) -> None:
        self.app, self.archive, self.may_amend = app, archive, may_amend
        self._go_back = go_back
        self._tabs = {
            "Leaderboards": self._leaderboards,
            "Players": self._players,
            "Past games": self._past_games,
        }
        self._chosen, self._sought = Chosen(), ""
        self._among_players, self._among_games = Bookmark(), Bookmark()

    def open(self, game: AnyGame | None = None) -> None:
        self.archive.score_old_games()
        self._chosen = first_choice(self.archive, self.archive.board_for(game) if game else None)
        self.show_tab("Leaderboards")

    def show_tab(self, tab: str) -> None:
        tabs = Choice(str, self.show_tab)
        tabs.offer(list(self._tabs), tab)
        page = Page("Records", self._go_back, tabs)
        page.add((Column((self._tabs[tab](), 1), padding=14), 1))
        self.app.window.show_screen(page)

    def show_player(self, name: str, bookmark: Bookmark | None = None) -> None:
        self.app.window.show_screen(PlayerPage(self, name, bookmark or Bookmark()))

    def show_game(self, game: PastGame, go_back: GoBack, chosen: Round | None = None) -> None:
        self.app.window.show_screen(GamePage(self, game, go_back, chosen))

    def game_list(self, bookmark: Bookmark, come_back: GoBack, name: str = "") -> Pager:
        def button(game: PastGame) -> Button:
            names = ", ".join(game.outcome.names)
            detail = DOT.join([words.moment(game.ended), words.title(game.board), names])
            return Button(
                game.outcome.headline, partial(self.show_game, game, come_back), detail=detail, height=60
            )

        fetch = partial(self.archive.games, name=name)
        return Pager(fetch, button, bookmark, empty="No game has been finished yet.", column_width=620)

    def _leaderboards(self) -> QWidget:
        def open_round(chosen: Round) -> None:
            if game := self.archive.game(chosen.game):
                self.show_game(game, partial(self.show_tab, "Leaderboards"), chosen)

        return Leaderboards(self.archive, self._chosen, open_round)

    def _players(self) -> QWidget:
        def seek(text: str) -> None:
            self._sought, self._among_players = text, Bookmark()
            self.show_tab("Players")

        def button(person: Person) -> Button:
            figures = [counted(person.rounds, "round"), f"last played {words.day(person.last_played)}"]
            return Button(
                person.name, partial(self.show_player, person.name), detail=DOT.join(figures), height=60
            )

        sought = plain(self._sought)
        people = [person for person in self.archive.people() if not sought or sought in plain(person.name)]
        heading = counted(len(people), "player") + f' with "{self._sought}" in their name' * bool(sought)
        header = Row((Text(heading, 18, theme.QUIET), 1))
        if sought:
            header.add(Button("Show all", partial(seek, "")))
        header.add(Button("Find a name", partial(ask_text, self.app, "Find a name", seek, button="Find")))
        empty = "" if sought else "Players are listed once they finish a game under their own name."
        return Column(
            header, (Pager(slices_of(people), button, self._among_players, empty=empty, column_width=330), 1)
        )

    def _past_games(self) -> QWidget:
        return self.game_list(self._among_games, partial(self.show_tab, "Past games"))
