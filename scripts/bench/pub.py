"""Fills a database as a busy pub would, storing a few hundred games over and over under many names."""

import itertools
import json
import random
import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from golfdesk.core.cards import match as cards
from golfdesk.core.cards.bots import medium
from golfdesk.core.cards.house import Rules
from golfdesk.core.cards.rules import new_game as new_cards
from golfdesk.core.cards.shuffling import shuffled
from golfdesk.core.cards.view import view_of
from golfdesk.core.darts import setup as darts
from golfdesk.core.darts.moves import Throw
from golfdesk.core.darts.player import Player
from golfdesk.core.darts.rules import new_game as new_darts
from golfdesk.core.game import AnyGame
from golfdesk.core.progress import Progress
from golfdesk.store.courses.catalogue import STANDARD, bundled_courses
from golfdesk.store.database.database import FILE_NAME, Database
from golfdesk.store.database.packing import read_whole
from golfdesk.store.database.saved_games import SavedGame, write_games
from golfdesk.store.database.schema import migrate
from golfdesk.store.database.tables import GAMES
from golfdesk.store.database.titles import progress_columns
from golfdesk.store.formats import records
from golfdesk.store.formats.records import read_record
from golfdesk.store.results.final_scores import FinalScores
from scripts.bench.match import fair_dart

GAMES_A_DAY = 50_000 / 3_650
_FIRST_NAMES = "Anna Ben Carla Dev Éilís Finn Gus Hana Iñigo Jo Kit Łucja Mo Nia Otto Pia Raj Søren Tom Zoë"
_NAMES = [f"{name} {number or ''}".strip() for number in range(250) for name in _FIRST_NAMES.split()]
_ODDS = list(itertools.accumulate(1 / rank for rank in range(1, len(_NAMES) + 1)))  # a few play very often
_ROUNDS_BY_NAME = """(SELECT game, leg, seat, key AS player, name, handicap, counts, total, to_par,
    aces, board, ended FROM rounds JOIN players ON id = rounds.player)"""


def whole_game(chance: random.Random) -> AnyGame:
    names, holes = [f"@{seat}" for seat in range(chance.randint(2, 5))], chance.choice([3, 9, 9, 9])
    game: AnyGame
    if chance.random() < 0.7:
        throwers = tuple(Player(name, big_bull=chance.random() < 0.15) for name in names)
        game = new_darts(darts.Setup(throwers, bundled_courses()[STANDARD], holes))
        while not game.state.finished:
            game.play(Throw(fair_dart(game.state, chance)))
        return game
    game = new_cards(cards.Setup(tuple(map(cards.Player, names)), Rules(chance.choice([6, 6, 9])), holes))
    while not (match := game.state).finished:
        game.play(
            shuffled(match, chance)
            if match.to_play is None
            else medium(view_of(match, match.to_play), chance)
        )
    return game


def fill(folder: Path, count: int, distinct: int = 200) -> None:
    chance, now = random.Random(1), time.time()
    games = [whole_game(chance) for _ in range(distinct)]
    stored = [
        (
            records.setup_text(game),
            [records.move_text(game, step.move) for step in game.steps],
            FinalScores.of(game, off_record=False),
        )
        for game in games
    ]

    def write(sql: sqlite3.Connection) -> None:
        for number in range(1, count + 1):
            ended = now - (count - number) * 86_400 / GAMES_A_DAY
            _insert(sql, ended, chance, *chance.choice(stored))

    database = Database(folder, partial(print, "while filling:"))
    database.write(write)
    database.close()


def _insert(
    sql: sqlite3.Connection,
    ended: float,
    chance: random.Random,
    setup: str,
    moves: list[str],
    final: FinalScores,
) -> None:
    outcome = final.outcome
    for seat, name in zip(
        outcome.names, dict.fromkeys(chance.choices(_NAMES, cum_weights=_ODDS, k=40)), strict=False
    ):
        outcome, setup = outcome.renamed({seat: name}), setup.replace(f'"{seat}"', json.dumps(name))
    progress = Progress(json.loads(final.terms)["game"], tuple(outcome.names), winners=outcome.winners)
    game = max(GAMES.next_id(sql), int(ended))
    row = SavedGame(game, "", *progress_columns(progress), True, ended, len(moves), setup=setup, moves=moves)
    row.ended, row.write_scores = ended, replace(final, outcome=outcome).write
    write_games([row], sql)


def as_version_2(database: Path, folder: Path) -> None:
    folder.mkdir()
    with closing(sqlite3.connect(database)) as new, closing(sqlite3.connect(folder / FILE_NAME)) as old, old:
        migrate(old, to=2)
        for table in ("games", "boards", "results", "rounds"):
            columns = [name for (name,) in old.execute("SELECT name FROM pragma_table_info(?)", [table])]
            source = _ROUNDS_BY_NAME if table == "rounds" else table
            rows = new.execute(f"SELECT {', '.join(columns)} FROM {source}")
            old.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})", rows)
        for (game,) in new.execute("SELECT id FROM games"):
            setup, moves = read_whole(new, game)
            old.execute("INSERT INTO setups VALUES (?, ?)", [game, setup])
            old.executemany(
                "INSERT INTO moves VALUES (?, ?, ?)", ((game, *each) for each in enumerate(moves, 1))
            )


def competition(form: str, entrants: int) -> AnyGame:
    players = [f"Entrant {number}" for number in range(1, entrants + 1)]
    setup = {"name": "The Cup", "kind": form, "players": players, "play": {"game": "darts", "holes": 1}}
    return read_record({"format": 1, "game": "competition", **setup}, "")
