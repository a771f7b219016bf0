"""What the store needs to know about one kind of game."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from golfdesk.core.game import AnyGame
from golfdesk.core.names import MAX_PLAYERS
from golfdesk.store.fields import MAX_FAULTS, Fields

RANKED = "ranked"  # a key of any game's terms, given as false where its rounds cannot be compared


def _all_played(game: AnyGame) -> list[Any]:
    return game.played


@dataclass(frozen=True)
class GameFormat:
    setup_keys: tuple[str, ...]
    # Given the folder that the record is in. None once a fault has been noted; BadSetup is a fault too.
    begin: Callable[[Fields, Path | None], AnyGame | None]
    read_move: Callable[[object], Any]
    write_setup: Callable[[Any], dict[str, Any]]
    # What two games must share for their rounds to be ranked together. Stored as JSON, so it may not change.
    terms: Callable[[Any], dict[str, Any]]
    # Of a finished game: the leg and seat of each round that one person played in full.
    whole_rounds: Callable[[Any], set[tuple[int, int]]]
    write_move: Callable[[Any], object] = str
    exported_steps: Callable[[AnyGame], list[Any]] = _all_played
    handicap: str = ""  # what a row's handicap is called


def read_players(record: Fields, options: tuple[str, ...] = ()) -> list[tuple[str, Fields]]:
    """Each player's name, and the fields that hold their options."""
    players = []
    entries = record.take("players", list, 'a list of names, like ["Anna", "Ben"]') or []
    if len(entries) > MAX_FAULTS:
        record.fault(f"{len(entries):,} players is over the limit of {MAX_PLAYERS}")
        return []
    for number, entry in enumerate(entries, 1):
        table = entry if isinstance(entry, dict) else {"name": entry}
        fields = record.within(f"player {number}", table, ("name", *options))
        players.append(((fields.take("name", str, "text in quotes") or "").strip(), fields))
    return players
