"""Holds a match at one moment. `rules` takes it from one moment to the next."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar

from golfdesk.core.darts.board import Dart
from golfdesk.core.darts.holes.course import Hole
from golfdesk.core.darts.holes.shot import Ball, Lie
from golfdesk.core.darts.player import Player, Strokes
from golfdesk.core.darts.setup import Setup
from golfdesk.core.darts.standings import Leg, rank, why_leg_was_won
from golfdesk.core.darts.ties import PlayOff, Ties
from golfdesk.core.looks import NO_LOOK, Look, Mark, kept, marks_of
from golfdesk.core.progress import Progress
from golfdesk.core.reasons import LegsWon, NeverSank, Reason
from golfdesk.core.scorecard import Result, Row, Scorecard

DARTS_A_TURN = 3
MAX_STROKES = 6
PICKED_UP = 7


@dataclass(frozen=True)
class Seat:
    player: Player
    ball: Ball | None  # None for someone who has left, is late, sits out, or is not in the play-off
    strokes: int = 0  # on this hole
    scores: tuple[int, ...] = ()  # in this leg
    left: bool = False
    given: Strokes = ()  # in this leg, which for a latecomer may be fewer than the player's
    member: int = 0  # of a team, who has its turn or is to take its next
    gone: frozenset[int] = frozenset()  # members who have left
    is_late: bool = False  # they have joined, and wait for the next tee
    sits_out: bool = False  # this hole

    @property
    def name(self) -> str:
        return self.player.name

    @property
    def thrower(self) -> Player:
        return self.player.throwers[self.member]

    @property
    def computer(self) -> bool:
        return self.thrower.computer

    @property
    def score(self) -> int | None:
        """Return their score on this hole once they have sunk or picked up, and otherwise None."""
        if self.ball is None:
            return None
        if self.ball.lie is Lie.CUP:
            return self.strokes
        return PICKED_UP if self.strokes == MAX_STROKES else None

    @property
    def still_here(self) -> tuple[Player, ...]:
        """Return those who throw for this seat and have not left."""
        return tuple(each for at, each in enumerate(self.player.throwers) if at not in self.gone)

    def passed_on(self) -> "Seat":
        """Return this seat with its next member due to throw."""
        size = len(self.player.throwers)
        order = ((self.member + step) % size for step in range(1, size + 1))
        return replace(self, member=next(member for member in order if member not in self.gone))

    def row(
        self, scores: tuple[int, ...], given: Strokes, legs_won: int, play_off: tuple[int, ...], *, left: bool
    ) -> Row:
        player = self.player
        return Row(
            player.name,
            scores,
            legs_won,
            left,
            handicap=any(each.big_bull for each in player.throwers),
            given=given if any(given) else (),
            members=tuple(member.name for member in player.members),
            look=player.look,
            play_off=play_off,
        )


@dataclass(frozen=True)
class Match:
    kind: ClassVar[str] = "darts"

    setup: Setup
    seats: tuple[Seat, ...]
    hole_index: int = 0  # among the holes of a leg, which a play-off goes through again
    opener: int = 0
    turn: int = 0  # the seat that is up
    darts: tuple[Dart, ...] = ()  # of this turn
    legs: tuple[Leg, ...] = ()  # those that are over
    cut_to: int = 0  # the holes that this leg has, if the match is finishing early
    play_off: PlayOff | None = None  # of this leg
    winners: tuple[int, ...] = ()

    @property
    def finished(self) -> bool:
        return bool(self.winners)

    @property
    def winner(self) -> int | None:
        """Return the seat that has won, or None if the match is not over or its win is shared."""
        return self.winners[0] if len(self.winners) == 1 else None

    @property
    def extra_hole(self) -> int:
        """Return the number of the play-off's hole that is under way, or 0 if none is."""
        return self.play_off.holes_done + 1 if self.play_off and not self.finished else 0

    @property
    def hole_key(self) -> tuple[int, int, int]:
        """Return a value that tells this hole from every other that is played in the match."""
        return len(self.legs), self.extra_hole, self.hole_index

    @property
    def hole(self) -> Hole:
        return self.setup.played[self.hole_index]

    @property
    def coming_hole(self) -> Hole:
        """Return the next hole. The first comes again after the last."""
        return self.setup.played[(self.hole_index + 1) % self.holes_in_leg]

    @property
    def holes_in_leg(self) -> int:
        return self.cut_to or self.setup.holes

    @property
    def finishing_early(self) -> bool:
        return self.cut_to > 0

    @property
    def on_last_hole(self) -> bool:
        return self.hole_index + 1 == self.holes_in_leg and not self.play_off

    @property
    def is_in_final_leg(self) -> bool:
        """True when no leg can follow this one, whoever wins it."""
        return self.setup.best_of == 1 or self.finishing_early

    @property
    def may_go_to_play_off(self) -> bool:
        return self.setup.ties is Ties.PLAY_OFF and len(self.present) > 1

    @property
    def is_on_final_hole(self) -> bool:
        """True when no hole can follow this one, except in a play-off."""
        return self.on_last_hole and self.is_in_final_leg

    @property
    def teed_off(self) -> bool:
        return any(seat.strokes for seat in self.seats)

    @property
    def leg_number(self) -> int:
        return len(self.legs) if self.finished else len(self.legs) + 1

    @property
    def up(self) -> Seat:
        return self.seats[self.turn]

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def everyone(self) -> list[str]:
        """Return every name in the match, including the members of teams."""
        return [name for seat in self.seats for name in seat.player.everyone]

    @cached_property
    def marks(self) -> list[Mark]:
        return marks_of(self.names, [seat.player.look for seat in self.seats])

    @property
    def present(self) -> list[int]:
        """Return the seats of those who have not left."""
        return [index for index, seat in enumerate(self.seats) if not seat.left]

    @property
    def contenders(self) -> list[int]:
        """Return the seats that can still win this leg."""
        return list(self.play_off.still_in) if self.play_off else self.present

    @property
    def has_one_ball_in_play(self) -> bool:
        """True when nobody but whoever is up has still to finish this hole."""
        return sum(map(self.is_in_play, self.seats)) == 1

    @property
    def darts_left(self) -> int:
        return min(DARTS_A_TURN - len(self.darts), MAX_STROKES - self.up.strokes)

    def is_in_play(self, seat: Seat) -> bool:
        """True when a player has still to finish this hole."""
        return seat.ball is not None and seat.score is None

    def with_seat(self, index: int, seat: Seat) -> "Match":
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def with_score(self, index: int, score: int) -> "Match":
        """Return the match with a seat's score for this hole on its card, or on the play-off's."""
        if self.play_off:
            return replace(self, play_off=self.play_off.with_score(index, score))
        seat = self.seats[index]
        return self.with_seat(index, replace(seat, scores=(*seat.scores, score)))

    def hole_scores(self) -> dict[int, int]:
        """Return the scores that are down for this hole, by seat."""
        if play_off := self.play_off:
            cards, hole = list(map(play_off.card, range(len(self.seats)))), play_off.holes_done
        else:
            cards, hole = [seat.scores for seat in self.seats], self.hole_index
        return {seat: card[hole] for seat, card in enumerate(cards) if len(card) > hole}

    def legs_won(self, seat: int) -> int:
        return sum(leg.winner == seat for leg in self.legs)

    def rematch(self, first: int = 0) -> Setup:
        """Return the setup for another match among those still here, going round from the one who starts."""
        order = [*self.present[first:], *self.present[:first]]
        looks = kept([self.marks[seat] for seat in order]) or (NO_LOOK,) * len(order)
        players = (
            _player_for_rematch(self.seats[seat], look) for seat, look in zip(order, looks, strict=True)
        )
        return replace(self.setup, players=tuple(players), tour="")

    def scorecard(self) -> Scorecard:
        return Scorecard(
            holes=self.holes_in_leg,
            pars=tuple(hole.par for hole in self.setup.played[: self.holes_in_leg]),
            rows=tuple(
                seat.row(
                    seat.scores,
                    seat.given,
                    self.legs_won(index),
                    _extra_scores(self.play_off, index),
                    left=seat.left,
                )
                for index, seat in enumerate(self.seats)
            ),
            counts_legs=self.setup.best_of > 1,
            hole=None if self.finished or self.play_off else self.hole_index,
            to_play=None if self.finished else self.turn,
            so_far=() if self.finished else tuple(map(self._strokes_in_play, self.seats)),
            playing_off=_still_in(self.play_off),
            extra_hole=self.extra_hole,
        )

    def _strokes_in_play(self, seat: Seat) -> int:
        return seat.strokes if self.is_in_play(seat) else 0

    def leg_cards(self) -> list[Scorecard]:
        """Return a scorecard for each leg, ending with the current one."""
        pars = tuple(hole.par for hole in self.setup.played)
        cards = []
        for number, leg in enumerate(self.legs[: self.leg_number - 1], 1):
            won = [earlier.winner for earlier in self.legs[:number]]
            rows = tuple(
                self.seats[seat].row(
                    scores,
                    leg.given[seat],
                    won.count(seat),
                    _extra_scores(leg.play_off, seat),
                    left=seat not in leg.contenders,
                )
                for seat, scores in enumerate(leg.scores)
            )
            cards.append(
                Scorecard(len(pars), rows, pars=pars, counts_legs=True, playing_off=_still_in(leg.play_off))
            )
        return [*cards, self.scorecard()]

    def progress(self) -> Progress:
        return Progress(
            self.kind,
            tuple(self.names),
            self.hole_index + 1,
            self.holes_in_leg,
            leg=self.leg_number if self.setup.best_of > 1 else 0,
            left=tuple(index for index, seat in enumerate(self.seats) if seat.left),
            winners=self.winners,
            course=self.setup.course.name,
            tour=self.setup.tour,
            extra_hole=self.extra_hole,
        )

    def result(self) -> Result:
        """Return how the match came out. Call this only once it is finished."""
        ranking = rank(self.legs)
        first, last_leg = ranking[0], self.legs[-1]
        cards = (
            leg.scores[first] + _extra_scores(leg.play_off, first)
            for leg in self.legs
            if first in leg.contenders
        )
        shared_places = tuple(map(last_leg.shared_place, ranking)) if last_leg.shares_ties else ()
        never_sank = all(score == PICKED_UP for card in cards for score in card)
        return Result(
            winners=self.winners,
            ranking=(*ranking, *(index for index, seat in enumerate(self.seats) if seat.left)),
            places=(*shared_places, *range(len(shared_places), len(self.seats))),
            reasons=(*self._reasons(ranking), *([NeverSank(first)] if never_sank else [])),
            celebrated=not (never_sank or self._is_practice_over_par()),
        )

    def _is_practice_over_par(self) -> bool:
        return len(self.seats) == 1 and all((card.to_par(card.rows[0]) or 0) > 0 for card in self.leg_cards())

    def _reasons(self, ranking: tuple[int, ...]) -> tuple[Reason, ...]:
        last_leg = why_leg_was_won(self.legs[-1])
        if len(self.legs) == 1 or len(self.seats) == 1:
            return (last_leg,)
        won, *others_won = map(self.legs_won, ranking)
        return LegsWon(ranking[0], won, len(self.legs), won in others_won, self.legs[-1].ranking[0]), last_leg


def _extra_scores(play_off: PlayOff | None, seat: int) -> tuple[int, ...]:
    return play_off.card(seat) if play_off else ()


def _still_in(play_off: PlayOff | None) -> tuple[int, ...]:
    return play_off.still_in if play_off else ()


def _player_for_rematch(seat: Seat, look: Look) -> Player:
    """Return a seat's player without members who have left. A team's last plays under their own name."""
    first, *others = seat.still_here
    if others:
        return replace(seat.player, members=seat.still_here, look=look)
    return replace(first, given=seat.player.given, look=look)
