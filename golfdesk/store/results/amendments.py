"""Putting the records right: renaming or deleting a player, a score or a game."""

import json
import re
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from golfdesk.core.errors import BadSetup, Refusal
from golfdesk.core.names import check_new_name, is_default_name, name_key, stand_in_name
from golfdesk.core.progress import Progress
from golfdesk.core.words import quoted
from golfdesk.store.database import packing
from golfdesk.store.database.database import Database, Work
from golfdesk.store.database.saved_games import progress_columns, read_progress
from golfdesk.store.database.tables import GAMES, RESULTS, ROUNDS, SETUPS
from golfdesk.store.results.final_scores import Outcome
from golfdesk.store.results.queries import Round

# Records are changed as text, since playing a regular's thousands of games through would take minutes.
_NAMING_MOVE = re.compile(r"(join |leave |computer )(.+)()|(score [0-9]+ )(.+)( = [^=]+)")
_NAMING_STARTS = ('"join ', '"leave ', '"computer ', '"score ')

NewName = Callable[[int, list[str]], str]  # given the player's seat, and the others' names


class Amendments:
    def __init__(self, database: Database) -> None:
        self._database = database

    def rename_player(self, old: str, new: str) -> None:
        """Everywhere. A name that is already in the records makes the two one player."""
        check_new_name(new)
        if is_default_name(new):
            raise BadSetup(f"{quoted(new)} is kept for players who give no name")

        def unless_taken(_seat: int, others: list[str]) -> str:
            if name_key(new) in map(name_key, others):
                raise BadSetup(f"{quoted(old)} and {quoted(new)} have played in the same game")
            return new

        def work(sql: sqlite3.Connection) -> None:
            _rewrite_games(sql, name_key(old), unless_taken)
            keys = [name_key(new), name_key(old)]
            ROUNDS.change(sql, "WHERE player IN (?, ?)", *keys, name=new, player=keys[0])

        self._amend(work)

    def delete_player(self, name: str) -> None:
        """Others' games stay whole: on their scorecards the seat takes a default name."""

        def work(sql: sqlite3.Connection) -> None:
            _rewrite_games(sql, name_key(name), stand_in_name)
            sql.execute("DELETE FROM rounds WHERE player = ?", [name_key(name)])

        self._amend(work)

    def strike_round(self, struck: Round) -> None:
        """It stays on its scorecard, but counts for nothing."""
        which = "WHERE (game, leg, seat) = (?, ?, ?)"
        self._amend(lambda sql: ROUNDS.change(sql, which, struck.game, struck.leg, struck.seat, counts=0))

    def delete_game(self, game: int) -> None:
        self._amend(lambda sql: sql.execute("DELETE FROM games WHERE id = ?", [game]))

    def _amend(self, work: Work[object]) -> None:
        """Unlike a move, an amendment that cannot be written is not tried again."""
        if not self._database.did(work):
            raise Refusal("the records cannot be written just now, so nothing has changed")
        self._database.checkpoint()


def _rewrite_games(sql: sqlite3.Connection, player: str, new_name: NewName) -> None:
    query = "SELECT game FROM rounds WHERE player = ? UNION SELECT id FROM games WHERE finished = 0"
    for (game,) in sql.execute(query, [player]).fetchall():
        with suppress(json.JSONDecodeError):  # a game that is past reading shows its names to nobody
            _rewrite_game(sql, game, player, new_name)


def _rewrite_game(sql: sqlite3.Connection, game: int, player: str, new_name: NewName) -> None:
    [row], (stored, texts) = GAMES.select(sql, "WHERE id = ?", game), packing.read_parts(sql, game)
    setup = json.loads(stored.setup)
    moves = {index: json.loads(text) for index, text in enumerate(texts) if text.startswith(_NAMING_STARTS)}
    names = [entry["name"] if isinstance(entry, dict) else entry for entry in setup["players"]]
    names += [move.removeprefix("join ") for move in moves.values() if move.startswith("join ")]
    old = next((name for name in names if name_key(name) == player), None)
    if old is None:
        return
    new = new_name(names.index(old), [name for name in names if name_key(name) != player])
    swap = partial(_swapped, player, new)

    setup["players"] = [
        entry | {"name": swap(entry["name"])} if isinstance(entry, dict) else swap(entry)
        for entry in setup["players"]
    ]
    for index, move in moves.items():
        if parts := _NAMING_MOVE.fullmatch(move):
            before, name, after = parts.groups()[:3] if parts[1] else parts.groups()[3:]
            texts[index] = json.dumps(before + swap(name) + after, ensure_ascii=False)
    stored = stored._replace(setup=json.dumps(setup, ensure_ascii=False))
    if moves:
        packing.write_whole(sql, stored, texts, finished=bool(row.finished))
    else:
        SETUPS.put(sql, stored)
    progress, names = read_progress(row.progress), list(map(swap, names))
    if (result := RESULTS.get(sql, game)) and (outcome := Outcome.read(result.outcome)):
        progress = progress or Progress(setup["game"], (), winners=outcome.winners)
        RESULTS.put(sql, result._replace(outcome=outcome.renamed(player, new).text))
    title, progress_text = (
        progress_columns(progress._replace(names=tuple(names)))
        if progress
        else (", ".join(names), row.progress)
    )
    GAMES.put(sql, row._replace(title=title, progress=progress_text))


def _swapped(player: str, new: str, name: str) -> str:
    return new if name_key(name) == player else name
