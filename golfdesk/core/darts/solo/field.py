"""Has the rivals play a daily course through the real rules, with luck that follows from its name alone."""

from statistics import NormalDist

from golfdesk.core.darts.caddie.styles import STYLES, advice_in_style
from golfdesk.core.darts.design.dice import Dice
from golfdesk.core.darts.holes.course import Course
from golfdesk.core.darts.moves import Throw
from golfdesk.core.darts.rules import DartsGame, new_game
from golfdesk.core.darts.setup import Setup
from golfdesk.core.darts.skill import bed_at
from golfdesk.core.darts.solo.tour import opponent
from golfdesk.core.rivals import Rival

# Each rival's scatter, as a share of a usual player's. With what their styles cost, that player is mid-field.
_SCATTERS = {
    Rival.VERA: 0.5,
    Rival.KOFI: 0.38,
    Rival.ALFIE: 0.68,
    Rival.TRIX: 0.9,
    Rival.BRUNO: 1.0,
    Rival.DOT: 1.3,
}
_SLICES = 1 << 20  # of the bell curve, each as likely as the next


def rivals_round(rival: Rival, course: Course, usual_sigma: float) -> DartsGame:
    """Return the round that a rival plays in the field of those whose usual scatter is this."""
    player = opponent(rival, usual_sigma * _SCATTERS[rival])
    game = new_game(Setup((player,), course, len(course.holes)))
    while not (match := game.state).finished:
        # Each dart has luck of its own, so that if two systems differ over one, the other holes still agree.
        dice = Dice(f"{course.name}/{rival}/{match.hole_index}/{match.up.strokes}")
        aim = advice_in_style(match, STYLES[rival]).aim
        x, y = (round(_scattered(middle, player.sigma, dice), 1) for middle in aim)
        game.play(Throw(bed_at((x, y)), at=(x, y)))
    return game


def _scattered(middle: float, sigma: float, dice: Dice) -> float:
    return NormalDist(middle, sigma).inv_cdf(dice.between(1, _SLICES - 1) / _SLICES)
