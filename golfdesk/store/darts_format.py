"""The keys and moves of a Golf Darts record."""

import hashlib
import json
import os
from pathlib import Path
from typing import Any

from golfdesk.core.darts.course import Course
from golfdesk.core.darts.hand import Difficulty
from golfdesk.core.darts.match import Player, Setup
from golfdesk.core.darts.moves import Move, Throw, parse_move
from golfdesk.core.darts.rules import DartsGame, new_game
from golfdesk.core.darts.shot import Ball, Lie
from golfdesk.core.darts.skill import Level
from golfdesk.core.darts.turns import whole_rounds
from golfdesk.core.errors import UnreadableMove
from golfdesk.core.words import listed, quoted
from golfdesk.store.course_format import read_course, write_course, write_point
from golfdesk.store.courses import STANDARD, bundled_courses, find_bundled, load_course
from golfdesk.store.fields import POSITION, Fields, Position
from golfdesk.store.files import BadFile
from golfdesk.store.game_format import GameFormat, read_players

USUAL_HOLES = 9


def _begin(fields: Fields, folder: Path | None) -> DartsGame | None:
    players = tuple(_read_player(*entry) for entry in read_players(fields, ("big_bull", "level", "computer")))
    course = _read_course(fields, folder)
    holes = fields.take("holes", int, "a whole number", None)
    best_of = fields.take("best_of", int, "an odd whole number", 1)
    on_screen = fields.take("on_screen", Difficulty | None, listed(map(quoted, Difficulty), "or"), None)
    if course is None or not fields.sound:
        return None
    holes = min(USUAL_HOLES, len(course.holes)) if holes is None else holes
    return new_game(Setup(players, course, holes, best_of, on_screen))


def _read_player(name: str, options: Fields) -> Player:
    levels = listed(map(quoted, Level), "or")
    computer = options.take("computer", Level | None, levels, None)
    level = options.take("level", Level, levels, computer or Player.level)
    if computer and computer is not level:
        options.fault(f"computer is {quoted(computer)} but level is {quoted(level)}; give only one of them")
    return Player(name, options.take("big_bull", bool, "true or false", False), level, bool(computer))


def _write_player(player: Player) -> str | dict[str, Any]:
    options: dict[str, Any] = {"big_bull": True} if player.big_bull else {}
    if player.computer or player.level is not Player.level:
        options["computer" if player.computer else "level"] = player.level
    return {"name": player.name, **options} if options else player.name


def _read_course(fields: Fields, folder: Path | None) -> Course | None:
    given = fields.take("course", str | dict, "a file name, a bundled course's name or a course", None)
    if given is None:
        return bundled_courses()[STANDARD]
    if isinstance(given, dict):
        return read_course(given, fields.faults, "course")
    # Unlike Path.is_file, this takes a name that no file could have as a plain no.
    if folder and os.path.isfile(path := folder / given.replace("\\", "/")):  # noqa: PTH113
        try:
            return load_course(path)
        except BadFile as error:
            fields.faults.extend(f"course {quoted(given)}: {fault}" for fault in error.faults)
            return None
    if (course := find_bundled(given)) is None:
        names = ", ".join(bundled_courses())
        fields.fault(
            f"course {quoted(given)} is neither a file beside the record nor a bundled one ({names})"
        )
    return course


def _read_move(entry: object) -> Move:
    faults: list[str] = []
    fields = Fields(
        entry if isinstance(entry, dict) else {"move": entry}, ("move", "ball", "lie", "at"), faults
    )
    text = fields.take("move", str | int, 'text, like "T20"')
    position = fields.take("ball", Position, POSITION, None)
    lie = fields.take("lie", Lie, '"green", "sand" or "cup"', None)
    at = fields.take("at", Position, POSITION, None)
    if ("ball" in fields) != ("lie" in fields):
        fields.fault("a result needs both ball and lie")
    if faults:
        raise UnreadableMove(faults[0])
    move = parse_move(str(text))
    if isinstance(move, Throw):
        return Throw(move.dart, Ball(position, lie) if position else None, at)
    if position or at:
        raise UnreadableMove(f"{quoted(str(move))} is not a dart, so it has no ball, lie or at")
    return move


def _write_setup(setup: Setup) -> dict[str, Any]:
    return {
        "players": list(map(_write_player, setup.players)),
        "holes": setup.holes,
        "best_of": setup.best_of,
        **({"on_screen": setup.on_screen} if setup.on_screen else {}),
        "course": write_course(setup.course),
    }


def _write_move(move: Move) -> str | dict[str, Any]:
    if not isinstance(move, Throw) or move.result is None:
        return str(move)
    entry = {"move": str(move), "ball": write_point(move.result.position), "lie": move.result.lie.value}
    return entry | {"at": write_point(move.at)} if move.at else entry


def _terms(setup: Setup) -> dict[str, Any]:
    """A course's version is the shapes and pars of the holes played, whatever those are called."""
    holes = [hole | {"name": ""} for hole in write_course(setup.course)["holes"][: setup.holes]]
    version = hashlib.sha256(json.dumps(holes, sort_keys=True).encode()).hexdigest()[:16]
    return {
        "course": setup.course.name,
        "version": version,
        "holes": setup.holes,
        "on_screen": setup.on_screen,
    }


DARTS = GameFormat(
    ("players", "course", "holes", "best_of", "on_screen"),
    _begin,
    _read_move,
    _write_setup,
    _terms,
    whole_rounds,
    _write_move,
)
