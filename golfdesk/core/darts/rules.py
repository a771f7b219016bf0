"""The rules of Golf Darts are one pure function, `play`, from a match and a move to the next match."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from golfdesk.core.darts import roster
from golfdesk.core.darts.board import MISS, Dart
from golfdesk.core.darts.holes.course import Hole
from golfdesk.core.darts.holes.green import green_of
from golfdesk.core.darts.holes.patches import Event
from golfdesk.core.darts.holes.shot import Ball, Lie, Shot, Waypoint, ball_on_tee, shoot
from golfdesk.core.darts.match import PICKED_UP, Match, Seat
from golfdesk.core.darts.moves import EndTurn, Join, JoinTeam, Leave, Move, SitOut, Skip, Throw
from golfdesk.core.darts.setup import Setup
from golfdesk.core.darts.standings import Leg, rank
from golfdesk.core.darts.ties import PlayOff, Ties
from golfdesk.core.errors import IllegalMove
from golfdesk.core.game import Game, Step
from golfdesk.core.messages import Message, message
from golfdesk.core.moves import Finish, HandToComputer

_ROUNDING = 0.01  # a stored result this close to the calculated one is that one, written to two places


@dataclass(frozen=True)
class Outcome:
    shot: Shot | None
    settled: Match  # with the move made, but before the turn, hole or leg moves on
    ends_turn: bool
    ends_hole: bool


DartsStep = Step[Match, Move, Outcome]
DartsGame = Game[Match, Move, Outcome]


def new_game(setup: Setup) -> DartsGame:
    tee = ball_on_tee(setup.played[0])
    seats = tuple(replace(roster.seated(player, setup.holes), ball=tee) for player in setup.players)
    return Game(Match(setup, seats), play, _why_needless)


def _why_needless(match: Match, move: Move) -> Message | None:
    match move:
        case Join() if match.is_in_final_leg and match.play_off:
            return message("the play-off is only for those who were level")
        case Join(now=False) if match.is_in_final_leg and match.on_last_hole and match.teed_off:
            return message("no tee is left to start from")
        case SitOut() if match.setup.tour:
            return message("every hole of an event must be played")
    return None


def play(before: Match, move: Move) -> DartsStep:
    """Return the step that a move makes. Raise IllegalMove if the rules do not allow it now."""
    if before.finished:
        raise IllegalMove(message("the game is already over"))
    shot = None
    match move:
        case Throw():
            shot = _with_stored_result(move.result, preview(before, move.dart), before.hole)
            move = replace(move, result=shot.ball)
            settled = _after_strokes(before, (move.dart,), shot.ball)
        case EndTurn():
            settled = _after_strokes(before, (MISS,) * before.darts_left, _ball_in_play(before))
        case Skip():
            _check_skip(before)
            return Step(
                before, move, Outcome(None, before, ends_turn=True, ends_hole=False), _next_turn(before)
            )
        case SitOut():
            settled = before.with_seat(before.turn, replace(before.up, ball=None, sits_out=True))
        case Finish():
            settled = _finishing_early(before)
        case Join():
            settled = roster.join(before, move)
        case JoinTeam():
            settled = roster.join_team(before, move)
        case Leave(name):
            settled = roster.leave(before, name)
        case HandToComputer(name):
            settled = roster.hand_to_computer(before, name)

    ends_turn = not (settled.is_in_play(settled.up) and settled.darts_left)
    ends_hole = not any(map(settled.is_in_play, settled.seats))
    after = settled.with_seat(settled.turn, settled.up.passed_on()) if ends_turn else settled
    if _is_play_off_called_off(settled):
        after, ends_turn, ends_hole = _close_leg(after), True, True
    elif ends_hole:
        after = _close_hole(after)
    elif ends_turn:
        after = _next_turn(after)
    return Step(before, move, Outcome(shot, settled, ends_turn, ends_hole), after)


def preview(match: Match, dart: Dart) -> Shot:
    """Return the shot that a dart would make for the player who is up."""
    return shoot(match.hole, _ball_in_play(match), match.up.thrower.counts_as(dart))


def score_for_sitting_out(match: Match, seat: Seat) -> int:
    """Return what a seat scores for giving up this hole, if nobody else finishes it from now on."""
    made = match.hole_scores().values()
    return min(PICKED_UP, max(*made, seat.strokes) + 1) if made else PICKED_UP


def _ball_in_play(match: Match) -> Ball:
    assert match.up.ball is not None, "the turn only goes to a player with a ball"
    return match.up.ball


def _with_stored_result(stored: Ball | None, shot: Shot, hole: Hole) -> Shot:
    """Return the shot, changed if need be to end where the stored result says.

    A stored result stands, since a shot that sank differently would hand later darts to the wrong player.
    """
    if stored is None or not green_of(hole).holds(stored.position):
        return shot
    if stored.lie is Lie.CUP:
        stored = Ball(hole.cup, Lie.CUP)
    if stored.lie is shot.ball.lie and math.dist(stored.position, shot.ball.position) <= _ROUNDING:
        return shot
    ending = {Lie.CUP: Event.CUP, Lie.SAND: Event.SAND, Lie.GREEN: Event.STOP}[stored.lie]
    start = replace(shot.path[0], remaining=math.dist(shot.path[0].position, stored.position))
    return Shot((start, Waypoint(stored.position, ending)), stored)


def _after_strokes(match: Match, darts: tuple[Dart, ...], ball: Ball) -> Match:
    seat = replace(match.up, ball=ball, strokes=match.up.strokes + len(darts))
    match = replace(match.with_seat(match.turn, seat), darts=match.darts + darts)
    return match if seat.score is None else match.with_score(match.turn, seat.score)


def _check_skip(match: Match) -> None:
    if match.darts:
        raise IllegalMove(message("a turn can be skipped only before its first dart"))
    if match.has_one_ball_in_play:
        raise IllegalMove(message("nobody else is still playing this hole"))


def _first_seat(match: Match, start: int, wanted: Callable[[Seat], bool]) -> int:
    """Return the first seat that is wanted, going round the table from `start`."""
    order = (index % len(match.seats) for index in range(start, start + len(match.seats)))
    return next(index for index in order if wanted(match.seats[index]))


def _next_turn(match: Match) -> Match:
    return replace(match, turn=_first_seat(match, match.turn + 1, match.is_in_play), darts=())


def _finishing_early(match: Match) -> Match:
    """Make this hole the last of the round, or call off a play-off that is under way."""
    if match.play_off:
        return replace(match, cut_to=match.holes_in_leg, play_off=replace(match.play_off, is_called_off=True))
    return replace(match, cut_to=match.hole_index + 1)


def _is_play_off_called_off(match: Match) -> bool:
    """True when a play-off stops short, because it is finished early or all but one in it have left."""
    return match.play_off is not None and (match.play_off.is_called_off or len(match.contenders) == 1)


def _with_every_score(match: Match) -> Match:
    """Score a hole that has been played out for those who sat it out, and then for those who came late."""
    played_out = match
    for index in match.present:
        if match.seats[index].sits_out:
            match = match.with_score(index, score_for_sitting_out(played_out, match.seats[index]))
    for index in match.present:
        if match.seats[index].is_late and not match.play_off:
            match = match.with_seat(index, roster.with_missed_hole(match, match.seats[index]))
    return match


def _close_hole(match: Match) -> Match:
    match = _with_every_score(match)
    if match.play_off:
        return _go_on_with(match, match.play_off.after_hole([seat.given for seat in match.seats]))
    if not match.on_last_hole:
        return _tee_up(replace(match, hole_index=match.hole_index + 1))
    if match.may_go_to_play_off and len(leaders := _leg_so_far(match).leaders) > 1:
        return _go_on_with(match, PlayOff(leaders, leaders, match.holes_in_leg))
    return _close_leg(match)


def _go_on_with(match: Match, play_off: PlayOff) -> Match:
    """Start the play-off's next hole, or close the leg if only one is left in it."""
    match = replace(match, play_off=play_off)
    if len(play_off.still_in) == 1:
        return _close_leg(match)
    return _tee_up(replace(match, hole_index=play_off.holes_done % match.holes_in_leg))


def _leg_so_far(match: Match) -> Leg:
    return Leg(
        tuple(seat.scores for seat in match.seats),
        tuple(seat.given for seat in match.seats),
        tuple(match.present),
        tuple(index for index in match.present if match.seats[index].is_late),
        match.play_off,
        shares_ties=match.setup.ties is Ties.SHARED,
    )


def _close_leg(match: Match) -> Match:
    leg = _leg_so_far(match)
    match = replace(match, legs=(*match.legs, leg))
    if leg.winner is None:
        return replace(match, winners=leg.winners)
    if match.finishing_early or match.legs_won(leg.winner) == match.setup.legs_to_win:
        return replace(match, winners=rank(match.legs)[:1])
    opener = _first_seat(match, match.opener + 1, lambda seat: not seat.left)
    fresh_cards = tuple(
        replace(seat, scores=(), given=seat.player.given or seat.given) for seat in match.seats
    )
    return _tee_up(replace(match, seats=fresh_cards, hole_index=0, opener=opener, play_off=None))


def _tee_up(match: Match) -> Match:
    tee, playing = ball_on_tee(match.hole), match.contenders
    seats = tuple(
        replace(
            seat,
            ball=tee if index in playing else None,
            strokes=0,
            is_late=seat.is_late and index not in playing,
            sits_out=False,
        )
        for index, seat in enumerate(match.seats)
    )
    match = replace(match, seats=seats, darts=())
    return replace(match, turn=_first_seat(match, match.opener, match.is_in_play))
