"""Measures, through the real rules, whether strokes make a fair game and how well skill is learned."""

import random
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import combinations, product
from statistics import fmean
from unittest.mock import patch

import numpy as np

from golfdesk.core.darts.board import BULLSEYE, REACH, Dart, Ring
from golfdesk.core.darts.caddie.fan import number_to_cup
from golfdesk.core.darts.caddie.forecast import Arm, expected_round, expected_score
from golfdesk.core.darts.caddie.plan import plan_for
from golfdesk.core.darts.handicaps.learning import PlayedRound, RatedRound, handicap_of, learned_sigma, rated
from golfdesk.core.darts.handicaps.strokes import with_strokes
from golfdesk.core.darts.holes.course import CUP_RADIUS, Course, Hole, Point
from golfdesk.core.darts.holes.shot import Ball, shoot
from golfdesk.core.darts.match import PICKED_UP, Match
from golfdesk.core.darts.moves import throw_at
from golfdesk.core.darts.player import Player
from golfdesk.core.darts.rules import new_game
from golfdesk.core.darts.setup import Setup
from golfdesk.core.darts.skill import Level, middle_of
from golfdesk.core.darts.standings import Leg
from golfdesk.store.courses.catalogue import STANDARD, bundled_courses

PLAYS = 1500  # of each hole, by each player
GAMES = 20_000  # of each pair, drawn from those
LEARNERS = 400  # at each sigma
SIGMAS = (8, 12, 17, 27, 40, 52, 65)
PLAYERS = (*(Player(level.title(), level=level) for level in Level), Player("Big Bull", True, Level.BEGINNER))

Aiming = Callable[[Hole, Player], Callable[[Match], Point]]
Scores = list[list[int]]  # for each hole, every play of it


def as_the_caddie_says(hole: Hole, player: Player) -> Callable[[Match], Point]:
    @cache
    def aim(ball: Ball, strokes: int, thrower: Player) -> Point:
        return plan_for(hole, thrower.sigma, thrower.big_bull).advise(ball, strokes).aim

    return lambda match: aim(match.up.ball, match.up.strokes, match.up.thrower)


def straight_at_the_cup(hole: Hole, player: Player) -> Callable[[Match], Point]:
    """Aim at the bull from where an outer bull would drop, or else at the treble of the cup's number."""

    def aim(match: Match) -> Point:
        assert match.up.ball
        is_near = (
            np.hypot(*np.subtract(hole.cup, match.up.ball.position)) <= REACH[Ring.OUTER_BULL] + CUP_RADIUS
        )
        return middle_of(BULLSEYE if is_near else Dart(Ring.TREBLE, number_to_cup(match)))

    return aim


def plays_of(aiming: Aiming, plays: int, job: tuple[Hole, Player]) -> list[int]:
    hole, player = job
    aim, chance, scores = aiming(hole, player), random.Random(f"{hole.name} {player.sigma}"), []
    with patch("golfdesk.core.darts.rules.shoot", cache(shoot)):  # the same shot comes up again and again
        for _ in range(plays):
            game = new_game(Setup((player,), Course("One hole", (hole,)), holes=1))
            while not game.state.finished:
                game.play(throw_at(aim(game.state), player.sigma, chance))
            scores.append(game.state.seats[0].scores[0])
    return scores


def everyones_plays(
    pool: ProcessPoolExecutor, course: Course, players: tuple[Player, ...], aiming: Aiming, plays: int
) -> dict[Player, Scores]:
    jobs = list(product(course.holes, players))
    played = dict(
        zip(jobs, pool.map(partial(plays_of, aiming, plays), jobs, chunksize=len(players)), strict=True)
    )
    return {player: [played[hole, player] for hole in course.holes] for player in players}


def fairness(pool: ProcessPoolExecutor) -> None:
    chance = random.Random(1)
    for course in bundled_courses().values():
        scores, shares = everyones_plays(pool, course, PLAYERS, as_the_caddie_says, PLAYS), []
        for pair in combinations(PLAYERS, 2):
            setup, wins = with_strokes(Setup(pair, course, len(course.holes))), 0
            for game in range(GAMES):
                seats = (0, 1) if game % 2 else (1, 0)
                cards = tuple(tuple(map(chance.choice, scores[pair[seat]])) for seat in seats)
                given = tuple(setup.players[seat].given or () for seat in seats)
                wins += seats[Leg(cards, given, (0, 1)).ranking[0]] == 0
            first, second = (sum(player.given or ()) for player in setup.players)
            shares.append(wins / GAMES)
            print(f"  {pair[0].name:8} ({first:2}) beats {pair[1].name:8} ({second:2}) {shares[-1]:.1%}")
        print(f"{course.name}: {min(shares):.1%} to {max(shares):.1%}", flush=True)


def teams(rounds: int = 300) -> None:
    """Measure teams over whole rounds, since who tees off depends on the hole before."""
    course, chance = bundled_courses()[STANDARD], random.Random(1)
    team = Player("Team", members=(PLAYERS[4], PLAYERS[0]))
    games = [new_game(Setup((team,), course, len(course.holes))) for _ in range(rounds)]
    for index, hole in enumerate(course.holes):
        aim = as_the_caddie_says(hole, team)
        for game in games:
            while not game.state.finished and game.state.hole_index == index:
                game.play(throw_at(aim(game.state), game.state.up.thrower.sigma, chance))
    totals = [sum(game.state.seats[0].scores) for game in games]
    print(
        f"A pro and a beginner as a team: expected {sum(expected_round(course.holes, team)):.1f}, "
        f"played {fmean(totals):.1f} +/- {1.96 * np.std(totals) / rounds**0.5:.1f}"
    )


def learning(pool: ProcessPoolExecutor, aiming: Aiming) -> None:
    """Measure how well skill is learned, against each player's mean round as it was played."""
    course, chance = bundled_courses()[STANDARD], random.Random(1)
    expected = rated(PlayedRound(course.holes, 0, False)).expected
    players = tuple(Player("A", learned=sigma) for sigma in SIGMAS)

    def ten_rounds(scores: Scores) -> list[RatedRound]:
        return [RatedRound(len(scores), sum(map(chance.choice, scores)), expected) for _ in range(10)]

    def believed(rounds: list[RatedRound]) -> float:
        pro = sum(expected_score(hole, Arm(Level.PRO.sigma)) for hole in course.holes)
        return pro + handicap_of(learned_sigma(Level.PUB, rounds))

    def moved_by_the_worst_round(histories: list[list[RatedRound]]) -> Iterator[float]:
        worst = RatedRound(len(course.holes), PICKED_UP * len(course.holes), expected)
        return (believed([*rounds, worst]) - believed(rounds) for rounds in histories)

    print(aiming.__name__.replace("_", " ").capitalize())
    for player, scores in everyones_plays(pool, course, players, aiming, PLAYS // 2).items():
        truth, histories = sum(map(fmean, scores)), [ten_rounds(scores) for _ in range(LEARNERS)]
        errors = [believed(rounds) - truth for rounds in histories]
        print(
            f"  sigma {player.sigma:2}: goes round in {truth:.1f}; within 2 strokes "
            f"{fmean(abs(error) <= 2 for error in errors):.1%}, bias {fmean(errors):+.2f}; "
            f"an eleventh round of pick-ups moves it {fmean(moved_by_the_worst_round(histories)):.2f}",
            flush=True,
        )


if __name__ == "__main__":
    with ProcessPoolExecutor() as workers:
        learning(workers, as_the_caddie_says)
        learning(workers, straight_at_the_cup)
        fairness(workers)
    teams()
