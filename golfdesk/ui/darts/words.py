"""What the table says."""

import math

from golfdesk.core.darts.board import BULLSEYE, MISS, OUTER_BULL, Dart, Ring
from golfdesk.core.darts.course import TOLERANCE, Point
from golfdesk.core.darts.match import MAX_STROKES, PICKED_UP, Match, Player
from golfdesk.core.darts.moves import EndTurn, Join, Leave, Throw
from golfdesk.core.darts.rules import DartsStep
from golfdesk.core.darts.shot import Lie
from golfdesk.core.darts.skill import bed_at
from golfdesk.core.darts.standings import explain_leg
from golfdesk.core.moves import Finish, HandToComputer
from golfdesk.core.names import initials
from golfdesk.core.words import DOT, counted
from golfdesk.ui.darts.board_items import Call

_AGAINST_PAR = {-3: "Albatross!", -2: "Eagle!", -1: "Birdie!", 0: "Par", 1: "Bogey", 2: "Double bogey"}
_RINGS = {Ring.INNER_SINGLE: "small", Ring.TREBLE: "treble", Ring.SINGLE: "big", Ring.DOUBLE: "double"}
_BY_THE_BULL = 42  # millimetres


def dart_label(dart: Dart, player: Player) -> str:
    return shot_label(player.counts_as(dart))


def shot_label(dart: Dart) -> str:
    if dart.ring is Ring.INNER_SINGLE:
        return f"S{dart.number}"
    return {BULLSEYE: "Bull", OUTER_BULL: "25", MISS: "Miss"}.get(dart, str(dart))


def advice(aim: Point) -> str:
    # A hair to either side tells an aim at the wire from one at the middle of a segment.
    x, y = aim
    left, right = (bed_at((x + side * y, y - side * x)) for side in (-0.02, 0.02))
    if left.number is None:
        return "Aim at the bull"
    if math.hypot(x, y) <= _BY_THE_BULL:
        return f"Aim by the bull, {left.number} side"
    if left == right:
        return f"Aim at {_RINGS[left.ring]} {left.number}"
    return f"Aim between {_RINGS[left.ring]} {left.number} and {right.number}"


def status(match: Match) -> str:
    seat = match.up
    if seat.ball is None:
        return ""
    if seat.ball.lie is Lie.CUP:
        return f"In the cup{DOT}{counted(seat.strokes, 'stroke')}"
    if seat.strokes == MAX_STROKES:
        return f"Picked up{DOT}scores {PICKED_UP}"
    # Rounded up: an outer bull drops from 180, so 180.4 must not read as 180.
    parts = [f"{math.ceil(math.dist(seat.ball.position, match.hole.cup) - TOLERANCE)} to the cup"]
    parts.append(counted(seat.strokes, "stroke") + (", one to go" if seat.strokes == MAX_STROKES - 1 else ""))
    if seat.ball.lie is Lie.SAND:
        parts.append("sand: half length")
    if seat.player.big_bull:
        parts.append("Big Bull")
    return DOT.join(parts)


def heading(match: Match) -> tuple[str, str]:
    parts = [f"Par {match.hole.par}", match.hole.name]
    if match.finished:
        return "Result", match.setup.course.name
    if match.setup.best_of > 1:
        parts.insert(1, f"Leg {match.leg_number}, best of {match.setup.best_of}")
    return f"Hole {match.hole_index + 1} of {match.holes_in_leg}", DOT.join(filter(None, parts))


def describe(step: DartsStep) -> str:
    seat = step.before.up
    match step.move:
        case Throw(dart):
            return f"{seat.name}'s {dart_label(dart, seat.player)}"
        case EndTurn():
            return f"{seat.name}'s End turn"
        case Finish():
            return "finishing after this hole"
        case Join(name):
            return f"{name} joining"
        case Leave(name):
            return f"{name} leaving"
        case HandToComputer(name):
            return f"the computer taking {name}'s seat"


def score_call(settled: Match) -> Call | None:
    """For a player who has just sunk or picked up."""
    seat = settled.up
    if seat.ball is None or settled.is_in_play(seat):
        return None
    score = seat.scores[-1]
    if seat.ball.lie is not Lie.CUP:
        return _call(settled, settled.turn, "Picked up", f"{seat.name} scores {score}")
    over = score - settled.hole.par
    name = (
        "Hole in one!"
        if score == 1
        else _AGAINST_PAR.get(over, f"{abs(over)} {'over' if over > 0 else 'under'}")
    )
    return _call(settled, settled.turn, name, f"{seat.name} is in for {score}", cheer=over < 0 or score == 1)


def leg_call(match: Match) -> Call:
    leg = match.legs[-1]
    reason = explain_leg(leg, match.names).replace(", so ", ",\nso ").replace(": ", ":\n")
    return _call(match, leg.winner, f"Leg to {match.names[leg.winner]}", reason, cheer=True)


def up_call(step: DartsStep) -> Call:
    match = step.after
    if step.outcome.ends_hole:
        detail = DOT.join(
            filter(None, [f"Hole {match.hole_index + 1}", match.hole.name, f"Par {match.hole.par}"])
        )
    else:
        detail = status(match).partition(DOT)[0]
    again = " again" if match.turn == step.before.turn and not step.outcome.ends_hole else ""
    return _call(match, match.turn, f"{match.up.name} is up{again}", detail)


def _call(match: Match, seat: int, headline: str, detail: str, *, cheer: bool = False) -> Call:
    return Call(headline, detail, seat, initials(match.names)[seat], cheer)
