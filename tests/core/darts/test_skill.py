import math
import random
from collections import Counter

import numpy as np
import pytest

from golfdesk.core.darts.board import BEDS, Ring
from golfdesk.core.darts.hand import BREATH, Difficulty, Hold, lateness
from golfdesk.core.darts.moves import throw_at
from golfdesk.core.darts.skill import LANDINGS, Level, aims, bed_at, landing_chances, middle_of
from scripts.bench.hands import HANDS

TIMES = {Ring.INNER_SINGLE: 1, Ring.SINGLE: 1, Ring.DOUBLE: 2, Ring.TREBLE: 3}
POINTS = np.array([50, 25, *(TIMES[dart.ring] * dart.number for dart in BEDS[2:]), 0])


def test_the_levels():
    assert {str(level): level.sigma for level in Level} == {
        "beginner": 65,
        "casual": 40,
        "pub": 27,
        "league": 17,
        "pro": 8,
    }


@pytest.mark.parametrize(
    ("edge", "inside", "outside"),
    [
        (6.35, "50", "25"),
        (15.9, "25", "I6"),
        (99, "I6", "T6"),
        (107, "T6", "S6"),
        (162, "S6", "D6"),
        (170, "D6", "miss"),
    ],
)
def test_a_regulation_board(edge, inside, outside):
    assert [str(bed_at((edge + by, 0))) for by in (-0.01, 0.01)] == [inside, outside]


# The next two are figures from Tibshirani, Price and Taylor, "A statistician plays darts".
def test_a_uniformly_random_dart_scores_12_82():
    on_board = landing_chances(100_000)[0, :-1]
    assert on_board @ POINTS[:-1] / on_board.sum() == pytest.approx(12.82, abs=0.005)


@pytest.mark.parametrize(("sigma", "best"), [(5, "T20"), (16, "T20"), (18, "T19")])
def test_the_best_aim_for_points_moves_to_the_19_near_17_millimetres(sigma, best):
    assert str(bed_at(aims()[(landing_chances(sigma) @ POINTS).argmax()])) == best


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("aim", [0, 47, 291, 558])
def test_the_chances_are_those_of_darts_as_they_are_thrown(level, aim):
    chance, darts = random.Random(aim), 6000
    hits = Counter(throw_at(aims()[aim], level.sigma, chance).dart for _ in range(darts))
    assert [hits[dart] / darts for dart in LANDINGS] == pytest.approx(
        landing_chances(level.sigma)[aim], abs=0.025
    )


def test_the_middle_of_each_bed_is_in_it():
    assert [bed_at(middle_of(bed)) for bed in BEDS[2:]] == list(BEDS[2:])


class TestThrowingOnScreen:
    def scatter(self, hand, difficulty):
        chance = random.Random(1)
        return np.std([HANDS[hand].throw((0, 0), difficulty, chance).at for _ in range(3000)])

    def test_a_newcomer_is_a_pub_player_and_practice_approaches_a_pro(self):
        assert self.scatter("newcomer", Difficulty.NORMAL) == pytest.approx(Level.PUB.sigma, abs=3)
        assert Level.PRO.sigma < self.scatter("practised", Difficulty.NORMAL) < 11.5

    def test_each_difficulty_is_clearly_harder(self):
        easy, normal, hard = (self.scatter("newcomer", difficulty) for difficulty in Difficulty)
        assert 1.3 * easy < normal < hard / 1.3

    def test_the_ring_is_smallest_once_a_breath_and_the_sight_starts_on_the_aim(self):
        hold = Hold.begin(Difficulty.NORMAL, random.Random(1))
        for steady in (BREATH / 2, BREATH * 1.5):
            assert hold.sigma(steady - 0.05) > hold.sigma(steady) < hold.sigma(steady + 0.05)
            assert [lateness(steady + by) for by in (-0.1, 0.2)] == pytest.approx([-0.1, 0.2])
        assert hold.sight((5, 6), 0) == (5, 6)
        assert math.dist(hold.sight((5, 6), 1), (5, 6)) > 1
