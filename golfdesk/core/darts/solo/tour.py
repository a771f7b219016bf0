"""Lists the tour's events in order, with the goals of each. Stars are worked out from stored scorecards."""

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from golfdesk.core.darts.hand import Difficulty
from golfdesk.core.darts.holes.course import Course
from golfdesk.core.darts.player import Player
from golfdesk.core.darts.setup import Setup
from golfdesk.core.darts.skill import Level
from golfdesk.core.darts.ties import Ties
from golfdesk.core.rivals import Rival
from golfdesk.core.scorecard import Scorecard


class Feat(Enum):
    WIN = auto()
    ROUND_IN = auto()  # so many strokes, or fewer
    WIN_BY = auto()
    PARS = auto()  # par or better, on so many holes
    BIRDIES = auto()  # a birdie or better, on so many holes
    NO_WORSE_THAN = auto()  # so many over par, on every hole


class Goal(NamedTuple):
    feat: Feat
    number: int = 0

    def is_met(self, card: Scorecard, *, won: bool) -> bool:
        """True when the card's first row has met this goal against its second."""
        own, rival = card.rows[:2]
        overs = [(score or 0) - par for score, par in zip(own.scores, card.pars, strict=True)]
        return {
            Feat.WIN: won,
            Feat.ROUND_IN: own.total <= self.number,
            Feat.WIN_BY: rival.total - own.total >= self.number,
            Feat.PARS: sum(over <= 0 for over in overs) >= self.number,
            Feat.BIRDIES: sum(over < 0 for over in overs) >= self.number,
            Feat.NO_WORSE_THAN: max(overs) <= self.number,
        }[self.feat]


WIN = Goal(Feat.WIN)
Stars = Mapping[str, set[Goal]]  # one player's, by the event's key


class TourEvent(NamedTuple):
    name: str  # its key is made from this, and is stored
    course: str  # a bundled one's file
    holes: range  # their numbers on it
    difficulty: Difficulty
    rival: Rival
    sigma: float  # the rival's, fitted with the benchmark's simulated hands
    target: int  # strokes, for the second star
    third: Goal
    big_bull: bool = False  # for the rival

    @property
    def key(self) -> str:
        return self.name.lower().replace(" ", "-")

    @property
    def goals(self) -> tuple[Goal, Goal, Goal]:
        return WIN, Goal(Feat.ROUND_IN, self.target), self.third

    @property
    def following(self) -> "TourEvent | None":
        return next(iter(TOUR[TOUR.index(self) + 1 :]), None)

    def setup(self, course: Course, player: Player) -> Setup:
        players = player, replace(opponent(self.rival, self.sigma), big_bull=self.big_bull)
        picked = () if self.holes[0] == 1 else tuple(self.holes)
        return Setup(
            players, course, len(self.holes), 1, self.difficulty, picked, tour=self.key, ties=Ties.PLAY_OFF
        )

    def goals_met(self, card: Scorecard, winner: int) -> set[Goal]:
        """Return the goals that the player met. None are met unless both players finished every hole."""
        played = [len(row.scores) for row in card.rows if not row.left]
        is_whole = played == [len(self.holes)] * 2 == [len(card.pars)] * len(card.rows)
        return {goal for goal in self.goals if is_whole and goal.is_met(card, won=winner == 0)}


def opponent(rival: Rival, sigma: float) -> Player:
    return Player(rival.value, level=Level.nearest(sigma), computer=True, learned=round(sigma, 1))


_EASY, _NORMAL = Difficulty.EASY, Difficulty.NORMAL
_FRONT, _MIDDLE, _BACK, _SIX = range(1, 4), range(4, 7), range(7, 10), range(1, 7)

TOUR = (
    TourEvent(
        "First Round", "half-pint", _FRONT, _EASY, Rival.BRUNO, 65, 8, Goal(Feat.PARS, 2), big_bull=True
    ),
    TourEvent("The Pier Cup", "half-pint", _MIDDLE, _EASY, Rival.DOT, 33, 8, Goal(Feat.WIN_BY, 3)),
    TourEvent("Park Medal", "standard", _FRONT, _EASY, Rival.TRIX, 25, 9, Goal(Feat.BIRDIES, 1)),
    TourEvent("Lights Out", "ricochet", _FRONT, _EASY, Rival.ALFIE, 20, 8, Goal(Feat.NO_WORSE_THAN, 1)),
    TourEvent("Low Tide", "smugglers-cove", _FRONT, _NORMAL, Rival.KOFI, 13, 9, Goal(Feat.PARS, 2)),
    TourEvent("The Long Walk", "standard", _MIDDLE, _NORMAL, Rival.DOT, 15, 13, Goal(Feat.WIN_BY, 3)),
    TourEvent(
        "Wreckers Plate", "smugglers-cove", _MIDDLE, _NORMAL, Rival.BRUNO, 12, 8, Goal(Feat.BIRDIES, 2)
    ),
    TourEvent("Happy Hour", "half-pint", _BACK, _NORMAL, Rival.VERA, 17, 7, Goal(Feat.BIRDIES, 1)),
    TourEvent("Treasure Hunt", "smugglers-cove", _BACK, _NORMAL, Rival.KOFI, 6, 8, Goal(Feat.PARS, 3)),
    TourEvent("Neon Open", "ricochet", _BACK, _NORMAL, Rival.ALFIE, 11, 9, Goal(Feat.BIRDIES, 2)),
    TourEvent("Midnight Masters", "ricochet", _MIDDLE, _NORMAL, Rival.TRIX, 9, 9, Goal(Feat.WIN_BY, 3)),
    TourEvent("The Oche Open", "standard", _SIX, _NORMAL, Rival.VERA, 8, 18, Goal(Feat.BIRDIES, 4)),
)
EVENTS = {event.key: event for event in TOUR}


def open_events(stars: Stars) -> list[TourEvent]:
    """Return the first event, any that has been played, and each that follows a win."""
    won = {event.following for event in TOUR if WIN in stars.get(event.key, ())}
    return [event for event in TOUR if event is TOUR[0] or event in won or event.key in stars]
