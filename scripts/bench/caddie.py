"""Measures the caddie's speed and accuracy, and how hard on-screen throwing is. Run it with one thread."""

import math
import random
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from statistics import fmean, stdev

import numpy as np

from golfdesk.core.darts.caddie.plan import plan_for
from golfdesk.core.darts.caddie.survey import survey_of
from golfdesk.core.darts.hand import Difficulty
from golfdesk.core.darts.holes.course import Circle, Course, Hole, Point, Polygon
from golfdesk.core.darts.holes.shot import ball_on_tee
from golfdesk.core.darts.moves import Throw, throw_at
from golfdesk.core.darts.player import Player
from golfdesk.core.darts.rules import new_game
from golfdesk.core.darts.setup import Setup
from golfdesk.core.darts.skill import Level
from golfdesk.store.courses.catalogue import STANDARD, bundled_courses
from scripts.bench.hands import HANDS

PLAIN_BUNKER = Hole(
    par=3,
    tee=(80, 200),
    cup=(520, 200),
    outline=Polygon(((0, 0), (640, 0), (640, 420), (0, 420))),
    sand=(Polygon(((355, 240), (440, 240), (440, 330), (355, 330))),),
)


def play_hole(hole: Hole, player: Player, throw: Callable[[Point], Throw]) -> int:
    """Play a hole through the real rules, aiming where the caddie says."""
    game = new_game(Setup((player,), Course("One hole", (hole,)), holes=1))
    plan = plan_for(hole, player.sigma, player.big_bull)
    while not game.state.finished:
        seat = game.state.up
        assert seat.ball
        game.play(throw(plan.advise(seat.ball, seat.strokes).aim))
    return game.state.seats[0].scores[0]


def awkward_holes() -> dict[str, Hole]:
    angles = np.linspace(0, math.tau, 1990, endpoint=False)
    reach = 400 + 12 * (np.arange(len(angles)) % 2)
    saw = Polygon(
        tuple(
            zip((300 + reach * np.cos(angles)).tolist(), (200 + reach * np.sin(angles)).tolist(), strict=True)
        )
    )
    posts = tuple(Circle((x, y), 6) for x in range(130, 460, 30) for y in range(15, 420, 30))
    return {
        "20,000 units across": replace(PLAIN_BUNKER, outline=Circle((0, 0), 10_000)),
        "1,990 corners": replace(PLAIN_BUNKER, outline=saw),
        f"{len(posts)} posts": replace(PLAIN_BUNKER, walls=posts),
    }


def speed() -> None:
    standard = bundled_courses()[STANDARD].holes
    for name, hole in ({hole.name: hole for hole in standard} | awkward_holes()).items():
        started = time.process_time()
        plan = plan_for(hole, Level.PUB.sigma, False)
        solving, times = time.process_time() - started, []
        for strokes in list(range(6)) * 10:
            started = time.process_time()
            plan.advise(ball_on_tee(hole), strokes)
            times.append((time.process_time() - started) * 1000)
        print(
            f"{name:22} solved in {solving:.2f} s on a grid of {survey_of(hole).step:.0f}, "
            f"advice in {np.median(times):.1f} ms (worst {max(times):.1f})"
        )


def honesty(rounds: int = 1500) -> None:
    chance = random.Random(1)
    for player in (*(Player("A", level=level) for level in Level), Player("A", True, Level.BEGINNER)):
        said = plan_for(PLAIN_BUNKER, player.sigma, player.big_bull).advise(ball_on_tee(PLAIN_BUNKER), 0)
        throw = partial(throw_at, sigma=player.level.sigma, chance=chance)
        scores = [play_hole(PLAIN_BUNKER, player, throw) for _ in range(rounds)]
        print(
            f"{player.level + ', Big Bull' * player.big_bull:22} predicted {said.expected:.2f}, "
            f"played {fmean(scores):.2f} +/- {1.96 * stdev(scores) / math.sqrt(rounds):.2f}; "
            f"picks up {said.picked_up:.0%} predicted, {scores.count(7) / rounds:.0%} played"
        )


def hands(rounds: int = 60) -> None:
    holes, chance = bundled_courses()[STANDARD].holes, random.Random(1)
    for level in Level:
        total = sum(
            plan_for(hole, level.sigma, False).advise(ball_on_tee(hole), 0).expected for hole in holes
        )
        print(f"{level:22} sigma {level.sigma:.0f}, a round in {total:.1f}")
    for difficulty in Difficulty:
        for name, hand in HANDS.items():
            throw = partial(hand.throw, difficulty=difficulty, chance=chance)
            sigma = float(np.std([throw((0, 0)).at or () for _ in range(20_000)]))
            player = Player(name, level=min(Level, key=lambda level: abs(level.sigma - sigma)))
            total = sum(play_hole(hole, player, throw) for hole in holes * rounds) / rounds
            print(f"{f'{name}, {difficulty}':22} sigma {sigma:.1f}, a round in {total:.1f}")


if __name__ == "__main__":
    speed()
    honesty()
    hands()
