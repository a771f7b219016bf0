"""Shuffling. The randomness is handed in, and its result is a move like any other."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from golfdesk.core.cards.match import Match, Phase
from golfdesk.core.cards.moves import Deal, Shuffle

T = TypeVar("T")


class Chance(Protocol):
    """As `random.Random` offers it."""

    def random(self) -> float: ...

    def choice(self, seq: Sequence[T], /) -> T: ...

    def sample(self, population: Sequence[T], k: int, /) -> list[T]: ...


def shuffled(match: Match, chance: Chance) -> Deal | Shuffle:
    """The deal or the new stock that is due."""
    dealing = match.phase is Phase.DEAL
    cards = match.setup.pack if dealing else match.discards[:-1]
    order = tuple(chance.sample(cards, len(cards)))
    return Deal(order) if dealing else Shuffle(order)
