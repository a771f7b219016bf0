"""Defines the database's rows. Each ends in a checksum, since SQLite does not notice a flipped bit."""

import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from golfdesk.store.database.sqlite import Damage


class GameRow(NamedTuple):
    id: int
    stamp: str  # changes with every write, which shows when another copy of golfdesk has played on
    title: str
    progress: str  # a Progress as JSON; in older rows, a line of English
    finished: int
    updated: float
    cursor: int
    confirm: int
    off_record: int
    at_table: int  # 0, or else 1 and the number of starts that have come back to it since its last move
    sequence: int  # the order in which games were last saved, which no wrong clock can upset
    terms: str  # a SessionTerms as JSON
    competition: int | None  # the one in which it is a fixture
    day: str  # of the daily course on which it is a try, once a dart has been thrown
    tries: str  # JSON: for each player's id, where their try comes among all the tries of that day
    ended: float | None  # when it first ended with the scores that it last ended with
    ending: int  # a checksum of those scores


class SetupRow(NamedTuple):
    game: int
    setup: str  # a record, less its moves and its course
    course: str | None  # a digest
    packed: bytes | None  # the moves, once it is over


class CourseRow(NamedTuple):
    digest: str
    course: str


class MoveRow(NamedTuple):
    game: int
    number: int
    move: str


class LeaderboardRow(NamedTuple):
    id: int
    terms: str


class ResultRow(NamedTuple):
    game: int
    board: int  # a leaderboard's id
    ended: float
    outcome: str


class PlayerRow(NamedTuple):
    """Stands for anyone who has given a name: a person, a team or a computer player."""

    id: int
    key: str  # of the name
    name: str
    profile: str  # JSON
    likeness: str  # of the name


class PlayerIdsRow(NamedTuple):
    game: int
    players: str  # a PlayerIds as JSON


class RoundRow(NamedTuple):
    """Holds one leg of a player who gave a name. It repeats `board` and `ended` for the indexes' sake.

    `status` and `counts` are worked out by `ranking.py`. The rest is fixed when the game ends.
    """

    game: int
    leg: int
    seat: int
    member: int  # from 1 for those of a team, and 0 for the team itself or a player alone
    player: int
    counts: int
    handicap: int
    total: int
    to_par: int | None
    aces: int  # holes in one
    board: int  # a leaderboard's id
    ended: float
    place: int | None  # on the last leg of a game with rivals: how many came ahead in the match
    is_eligible: int  # it is whole and on the record, so it counts unless staff or an earlier try prevent it
    is_suspect: int  # it is so good that it is marked until staff confirm it
    status: int  # a RoundStatus


class DecisionRow(NamedTuple):
    """Holds staff's decision about a round. It outlasts the round's row, which an undo removes."""

    game: int
    leg: int
    seat: int
    verdict: str  # a Verdict
    total: int | None  # if given, the verdict holds only while the round has this total


class EvidenceRow(NamedTuple):
    """Holds what a game shows of a player's skill. It is worked out when first wanted, so may be missing."""

    game: int
    player: int
    evidence: str  # JSON


class ChallengeRow(NamedTuple):
    """Holds a friend's round, or else just enough of a code that we sent to know it and its replies."""

    key: str  # of the code
    code: str  # empty for one of our own
    added: float
    day: str  # of the daily course, if this is a friend's round of all its holes
    facts: str  # a CodedRound as JSON, since reading the code again can be slow


class SettingRow(NamedTuple):
    key: str
    value: str


Row = TypeVar("Row", bound=NamedTuple)


def checksum(values: Sequence[object]) -> int:
    """Return a row's checksum, which is part of the file's format and so may never change.

    Numbers are taken as floats, since SQLite may hand 2 back as 2.0.
    """
    return zlib.crc32(ascii([float(each) if isinstance(each, int) else each for each in values]).encode())


def is_sound(stored: Sequence[object]) -> bool:
    return stored[-1] == checksum(stored[:-1])


class Table(Generic[Row]):
    """Reads and writes the rows of one table, with their checksums."""

    def __init__(self, name: str, row: type[Row], key_columns: int = 1, spared: str = "") -> None:
        """Describe a table. An index holds a spare copy, for mending, of the rows that match `spared`."""
        self.name = name
        self.columns = (*row._fields, "checksum")
        self._row = row
        self.spare_index = f"spare_{name}"
        self.spare_rows = (
            f"SELECT * FROM {name} INDEXED BY {self.spare_index} WHERE {spared}" if spared else ""
        )
        self.insert = f"INTO {name} VALUES ({', '.join('?' * len(self.columns))})"
        key = ", ".join(self.columns[:key_columns])
        changes = ", ".join(f"{column} = excluded.{column}" for column in self.columns[key_columns:])
        self._put = f"INSERT {self.insert} ON CONFLICT ({key}) DO UPDATE SET {changes}"

    def select(self, sql: sqlite3.Connection, clause: str = "", *values: Any) -> Iterator[Row]:
        """Yield the rows that a clause picks. Raises Damage if one's checksum is wrong."""
        for stored in sql.execute(f"SELECT * FROM {self.name} {clause}", values):
            if not is_sound(stored):
                raise Damage(f"a row of {self.name} has changed")
            yield self._row._make(stored[:-1])

    def get(self, sql: sqlite3.Connection, key: object) -> Row | None:
        return next(self.select(sql, f"WHERE {self.columns[0]} = ?", key), None)

    def put(self, sql: sqlite3.Connection, *rows: Row) -> None:
        sql.executemany(self._put, ((*row, checksum(row)) for row in rows))

    def change(self, sql: sqlite3.Connection, clause: str, *values: Any, **changes: Any) -> None:
        self.put(sql, *(row._replace(**changes) for row in self.select(sql, clause, *values)))

    def next_id(self, sql: sqlite3.Connection) -> int:
        return int(sql.execute(f"SELECT ifnull(max(id), 0) + 1 FROM {self.name}").fetchone()[0])


GAMES = Table("games", GameRow, spared="true")
SETUPS = Table("setups", SetupRow, spared="packed IS NULL")
COURSES = Table("courses", CourseRow, spared="true")
MOVES = Table("moves", MoveRow, 2, spared="number > 0")
LEADERBOARDS = Table("boards", LeaderboardRow)
RESULTS = Table("results", ResultRow)
PLAYERS = Table("players", PlayerRow, spared="true")
PLAYER_IDS = Table("casts", PlayerIdsRow, spared="true")
ROUNDS = Table("rounds", RoundRow, 4)
DECISIONS = Table("decisions", DecisionRow, 3, spared="true")
EVIDENCE = Table("evidence", EvidenceRow, 2)
SETTINGS = Table("settings", SettingRow, spared="key != ''")
CHALLENGES = Table("challenges", ChallengeRow, spared="true")

# A game's id comes first in each of these.
OF_EACH_GAME: tuple[Table[Any], ...] = (
    GAMES,
    SETUPS,
    MOVES,
    PLAYER_IDS,
    DECISIONS,
    RESULTS,
    ROUNDS,
    EVIDENCE,
)
SHARED: tuple[Table[Any], ...] = (COURSES, LEADERBOARDS, PLAYERS, SETTINGS)
ALL_TABLES = (*OF_EACH_GAME, *SHARED, CHALLENGES)
