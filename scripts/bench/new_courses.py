"""Times the making of new courses, and follows simulated hands through a run of quick games on them."""

import random
import time
from functools import cache
from multiprocessing import get_context
from statistics import mean, median
from unittest.mock import patch

import numpy as np

from golfdesk.core.darts.caddie.styles import advice_in_style, style_of
from golfdesk.core.darts.design.new_course import layout_of, plan_course
from golfdesk.core.darts.hand import Difficulty
from golfdesk.core.darts.holes.course import Course, Hole
from golfdesk.core.darts.holes.shot import shoot
from golfdesk.core.darts.moves import throw_at
from golfdesk.core.darts.player import Player
from golfdesk.core.darts.rules import new_game
from golfdesk.core.darts.setup import Setup
from golfdesk.core.darts.solo.quick import CLEAR_MARGIN, QuickResult, next_rival
from scripts.bench.hands import HANDS

_SETTLING, _GAMES = 5, 45
_GAMES_A_COURSE = 9  # since the solver's work on a hole is most of the cost


def make(seed: int) -> list[tuple[Hole, float]]:
    """Return nine holes, each with the seconds that had passed when it was ready."""
    started, plan = time.process_time(), plan_course(str(seed))
    return [(plan.hole(index), time.process_time() - started) for index in range(9)]


def report_courses(count: int = 24) -> list[Course]:
    """Print the times and the variety, and return the first three holes of each course."""
    with get_context("spawn").Pool(1, maxtasksperchild=1) as pool:  # so that each one's caches are cold
        made = pool.map(make, range(count), chunksize=1)
    for length in (1, 3, 9):
        seconds = [each[length - 1][1] for each in made]
        print(f"A new course's first {length}: median {median(seconds):.2f} s, worst {max(seconds):.2f} s")
    holes = [hole for each in made for hole, _ in each]
    print(
        f"{count} seeds give {len(holes)} holes: {len({hole.shapes for hole in holes})} different in shape, "
        f"with {len({hole.name for hole in holes})} names and "
        f"{len({layout_of(hole.name) for hole in holes} - {None})} layouts; "
        f"{sum(not layout_of(hole.name) for hole in holes)} fell back on the reserve"
    )
    print("Mean par through each three:", *(f"{mean(h.par for h in holes[at::3]):.1f}" for at in range(3)))
    return [Course("", tuple(holes[at : at + 3])) for at in range(0, len(holes), 9)]


def report_rivals(courses: list[Course]) -> None:
    for hand, way in (
        ("newcomer", Difficulty.HARD),
        ("newcomer", Difficulty.EASY),
        ("practised", Difficulty.NORMAL),
        ("practised", Difficulty.EASY),
    ):
        results = quick_games(hand, way, courses)
        margins = [each.margin for each in results[_SETTLING:]]
        print(
            f"{hand} on {way}: first margins {[each.margin for each in results[:_SETTLING]]}; "
            f"then rung {median(each.rung for each in results[_SETTLING:]) + 1:.0f}, "
            f"mean margin {mean(margins):+.1f}, median gap {median(map(abs, margins))}, "
            f"{mean(abs(each) <= CLEAR_MARGIN for each in margins):.0%} within {CLEAR_MARGIN}, "
            f"{mean(each > 0 for each in margins):.0%} won outright",
            flush=True,
        )


def quick_games(hand: str, way: Difficulty, courses: list[Course]) -> list[QuickResult]:
    """Play a run of games as a guest, whose hand follows a caddie that knows its sigma."""
    chance = random.Random(1)
    sigma = float(np.std([HANDS[hand].throw((0, 0), way, chance).at or () for _ in range(2000)]))
    results: list[QuickResult] = []
    with patch("golfdesk.core.darts.rules.shoot", cache(shoot)):
        for number in range(_GAMES):
            rival = next_rival(Player("Guest"), results[-1] if results else None)
            course = courses[number // _GAMES_A_COURSE % len(courses)]
            game = new_game(Setup((Player("Guest", learned=round(sigma)), rival), course, 3, on_screen=way))
            while not (match := game.state).finished:
                aim = advice_in_style(match, style_of(match.up.name)).aim
                is_rival = match.up.computer
                game.play(
                    throw_at(aim, rival.sigma, chance) if is_rival else HANDS[hand].throw(aim, way, chance)
                )
            own, theirs = (sum(seat.scores) for seat in match.seats)
            results.append(QuickResult(rival.sigma, theirs - own))
    return results


def report() -> None:
    report_rivals(report_courses())


if __name__ == "__main__":
    report()
