"""The best aim from every lie of a hole's grid, by backward induction over the strokes left."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from golfdesk.core.darts.board import MISS, Dart, Ring
from golfdesk.core.darts.caddie.rays import Indexes
from golfdesk.core.darts.caddie.roller import SHOTS
from golfdesk.core.darts.match import MAX_STROKES, PICKED_UP
from golfdesk.core.darts.player import Player
from golfdesk.core.darts.skill import LANDINGS, Floats, landing_chances

OUTCOMES = (*SHOTS, MISS)


class Stage(NamedTuple):
    """For one number of strokes left. Its states are the lies, then sunk, then lost."""

    to_come: np.ndarray  # by state: the strokes still to be added
    picked_up: np.ndarray  # by state: the chance of that
    aims: Indexes  # by lie


def stages(after: np.ndarray, chances: Floats) -> Iterator[Stage]:
    """From no strokes left to five. `after` is the state that each of `OUTCOMES` leads to from each lie."""
    lies, chances = len(after), chances.astype(np.float32)
    yield (
        stage := Stage(
            np.array([PICKED_UP - MAX_STROKES] * lies + [0, 1], np.float32),
            np.array([1] * lies + [0, 1], np.float32),
            np.empty(0, np.intp),
        )
    )
    for strokes in range(1, MAX_STROKES):
        by_aim = stage.to_come[after] @ chances.T
        best = by_aim.argmin(1)
        to_come, picked_up = (
            1 + by_aim[np.arange(lies), best],
            (stage.picked_up[after] * chances[best]).sum(1),
        )
        yield (
            stage := Stage(
                np.append(to_come, np.array([0, 1 + strokes], np.float32)),
                np.append(picked_up, np.array([0, 1], np.float32)),
                best,
            )
        )


@lru_cache(maxsize=32)
def outcome_chances(sigma: float, big_bull: bool) -> Floats:
    """For each aim, the chance of each of `OUTCOMES`."""
    return as_outcomes(landing_chances(sigma), big_bull)


def as_outcomes(landings: Floats, big_bull: bool) -> Floats:
    """Rows of chances of `LANDINGS`, as chances of `OUTCOMES`."""
    shots = [shot_of(dart, Player("", big_bull)) for dart in LANDINGS]
    chances: Floats = landings @ np.eye(len(OUTCOMES))[list(map(OUTCOMES.index, shots))]
    chances /= chances.sum(1, keepdims=True)
    return chances


def shot_of(dart: Dart, player: Player) -> Dart:
    """As it counts for a player, with both singles as one."""
    dart = player.counts_as(dart)
    return Dart(Ring.SINGLE, dart.number) if dart.ring is Ring.INNER_SINGLE else dart
