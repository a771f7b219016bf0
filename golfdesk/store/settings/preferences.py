"""Keeps what golfdesk remembers between games."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import zip_longest
from typing import Any, NamedTuple

from golfdesk.core.names import is_default_name, likeness
from golfdesk.core.rivals import rival_called
from golfdesk.store.database.database import Database
from golfdesk.store.settings.stored import Stored

RECENT_NAMES = 16
_LINE_UPS = {"darts": "players", "cards": "card_players", "scorepad": "card_players"}
# The scorepad once had choices of its own. They serve for anyone who has made none for the game on screen.
_OLD_SCOREPAD = {
    "card_players": "pad_players",
    "cards": "pad_cards",
    "card_holes": "pad_holes",
    "house_rules": "pad_house_rules",
}


class Speed(StrEnum):
    """Says how fast the ball or the cards move. The values are stored, and are never shown."""

    RELAXED = "Relaxed"
    NORMAL = "Normal"
    QUICK = "Quick"

    @property
    def pace(self) -> float:
        """Return how many times as long as usual a movement takes."""
        return {Speed.RELAXED: 1.6, Speed.NORMAL: 1.0, Speed.QUICK: 0.45}[self]


class DartsSeat(NamedTuple):
    """Holds one seat's options in the last setup. It is stored as a list, so a new field goes last."""

    level: str = "pub"
    computer: bool = False
    big_bull: bool = False
    is_chosen: bool = False  # the level, which then outranks a regular's own for one game


@dataclass
class Preferences:
    sound: bool = True
    reduced_motion: bool = False
    text_size: int = 100  # per cent of the usual
    path_preview: bool = True
    full_screen: bool = False
    big_screen: bool = False
    window: str = ""  # its size, place and whether it is maximised, as Qt writes them
    card_speed: Speed = Speed.NORMAL
    ball_speed: Speed = Speed.NORMAL
    card_back: str = ""
    four_colours: bool = False
    friendly: bool = True
    caddie: bool = False
    caller_this_visit: bool | None = None  # a kiosk customer's choice, which lies over the machine's
    language_this_visit: str = ""  # likewise
    far_view_chosen: tuple[int, bool] | None = None  # the last game in which it was chosen or refused
    visit_began: float = 0  # at a kiosk, where earlier quick games were other people's
    throwing_taught: bool = False
    cards_taught: bool = False
    ghost: bool = True
    asked_about_board: bool = False
    solo_player: str = ""  # whose quick games, tour and daily course they are
    recent_names: list[str] = field(default_factory=list)
    # The last setup, which the next one opens on.
    players: list[str] = field(default_factory=list)
    darts_seats: list[DartsSeat] = field(default_factory=list)  # for each player
    teams: list[tuple[str, int]] = field(default_factory=list)  # each one's name and number of players
    handicaps: bool = False
    play_off: bool = False
    on_screen: bool = False
    difficulty: str = "easy"
    course: str = ""
    new_course: bool = False  # in place of that one
    holes: int = 9
    hole_pick: str = ""  # empty for the first few
    best_of: int = 1
    confirm: bool = False
    last_game: str = "darts"
    card_players: list[str] = field(default_factory=list)
    card_levels: list[str] = field(default_factory=list)  # for each card player; empty for a person
    real_cards: bool = False
    cards: int = 6
    card_holes: int = 9
    house_rules: dict[str, str] = field(default_factory=dict)  # "6": "block=true queen=12"
    named_rules: dict[str, str] = field(default_factory=dict)  # "Christmas": "6 block=true queen=12"


def _read_old_seat(text: str) -> DartsSeat:
    """Read a seat as it was first stored, such as "pro computer big_bull"."""
    words = text.split()
    return DartsSeat(words[0], "computer" in words, "big_bull" in words) if words else DartsSeat()


def _own_names(names: Iterable[str]) -> list[str]:
    """Return those of the names that people gave, and golfdesk did not."""
    return [name for name in names if name and not (is_default_name(name) or rival_called(name))]


class Settings(Stored[Preferences]):
    def __init__(self, database: Database) -> None:
        super().__init__(database, Preferences())
        old_seats = self.peek("player_options")
        if self.peek("darts_seats") is None and isinstance(old_seats, list):
            self._defaults.darts_seats = [_read_old_seat(str(each)) for each in old_seats]

    def peek(self, key: str) -> Any:
        found = super().peek(key)
        if found is None and key in _OLD_SCOREPAD:
            return super().peek(_OLD_SCOREPAD[key]) or None
        return found

    def remember_names(self, names: Iterable[str]) -> None:
        newest_first: dict[str, str] = {}
        for name in [*names, *self.current.recent_names]:
            newest_first.setdefault(likeness(name), name)
        self.update(recent_names=list(newest_first.values())[:RECENT_NAMES])

    @property
    def solo_player(self) -> str:
        """Return the chosen solo player, or else the first person named at a setup, or else ""."""
        return next(iter(_own_names([self.current.solo_player, *self._people_at_setup()])), "")

    @property
    def usual_company(self) -> list[str]:
        """Return the people for a setup with no names yet: those at the other game, or the solo player."""
        return self._people_at_setup() or _own_names([self.current.solo_player])

    def _people_at_setup(self) -> list[str]:
        last = self.current
        at_darts = zip_longest(last.players, (seat.computer for seat in last.darts_seats))
        at_cards = zip_longest(last.card_players, last.card_levels)
        darts, cards = (
            _own_names(name for name, computer in seats if not computer) for seats in (at_darts, at_cards)
        )
        return darts or cards

    def replace_name(self, old: str, new: str = "") -> None:
        """Replace a name wherever it is remembered. With no new name, it is forgotten."""
        self._replace(old, new, _LINE_UPS.values(), forget=True)
        if self.peek("pad_players"):
            self._store({"card_players": self.current.card_players, "pad_players": []})

    def reseat(self, old: str, new: str, *, forget: bool) -> None:
        """Replace a name in the line-up of the last game. `forget` takes it from the recent names too."""
        self._replace(old, new, [_LINE_UPS.get(self.current.last_game, "players")], forget=forget)
        if is_default_name(old) and not self.solo_player:  # a guest has given the first name of all
            self.update(solo_player=new)

    def _replace(self, old: str, new: str, line_ups: Iterable[str], *, forget: bool) -> None:
        def replaced(name: str) -> str:
            return new if likeness(name) == likeness(old) else name

        last = self.current
        self.update(
            teams=[(replaced(team), size) for team, size in last.teams],
            **{key: list(map(replaced, getattr(last, key))) for key in line_ups},
        )
        if forget:
            others = [name for name in last.recent_names if likeness(name) != likeness(old)]
            self.update(recent_names=others, solo_player=replaced(last.solo_player))
        self.remember_names([new] if new else [])
