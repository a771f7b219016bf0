"""The Card Golf computer players against each other, through the documented Python calls."""

import random
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from statistics import fmean

import numpy as np

from golfdesk.cardgolf import View, easy, hard, medium, play_game

HOLES = 9
Chooser = Callable[[View, random.Random], object]


@dataclass(frozen=True)
class Contest:
    """One player, against a table of the other."""

    one: Chooser
    other: Chooser
    cards: int
    seats: int
    holes: int
    rules: dict[str, object] = field(default_factory=dict)

    @property
    def rotation(self) -> list[str]:
        """The seats that the one player takes in turn. Against itself, more would only repeat the game."""
        return ["0"] if self.one is self.other else list(map(str, range(self.seats)))


CONTESTS = [
    Contest(hard, medium, 6, 2, 4_032),
    Contest(hard, medium, 9, 2, 4_032),
    Contest(hard, medium, 4, 3, 27_000),  # the fewest seats that it takes, and a small edge to measure
    Contest(medium, medium, 6, 2, 4_032),
    Contest(medium, easy, 6, 2, 4_032),
    Contest(hard, medium, 6, 4, 1_008, {"jokers": -5, "block": True, "turn_up": True, "penalty": 10}),
    Contest(hard, medium, 9, 2, 504, {"lines": True, "block": True, "start": "peek"}),
]


def play_deals(contest: Contest, seed: int) -> tuple[float, float, float, list[float]]:
    """Nine deals, from every seat: each side's score a hole, the one's wins, and the times of its moves."""
    times: list[float] = []

    def timed(view: View, chance: random.Random) -> object:
        started = time.perf_counter()
        move = contest.one(view, chance)
        times.append((time.perf_counter() - started) * 1000)
        return move

    games = []
    for name in contest.rotation:
        players = {seat: timed if seat == name else contest.other for seat in map(str, range(contest.seats))}
        played = play_game(players, cards=contest.cards, holes=HOLES, rules=contest.rules, seed=seed)
        score = fmean(played.scores.pop(name))
        games.append(
            (score, fmean(map(fmean, played.scores.values())), (name in played.winners) / len(played.winners))
        )
    own, others, wins = map(fmean, zip(*games, strict=True))
    return own, others, wins, times


def report(contests: list[Contest] = CONTESTS) -> None:
    started = time.perf_counter()
    with ProcessPoolExecutor() as pool:
        for contest in contests:
            seeds = range(contest.holes // HOLES // len(contest.rotation))
            own, others, wins, times = zip(*pool.map(partial(play_deals, contest), seeds), strict=True)
            # Games that share a seed are not independent, so the interval is taken over seeds.
            leads, moves = np.subtract(others, own), np.concatenate(times)
            margin = 1.96 * leads.std(ddof=1) / np.sqrt(len(leads))
            print(
                f"{contest.cards}-card, {contest.seats} seats, {contest.holes:,} holes "
                f"{contest.rules or ''}\n  "
                f"{contest.one.__name__} {fmean(own):.2f}, {contest.other.__name__} {fmean(others):.2f}: "
                f"lead {leads.mean():.2f} +/- {margin:.2f} a hole; wins {fmean(wins):.0%} of games; "
                f"a move takes {np.median(moves):.1f} ms, worst {moves.max():.0f} ms",
                flush=True,
            )
    print(f"opponents     {(time.perf_counter() - started) / 60:.1f} minutes in all (target 20)")
