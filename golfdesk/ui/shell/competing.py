"""Leads between a competition's screens, and ties the game at the table to its fixture."""

import time
from collections.abc import Callable
from functools import partial

from golfdesk.core.competitions.competition import Competition, Fixture
from golfdesk.core.errors import Refusal
from golfdesk.core.game import AnyGame
from golfdesk.session.organiser import Organiser
from golfdesk.session.session import Session
from golfdesk.store.database.saved_games import SavedGame, SavedGames
from golfdesk.ui.competitions.listing import CompetitionsPage
from golfdesk.ui.competitions.page import CompetitionPage
from golfdesk.ui.competitions.setup import CompetitionSetup
from golfdesk.ui.competitions.words import stage
from golfdesk.ui.play.kind import Occasion
from golfdesk.ui.services.services import Services
from golfdesk.ui.shell.games import GAMES

_A_NIGHT = 12 * 3600  # seconds


class Competing:
    def __init__(
        self,
        services: Services,
        saved_games: SavedGames,
        play: Callable[[Session, Occasion], None],
        changed: Callable[[Competition], None],
    ) -> None:
        """Its screens are given these services, so at a kiosk staff have one of their own."""
        self._services, self._saved_games, self._play = services, saved_games, play
        self._changed = changed

    def show_all(self) -> None:
        self._services.navigator.push(
            CompetitionsPage(self._services, self._saved_games, self.resume, self._set_up)
        )

    def latest(self) -> Competition | None:
        """The last to have changed, until it has been over for a night."""
        for saved in self._saved_games.competitions(1):
            competition: Competition = Session.resume(self._saved_games, saved).game.state
            return None if competition.finished and time.time() - saved.updated > _A_NIGHT else competition
        return None

    def resume(self, saved: SavedGame) -> None:
        try:
            self._show(Organiser(Session.resume(self._saved_games, saved), self._saved_games))
        except Refusal as refusal:
            self._services.window.explain("That competition cannot be opened", str(refusal))

    def begin(self, competition: AnyGame) -> None:
        self._services.go.show_home()
        self._show(Organiser(Session.begin(self._saved_games, competition, confirm=False), self._saved_games))

    def occasion_of(self, game: Session) -> Occasion | None:
        organiser = Organiser.of_game(game.saved_as, self._saved_games)
        fixture = organiser and organiser.fixture_for(game)
        return self._follow(organiser, fixture, game) if organiser and fixture else None

    def _set_up(self) -> None:
        begin = partial(self._services.go.begin, confirm=False)  # as everyone's, since staff now walk away
        self._services.navigator.push(CompetitionSetup(self._services, GAMES, begin))

    def _show(self, organiser: Organiser) -> None:
        page = CompetitionPage(self._services, GAMES, organiser, partial(self._begin_fixture, organiser))
        self._services.navigator.push(page)
        organiser.session.subscribe(lambda change: self._changed(organiser.competition))
        self._changed(organiser.competition)

    def _begin_fixture(self, organiser: Organiser, fixture: Fixture, game: AnyGame) -> None:
        session = Session.begin(self._saved_games, game, confirm=self._services.settings.current.confirm)
        organiser.note_begun(fixture, session)
        self._play(session, self._follow(organiser, fixture, session))

    def _follow(self, organiser: Organiser, fixture: Fixture, game: Session) -> Occasion:
        game.is_fixture = True
        game.subscribe(lambda change: organiser.enter(fixture.number, game.game))
        competition = organiser.competition
        return Occasion(competition.setup.name, stage(competition, fixture), organiser)

    def return_to(self, organiser: Organiser) -> None:
        self._services.go.show_home()
        self._show(organiser)
