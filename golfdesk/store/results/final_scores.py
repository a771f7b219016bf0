"""Stores how a game came out as it ends, so that no later change to the rules can alter that."""

import json
import sqlite3
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Self

import msgspec

from golfdesk.core.errors import Refusal
from golfdesk.core.game import AnyGame
from golfdesk.core.names import is_default_name, name_key
from golfdesk.core.scorecard import Row, Scorecard
from golfdesk.store.database.packing import read_as_stored
from golfdesk.store.database.player_ids import PlayerIds, read_player_ids
from golfdesk.store.database.ranking import RoundStatus, ranked
from golfdesk.store.database.session_terms import SessionTerms
from golfdesk.store.database.tables import (
    LEADERBOARDS,
    RESULTS,
    ROUNDS,
    GameRow,
    LeaderboardRow,
    ResultRow,
    RoundRow,
)
from golfdesk.store.formats import records
from golfdesk.store.formats.renaming import NewNames, new_name

# A row's handicap is stored under its older name. No player's name can match, as its quotes are escaped.
_HANDICAP_KEY, _STORED_HANDICAP_KEY = '"handicap":', '"big_bull":'
_ADDITIONS = ("by_board", "is_practice")
_CARDS_ADDITIONS = ("playing_off", "extra_hole")


@dataclass(frozen=True)
class Outcome:
    """Says how a game came out.

    It is stored as JSON under these names and those of `Scorecard` and `Row`, apart from a row's `handicap`.
    """

    legs: tuple[Scorecard, ...]
    ranking: tuple[int, ...]  # the seats, best first
    places: tuple[int, ...]  # for each of those, how many came ahead of it
    off_record: bool = False
    celebrated: bool = True
    by_board: tuple[tuple[int, int], ...] = ()  # the leg and seat of each round that a dartboard scored
    is_practice: bool = False  # one person played it in public, with nobody looking on

    @classmethod
    def of(cls, game: AnyGame) -> Self:
        result = game.state.result()
        game_format = records.FORMATS[game.start.kind]
        legs = tuple(game.state.leg_cards())
        by_board = tuple(sorted(game_format.rounds_by_board(game)))
        return cls(legs, result.ranking, result.places, celebrated=result.celebrated, by_board=by_board)

    @classmethod
    def read(cls, text: str) -> Self | None:
        try:
            return msgspec.json.decode(text.replace(_STORED_HANDICAP_KEY, _HANDICAP_KEY), type=cls)
        except msgspec.DecodeError:
            return None

    @property
    def text(self) -> str:
        """Return the JSON to store. Fields that later versions added are left out when they are empty."""
        plain = {
            key: value for key, value in msgspec.to_builtins(self).items() if value or key not in _ADDITIONS
        }
        plain["legs"] = [
            {key: value for key, value in card.items() if value or key not in _CARDS_ADDITIONS}
            for card in plain["legs"]
        ]
        for row in (row for card in plain["legs"] for row in card["rows"]):
            for key in ("given", "members", "look", "play_off"):
                if not any(row.get(key, ())):
                    row.pop(key, None)
        return msgspec.json.encode(plain).decode().replace(_HANDICAP_KEY, _STORED_HANDICAP_KEY)

    @property
    def names(self) -> list[str]:
        return [row.name for row in self.legs[-1].rows]

    @property
    def winners(self) -> tuple[int, ...]:
        return self.ranking[: self.places.count(0)]

    def renamed(self, new_names: NewNames) -> Self:
        def in_row(row: Row) -> Row:
            name, *members = (new_name(name, new_names) for name in (row.name, *row.members))
            return replace(row, name=name, members=tuple(members))

        def in_card(card: Scorecard) -> Scorecard:
            return replace(card, rows=tuple(map(in_row, card.rows)))

        return replace(self, legs=tuple(map(in_card, self.legs)))


@dataclass(frozen=True)
class FinalScores:
    """Holds what the rules say of a finished game. A round is given by its leg and seat."""

    terms: str  # those of its leaderboard
    outcome: Outcome
    eligible: set[tuple[int, int]]  # the rounds that count, unless staff or an earlier try prevent it
    suspect: set[tuple[int, int]]  # those of them that are marked until staff confirm them
    holes_in_one: Counter[tuple[int, int, int]]  # by leg, seat and member, as in a RoundRow
    computers: set[int]  # the seats that the computer had from the start
    taken_over: set[int]  # the seats that it was handed later, which neither win nor lose

    @classmethod
    def of(cls, game: AnyGame, *, off_record: bool, is_public: bool = False) -> Self:
        game_format = records.FORMATS[game.start.kind]
        outcome = Outcome.of(game)
        computers = game_format.computers(game.start)
        is_practice = is_public and _was_played_alone(outcome.legs[-1], computers)
        whole = set() if off_record or is_practice else records.whole_rounds(game)
        eligible = {(leg, seat) for leg, seat in whole if not is_default_name(outcome.names[seat])}
        suspect = eligible & game_format.unlikely_rounds(game) - set(outcome.by_board) if is_public else set()
        aces = [] if off_record else game_format.holes_in_one(game)
        return cls(
            json.dumps(records.terms_of(game), sort_keys=True),
            replace(outcome, off_record=off_record, is_practice=is_practice),
            eligible,
            suspect,
            Counter((leg, seat, member) for leg, seat, thrower in aces for member in (0, thrower + 1)),
            computers,
            game_format.computers(game.state) - computers,
        )

    @classmethod
    def of_stored(cls, sql: sqlite3.Connection, row: GameRow) -> Self | None:
        """Score a game from its moves. Return None if it is not over, or cannot be read."""
        if row.finished:
            with suppress(Refusal):
                game = records.read_saved(*read_as_stored(sql, row.id), row.cursor)
                if game.state.finished:
                    is_public = SessionTerms.read(row.terms).is_public
                    return cls.of(game, off_record=bool(row.off_record), is_public=is_public)
        return None

    def write(self, sql: sqlite3.Connection, game: GameRow) -> None:
        """Store the scores. Their names must be those in the stored text of the game."""
        leaderboard = next(LEADERBOARDS.select(sql, "WHERE terms = ?", self.terms), None)
        if leaderboard is None:
            leaderboard = LeaderboardRow(LEADERBOARDS.next_id(sql), self.terms)
            LEADERBOARDS.put(sql, leaderboard)
        sql.execute("DELETE FROM results WHERE game = ?", [game.id])
        RESULTS.put(sql, ResultRow(game.id, leaderboard.id, game.ended or game.updated, self.outcome.text))
        ROUNDS.put(sql, *self.rounds(sql, game, leaderboard.id))

    def rounds(self, sql: sqlite3.Connection, game: GameRow, leaderboard: int = 0) -> list[RoundRow]:
        return ranked(sql, game, self._unranked_rounds(read_player_ids(sql, game.id), game, leaderboard))

    def _unranked_rounds(self, player_ids: PlayerIds, game: GameRow, leaderboard: int) -> list[RoundRow]:
        outcome = self.outcome
        places = dict(zip(outcome.ranking, outcome.places, strict=True)) if len(outcome.ranking) > 1 else {}
        return [
            RoundRow(
                game.id,
                leg,
                seat,
                member,
                player=player_ids[name_key(name)],
                counts=False,
                handicap=row.handicap,
                total=row.total,
                to_par=row.total - sum(card.pars) if card.pars else None,
                aces=self.holes_in_one[leg, seat, member],
                board=leaderboard,
                ended=game.ended or game.updated,
                place=places.get(seat) if card is outcome.legs[-1] and seat not in self.taken_over else None,
                is_eligible=(leg, seat) in self.eligible and not member,
                is_suspect=(leg, seat) in self.suspect and not member,
                status=RoundStatus.INELIGIBLE,
            )
            for leg, card in enumerate(outcome.legs)
            for seat, row in enumerate(card.rows)
            for member, name in enumerate((row.name, *row.members))
            if not is_default_name(name) and (row.members or seat not in self.computers)
        ]


def _was_played_alone(card: Scorecard, computers: set[int]) -> bool:
    """Return whether fewer than two people played at least half of a round of darts."""
    stayed = [(seat, row) for seat, row in enumerate(card.rows) if 2 * len(row.scores) >= card.holes]
    people = sum(len(row.members) or 1 for seat, row in stayed if row.members or seat not in computers)
    return bool(card.pars) and people < 2
