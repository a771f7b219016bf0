"""Describes a game to the screens that all games share.

Fixed text is held as a `Message`, so that it is translated when it is shown.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

from golfdesk.core.messages import Message, message
from golfdesk.core.words import caption
from golfdesk.wording.language import say, tr

if TYPE_CHECKING:
    from PySide6.QtCore import QPointF, QRectF
    from PySide6.QtGui import QPainter
    from PySide6.QtWidgets import QWidget

    from golfdesk.core.game import AnyGame
    from golfdesk.core.scorecard import Scorecard
    from golfdesk.session.session import Session
    from golfdesk.table.model import AnyTableModel
    from golfdesk.ui.kit.widgets.screen import Screen
    from golfdesk.ui.play.summary import Summary
    from golfdesk.ui.play.table import Table
    from golfdesk.ui.services.services import Capabilities, Services


class Handicap(NamedTuple):
    """Names and draws the help that a game can give to a weaker player."""

    name: Message | str = ""
    draw: "Callable[[QPainter, QPointF, float], None] | None" = None  # its mark, given a centre and a radius


class Moment(NamedTuple):
    """Remarks on a move of a finished game, or on the whole of it."""

    title: str
    remark: str
    moves_before: int | None = None  # None if it is about no one move


class FixtureContext(NamedTuple):
    """Says which fixture of which competition is being played."""

    name: str  # of the competition
    stage: str  # such as "Semi-final 2"
    next_up: str = ""  # who plays after it, such as "Anna v Ben"


class FixtureOptions(NamedTuple):
    """Lets whoever sets up a competition choose how its games are played."""

    widget: "QWidget"
    play: Callable[[], dict[str, Any]]  # returns the choices, as the "play" part of a competition's record
    has_teams: bool = False


def _no_fixtures(*_: object) -> FixtureOptions:
    raise NotImplementedError


class Kind(NamedTuple):
    """Supplies one game's own screens and text."""

    setup: "Callable[[Services, Any], Screen]"  # given whatever has been opened to play on, or None
    model: "Callable[[Session], AnyTableModel]"
    table: "Callable[[Services, Any], Table]"  # is given what `model` made
    rules: "Callable[[Services], tuple[str, list[QWidget]]]"  # an opening and topics
    terms: Callable[[dict[str, Any]], tuple[str, str]]  # a leaderboard's title and conditions
    onlookers_table: "Callable[[Services, Any], Table] | None" = None
    exhibition: "Callable[[Services], AnyGame] | None" = None  # a short game between computer players
    preferences: "Callable[[Services], list[QWidget]]" = lambda services: []
    handicap: Handicap = Handicap()
    # This whole sentence tells players what can take a game of this kind off the record.
    off_the_record: Message = message("No leaderboard: this game came from a file.")
    skill: "Callable[[Services, str], QWidget] | None" = None  # for the page of the player with that name
    friends: "Callable[[Services], None] | None" = None  # shows the head-to-head with those who sent a round
    modes: "Mapping[str, Callable[[Services], None]]" = MappingProxyType({})  # starts each, by its key
    # This alters the result of a game that is part of something larger, such as the tour.
    result_extras: "Callable[[Services, Session, Summary], Summary]" = lambda services, session, usual: usual
    # This paints what lies behind the result, given the last state. It is called off the window's thread.
    scenery: "Callable[[Any, QPainter, QRectF], None]" = lambda state, painter, area: None
    # This yields None after each step of its work, off the window's thread, and then what Look back lists.
    moments: "Callable[[Any], Iterator[list[Moment] | None]]" = lambda game: iter([[]])
    equipment: "Callable[[Services], list[QWidget]]" = lambda services: []  # for whoever owns the machine
    show_board: "Callable[[Services], None]" = lambda services: None  # the automatic board's page
    fixture_options: "Callable[[Services, Callable[[], None]], FixtureOptions]" = _no_fixtures
    # This asks for the newcomers' levels, given some names and the "play" part of a competition's record.
    ask_levels: "Callable[[Services, Sequence[str], Mapping[str, Any]], None] | None" = None
    # This gives a fixture's players their own looks and skill, and strokes if the flag is set. It then calls
    # back with the game, unless the widget has been deleted meanwhile.
    prepare: "Callable[[Services, QWidget, AnyGame, bool, Callable[[AnyGame], None]], object]" = _no_fixtures

    def terms_as_played(self, terms: dict[str, Any], last_card: "Scorecard") -> tuple[str, str]:
        """Return one game's title, which says if it was finished early, and its conditions."""
        title, conditions = self.terms(terms)
        is_over = last_card.hole is None and not last_card.extra_hole
        if is_over and last_card.holes < terms["holes"]:
            title = caption(title, tr("stopped after hole {hole}", hole=last_card.holes))
        return title, conditions


class News(NamedTuple):
    """Says what is new about a way of playing."""

    now: str = ""
    later: Iterator[str | None] | None = None  # yields None after each step on the caddie's thread, then more


class Mode(NamedTuple):
    """Describes a way into a game other than its setup, such as the tour, for a home screen."""

    key: str
    name: Message
    about: Message
    suits: "Callable[[Services], bool]" = lambda services: False  # True if it is the thing to play next
    is_for_all: bool = False  # a kiosk offers only these
    needs: str = ""  # something else that staff must have on offer
    is_featured: bool = False  # it is on the home screen itself, and not under Play on your own
    icon: str = ""  # if it is featured
    news: "Callable[[Services], News]" = lambda services: News()  # replaces `about` once the window is up
    get_ready: "Callable[[Services], None]" = lambda services: None  # called as Play on your own opens


class Listing(NamedTuple):
    """Describes a game for a home screen. Its `Kind` is loaded when first wanted, for a quick start."""

    name: Message
    load: Callable[[], Kind]
    tagline: Message | str = ""
    part_of: str = ""  # the game whose rules and leaderboards it is found under, if that is another
    modes: tuple[Mode, ...] = ()
    pitch: Message | str = ""  # explains the game to a passer-by
    draw: "Callable[[QPainter, QRectF], None]" = lambda painter, area: None  # its picture, on any thread


class Games(dict[str, Listing]):
    """Holds the games on offer, by the key that their records use."""

    def kind(self, key: str) -> Kind:
        return self[key].load()

    def published(self) -> list[str]:
        """Return the games that have rules and leaderboards of their own."""
        return [key for key, each in self.items() if not each.part_of]

    def modes(self) -> list[tuple[str, Mode]]:
        return [(key, mode) for key, each in self.items() for mode in each.modes]

    def modes_on_offer(self, key: str, can: "Capabilities") -> list[Mode]:
        return [
            mode
            for mode in self[key].modes
            if (can.preferences or mode.is_for_all) and can.offers(mode.key) and can.offers(mode.needs or key)
        ]

    def solo_modes(self, key: str, can: "Capabilities") -> list[Mode]:
        return [mode for mode in self.modes_on_offer(key, can) if not mode.is_featured]

    def parent(self, key: str) -> str:
        return self[key].part_of or key

    def family(self, key: str) -> list[str]:
        """Return a published game and its extras."""
        return [each for each in self if self.parent(each) == key]

    def name(self, key: str) -> str:
        return say(self[key].name)
