"""Defines all that a screen is given. A screen knows no shell, and no screen outside its own feature."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from golfdesk.core.coded_round import CodedRound
from golfdesk.core.pace import USUAL_HOLE
from golfdesk.store.database.saved_games import SavedGame
from golfdesk.store.settings.preferences import Settings
from golfdesk.ui.services.awake import AwakeService
from golfdesk.ui.services.background import Background
from golfdesk.ui.services.board import BoardService
from golfdesk.ui.services.calendar import Calendar
from golfdesk.ui.services.languages import Languages
from golfdesk.ui.services.navigator import Navigator
from golfdesk.ui.services.phones import PhoneService
from golfdesk.ui.services.sound import Sounds
from golfdesk.ui.services.voice import Voice
from golfdesk.ui.services.window import Window

if TYPE_CHECKING:  # none of these is needed for the home screen, which must be quick to appear
    from PySide6.QtWidgets import QWidget

    from golfdesk.core.game import AnyGame
    from golfdesk.session.openings import Openings
    from golfdesk.session.sign_ups import SignUps
    from golfdesk.store.cache import Cache
    from golfdesk.store.courses.catalogue import Catalogue
    from golfdesk.store.courses.folder import CourseFolder
    from golfdesk.store.results.achievements import Achievements
    from golfdesk.store.results.amendments import Amendments
    from golfdesk.store.results.evidence import EvidenceStore
    from golfdesk.store.results.friends import Friends
    from golfdesk.store.results.profiles import Profiles
    from golfdesk.store.results.queries import Results
    from golfdesk.store.results.trophies import TrophySearch
    from golfdesk.ui.services.files import Files


class Routes(Protocol):
    """Lists where a screen may ask to go. A kind of game is named as its records name it."""

    def show_home(self) -> None: ...
    def show_solo(self, kind: str) -> None: ...
    def show_setup(self, kind: str = "", opened: object = None) -> None: ...
    def show_mode(self, kind: str, key: str) -> None: ...
    def show_competitions(self) -> None: ...
    def arrange_displays(self) -> None: ...
    def show_rules(self, kind: str = "") -> None: ...
    def show_results(self, game: "AnyGame | None" = None) -> None: ...
    def begin(self, game: "AnyGame", *, confirm: bool, is_quick: bool = False) -> None: ...
    def begin_against(self, friend: CodedRound, game: "AnyGame") -> None: ...
    def resume(self, saved: SavedGame) -> None: ...


class Capabilities(NamedTuple):
    """Lists what a screen may do beyond playing. The defaults allow only what is fit for the public."""

    keyboard: bool = False
    preferences: bool = False  # whether settings beyond the current game's may be changed
    files: "Callable[[], Files] | None" = None
    course_folder: "Callable[[], CourseFolder] | None" = None
    export_everything: Callable[[], None] | None = None
    amendments: "Callable[[], Amendments] | None" = None
    sign_ups: "SignUps | None" = None  # the names that phones send for a competition
    game_menu: Callable[[], Mapping[str, Callable[[], None]]] = dict  # the shell's own entries
    sticks: "Callable[[], Mapping[Path, str]]" = dict  # the USB sticks that may be written to
    # This asks for the PIN of each of those names that has one, and then calls its second argument.
    vouch: Callable[[Sequence[str], Callable[[], None]], None] = lambda names, then: then()
    # This gives buttons for a player's page. Its last argument makes that page afresh.
    player_tools: "Callable[[Services, str, Callable[[], None]], list[QWidget]]" = lambda *_: []
    offers: Callable[[str], bool] = lambda kind: True
    seconds_per_hole: Callable[[str], float] = lambda kind: USUAL_HOLE  # for one player of that game
    openings: "Callable[[], Openings] | None" = None  # without these, every competition is always open
    # This asks for the staff PIN, and then calls its argument with staff's services.
    ask_staff: "Callable[[Callable[[Services], None]], None] | None" = None
    # Each of these calls its argument, unless the shell must first ask a question or explain a wait.
    leave_game: Callable[[Callable[[], None]], None] = lambda leave: leave()
    have_a_turn: Callable[[Callable[[], None]], None] = lambda play: play()
    # This gives the button for a group that is being called, which is then a result's main one.
    next_group: Callable[[], tuple[str, Callable[[], None]] | None] = lambda: None
    most_holes: Callable[[], int | None] = lambda: None  # in a new game, while others wait


class Services(NamedTuple):
    window: Window
    navigator: Navigator
    go: Routes
    can: Capabilities
    settings: Settings
    sounds: Sounds
    voice: Voice
    awake: AwakeService
    board: BoardService
    phones: PhoneService
    calendar: Calendar
    languages: Languages
    # A thread for each, so that a heavy hole in one holds up neither of the others.
    background: Background  # the caddie and computer players
    course_checks: Background  # and handicaps
    pictures: Background
    courses: "Callable[[], Catalogue]"
    results: "Callable[[], Results]"
    profiles: "Callable[[], Profiles]"
    evidence: "Callable[[], EvidenceStore]"
    achievements: "Callable[[], Achievements]"
    friends: "Callable[[], Friends]"
    trophies: "Callable[[str], TrophySearch]"  # given a player's name
    cache: "Callable[[], Cache]"
    unfinished: Callable[[], list[SavedGame]]
    known_names: Callable[[], list[str]]  # the likeliest first

    @property
    def offers_phones(self) -> bool:
        """True where anyone may switch phones on, or where staff have done so."""
        return self.can.preferences or self.phones.is_on

    def allowing(self, **capabilities: Any) -> "Services":
        return self._replace(can=self.can._replace(**capabilities))
