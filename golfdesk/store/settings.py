"""What golfdesk remembers between games."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from golfdesk.core.names import name_key
from golfdesk.store.database import Database

RECENT_NAMES = 16
CARD_SPEEDS = {"Relaxed": 1.6, "Normal": 1.0, "Quick": 0.45}  # how many times as long each takes


@dataclass
class Preferences:
    sound: bool = True
    reduced_motion: bool = False
    path_preview: bool = True
    full_screen: bool = False
    card_speed: str = "Normal"
    friendly: bool = True
    caddie: bool = False
    throwing_taught: bool = False
    recent_names: list[str] = field(default_factory=list)
    # The last setup, which the next one opens on.
    players: list[str] = field(default_factory=list)
    player_options: list[str] = field(default_factory=list)  # for each of those: "pro computer big_bull"
    on_screen: bool = False
    difficulty: str = "normal"
    course: str = ""
    holes: int = 9
    best_of: int = 1
    confirm: bool = False
    last_game: str = "darts"
    card_players: list[str] = field(default_factory=list)
    card_levels: list[str] = field(default_factory=list)  # for each of those; empty for a person
    pad_players: list[str] = field(default_factory=list)
    cards: int = 6
    card_holes: int = 9
    house_rules: dict[str, str] = field(default_factory=dict)  # "6": "block=true queen=12"


Values = TypeVar("Values")


class Stored(Generic[Values]):
    """A dataclass whose fields are rows of the settings table."""

    def __init__(self, database: Database, defaults: Values, prefix: str = "") -> None:
        self._database, self._prefix = database, prefix
        self.current = defaults
        rows = database.read(lambda sql: sql.execute("SELECT key, value FROM settings").fetchall())
        stored = dict(rows or [])
        for key, default in vars(defaults).items():
            with suppress(KeyError, ValueError):  # a setting that cannot be read keeps its default
                if _is_like(value := json.loads(stored[prefix + key]), default):
                    setattr(self.current, key, value)

    def update(self, **changes: Any) -> None:
        changed = {key: new for key, new in changes.items() if getattr(self.current, key) != new}
        vars(self.current).update(changes)
        if changed:
            self._store(changed)

    def _store(self, changed: dict[str, Any]) -> None:
        rows = [(self._prefix + key, json.dumps(new)) for key, new in changed.items()]
        self._database.write(lambda sql: sql.executemany("REPLACE INTO settings VALUES (?, ?)", rows))


class Settings(Stored[Preferences]):
    def __init__(self, database: Database) -> None:
        super().__init__(database, Preferences())

    def remember_names(self, names: Iterable[str]) -> None:
        newest_first: dict[str, str] = {}
        for name in [*names, *self.current.recent_names]:
            newest_first.setdefault(name_key(name), name)
        self.update(recent_names=list(newest_first.values())[:RECENT_NAMES])

    def forget_name(self, name: str) -> None:
        def blanked(names: list[str]) -> list[str]:
            return ["" if name_key(each) == name_key(name) else each for each in names]

        last = self.current
        self.update(
            recent_names=list(filter(None, blanked(last.recent_names))),
            players=blanked(last.players),
            card_players=blanked(last.card_players),
            pad_players=blanked(last.pad_players),
        )


def _is_like(value: object, default: object) -> bool:
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return type(value) is type(default) and all(isinstance(item, str) for item in items)
