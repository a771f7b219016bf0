"""Who wins a leg or a match, and why."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from golfdesk.core.words import counted


@dataclass(frozen=True)
class Leg:
    scores: tuple[tuple[int, ...], ...]  # a card for each seat
    contenders: tuple[int, ...]  # the seats that saw the leg out
    latecomers: tuple[int, ...] = ()  # those of them who joined too late to play any of it

    @cached_property
    def ranking(self) -> tuple[int, ...]:
        """By total, then countback, then having played, then whoever is further down the list."""

        def order(seat: int) -> tuple[object, ...]:
            return sum(self.scores[seat]), self.scores[seat][::-1], seat in self.latecomers, -seat

        return tuple(sorted(self.contenders, key=order))

    @property
    def winner(self) -> int:
        return self.ranking[0]


def rank(legs: Sequence[Leg]) -> tuple[int, ...]:
    """Those still playing, by legs won, then by who won one last, then as the last leg left them."""

    def merit(seat: int) -> tuple[int, int]:
        won = [number for number, leg in enumerate(legs) if leg.winner == seat]
        return len(won), max(won, default=-1)

    return tuple(sorted(legs[-1].ranking, key=merit, reverse=True))


def explain_leg(leg: Leg, names: Sequence[str]) -> list[str]:
    """In short lines."""
    card = leg.scores[leg.winner]
    strokes = counted(sum(card), "stroke")
    if len(leg.ranking) == 1:
        return [f"{strokes} over {counted(len(card), 'hole')}."]
    winner, rival = (names[seat] for seat in leg.ranking[:2])
    rival_card = leg.scores[leg.ranking[1]]
    if lead := sum(rival_card) - sum(card):
        return [f"{strokes}, {lead} fewer than {rival}."]
    for hole in reversed(range(len(card))):
        if card[hole] != rival_card[hole]:
            decider = f"{card[hole]} against {rival_card[hole]} on hole {hole + 1}."
            return [f"Level with {rival} on {sum(card)},", "so it went to countback:", decider]
    if leg.ranking[1] in leg.latecomers:
        return [f"{strokes}. {rival} joined too late to play."]
    return [f"The same card as {rival},", f"so it goes to {winner}, who is further down the list."]
