"""Puts darts, moves and the state of a match into words."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from golfdesk.core.darts.board import BULLSEYE, MISS, OUTER_BULL, REACH, Dart, Ring
from golfdesk.core.darts.caddie.fan import is_wet
from golfdesk.core.darts.caddie.induction import shot_of
from golfdesk.core.darts.handicaps.learning import handicap_of
from golfdesk.core.darts.holes.course import TOLERANCE, Point
from golfdesk.core.darts.holes.shot import Lie
from golfdesk.core.darts.match import MAX_STROKES, PICKED_UP, Match
from golfdesk.core.darts.moves import EndTurn, Join, JoinTeam, Leave, SitOut, Skip, Throw
from golfdesk.core.darts.player import Player
from golfdesk.core.darts.rules import DartsStep, score_for_sitting_out
from golfdesk.core.darts.skill import Level
from golfdesk.core.moves import Finish, HandToComputer
from golfdesk.core.rivals import Rival, rival_called
from golfdesk.core.words import caption, sentences
from golfdesk.wording.language import decimal, listed, tr, tr_as, tr_plural
from golfdesk.wording.names import course_name, hole_name, player_name, player_names
from golfdesk.wording.progress import tour_title


class SitOutOffer(NamedTuple):
    """Words a button that only asks, and the question that it opens."""

    label: str
    question: str
    detail: str
    score: int


def thrower_name(match: Match) -> str:
    """Return the name of whoever is up, as it is shown."""
    return player_name(match.up.thrower.name)


def dart_label(dart: Dart, player: Player) -> str:
    """Return the label of what a dart counts as for this player, who may have Big Bull."""
    return shot_label(player.counts_as(dart))


def shot_label(dart: Dart) -> str:
    """Return a short label such as "T20". Both singles of a number give the same shot, and the same label."""
    if dart.ring is Ring.INNER_SINGLE:
        return f"S{dart.number}"
    if dart == BULLSEYE:
        return tr("Bull")
    if dart == MISS:
        # Translators: This stands where a dart such as T20 would, so about four letters fit.
        return tr_as("short label of a dart", "Miss")
    return "25" if dart == OUTER_BULL else str(dart)


def bed_name(bed: Dart) -> str:
    """Return a part of the board by name, such as "treble 20", for use within a sentence."""
    match bed.ring:
        case Ring.INNER_SINGLE:
            # Translators: Put the number last. These words can be typed, and a space after it throws.
            return tr("inner single {number}", number=bed.number)
        case Ring.SINGLE:
            return tr("single {number}", number=bed.number)
        case Ring.DOUBLE:
            return tr("double {number}", number=bed.number)
        case Ring.TREBLE:
            return tr("treble {number}", number=bed.number)
    return {BULLSEYE: tr("the bullseye"), OUTER_BULL: tr("the outer bull"), MISS: tr("the board's edge")}[bed]


def dart_name(dart: Dart, player: Player) -> str:
    """Return what a dart counts as for this player, for use within a sentence."""
    shot = shot_of(dart, player)
    return tr("a miss") if shot == MISS else bed_name(shot)


def status(match: Match) -> str:
    """Return how the player who is up stands on this hole."""
    seat = match.up
    if seat.ball is None:
        return tr("Sitting this hole out") if seat.sits_out else ""
    strokes = tr_plural("{count} stroke", "{count} strokes", seat.strokes)
    if seat.ball.lie is Lie.CUP:
        return caption(tr("In the cup"), strokes)
    if seat.strokes == MAX_STROKES:
        return caption(tr("Out of strokes"), tr("scores {score}", score=PICKED_UP))
    if seat.strokes == MAX_STROKES - 1:
        strokes = tr_plural("{count} stroke, one to go", "{count} strokes, one to go", seat.strokes)
    given = seat.given[match.hole_index]
    team = player_name(seat.name) if seat.player.members else ""
    notes = caption(
        strokes if seat.strokes else "",
        tr("sand: half as far") if seat.ball.lie is Lie.SAND else "",
        tr_plural("{count} free stroke", "{count} free strokes", given) if given else "",
        tr("Big Bull") if seat.thrower.big_bull else "",
    )
    return caption(team, to_the_cup(match), notes if notes or team else _yardstick(match))


def _yardstick(match: Match) -> str:
    """Say how far the ring that best suits the distance rolls, so that the distance means something."""
    assert match.up.ball
    away = distance(match.up.ball.position, match.hole.cup)
    ring = min((Ring.SINGLE, Ring.DOUBLE, Ring.TREBLE), key=lambda each: abs(REACH[each] - away))
    length = round(REACH[ring])
    return {
        Ring.SINGLE: tr("a single rolls {length}", length=length),
        Ring.DOUBLE: tr("a double rolls {length}", length=length),
        Ring.TREBLE: tr("a treble rolls {length}", length=length),
    }[ring]


def to_the_cup(match: Match) -> str:
    assert match.up.ball
    return tr("The cup is {distance} away", distance=distance(match.up.ball.position, match.hole.cup))


def distance(ball: Point, cup: Point) -> int:
    """Return the distance, rounded up: an outer bull drops from 180, so 180.4 must not read as 180."""
    return math.ceil(math.dist(ball, cup) - TOLERANCE)


def handicap_figure(sigma: float) -> str:
    return decimal(round(handicap_of(sigma), 1) + 0)  # adding 0 takes the sign off a negative zero


def strokes_given(players: Sequence[Player]) -> str:
    """Return a sentence that says who gets how many strokes."""
    shares = [
        tr_plural(
            "{name} gets {count} free stroke",
            "{name} gets {count} free strokes",
            strokes,
            name=player_name(each.name),
        )
        for each in players
        if (strokes := sum(each.given or ()))
    ]
    return f"{listed(shares)}." if shares else tr("It is an even match, so nobody gets free strokes.")


def heading(match: Match) -> tuple[str, str]:
    """Return the top bar's title, and the smaller words beside it."""
    setup = match.setup
    if match.finished:
        return tr("Result"), tour_title(setup.tour) if setup.tour else course_name(setup.course.name)
    best_of = setup.best_of
    leg = tr("Round {leg}, best of {legs}", leg=match.leg_number, legs=best_of) if best_of > 1 else ""
    if match.play_off:
        title = tr("Play-off, hole {hole}", hole=match.extra_hole)
        return title, caption(still_in(match), tr("Par {par}", par=match.hole.par), leg)
    title = tr("Hole {hole} of {holes}", hole=match.hole_index + 1, holes=match.holes_in_leg)
    return title, caption(tr("Par {par}", par=match.hole.par), leg, hole_name(match.hole.name))


def still_in(match: Match) -> str:
    """Return the names of those who can still win the leg."""
    return player_names(match.names[seat] for seat in match.contenders)


def sit_out_offer(match: Match) -> SitOutOffer:
    name, score = player_name(match.up.name), score_for_sitting_out(match, match.up)
    return SitOutOffer(
        # Translators: This is on a narrow button. The number is what the hole would score.
        tr("Sit out, {score}", score=score),
        tr("Should {name} sit this hole out?", name=name),
        sentences(
            cost_of_sitting_out(match),
            "" if match.play_off else tr("Their round will not go on the leaderboard."),
        ),
        score,
    )


def cost_of_sitting_out(match: Match) -> str:
    name = player_name(match.up.name)
    if not any(match.is_in_play(seat) for seat in match.seats if seat is not match.up):
        score = score_for_sitting_out(match, match.up)
        return tr("{name} will score {score} for this hole.", name=name, score=score)
    return tr("{name} will score one more than the worst on this hole.", name=name)


def computer_at_work(player: Player) -> str:
    """Return what is said while the computer throws for this player."""
    if rival := rival_called(player.name):
        name = rival.first_name
        return {
            Rival.DOT: tr("{name} plays safe, with singles.", name=name),
            Rival.BRUNO: tr("{name} loves the bull.", name=name),
            Rival.TRIX: tr("{name} always goes for the treble.", name=name),
            Rival.ALFIE: tr("{name} bounces it off the walls.", name=name),
            Rival.KOFI: tr("{name} lives on the doubles.", name=name),
            Rival.VERA: tr("{name} plays by the book.", name=name),
        }[rival]
    return {
        Level.BEGINNER: tr("The computer is throwing like a beginner."),
        Level.CASUAL: tr("The computer is throwing like a casual player."),
        Level.PUB: tr("The computer is throwing like a pub player."),
        Level.LEAGUE: tr("The computer is throwing like a league player."),
        Level.PRO: tr("The computer is throwing like a professional."),
    }[Level.nearest(player.sigma)]


def remark(step: DartsStep) -> str:
    """Return what is said of a move from the menu. Any other move speaks for itself."""
    match step.move:
        case Finish() if step.before.play_off:
            return tr("The play-off was called off.")
        case Finish():
            return tr("This hole is now the last.")
        case SitOut() if step.outcome.ends_hole:
            name, score = player_name(step.before.up.name), score_for_sitting_out(step.before, step.before.up)
            return tr("{name} sat that hole out, and scores {score}.", name=name, score=score)
        case SitOut():
            return tr("{name} sits this hole out.", name=player_name(step.before.up.name))
        case JoinTeam(player, team):
            return tr("{name} now plays for {team}.", name=player_name(player.name), team=player_name(team))
        case Skip():
            name = thrower_name(step.before)
            return tr("{name} is skipped at no cost, and plays next time round.", name=name)
        case Join(player, gives):
            start = _where_newcomer_starts(step.outcome.settled, player_name(player.name))
            return sentences(start, tr("The others get more free strokes.") if gives else "")
        case Leave(name):
            return tr("{name} has left.", name=player_name(name))
        case HandToComputer(name):
            return tr("The computer plays for {name}.", name=player_name(name))
    return ""


def _where_newcomer_starts(match: Match, name: str) -> str:
    if match.play_off:
        return tr("{name} starts after the play-off.", name=name)
    if match.seats[-1].is_late:
        return tr("{name} starts on the next hole.", name=name)
    return tr("{name} starts on this hole.", name=name)


def afterword(step: DartsStep) -> str:
    """Return what is said of a shot once it has been seen."""
    if step.outcome.shot and is_wet(step.outcome.shot) and not step.outcome.ends_hole:
        name = player_name(step.before.up.name)
        return tr("Water: {name}'s ball goes back, and the stroke counts.", name=name)
    return ""


def describe(step: DartsStep) -> str:
    """Say in a sentence what a move was."""
    thrower = thrower_name(step.before)
    match step.move:
        case Throw(dart) if dart == MISS:
            return tr("{name} missed.", name=thrower)
        case Throw(dart):
            return tr("{name} hit {bed}.", name=thrower, bed=dart_name(dart, step.before.up.thrower))
        case EndTurn():
            return tr("{name} ended the turn.", name=thrower)
        case Skip():
            return tr("{name} was skipped.", name=thrower)
        case SitOut():
            return tr("{name} sat the hole out.", name=player_name(step.before.up.name))
        case Finish() if step.before.play_off:
            return tr("The play-off was called off.")
        case Finish():
            return tr("The game was set to finish after this hole.")
        case Join(player) | JoinTeam(player):
            return tr("{name} joined.", name=player_name(player.name))
        case Leave(name):
            return tr("{name} left.", name=player_name(name))
        case HandToComputer(name):
            return tr("The computer took over from {name}.", name=player_name(name))
