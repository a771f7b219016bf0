"""Who wins a leg or a match, and why."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from golfdesk.core.darts.player import Strokes
from golfdesk.core.words import counted, signed


@dataclass(frozen=True)
class Leg:
    scores: tuple[tuple[int, ...], ...]  # a card for each seat
    given: tuple[Strokes, ...]  # for each seat
    contenders: tuple[int, ...]  # the seats that saw the leg out
    latecomers: tuple[int, ...] = ()  # those of them who joined too late to play any of it

    @cached_property
    def net(self) -> tuple[tuple[int, ...], ...]:
        return tuple(map(net_card, self.scores, self.given))

    @cached_property
    def ranking(self) -> tuple[int, ...]:
        """By net total, then countback, then having played, then whoever is further down the list."""

        def order(seat: int) -> tuple[object, ...]:
            return sum(self.net[seat]), self.net[seat][::-1], seat in self.latecomers, -seat

        return tuple(sorted(self.contenders, key=order))

    @property
    def winner(self) -> int:
        return self.ranking[0]


def net_card(scores: tuple[int, ...], given: Strokes) -> tuple[int, ...]:
    return tuple(score - strokes for score, strokes in zip(scores, given, strict=False))


def rank(legs: Sequence[Leg]) -> tuple[int, ...]:
    """Those still playing, by legs won, then by who won one last, then as the last leg left them."""

    def merit(seat: int) -> tuple[int, int]:
        won = [number for number, leg in enumerate(legs) if leg.winner == seat]
        return len(won), max(won, default=-1)

    return tuple(sorted(legs[-1].ranking, key=merit, reverse=True))


def explain_leg(leg: Leg, names: Sequence[str]) -> list[str]:
    """In short lines."""
    card, gross = leg.net[leg.winner], sum(leg.scores[leg.winner])
    is_net = any(leg.net[seat] != leg.scores[seat] for seat in leg.ranking[:2])
    net, strokes = (
        "net " if is_net else "",
        f"Net {signed(sum(card))}" if is_net else counted(sum(card), "stroke"),
    )
    if len(leg.ranking) == 1:
        return [f"{strokes} over {counted(len(card), 'hole')}."]
    winner, rival = (names[seat] for seat in leg.ranking[:2])
    rival_card, rival_gross = leg.net[leg.ranking[1]], sum(leg.scores[leg.ranking[1]])
    workings = [
        f"{winner} {_took(gross, sum(card))};",
        f"{rival} {_took(rival_gross, sum(rival_card))}.",
    ] * is_net
    if lead := sum(rival_card) - sum(card):
        return [f"{strokes}, {lead} fewer than {rival}.", *workings]
    for hole in reversed(range(len(card))):
        if card[hole] != rival_card[hole]:
            decider = f"{net}{signed(card[hole])} against {signed(rival_card[hole])} on hole {hole + 1}."
            return [f"Level with {rival} on {net}{signed(sum(card))},", "so it went to countback:", decider]
    if leg.ranking[1] in leg.latecomers:
        return [f"{strokes}. {rival} joined too late to play."]
    return [f"The same {net}card as {rival},", f"so it goes to {winner}, who is further down the list."]


def _took(gross: int, net: int) -> str:
    return f"took {gross} less {gross - net} given" if gross != net else f"took {gross} with none given"
