"""Takes one person's round out of a match, as a game of its own that their darts alone play through."""

from collections.abc import Iterable
from contextlib import suppress

from golfdesk.core.darts.moves import Move, Skip, Throw, Turn
from golfdesk.core.darts.player import Player
from golfdesk.core.darts.rules import DartsGame, new_game
from golfdesk.core.darts.setup import Setup
from golfdesk.core.darts.turns import round_of, steps_of_rounds
from golfdesk.core.errors import IllegalMove, Refusal
from golfdesk.core.messages import message
from golfdesk.core.words import quoted


class NoWholeRound(Refusal):
    """One person did not play every hole, or their darts alone do not give their score."""


def played_alone(setup: Setup, name: str, big_bull: bool, moves: Iterable[Move]) -> DartsGame:
    """Play a setup's holes once, with one player and no free strokes. Raise BadSetup or IllegalMove."""
    alone = (Player(name, big_bull),)
    game = new_game(Setup(alone, setup.course, setup.holes, on_screen=setup.on_screen, picked=setup.picked))
    for move in moves:
        game.play(move)
    return game


def lone_round(game: DartsGame, seat: int) -> DartsGame:
    """Return a seat's best whole leg, or the earliest of its best. Raise NoWholeRound if it has none."""
    legs = _whole_legs(game, seat)
    leg = min(legs, key=lambda leg: sum(game.state.legs[leg].scores[seat]))
    player, scores = game.state.seats[seat].player, game.state.legs[leg].scores[seat]
    alone = played_alone(game.start.setup, player.name, player.big_bull, ())
    for hole, moves in enumerate(legs[leg]):
        with suppress(IllegalMove):  # a dart is left over, which shows in the count below
            for move in moves:
                alone.play(move)
        is_in_step = alone.cursor == sum(map(len, legs[leg][: hole + 1]))
        if not is_in_step or alone.state.seats[0].scores != scores[: hole + 1]:
            raise NoWholeRound(
                message(
                    "the darts that {name} threw on hole {hole} do not give the score on the card "
                    "when they are played again alone",
                    name=quoted(player.name),
                    hole=hole + 1,
                )
            )
    return alone


def seats_with_a_round(game: DartsGame) -> list[int]:
    """Return the seats in which one person played a whole leg."""
    seats = []
    for seat in range(len(game.state.seats)):
        with suppress(NoWholeRound):
            _whole_legs(game, seat)
            seats.append(seat)
    return seats


def _whole_legs(game: DartsGame, seat: int) -> dict[int, list[list[Move]]]:
    """Return the moves on each hole of each whole leg. Raise NoWholeRound if there is no such leg."""
    match, holes = game.state, game.start.setup.holes
    name = quoted(match.names[seat])
    if match.seats[seat].player.members:
        raise NoWholeRound(message("{name} is a team, and a challenge is one person's round", name=name))
    if not match.legs:
        raise NoWholeRound(message("the round is not finished"))
    legs: dict[int, list[list[Move]]] = {leg: [[] for _ in range(holes)] for leg in range(len(match.legs))}
    helped = set()
    for step in steps_of_rounds(game):
        leg, up = round_of(step.before)
        if up == seat and leg in legs and isinstance(step.move, Turn) and not isinstance(step.move, Skip):
            move = Throw(step.move.dart) if isinstance(step.move, Throw) else step.move
            legs[leg][step.before.hole_index].append(move)
            if step.before.up.computer:
                helped.add(leg)
    whole = {
        leg: moves
        for leg, moves in legs.items()
        if leg not in helped and all(moves) and len(match.legs[leg].scores[seat]) == holes
    }
    if whole:
        return whole
    if helped:
        raise NoWholeRound(message("the computer threw for {name}", name=name))
    raise NoWholeRound(message("{name} did not play every hole", name=name))
