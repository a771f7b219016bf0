"""Keeps the kiosk's settings: those that staff choose, and the customers', which last only for a visit."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from golfdesk.core.names import likeness
from golfdesk.store.database.database import Database
from golfdesk.store.settings.preferences import Preferences, Settings
from golfdesk.store.settings.stored import Stored

_AT_THE_TABLE = (
    *("caddie", "ghost", "ball_speed", "throwing_taught", "far_view_chosen", "caller_this_visit"),
    *("card_speed", "card_back", "four_colours", "sound", "language_this_visit"),
)
_GAMES_KEPT = 50  # which is as many as are listed to go on with


@dataclass
class Venue:
    name: str = ""
    volume: int = 75  # per cent
    idle_minutes: int = 5
    games_withheld: list[str] = field(default_factory=list)  # kinds, as records name them, and modes
    courses_withheld: list[str] = field(default_factory=list)  # names
    offers_new_courses: bool = True
    hidden_words: list[str] = field(default_factory=list)
    hides_rude_words: bool = True  # those of the list that comes with golfdesk
    approves_names: bool = False
    approved_names: list[str] = field(default_factory=list)  # their keys
    big_screen: bool = False
    open_competitions: tuple[str, list[int]] | None = None  # a night, and the ids of those open on it
    has_queue: bool = True
    queue_holes: int = 3  # in one turn, while anyone waits
    sells_time: bool = False
    # These are shown on the idle screen.
    logo: str = ""  # a PNG, in base 64
    lines: list[str] = field(default_factory=list)
    # Each new group starts with these.
    text_size: int = 100  # per cent of the usual
    course: str = ""
    holes: int = 9
    caddie: bool = False
    handicaps: bool = False
    offers_on_screen: bool = True
    # There is a prize board if it has a title.
    prize_title: str = ""
    prize_words: str = ""
    prize_course: str = ""
    prize_holes: int = 9
    prize_first: str = ""  # nights, like 2027-01-31
    prize_last: str = ""
    prize_closed: float = 0  # when staff closed it, if they did
    prize_winners: list[tuple[int, int, int]] = field(default_factory=list)  # each round's game, leg and seat


def stored_venue(database: Database, *, owns_display: bool = False) -> Stored[Venue]:
    """Where no desktop shares the displays, a second one can only be the television, so it is used."""
    return Stored(database, Venue(big_screen=owns_display), prefix="venue.")


def replace_approved_name(venue: Stored[Venue], old: str, new: str) -> None:
    """Hand a name's approval on to the player's new name, or with no new name withdraw it."""
    approved = set(map(likeness, venue.current.approved_names))
    if likeness(old) in approved:
        approved.remove(likeness(old))
        venue.update(approved_names=sorted((approved | {likeness(new)}) if new else approved))


@dataclass
class _TableChoices:
    by_game: dict[str, dict[str, Any]] = field(default_factory=dict)  # by its id, the latest last


class VisitSettings(Settings):
    """One group's names and choices are not the next group's.

    Only what a group changes at the table is stored, and that comes back only with their own game.
    """

    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self._kept = Stored(database, _TableChoices(), prefix="visit.")
        self._usual = Preferences()
        self._game: Callable[[], int | None] | None = None

    def begin_afresh(self, names_on_offer: list[str], venue: Venue) -> None:
        self._keep_choices()
        self._game = None
        usual = {key: getattr(venue, key) for key in ("course", "holes", "caddie", "handicaps")}
        self._usual = Preferences(
            friendly=False, recent_names=names_on_offer, visit_began=time.time(), **usual
        )
        vars(self.current).update(vars(self._usual))

    def follow_game(self, game: Callable[[], int | None]) -> None:
        """Bring back a game's choices, and keep them from now on. `game` returns its id, once it has one."""
        import msgspec

        self._game = game
        kept = self._kept.current.by_game.get(str(game()), {})
        with suppress(msgspec.ValidationError):
            chosen = msgspec.convert(kept, Preferences)
            vars(self.current).update({key: getattr(chosen, key) for key in _AT_THE_TABLE if key in kept})
        self._keep_choices()

    def _store(self, changed: dict[str, Any]) -> None:
        self._keep_choices()

    def _keep_choices(self) -> None:
        if not (self._game and (game := self._game())):
            return
        now, usual = vars(self.current), vars(self._usual)
        choices = {key: now[key] for key in _AT_THE_TABLE if now[key] != usual[key]}
        others = [each for each in self._kept.current.by_game.items() if each[0] != str(game)]
        latest = [*others, (str(game), choices)] if choices else others
        self._kept.update(by_game=dict(latest[-_GAMES_KEPT:]))
