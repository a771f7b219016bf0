import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from golfdesk.core.darts.board import BEDS, BULLSEYE, MISS, OUTER_BULL, Dart, Ring
from golfdesk.core.darts.skill import bed_at
from golfdesk.devices.autodarts.messages import LONGEST_MESSAGE, Sighting, Unreadable, read_frame, read_state
from golfdesk.devices.events import State
from scripts.stand_ins.autodarts import as_throw
from tests.devices.support import D16, I8, S4, T20


def frame(*throws, **fields):
    return json.dumps({"type": "state", "data": {"status": "Throw", "throws": throws, **fields}}).encode()


def old(bed, number, **more):
    return {"segment": {"bed": bed, "number": number}, **more}


def new(bed, number, x=None, y=None, **more):
    return {"bed": bed, "segmentNumber": number, "coordsX": x, "coordsY": y, **more}


@pytest.mark.parametrize(
    ("throw", "dart", "at"),
    [
        (old("Double", 16, coords={"x": -0.8, "y": -0.56}), D16, (-136, -95.2)),
        (new("SingleOuter", 4, 0.6, 0.5), S4, (102, 85)),
        (old("SingleInner", 8), I8, None),
        (new("Triple", 20), T20, None),
        (old("Single", 25), OUTER_BULL, None),
        (new("Double", 25, 0, 0), BULLSEYE, (0, 0)),
        (old("Double", 50), BULLSEYE, None),
        (old("Single", 4), S4, None),
        (new("Single", 6, 0.2, 0), Dart(Ring.INNER_SINGLE, 6), (34, 0)),
        (old("Outside", 6, coords={"x": 1.4, "y": 0}), MISS, (238, 0)),
        (old("Outside", 0, bouncer=True), MISS, None),
        (new("Outside", 0, 0, 0, bouncer=True, failed=True), MISS, None),
        (new("Triple", 20, 0, 0, failed=True), T20, None),
        (new("Triple", 20, 1e308, 1e308), T20, None),
        (new("Double", 25, 0, 0.04), BULLSEYE, (0, 6.3)),
    ],
)
def test_a_dart_in_either_shape(throw, dart, at):
    assert read_frame(frame(throw)).darts == (Sighting(dart, at),)


@given(st.sampled_from([*BEDS, MISS]), st.tuples(*[st.floats(-500, 500)] * 2), st.booleans())
def test_a_position_is_always_in_the_named_bed(dart, at, new_shape):
    [seen] = read_frame(frame(as_throw(dart, at, new_shape))).darts
    assert seen.dart == bed_at(seen.at) == dart


@pytest.mark.parametrize(
    ("status", "running", "state"),
    [
        ("Takeout", True, State.READY),
        ("Takeout in progress", True, State.TAKEOUT),
        ("takeoutInProgress", True, State.TAKEOUT),
        ("Calibrating", True, State.STOPPED),
        ("somethingNew", True, State.READY),
        ("somethingNew", False, State.STOPPED),
    ],
)
def test_statuses(status, running, state):
    assert read_state(json.dumps({"status": status, "running": running}).encode()).state is state


def test_other_types_are_not_scores():
    assert read_frame(b'{"type": "motion_state", "data": {"darts": 2}}') is None


@pytest.mark.parametrize(
    "message",
    [
        b"",
        b"[]",
        b'{"type": "\xff"}',
        b'{"type": "state"}',
        b'{"type": "state", "data": {}}',
        b'{"type": "state", "data": ' + b"[" * 50_000,
        frame(old("Triple", 20), old("Triple", 21)),
        frame(old("Triple", 25)),
        frame(old("Quadruple", 20)),
        frame({}),
        frame(None),
        frame(new("Triple", "20")),
        frame(new("Triple", 20, float("nan"), 0)),
        frame(*[old("Triple", 20)] * 4),
        frame(numThrows=2),
        frame(padding="x" * LONGEST_MESSAGE),
    ],
    ids=lambda message: ascii(message[-40:]),
)
def test_what_is_dropped_whole(message):
    with pytest.raises(Unreadable):
        read_frame(message)
