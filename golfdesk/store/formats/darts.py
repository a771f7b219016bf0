"""Reads and writes the keys and moves of a Golf Darts record."""

import hashlib
import json
import os
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta

from golfdesk.core.darts.feats import feats_in
from golfdesk.core.darts.hand import Difficulty
from golfdesk.core.darts.handicaps.strokes import joining, with_strokes
from golfdesk.core.darts.holes.course import Course, Hole
from golfdesk.core.darts.holes.shot import Ball, Lie
from golfdesk.core.darts.match import Match
from golfdesk.core.darts.moves import EndTurn, Join, JoinTeam, Move, Throw, parse_move
from golfdesk.core.darts.picks import Pick
from golfdesk.core.darts.player import Player
from golfdesk.core.darts.rules import DartsGame, new_game
from golfdesk.core.darts.setup import Setup
from golfdesk.core.darts.solo.tour import EVENTS
from golfdesk.core.darts.ties import Ties
from golfdesk.core.darts.turns import by_a_person, round_of, rounds_by_board, steps_of_rounds, whole_rounds
from golfdesk.core.errors import UnreadableMove
from golfdesk.core.looks import Look
from golfdesk.core.messages import message
from golfdesk.core.words import quoted
from golfdesk.store.courses.catalogue import STANDARD, bundled_courses, find_bundled, load_course
from golfdesk.store.courses.daily import told_from_a_daily
from golfdesk.store.courses.format import MAX_HOLES, read_course, write_course, write_hole, write_point
from golfdesk.store.fields import (
    POSITION,
    TRUE_OR_FALSE,
    WHOLE_NUMBER,
    Fields,
    Position,
    by_key,
    position_within,
)
from golfdesk.store.files import BadFile
from golfdesk.store.formats.darts_players import OPTIONS, read_member, read_player, read_strokes, write_player
from golfdesk.store.formats.game_format import RANKED, GameFormat, read_players
from golfdesk.wording.language import tr
from golfdesk.wording.names import day_of

USUAL_HOLES = 9
NEW_COURSE = "new_course"  # a key of the terms

# A green reaches past its points: by a radius, or by up to five half-widths at a thick line's mitre.
_BALL_LIMIT = 100_000
_BallCoordinate = Annotated[float, Meta(ge=-_BALL_LIMIT, le=_BALL_LIMIT)]
_BALL = position_within(_BALL_LIMIT)
_HoleNumber = Annotated[int, Meta(ge=1, le=MAX_HOLES)]
_Picked = Annotated[tuple[_HoleNumber, ...], Meta(min_length=1, max_length=MAX_HOLES)]
_PICKED = message("a list of the course's hole numbers, like [7, 8, 9]")

_last_course: tuple[str, Course] | None = None  # with the text of the table that it was read from


def _begin(fields: Fields, folder: Path | None) -> DartsGame | None:
    players = tuple(read_player(*entry) for entry in read_players(fields, OPTIONS))
    course = _read_course(fields, folder)
    holes = fields.take("holes", int, WHOLE_NUMBER, None)
    picked = fields.take("picked", _Picked, _PICKED, ())
    best_of = fields.take("best_of", int, tr("an odd whole number"), 1)
    on_screen = fields.choose("on_screen", Difficulty, None)
    handicap = fields.take("handicap", bool, TRUE_OR_FALSE, False)
    tour = fields.choose("tour", EVENTS, None) or ""
    is_new = fields.take("new_course", bool, TRUE_OR_FALSE, False)
    ties = fields.choose("ties", Ties, Ties.COUNTBACK)
    if course is None or not fields.is_valid:
        return None
    course = replace(course, is_new=is_new)
    if holes is None:
        holes = len(picked) or min(USUAL_HOLES, len(course.holes))
    setup = Setup(players, course, holes, best_of, on_screen, picked, handicap, tour, ties)
    return new_game(with_strokes(setup) if handicap else setup)


def _read_course(fields: Fields, folder: Path | None) -> Course | None:
    given = fields.take("course", str | dict, tr("a file name, a bundled course's name or a course"), None)
    if given is None:
        return bundled_courses()[STANDARD]
    if isinstance(given, dict):
        course = _read_embedded_course(given, fields.faults)
        # Only a file has a folder. A stored game was checked as it came in, and the check is slow.
        return told_from_a_daily(course) if course and folder else course
    # Unlike Path.is_file, this takes a name that no file could have as a plain no.
    if folder and os.path.isfile(path := folder / given.replace("\\", "/")):  # noqa: PTH113
        try:
            return load_course(path)
        except BadFile as error:
            fields.adopt(tr("course {name}", name=quoted(given)), error.faults)
            return None
    if (course := find_bundled(given)) is None:
        names = ", ".join(bundled_courses())
        fields.fault(
            tr(
                "course {name} is neither a file beside the record nor a bundled one ({names})",
                name=quoted(given),
                names=names,
            )
        )
    return course


def _read_embedded_course(table: dict[str, Any], faults: list[str]) -> Course | None:
    """Read the course that a record holds.

    Checking a course is slow, and a competition reads its own for each fixture, so the last is kept.
    """
    global _last_course
    text, last = repr(table), _last_course
    if last and last[0] == text:
        return last[1]
    if course := read_course(table, faults, "course"):
        _last_course = text, course
    return course


def _read_move(entry: object, match: Match) -> Move:
    faults: list[str] = []
    table = entry if isinstance(entry, dict) else {"move": entry}
    words = str(by_key(table).get("move")).lower().split()
    if words[:1] == ["join"]:
        keys = ("move", *OPTIONS, *Look._fields, "gives", "now", "team")
        return _read_join(Fields(table, keys, faults), match)
    fields = Fields(table, ("move", "ball", "lie", "at", "aim", "board"), faults)
    text = fields.take("move", str | int, tr('text, like "T20"'))
    position = fields.take("ball", tuple[_BallCoordinate, _BallCoordinate], _BALL, None)
    lie = fields.choose("lie", Lie, None)
    at, aim = (fields.take(key, Position, POSITION, None) for key in ("at", "aim"))
    by_board = fields.take("board", bool, TRUE_OR_FALSE, False)
    if not faults and (position is None) != (lie is None):
        fields.fault(tr("a result needs both ball and lie"))
    if faults:
        raise UnreadableMove(faults[0])
    move = parse_move(str(text))
    if isinstance(move, Throw):
        return Throw(move.dart, Ball(position, lie) if position else None, at, aim, by_board)
    if position or at or aim or by_board:
        # Translators: The five last words are keys in a file, so they stay in English.
        fault = tr("{move} is not a dart, so it has no ball, lie, at, aim or board", move=quoted(str(move)))
        raise UnreadableMove(fault)
    return move


def _read_join(fields: Fields, match: Match) -> Join | JoinTeam:
    move = parse_move(fields.take("move", str, tr('text, like "join Ben"')))
    assert isinstance(move, Join)
    fields.place = tr("the newcomer")
    now = fields.take("now", bool, TRUE_OR_FALSE, False)
    if (team := fields.take("team", str, tr("a team's name"), None)) is not None:
        return _read_join_team(fields, move.player.name, team)
    move = Join(read_player(move.player.name, fields), read_strokes(fields, "gives"), now)
    if not fields.is_valid:
        raise UnreadableMove(fields.faults[0])
    if match.setup.handicap and move.player.given is None:
        return replace(move, player=joining(match, move.player).player)
    return move


def _read_join_team(fields: Fields, name: str, team: str) -> JoinTeam:
    member = read_member(name, fields, Player(name))
    if "gives" in fields:
        fields.fault(tr("someone who joins a team gives no strokes"))
    if not fields.is_valid:
        raise UnreadableMove(fields.faults[0])
    return JoinTeam(member, team.strip())


def _write_setup(setup: Setup) -> dict[str, Any]:
    return {
        "players": list(map(write_player, setup.players)),
        "holes": setup.holes,
        **({"picked": list(setup.picked)} if setup.picked else {}),
        "best_of": setup.best_of,
        **({"on_screen": setup.on_screen} if setup.on_screen else {}),
        **({"handicap": True} if setup.handicap else {}),
        **({"tour": setup.tour} if setup.tour else {}),
        **({"new_course": True} if setup.course.is_new else {}),
        **({} if setup.ties is Ties.COUNTBACK else {"ties": setup.ties}),
        "course": write_course(setup.course),
    }


def _write_move(move: Move) -> str | dict[str, Any]:
    if isinstance(move, Join | JoinTeam):
        return _write_join(move)
    if not isinstance(move, Throw) or move.result is None:
        return str(move)
    entry = {"move": str(move), "ball": write_point(move.result.position), "lie": move.result.lie.value}
    points = {key: write_point(at) for key, at in (("at", move.at), ("aim", move.aim)) if at}
    return entry | points | ({"board": True} if move.by_board else {})


def _write_join(move: Join | JoinTeam) -> str | dict[str, Any]:
    player = write_player(move.player)
    options = {key: player[key] for key in player if key != "name"} if isinstance(player, dict) else {}
    own = {"gives": move.gives, "now": move.now} if isinstance(move, Join) else {"team": move.team}
    options |= {key: value for key, value in own.items() if value}
    return {"move": str(move), **options} if options else str(move)


def version_of(holes: tuple[Hole, ...]) -> str:
    """Return a fingerprint of the holes' shapes and pars. It is stored and in codes, so it is fixed."""
    tables = [write_hole(hole) | {"name": ""} for hole in holes]
    return hashlib.sha256(json.dumps(tables, sort_keys=True).encode()).hexdigest()[:16]


def _terms(setup: Setup) -> dict[str, Any]:
    terms = {
        "course": setup.course.name,
        "version": version_of(setup.played),
        "holes": setup.holes,
        "on_screen": setup.on_screen,
    }
    if setup.tour:
        return terms | {"tour": setup.tour, RANKED: False}
    if setup.course.is_new:  # or each would leave a leaderboard with one game on it
        return terms | {NEW_COURSE: True, "version": "", RANKED: False}
    if setup.pick is Pick.RANDOM:  # every draw is filed together, but an easy one would beat any play
        return terms | {"pick": setup.pick, "version": "", RANKED: False}
    return terms | {"pick": setup.pick} if setup.pick else terms


def _unlikely_rounds(game: DartsGame) -> set[tuple[int, int]]:
    """Return the rounds under par, which is about a pro's score. Big Bull allows one in three holes more."""
    cards = [] if game.start.setup.on_screen else game.state.leg_cards()
    return {
        (leg, seat)
        for leg, card in enumerate(cards)
        for seat, row in enumerate(card.rows)
        if (card.to_par(row) or 0) < -(card.holes // 3 if row.handicap else 0)
    }


def _day_tried(game: DartsGame) -> str:
    day = day_of(game.start.setup.course.name)
    if day and any(isinstance(step.move, Throw | EndTurn) for step in game.steps):
        return day.isoformat()
    return ""


def _holes_in_one(game: DartsGame) -> list[tuple[int, int, int]]:
    return [
        (*round_of(step.before), step.before.up.member)
        for step in steps_of_rounds(game)
        if (shot := step.outcome.shot) and shot.ball.lie is Lie.CUP
        if not step.before.up.strokes and by_a_person(step)
    ]


def _computers(match: Match) -> set[int]:
    return {at for at, seat in enumerate(match.seats) if any(each.computer for each in seat.player.throwers)}


DARTS = GameFormat(
    setup_keys=(
        "players",
        "course",
        "new_course",
        "holes",
        "picked",
        "best_of",
        "on_screen",
        "handicap",
        "tour",
        "ties",
    ),
    begin=_begin,
    read_move=_read_move,
    write_setup=_write_setup,
    terms=_terms,
    whole_rounds=whole_rounds,
    computers=_computers,
    write_move=_write_move,
    handicap="Big Bull",
    unlikely_rounds=_unlikely_rounds,
    rounds_by_board=rounds_by_board,
    day_tried=_day_tried,
    holes_in_one=_holes_in_one,
    feats=feats_in,
)
