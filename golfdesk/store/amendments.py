"""Putting the records right: renaming or deleting a player, a score or a game."""

import json
import re
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from golfdesk.core.errors import BadSetup, Refusal
from golfdesk.core.names import check_names, is_default_name, name_key, stand_in_name
from golfdesk.core.words import quoted
from golfdesk.store.archive import Round
from golfdesk.store.database import Database, Work
from golfdesk.store.final_scores import Outcome

# Records are changed as text, since playing a regular's thousands of games through would take minutes.
_NAMING_MOVE = re.compile(r"(join |leave |computer )(.+)()|(score [0-9]+ )(.+)( = [^=]+)")
_NAMING_MOVES = """SELECT number, move FROM moves WHERE game = ?
    AND (move GLOB '"join *' OR move GLOB '"leave *' OR move GLOB '"computer *' OR move GLOB '"score *')"""

NewName = Callable[[int, list[str]], str]  # given the player's seat, and the others' names


def rename_player(database: Database, old: str, new: str) -> None:
    """Everywhere. A name that is already in the records makes the two one player."""
    check_names([new])
    if is_default_name(new):
        raise BadSetup(f"{quoted(new)} is kept for players who give no name")

    def unless_taken(_seat: int, others: list[str]) -> str:
        if name_key(new) in map(name_key, others):
            raise BadSetup(f"{quoted(old)} and {quoted(new)} have played in the same game")
        return new

    def work(sql: sqlite3.Connection) -> None:
        _rewrite_games(sql, name_key(old), unless_taken)
        keys = [name_key(new), name_key(old)]
        sql.execute("UPDATE rounds SET name = ?, player = ? WHERE player IN (?, ?)", [new, keys[0], *keys])

    _amend(database, work)


def delete_player(database: Database, name: str) -> None:
    """Others' games stay whole: on their scorecards the seat takes a default name."""

    def work(sql: sqlite3.Connection) -> None:
        _rewrite_games(sql, name_key(name), stand_in_name)
        sql.execute("DELETE FROM rounds WHERE player = ?", [name_key(name)])

    _amend(database, work)


def strike_round(database: Database, struck: Round) -> None:
    """It stays on its scorecard, but counts for nothing."""
    update = "UPDATE rounds SET counts = 0 WHERE (game, leg, seat) = (?, ?, ?)"
    _amend(database, lambda sql: sql.execute(update, [struck.game, struck.leg, struck.seat]))


def delete_game(database: Database, game: int) -> None:
    _amend(database, lambda sql: sql.execute("DELETE FROM games WHERE id = ?", [game]))


def _amend(database: Database, work: Work[object]) -> None:
    """Unlike a move, an amendment that cannot be written is not tried again."""
    if database.write(lambda sql: [work(sql)]) is None:
        raise Refusal("the records cannot be written just now, so nothing has changed")


def _rewrite_games(sql: sqlite3.Connection, player: str, new_name: NewName) -> None:
    query = "SELECT game FROM rounds WHERE player = ? UNION SELECT id FROM games WHERE finished = 0"
    for (game,) in sql.execute(query, [player]).fetchall():
        with suppress(json.JSONDecodeError):  # a game that is past reading shows its names to nobody
            _rewrite_game(sql, game, player, new_name)


def _rewrite_game(sql: sqlite3.Connection, game: int, player: str, new_name: NewName) -> None:
    query = "SELECT title, progress, setup FROM games JOIN setups ON game = id WHERE id = ?"
    title, progress, setup_text = sql.execute(query, [game]).fetchone()
    setup = json.loads(setup_text)
    moves = {number: json.loads(text) for number, text in sql.execute(_NAMING_MOVES, [game])}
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
    sql.execute("UPDATE setups SET setup = ? WHERE game = ?", [json.dumps(setup, ensure_ascii=False), game])
    for number, move in moves.items():
        if parts := _NAMING_MOVE.fullmatch(move):
            before, name, after = parts.groups()[:3] if parts[1] else parts.groups()[3:]
            text = json.dumps(before + swap(name) + after, ensure_ascii=False)
            sql.execute("UPDATE moves SET move = ? WHERE game = ? AND number = ?", [text, game, number])
    for (text,) in sql.execute("SELECT outcome FROM results WHERE game = ?", [game]).fetchall():
        if outcome := Outcome.read(text):
            outcome = outcome.renamed(player, new)
            progress = outcome.headline
            sql.execute("UPDATE results SET outcome = ? WHERE game = ?", [outcome.text, game])
    title = f", {title}, ".replace(f", {old}, ", f", {new}, ")[2:-2]
    sql.execute("UPDATE games SET title = ?, progress = ? WHERE id = ?", [title, progress, game])


def _swapped(player: str, new: str, name: str) -> str:
    return new if name_key(name) == player else name
