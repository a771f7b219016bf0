"""Rolls thousands of balls at once, for planning. `shot` plays the real ones, and tests hold this to it."""

from dataclasses import dataclass, fields
from typing import Self

import numpy as np
import shapely

from golfdesk.core.darts.board import BULLSEYE, NUMBERS, OUTER_BULL, REACH, Dart, Ring, heading
from golfdesk.core.darts.caddie.rays import Circles, Edges, Flags, Indexes, nearest
from golfdesk.core.darts.course import CUP_RADIUS, TOLERANCE, Circle, Hole, Shape
from golfdesk.core.darts.green import polygon_of, within_straight_walls
from golfdesk.core.darts.shot import BOOST, MAX_REBOUNDS, Lie
from golfdesk.core.darts.skill import Floats

LIES = (Lie.GREEN, Lie.SAND, Lie.CUP)
ON_GREEN, IN_SAND, SUNK = range(len(LIES))

_RINGS = (Ring.SINGLE, Ring.DOUBLE, Ring.TREBLE)
SHOTS = (*(Dart(ring, number) for number in NUMBERS for ring in _RINGS), OUTER_BULL, BULLSEYE)

_HAIR = 1e-4  # how far ahead a ball looks to tell which side of an edge it is on
_PAIRS_AT_ONCE = 30_000  # of a ray and an edge: what fits in the processor's cache


@dataclass
class _Balls:
    """Those still rolling. Each is three shots, since a shorter one follows a longer until it stops."""

    number: Indexes
    position: Floats
    heading: Floats
    left: Floats  # to roll, for each of the three; nan once it has stopped
    rebounds: Indexes
    leaving_sand: Flags
    leaving_boosters: Flags
    fired_boosters: Flags

    def only(self, kept: Indexes) -> Self:
        return type(self)(*(getattr(self, field.name)[kept] for field in fields(self)))


class _Patches:
    def __init__(self, shapes: tuple[Shape, ...]) -> None:
        self._circles = Circles([shape for shape in shapes if isinstance(shape, Circle)], grown=TOLERANCE)
        self._polygons = [polygon_of(shape) for shape in shapes if not isinstance(shape, Circle)]
        self._edges = Edges(self._polygons)
        shapely.prepare(self._polygons)
        self.count, self.size = len(shapes), len(self._circles) * 2 + len(self._edges)

    def hold(self, points: Floats) -> Flags:
        in_polygons = (
            np.reshape(shapely.intersects_xy(polygon, *points.T), (-1, 1)) for polygon in self._polygons
        )
        return np.hstack([self._circles.hold(points), *in_polygons])

    def next_edge(self, origins: Floats, headings: Floats) -> Floats:
        rims = np.hstack(self._circles.chords(origins, headings))
        edges = self._edges.crossings(origins, headings, outwards_only=False, beyond=_HAIR)
        return np.minimum(nearest(edges), nearest(np.where(rims > _HAIR, rims, np.inf)))


class Roller:
    def __init__(self, hole: Hole) -> None:
        self._straight = within_straight_walls(hole)
        self._walls = Edges([self._straight])
        self._posts = Circles([wall for wall in hole.walls if isinstance(wall, Circle)])
        self._rim = Circles([hole.outline] if isinstance(hole.outline, Circle) else [])
        self._cup = Circles([Circle(hole.cup, CUP_RADIUS)], grown=TOLERANCE)
        self._sand, self._boosters = _Patches(hole.sand), _Patches(hole.boosters)
        self.size = len(self._walls) + 2 * len(self._posts) + self._sand.size + self._boosters.size

    def every_shot(self, positions: Floats, in_sand: Flags) -> tuple[Floats, Indexes]:
        """From each position, where each of `SHOTS` ends and its index in `LIES`."""
        count, lines = len(positions), len(NUMBERS) + 1
        to_cup = self._cup.centres - positions
        distance = np.maximum(np.hypot(*to_cup.T), TOLERANCE)[:, None]
        headings = np.empty((count, lines, 2))
        headings[:, :-1], headings[:, -1] = [heading(number) for number in NUMBERS], to_cup / distance
        reach = [[REACH[ring] for ring in _RINGS]] * len(NUMBERS)
        reach.append([REACH[Ring.OUTER_BULL], REACH[Ring.BULLSEYE], np.nan])
        lengths = np.where(in_sand, 0.5, 1)[:, None, None] * reach
        lengths[:, -1] = np.minimum(lengths[:, -1], distance)
        rays = count * lines
        balls = _Balls(
            np.arange(rays),
            np.repeat(positions.astype(float), lines, axis=0),
            headings.reshape(rays, 2),
            lengths.reshape(rays, 3),
            np.zeros(rays, np.intp),
            np.repeat(in_sand, lines),
            np.ones((rays, self._boosters.count), bool),
            np.zeros((rays, self._boosters.count), bool),
        )
        ends, lies = np.zeros((rays, 3, 2)), np.zeros((rays, 3), np.intp)
        while len(balls.number):
            balls = self._roll_to_next_event(balls, ends, lies)
        return ends.reshape(count, -1, 2)[:, : len(SHOTS)], lies.reshape(count, -1)[:, : len(SHOTS)]

    def _roll_to_next_event(self, balls: _Balls, ends: Floats, lies: Indexes) -> _Balls:
        trapped = self._feel_the_ground(balls)
        halted = trapped | (balls.rebounds > MAX_REBOUNDS)
        batch = max(1, _PAIRS_AT_ONCE // self.size)
        batches = (slice(start, start + batch) for start in range(0, len(halted), batch))
        ahead = (self._look_ahead(balls.position[each], balls.heading[each]) for each in batches)
        to_cup, to_patch, to_wall, wall = map(np.concatenate, zip(*ahead, strict=True))
        distance = np.where(halted, 0, np.minimum.reduce([to_cup, to_patch, to_wall]))
        sunk = to_cup <= distance + TOLERANCE

        # At a tie the event comes first, except that a ball which stops on a trap's edge has not left it.
        runs_out = (
            balls.left < (distance + np.where(balls.leaving_sand & ~sunk, TOLERANCE, -TOLERANCE))[:, None]
        )
        rays, shots = np.nonzero(runs_out | ((sunk | halted)[:, None] & ~np.isnan(balls.left)))
        rolled = np.minimum(balls.left[rays, shots], distance[rays])[:, None]
        ends[balls.number[rays], shots] = balls.position[rays] + balls.heading[rays] * rolled
        lie = np.where(trapped | balls.leaving_sand, IN_SAND, ON_GREEN)[rays]
        lies[balls.number[rays], shots] = np.where(sunk[rays] & ~runs_out[rays, shots], SUNK, lie)
        balls.left[rays, shots] = np.nan

        rolling = np.flatnonzero(~np.isnan(balls.left).all(1))
        balls, distance = balls.only(rolling), distance[rolling]
        balls.position += balls.heading * distance[:, None]
        balls.left -= distance[:, None]
        # A wall on a patch's very edge waits until the ball has felt the patch.
        hit = np.flatnonzero(to_wall[rolling] < to_patch[rolling] - TOLERANCE)
        self._rebound(balls, hit, wall[rolling][hit])
        return balls

    def _feel_the_ground(self, balls: _Balls) -> Flags:
        """Fires boosters, and says which balls have just rolled into sand."""
        just_ahead = balls.position + balls.heading * _HAIR
        in_sand, on_boosters = self._sand.hold(just_ahead).any(1), self._boosters.hold(just_ahead)
        trapped = in_sand & ~balls.leaving_sand
        balls.leaving_sand &= in_sand
        balls.leaving_boosters &= on_boosters
        firing = on_boosters & ~balls.leaving_boosters & ~balls.fired_boosters
        balls.fired_boosters |= firing
        balls.left += BOOST * firing.sum(1, keepdims=True)
        return trapped

    def _look_ahead(self, origins: Floats, headings: Floats) -> tuple[Floats, Floats, Floats, Indexes]:
        """The distances to the cup, a patch's edge and a wall, and which wall: an edge, a post or the rim."""
        into_cup, out_of_cup = self._cup.chords(origins, headings)
        into_post, out_of_post = self._posts.chords(origins, headings, slack=-TOLERANCE)
        walls = np.hstack(
            [
                self._walls.crossings(origins, headings, outwards_only=True, beyond=-TOLERANCE),
                np.where(into_post + out_of_post > 0, into_post, np.inf),
                self._rim.chords(origins, headings, slack=np.inf)[1],
            ]
        )
        to_patch = np.minimum(
            self._sand.next_edge(origins, headings), self._boosters.next_edge(origins, headings)
        )
        to_cup = nearest(np.where(out_of_cup >= 0, into_cup, np.inf))
        wall = walls.argmin(1)
        # A ball that has slipped out through a degenerate corner is held where it is, and ends up wedged.
        to_wall = np.nan_to_num(walls[np.arange(len(wall)), wall], posinf=0)
        return np.maximum(0, to_cup), to_patch, np.maximum(0, to_wall), wall

    def _rebound(self, balls: _Balls, hit: Indexes, wall: Indexes) -> None:
        points, headings, flat = balls.position[hit], balls.heading[hit], wall < len(self._walls)
        normals, at_corner = np.empty_like(points), np.zeros(len(hit), bool)
        normals[flat] = self._walls.normals[wall[flat]]
        outwards = (
            points[~flat]
            - np.vstack([self._posts.centres, self._rim.centres])[wall[~flat] - len(self._walls)]
        )
        normals[~flat] = outwards / np.hypot(*outwards.T)[:, None]
        turned = headings - 2 * (headings * normals).sum(1, keepdims=True) * normals
        at_corner[flat] = self._walls.at_corner(points[flat], wall[flat])
        turned[at_corner] = -headings[at_corner]

        corners = np.flatnonzero(at_corner)
        past = points[corners] + headings[corners] * _HAIR
        brushing = shapely.dwithin(self._straight, shapely.points(past), TOLERANCE)
        turned[corners[brushing]] = headings[corners[brushing]]
        balls.position[hit[corners[brushing]]] = past[brushing]
        balls.heading[hit] = turned
        balls.rebounds[hit] += 1
