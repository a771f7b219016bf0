"""Learns regulars' skill and works out strokes, off the window's thread."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject

from golfdesk.core.darts.caddie.forecast import expected_round
from golfdesk.core.darts.hand import Difficulty
from golfdesk.core.darts.handicaps.learning import Evidence, RatedRound, learned_sigma
from golfdesk.core.darts.handicaps.strokes import joining, strokes_for
from golfdesk.core.darts.holes.course import Hole
from golfdesk.core.darts.match import Match
from golfdesk.core.darts.moves import Join
from golfdesk.core.darts.player import Player, Strokes
from golfdesk.core.darts.setup import Setup
from golfdesk.core.darts.skill import Level
from golfdesk.core.names import is_default_name, name_key
from golfdesk.store.results.evidence import Unstudied
from golfdesk.ui.services.background import LatestJob
from golfdesk.ui.services.services import Services

T = TypeVar("T")
Studied = list[tuple[Unstudied, Evidence]]


class Handicapper:
    """Answers at once with what it knows, and calls `changed` when it has learned more."""

    def __init__(self, owner: QObject, services: Services, changed: Callable[[], None]) -> None:
        self._services, self._changed = services, changed
        self._games: dict[tuple[str, Difficulty | None], list[Evidence | Unstudied]] = {}
        self._sigmas: dict[tuple[str, Difficulty | None, Level], float] = {}
        self._studying = LatestJob[Studied](owner, services.course_checks, self._keep_studied)
        self._strokes = LatestJob[list[Strokes]](owner, services.course_checks, changed)
        self._joining = LatestJob[Join](owner, services.course_checks, changed)
        self._is_studying = False

    def evidence(self, name: str, on_screen: Difficulty | None) -> list[Evidence]:
        """Return the evidence from each recent game that has been studied, oldest first."""
        return [each for each in self._games_of(name, on_screen) if isinstance(each, Evidence)]

    def rounds(self, name: str, on_screen: Difficulty | None) -> list[RatedRound]:
        return [each for game in self.evidence(name, on_screen) for each in game.rounds]

    def is_learning(self, name: str, on_screen: Difficulty | None) -> bool:
        return any(isinstance(each, Unstudied) for each in self._games_of(name, on_screen))

    def first_guess(self, name: str, on_screen: Difficulty | None, otherwise: Level = Player.level) -> Level:
        remembered = self._levels(name).get(_way_key(on_screen))
        return next((level for level in Level if level == remembered), otherwise)

    def sigma(self, name: str, on_screen: Difficulty | None, first_guess: Level) -> float:
        key = name_key(name), on_screen, first_guess
        if key not in self._sigmas:
            rounds = self.rounds(name, on_screen)
            self._sigmas[key] = learned_sigma(first_guess, rounds) if rounds else first_guess.sigma
        return self._sigmas[key]

    def up_to_date(self, player: Player, on_screen: Difficulty | None) -> Player:
        """Return a regular with the skill that is known now, whatever level they last played at."""
        if player.members:
            return replace(player, members=tuple(self.up_to_date(each, on_screen) for each in player.members))
        if player.computer or not (player.learned or _way_key(on_screen) in self._levels(player.name)):
            return player
        level = self.first_guess(player.name, on_screen, player.level)
        return replace(player, level=level, learned=self.sigma(player.name, on_screen, level))

    def remember(self, player: Player, on_screen: Difficulty | None) -> None:
        """Store a player's level and Big Bull in their profile.

        A level that was chosen in place of a learned skill is for one game, so it is not kept.
        """
        level = player.level if player.learned else self.first_guess(player.name, on_screen)
        levels = self._levels(player.name) | {_way_key(on_screen): level}
        self._services.profiles().update(player.name, big_bull=player.big_bull, levels=levels)

    def adopt(self, player: Player, on_screen: Difficulty | None) -> None:
        """Give a seat's skill to whoever has just put their name to it, if they have none for this way."""
        has_a_level = _way_key(on_screen) in self._levels(player.name)
        if not (player.computer or is_default_name(player.name) or has_a_level):
            self.remember(replace(player, learned=player.sigma), on_screen)

    def strokes(
        self, holes: Sequence[Hole], players: Sequence[Player], on_screen: Difficulty | None
    ) -> list[Strokes] | None:
        """Return the strokes that each player is given, or None while they are being worked out."""
        if self._is_any_learning(players, on_screen):
            return None
        skills = [[(each.sigma, each.big_bull) for each in player.throwers] for player in players]
        self._strokes.ask_in_steps(
            (holes, skills), _solving(holes, players, partial(strokes_for, holes, players))
        )
        return self._strokes.result

    def with_strokes(self, setup: Setup) -> Setup | None:
        """Return the setup with everyone's strokes, or None while they are being worked out."""
        if (strokes := self.strokes(setup.played, setup.players, setup.on_screen)) is None:
            return None
        players = (replace(player, given=given) for player, given in zip(setup.players, strokes, strict=True))
        return replace(setup, players=tuple(players), handicap=True)

    def joining(self, match: Match, player: Player) -> Join | None:
        """Return the move by which a latecomer joins, or None while their strokes are being worked out."""
        if not match.setup.handicap:
            return Join(player)
        if self._is_any_learning([player], match.setup.on_screen):
            return None
        everyone = [player, *(seat.player for seat in match.seats)]
        self._joining.ask_in_steps(
            player, _solving(match.setup.played, everyone, partial(joining, match, player))
        )
        return self._joining.result

    def _levels(self, name: str) -> dict[str, str]:
        return profile.levels if (profile := self._services.profiles().of(name)) else {}

    def _is_any_learning(self, players: Sequence[Player], on_screen: Difficulty | None) -> bool:
        throwers = (each for player in players for each in player.throwers)
        return any(each.is_learning and self.is_learning(each.name, on_screen) for each in throwers)

    def _games_of(self, name: str, on_screen: Difficulty | None) -> list[Evidence | Unstudied]:
        key = name_key(name), on_screen
        if key not in self._games:
            self._games[key] = self._services.evidence().recent(name, on_screen)
            self._study_the_next()
        return self._games[key]

    def _study_the_next(self) -> None:
        """Start on one player's unstudied games, taking first whoever was asked about last."""
        if self._is_studying:
            return
        for games in reversed(self._games.values()):
            if waiting := [each for each in games if isinstance(each, Unstudied)]:
                self._is_studying = True
                self._studying.ask_in_steps(object(), _studying(waiting))
                return

    def _keep_studied(self) -> None:
        studied = self._studying.result or []
        self._services.evidence().keep(studied)
        found = {id(game): evidence for game, evidence in studied}
        for games in self._games.values():
            games[:] = [found.get(id(each), each) for each in games]
        self._sigmas.clear()
        self._is_studying = False
        self._study_the_next()
        self._changed()


def _way_key(on_screen: Difficulty | None) -> str:
    """Return the key under which a profile stores the level for this way of throwing."""
    return on_screen or "board"


def _studying(games: list[Unstudied]) -> Iterator[Studied | None]:
    studied = []
    for game in games:
        for evidence in game.study():
            if evidence:
                studied.append((game, evidence))
            yield None
    yield studied


def _solving(
    holes: Sequence[Hole], players: Sequence[Player], conclude: Callable[[], T]
) -> Iterator[T | None]:
    """Forecast one hole in each step, then yield the conclusion, which those cached forecasts make quick."""
    for hole in holes:
        for player in players:
            expected_round([hole], player)
        yield None
    yield conclude()
