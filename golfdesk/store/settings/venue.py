"""The kiosk's settings: those that staff choose, and the customers', which last only for a visit."""

from dataclasses import dataclass, field
from typing import Any

from golfdesk.store.database.database import Database
from golfdesk.store.settings.preferences import Preferences, Settings
from golfdesk.store.settings.stored import Stored


@dataclass
class Venue:
    name: str = ""
    volume: int = 75  # per cent
    idle_minutes: int = 5
    games_withheld: list[str] = field(default_factory=list)  # kinds, as records name them, and pastimes
    courses_withheld: list[str] = field(default_factory=list)  # names
    hidden_words: list[str] = field(default_factory=list)


def stored_venue(database: Database) -> Stored[Venue]:
    return Stored(database, Venue(), prefix="venue.")


class VisitSettings(Settings):
    """Never stored, so one group's names and choices are not the next group's."""

    def begin_afresh(self, names_on_offer: list[str]) -> None:
        vars(self.current).update(vars(Preferences(friendly=False, recent_names=names_on_offer)))

    def _store(self, changed: dict[str, Any]) -> None:
        pass
