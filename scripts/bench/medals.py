"""Measures, through the real rules, how often a usual player wins each daily medal and where they finish.

At a real board that is a pub player, and on screen it is the simulated newcomer. Both follow the caddie.
"""

import random
import sys
import time
from collections import defaultdict
from datetime import date, timedelta
from functools import cache
from statistics import mean, median, stdev
from unittest.mock import patch

from golfdesk.core.darts.caddie.plan import advice_for
from golfdesk.core.darts.hand import Difficulty
from golfdesk.core.darts.holes.course import Course, Point
from golfdesk.core.darts.holes.shot import shoot
from golfdesk.core.darts.moves import throw_at
from golfdesk.core.darts.player import Player
from golfdesk.core.darts.rules import new_game
from golfdesk.core.darts.setup import Setup
from golfdesk.core.darts.solo.field import rivals_round
from golfdesk.core.darts.solo.medals import targets_for, usual_sigma
from golfdesk.core.rivals import Rival
from golfdesk.core.trophies import Metal
from golfdesk.store.courses.daily import course_of
from scripts.bench.hands import HANDS

FIRST_DAY = date(2027, 3, 1)  # the skills were fitted on January
DAYS = 28
ROUNDS = 30  # a day, in each way
WAYS = (None, *Difficulty)


def totals(course: Course, way: Difficulty | None, chance: random.Random) -> list[int]:
    player = Player("Player", learned=usual_sigma(way))
    aims: dict[object, Point] = {}
    found = []
    with patch("golfdesk.core.darts.rules.shoot", cache(shoot)):
        for _ in range(ROUNDS):
            game = new_game(Setup((player,), course, len(course.holes), on_screen=way))
            while not (match := game.state).finished:
                if (key := (match.hole_index, match.up.ball, match.up.strokes)) not in aims:
                    aims[key] = advice_for(match).aim
                aim = aims[key]
                game.play(
                    HANDS["newcomer"].throw(aim, way, chance) if way else throw_at(aim, player.sigma, chance)
                )
            found.append(sum(match.seats[0].scores))
    return found


def place(total: int, field: list[int]) -> float:
    """Return a place from 1 to 7, in which a tie counts as half a place."""
    return 1 + sum(each < total for each in field) + field.count(total) / 2


def with_error(by_day: list[float]) -> str:
    """Write a mean over days with its 95% interval."""
    return f"{mean(by_day):.1f} ± {1.96 * stdev(by_day) / len(by_day) ** 0.5:.1f}"


def report(days: int = DAYS) -> None:
    chance = random.Random(1)
    shares, places, leads, seconds = defaultdict(list), defaultdict(list), defaultdict(list), []
    for number in range(days):
        course = course_of(FIRST_DAY + timedelta(number))
        for way in WAYS:
            targets, played = targets_for(course.holes, usual_sigma(way)), totals(course, way, chance)
            for metal in Metal:
                shares[way, metal].append(100 * mean(total <= targets[metal] for total in played))
            if way == WAYS[number % len(WAYS)]:  # the field is slow, so the ways take it in turn
                started = time.process_time()
                field = [
                    sum(rivals_round(each, course, usual_sigma(way)).state.seats[0].scores) for each in Rival
                ]
                seconds.append(time.process_time() - started)
                places[way].append(mean(place(total, field) for total in played))
                for rival, total in zip(Rival, field, strict=True):
                    leads[rival].append(total - mean(played))
    print(f"{days} days of {ROUNDS} rounds. The % that win each medal or better, and the mean place of 7:")
    for way in WAYS:
        medals = (f"{metal.name.lower()} {with_error(shares[way, metal])}" for metal in Metal)
        print(f"{way or 'board':7}", *medals, f"place {with_error(places[way])}", sep="   ")
    print(
        "Strokes more than that player:", *(f"{each.first_name} {mean(leads[each]):+.1f}" for each in Rival)
    )
    print(f"A field takes a median of {median(seconds):.1f} s")


if __name__ == "__main__":
    report(*map(int, sys.argv[1:]))
