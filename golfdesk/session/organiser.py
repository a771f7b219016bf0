"""Runs a competition: it begins each fixture's game, and enters the result when that ends."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Self

from golfdesk.core.competitions.competition import Competition, Fixture
from golfdesk.core.competitions.rules import Begin, Result
from golfdesk.core.errors import Refusal
from golfdesk.core.game import AnyGame
from golfdesk.session.session import Session
from golfdesk.store.database.saved_games import SavedGame, SavedGames
from golfdesk.store.formats.competitions import fixture_record
from golfdesk.store.formats.records import read_record, read_saved


class Organiser:
    def __init__(self, session: Session, saved_games: SavedGames) -> None:
        self.session, self._saved_games = session, saved_games
        self._catch_up()

    @classmethod
    def of_game(cls, game: int | None, saved_games: SavedGames) -> Self | None:
        with suppress(Refusal):
            if game is not None and (saved := saved_games.competition_with(game)):
                return cls(Session.resume(saved_games, saved), saved_games)
        return None

    @property
    def competition(self) -> Competition:
        state: Competition = self.session.game.state
        return state

    def fixture_for(self, game: Session) -> Fixture | None:
        """None if it was settled some other way, or its players changed, while the game was put aside."""
        for fixture in self.competition.fixtures:
            if self.competition.games.get(fixture.number, -1) == game.saved_as:
                is_open = fixture.is_ready and self._is_between(fixture, game.game.state.names)
                return fixture if is_open or game.game.state.finished else None
        return None

    def game_for(self, fixture: Fixture) -> AnyGame:
        """Without strokes, which are slow to work out."""
        record = fixture_record(self.competition, self.competition.playing(fixture))
        record.pop("handicap", None)
        return read_record(record, self.competition.setup.name)

    def under_way(self, fixture: Fixture) -> SavedGame | None:
        """Its unfinished game, if that is still between the right players."""
        if (saved := self._stored_game(fixture)) and not saved.finished and saved.facts:
            return saved if self._is_between(fixture, saved.facts.names) else None
        return None

    def note_begun(self, fixture: Fixture, game: Session) -> None:
        if game.saved_as is not None:
            self.session.submit(Begin(fixture.number, game.saved_as))

    def enter(self, fixture: int, game: AnyGame) -> None:
        """If it is over, and still has a say."""
        if game.state.finished:
            result, last = _result_of(fixture, game), [step.move for step in self.session.game.played[-1:]]
            if result not in last and not self.session.why_not(result):
                self.session.submit(result)

    def _catch_up(self) -> None:
        """With a game that ended just before a crash. A result that has been undone stays undone."""
        for fixture in [] if self.session.game.can_redo else self.competition.ready:
            if (saved := self._stored_game(fixture)) and saved.finished:
                with suppress(Refusal):
                    self.enter(fixture.number, read_saved(saved.setup, saved.moves, saved.cursor))

    def _stored_game(self, fixture: Fixture) -> SavedGame | None:
        with suppress(Refusal):
            if game := self.competition.games.get(fixture.number):
                self._saved_games.load(saved := SavedGame(game))
                return saved
        return None

    def _is_between(self, fixture: Fixture, names: Iterable[str]) -> bool:
        return set(names) == {self.competition.names[seed] for seed in self.competition.playing(fixture)}


def _result_of(fixture: int, game: AnyGame) -> Result:
    """With net scores, unless they would not tell the story, as when someone left."""
    result, cards = game.state.result(), game.state.leg_cards()
    rows = [cards[-1].rows[seat] for seat in result.ranking]
    scores = [row.net for row in rows]
    is_told = len(cards) == 1 and scores == sorted(scores) and not any(row.left for row in rows)
    is_parted = is_told and scores[0] == scores[1] and len(result.winners) == 1
    return Result(fixture, tuple(row.name for row in rows), tuple(scores) * is_told, countback=is_parted)
