"""Reads and writes what a challenge code holds: a course, and usually one person's round on it.

Both can be slow, since a daily course is made again and any other is checked.
"""

import zlib
from dataclasses import dataclass
from datetime import date
from typing import Annotated

import msgspec

from golfdesk.core.coded_round import CodedRound
from golfdesk.core.darts.hand import Difficulty
from golfdesk.core.darts.holes.course import Course
from golfdesk.core.darts.match import MAX_STROKES
from golfdesk.core.darts.moves import parse_move
from golfdesk.core.darts.player import Player
from golfdesk.core.darts.rules import DartsGame
from golfdesk.core.darts.setup import Setup
from golfdesk.core.darts.solo.lone_round import played_alone
from golfdesk.core.errors import Refusal
from golfdesk.store.courses.catalogue import bundled_courses
from golfdesk.store.courses.daily import course_of
from golfdesk.store.courses.format import MAX_HOLES, read_course, write_course
from golfdesk.store.fields import shortened
from golfdesk.store.files import MEGABYTE
from golfdesk.store.formats.codes import BadCode, Cause, bytes_of, key_of, spell
from golfdesk.store.formats.darts import version_of
from golfdesk.wording.language import say, tr
from golfdesk.wording.names import day_of

MAX_UNPACKED = MEGABYTE  # bytes of a course, as for a course's file
ANSWER_DIGITS = 8  # of a code's key, by which a reply names it

# A code gives each of these by its place, so they may be added to but never reordered.
_BUNDLED = ("standard", "half-pint", "ricochet", "smugglers-cove")
_WAYS = (None, Difficulty.EASY, Difficulty.NORMAL, Difficulty.HARD)
_MOVES = (
    *(f"{ring}{number}" for ring in "SIDT" for number in range(1, 21)),
    *("25", "50", "miss", "end", "sit out"),
)

_Count = Annotated[int, msgspec.Meta(ge=0, lt=2**32)]


class _Contents(msgspec.Struct, array_like=True, forbid_unknown_fields=True):
    course: int | bytes  # a day's ordinal, or -1 less a bundled course's place, or a whole course packed
    fingerprint: _Count
    name: str = ""
    holes: int | Annotated[tuple[int, ...], msgspec.Meta(max_length=MAX_HOLES)] = 0  # 0 for a course alone
    way: Annotated[int, msgspec.Meta(ge=0, lt=len(_WAYS))] = 0
    big_bull: bool = False
    moves: Annotated[bytes, msgspec.Meta(max_length=MAX_HOLES * MAX_STROKES)] = b""
    answers: _Count | None = None


@dataclass(frozen=True)
class Challenge:
    code: str
    course: Course
    game: DartsGame | None = None  # a finished game of one player, or None for a course alone
    answers: str = ""
    day: date | None = None  # given only if the course is truly that day's

    @property
    def round(self) -> CodedRound:
        assert self.game
        [seat] = self.game.state.seats
        moves = tuple(str(step.move) for step in self.game.played)
        way, big_bull = self.game.start.setup.on_screen, seat.player.big_bull
        return CodedRound(
            key_of(self.code), seat.name, self.course.name, seat.scores, way, big_bull, moves, self.answers
        )


def fingerprint(course: Course) -> int:
    """Return a checksum of all that decides how a course plays. It is in codes, so it may not change."""
    return int(version_of(course.holes)[:8], 16)


def course_challenge(course: Course) -> Challenge:
    """Return a code for a course alone. Raises BadCode if the course is too large."""
    return _written(_Contents(_write_course(course), fingerprint(course)), course)


def round_challenge(alone: DartsGame, answers: str = "") -> Challenge:
    """Return a code for a `lone_round`, in reply to the code with that key, if any. Raises BadCode."""
    setup = alone.start.setup
    contents = _Contents(
        _write_course(setup.course),
        fingerprint(setup.course),
        setup.players[0].name,
        setup.picked or setup.holes,
        _WAYS.index(setup.on_screen),
        setup.players[0].big_bull,
        bytes(_MOVES.index(str(step.move)) for step in alone.played),
        int(answers[:ANSWER_DIGITS], 16) if answers else None,
    )
    return _written(contents, setup.course, alone)


def read_challenge(code: str) -> Challenge:
    """Read a code that `find_code` gave, check its course and play its round. Raises BadCode."""
    try:
        contents = msgspec.msgpack.decode(bytes_of(code), type=_Contents)
    except (ValueError, RecursionError):
        raise _not_ours() from None
    course = _read_course(contents.course)
    if fingerprint(course) != contents.fingerprint:
        raise BadCode(Cause.UNSOUND, tr("its course is not the same as this golfdesk's, so update both"))
    return _challenge(code, contents, course, _read_round(contents, course) if contents.holes else None)


def _written(contents: _Contents, course: Course, alone: DartsGame | None = None) -> Challenge:
    return _challenge(spell(msgspec.msgpack.encode(contents)), contents, course, alone)


def _challenge(code: str, contents: _Contents, course: Course, alone: DartsGame | None) -> Challenge:
    answers = "" if contents.answers is None else f"{contents.answers:0{ANSWER_DIGITS}x}"
    day = None if isinstance(contents.course, bytes) else day_of(course.name)
    return Challenge(code, course, alone, answers, day)


def _read_round(contents: _Contents, course: Course) -> DartsGame:
    name, holes = contents.name, contents.holes
    if name != name.strip() or max(contents.moves, default=0) >= len(_MOVES):
        raise _not_ours()
    count, picked = (holes, ()) if isinstance(holes, int) else (len(holes), holes)
    try:
        setup = Setup((Player(name),), course, count, on_screen=_WAYS[contents.way], picked=picked)
        game = played_alone(setup, name, contents.big_bull, (parse_move(_MOVES[at]) for at in contents.moves))
    except Refusal as refusal:
        raise BadCode(Cause.UNSOUND, tr("its round breaks the rules: {cause}", cause=say(refusal))) from None
    if not game.state.finished:
        raise BadCode(Cause.UNSOUND, tr("its round stops before the last hole is finished"))
    return game


def _write_course(course: Course) -> int | bytes:
    for place, stem in enumerate(_BUNDLED):
        if course == bundled_courses()[stem]:
            return -1 - place
    if (day := day_of(course.name)) and course == course_of(day):
        return day.toordinal()
    text = msgspec.json.encode(write_course(course))
    if len(text) > MAX_UNPACKED:
        raise _too_large()
    return zlib.compress(text, 9, wbits=-zlib.MAX_WBITS)


def _read_course(given: int | bytes) -> Course:
    if isinstance(given, bytes):
        faults: list[str] = []
        if (course := read_course(_unpacked(given), faults, "course")) is None:
            raise BadCode(Cause.UNSOUND, *shortened(faults))
        return course
    if given < -len(_BUNDLED):
        raise BadCode(Cause.NEWER, tr("its course comes with a newer golfdesk, so update yours to read it"))
    if given < 0:
        return bundled_courses()[_BUNDLED[-1 - given]]
    if not 1 <= given <= date.max.toordinal():
        raise _not_ours()
    return course_of(date.fromordinal(given))


def _unpacked(packed: bytes) -> object:
    try:
        text = zlib.decompressobj(-zlib.MAX_WBITS).decompress(packed, MAX_UNPACKED + 1)
        if len(text) > MAX_UNPACKED:
            raise _too_large()
        return msgspec.json.decode(text)
    except (zlib.error, ValueError, RecursionError):
        raise _not_ours() from None


def _too_large() -> BadCode:
    limit = MAX_UNPACKED // MEGABYTE
    return BadCode(
        Cause.TOO_LARGE, tr("its course is over the limit of {limit} MB when unpacked", limit=limit)
    )


def _not_ours() -> BadCode:
    return BadCode(Cause.UNSOUND, tr("it does not hold a round or a course"))
