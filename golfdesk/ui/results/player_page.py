"""Shows one player's figures in each game, their trophies, and the games that they have played."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from golfdesk.core.looks import NO_LOOK, marks_of
from golfdesk.store.results.amendments import Amendments
from golfdesk.store.results.leaderboards import Round
from golfdesk.ui.kit.widgets import Button, Column, Line, Page, SideBySide
from golfdesk.ui.kit.widgets.badge import Badge
from golfdesk.ui.kit.widgets.inputs import Choice
from golfdesk.ui.kit.widgets.pager import Bookmark
from golfdesk.ui.play.kind import Games
from golfdesk.ui.results.career import CareerPanel
from golfdesk.ui.results.game_page import GamePage, game_list
from golfdesk.ui.results.look_alikes import offer_to_join
from golfdesk.ui.results.trophies import TrophyPanel
from golfdesk.ui.services.ask import ask_before_losing, ask_text
from golfdesk.ui.services.services import Services
from golfdesk.wording.language import tr
from golfdesk.wording.names import player_name

_TROPHIES, _PAST_GAMES = "trophies", "past_games"  # the keys of the last tabs; the others have those of games


class PlayerPage(Page):
    def __init__(self, services: Services, games: Games, name: str) -> None:
        self._services = services
        self._games = games
        self._name = name
        self._among_games, self._among_feats = Bookmark(), Bookmark()
        self._trophies: TrophyPanel | None = None
        self._tab = ""
        self._crest = Badge(44, with_emblem=True)
        self._tools = Line()
        amending = []
        if amendments := services.can.amendments:
            amending = [
                Button(tr("Rename"), lambda: self._ask_new_name(amendments())),
                Button(tr("Delete"), lambda: self._ask_to_delete(amendments())),
            ]
        super().__init__(
            player_name(name),
            services.navigator.back,
            self._tools,
            *amending,
            before_title=self._crest,
        )

    def arrive(self) -> None:
        self._refresh()

    def leave(self) -> None:
        if self._trophies:
            self._trophies.stop()
        self._trophies = None

    def _refresh(self) -> None:
        self.leave()
        services = self._services
        games = self._games
        name = self._name
        self.title.setText(player_name(name))
        tools = services.can.player_tools(services, name, self._refresh)
        self._tools.clear()
        self._tools.add(*tools)
        self._tools.setHidden(not tools)
        profile = services.profiles().of(name)
        self._crest.show_player(*marks_of([name], [profile.look if profile else NO_LOOK]))
        careers = {key: services.results().career(name, games.family(key)) for key in games.published()}
        played = [key for key, career in careers.items() if career.games]
        if self._tab not in (*played, _TROPHIES, _PAST_GAMES):
            self._tab = max(played, key=lambda key: careers[key].games, default=_PAST_GAMES)
        labels = {_TROPHIES: tr("Trophies"), _PAST_GAMES: tr("Past games")}
        tabs = Choice(lambda tab: labels.get(tab) or games.name(tab), self._show_tab)
        tabs.offer([*played, *labels], self._tab)
        if self._tab == _PAST_GAMES:
            body: QWidget = game_list(services, games, self._among_games, name)
        elif self._tab == _TROPHIES:
            body = self._trophies = TrophyPanel(services, name, self._among_feats, self._open_game)
        else:
            rivalries = services.results().rivalries(name, games.family(self._tab))
            body = CareerPanel(
                games,
                careers[self._tab],
                rivalries,
                self._show_rival,
                self._open_round,
                self._way_to_friends(),
            )
            if skill := games.kind(self._tab).skill:
                body = SideBySide((body, 8), (skill(services, name), 5))
        self.fill(Column(*offer_to_join(services, self._show_as, name), tabs, (body, 1), padding=14))

    def _way_to_friends(self) -> Callable[[], None] | None:
        """Return what opens the head-to-head with friends, if any has sent a round of the game on show."""
        services, show = self._services, self._games.kind(self._tab).friends
        if show and services.can.preferences and services.friends().head_to_heads():
            return partial(show, services)
        return None

    def _show_as(self, name: str) -> None:
        self._name = name
        self._refresh()

    def _show_tab(self, tab: str) -> None:
        self._tab = tab
        self._refresh()

    def _show_rival(self, name: str) -> None:
        self._services.navigator.push(PlayerPage(self._services, self._games, name))

    def _open_round(self, chosen: Round) -> None:
        self._open_game(chosen.game, chosen)

    def _open_game(self, key: int, chosen: Round | None = None) -> None:
        if game := self._services.results().game(key):
            self._services.navigator.push(GamePage(self._services, self._games, game, chosen))

    def _ask_new_name(self, amendments: Amendments) -> None:
        def rename(new: str) -> None:
            amendments.rename_player(self._name, new)
            self._show_as(new)

        advice = tr(
            "The name changes in every game. If you give another player's name, the two become one "
            "player for good."
        )
        ask_text(
            self._services,
            tr("Rename {name}", name=player_name(self._name)),
            rename,
            text=self._name,
            button=tr("Rename"),
            advice=advice,
        )

    def _ask_to_delete(self, amendments: Amendments) -> None:
        delete = partial(amendments.delete_player, self._name)
        detail = tr(
            "{name} comes off the leaderboards, and past games show a name like Player 2 instead.",
            name=player_name(self._name),
        )
        question = tr("Delete this player's record for good?")
        back = self._services.navigator.back
        ask_before_losing(self._services, question, detail, delete, then=back)
