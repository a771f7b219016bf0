"""Works out how many handicap strokes each player is given, and on which holes."""

import math
from collections.abc import Sequence
from dataclasses import replace

from golfdesk.core.darts.caddie.forecast import expected_round
from golfdesk.core.darts.holes.course import Hole
from golfdesk.core.darts.match import Match
from golfdesk.core.darts.moves import Join
from golfdesk.core.darts.player import MOST_GIVEN, Player, Strokes
from golfdesk.core.darts.setup import Setup


def with_strokes(setup: Setup) -> Setup:
    """Return the setup with strokes worked out for each player who has none."""
    if all(player.given is not None for player in setup.players):
        return setup
    worked_out = zip(setup.players, strokes_for(setup.played, setup.players), strict=True)
    players = (replace(player, given=player.given or strokes) for player, strokes in worked_out)
    return replace(setup, players=tuple(players))


def strokes_for(holes: Sequence[Hole], players: Sequence[Player]) -> list[Strokes]:
    rounds = [expected_round(holes, player) for player in players]
    return [strokes_between(own, min(rounds, key=sum)) for own in rounds]


def joining(match: Match, player: Player) -> Join:
    """Return the move by which a player joins, with their strokes.

    Strokes count from the best who has been in the game, so someone better still gives everyone more.
    """
    own = expected_round(match.setup.played, player)
    best = min((expected_round(match.setup.played, seat.player) for seat in match.seats), key=sum)
    gives = strokes_between(best, own)
    return Join(replace(player, given=strokes_between(own, best)), gives if any(gives) else None)


def strokes_between(own: Sequence[float], best: Sequence[float]) -> Strokes:
    """Return the strokes that even out two rounds of expected scores.

    Each stroke goes to the hole where most is still lost.
    """
    given = [0] * len(own)
    for _ in range(math.floor(sum(own) - sum(best) + 0.5)):
        with_room = (hole for hole in range(len(own)) if given[hole] < MOST_GIVEN)
        given[max(with_room, key=lambda hole: own[hole] - best[hole] - given[hole])] += 1
    return tuple(given)
