"""Short ways to write holes and games."""

import subprocess
import sys
from pathlib import Path

from golfdesk.core.darts.holes.course import Course, Hole, Polygon
from golfdesk.core.darts.moves import parse_move
from golfdesk.core.darts.player import Player
from golfdesk.core.darts.rules import new_game
from golfdesk.core.darts.setup import Setup
from golfdesk.core.darts.ties import Ties
from golfdesk.store.courses.catalogue import STANDARD, bundled_courses
from golfdesk.store.formats.records import read_record
from golfdesk.store.results.trophies import TrophySearch

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "tests" / "samples"
GOLFDESK = [sys.executable, "-m", "golfdesk"]
AWKWARD_NAMES = ["<b>Al & Bo</b>", "李娜 🎯", "Robert'); DROP TABLE games;--", "W" * 40]

# On the standard course: everyone aces the first hole, then the manual's example is played on the second.
FIRST_HOLE = ["T6", "T6", "T6"]
WORKED_EXAMPLE = ["T6", "25", "T13", "T6", "S3", "D6", "D6", "miss", "25"]


def box(left, bottom, right, top):
    return Polygon(((left, bottom), (right, bottom), (right, top), (left, top)))


def field(tee=(0, 0), cup=(-900, -900), outline=None, par=3, **shapes):
    """A hole whose edges and cup are out of the way unless they are asked for."""
    parts = {kind: tuple(given) for kind, given in shapes.items()}
    return Hole(par, tee, cup, outline or box(-1000, -1000, 1000, 1000), **parts)


DAILY_HOLES = (field(cup=(100, 0), outline=box(-40, -40, 140, 40)),) * 3  # small, so quick to solve


def trophies_of(database, cache, name, today):
    search = TrophySearch(database, cache, name, today)
    while (found := list(search.go_on())[-1]).games_to_go:
        pass
    return found


def standard_course():
    return bundled_courses()[STANDARD]


def start(*names, course=None, holes=3, best_of=1, on_screen=None, picked=(), ties="countback"):
    """By default on holes where a bull sinks from the tee."""
    course = course or Course("Flat", (field(cup=(100, 0)),) * 9)
    players = tuple(name if isinstance(name, Player) else Player(name) for name in names)
    return new_game(Setup(players, course, holes, best_of, on_screen, picked, ties=Ties(ties)))


def competition(players, **keys):
    setup = {"name": "Cup", "kind": "knockout", "players": players, "play": {"game": "darts", "holes": 1}}
    return read_record({"format": 1, "game": "competition", **setup, **keys}, "cup.json")


def play(game, *moves):
    for move in moves:
        game.play(parse_move(move))
    return game.state


def play_hole(game, **scores):
    """Bring each player in for the score given, on the holes that `start` makes by default."""
    while True:
        seat = game.state.up
        if game.play(parse_move("25" if seat.strokes + 1 == scores[seat.name] else "miss")).outcome.ends_hole:
            return game.state


def cards(match):
    return {seat.name: list(seat.scores) for seat in match.seats}


def run_golfdesk(*arguments, **options):
    command = [*GOLFDESK, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, **options)
