"""Sets up a competition."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from functools import partial
from typing import Any

from golfdesk.core.competitions.competition import Competition
from golfdesk.core.competitions.length import seconds_for_the_night
from golfdesk.core.errors import BadSetup
from golfdesk.core.game import AnyGame
from golfdesk.core.messages import plural_message
from golfdesk.core.names import MAX_PLAYERS, check_new_name
from golfdesk.core.teams import TEAM_SIZES
from golfdesk.core.words import sentences
from golfdesk.store.fields import FORMAT_VERSION
from golfdesk.store.files import BadFile
from golfdesk.store.formats.records import read_record
from golfdesk.store.results.periods import night_of
from golfdesk.ui.competitions.dates import LeagueDates
from golfdesk.ui.competitions.entrants import EntrantList, team_name
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.widgets import Button, Column, Overflow, Page, Paragraph, Row, SideBySide, Switch, Text
from golfdesk.ui.kit.widgets.inputs import Choice
from golfdesk.ui.kit.widgets.scroller import Scroller
from golfdesk.ui.play.kind import Games
from golfdesk.ui.services.ask import ask_first, ask_text
from golfdesk.ui.services.services import Services
from golfdesk.wording.competitions import rough_time
from golfdesk.wording.language import DateStyle, date_text, listed, say_why, tr, tr_as, tr_plural


class _Shape(Enum):
    KNOCKOUT = auto()
    HEATS = auto()  # a knockout with more than two in each game
    LEAGUE = auto()


@dataclass
class _Chosen:
    game: str = ""  # empty until the games' options have been made
    shape: _Shape = _Shape.KNOCKOUT
    heat_size: int = 4
    meetings: int = 1
    team_size: int = 1
    name: str = ""


class CompetitionSetup(Page):
    HOLDS_WORK = True

    def __init__(
        self, services: Services, games: Games, last_time: Sequence[str], begin: Callable[[AnyGame], None]
    ) -> None:
        super().__init__(tr("New competition"), services.navigator.back)
        self._services = services
        self._games = games
        self._chosen = _Chosen()
        self.entrants = EntrantList(services, last_time, self._check)
        self._levels = Button(tr("Set newcomers' levels"), self._ask_levels, icon="sliders")
        self.entrants.add(self._levels)
        self._dates = LeagueDates(self._check)
        self._naming = Button(tr("Its name"), self._ask_name, detail=" ", height=56)
        self._heat_sizes = self._choice(
            "heat_size", range(3, MAX_PLAYERS + 1), str, tr("Players in each game")
        )
        times = {1: tr("Once"), 2: tr("Twice")}
        self._meetings = self._choice("meetings", list(times), times.__getitem__, tr("Each pair meets"))
        self._team_sizes = self._choice("team_size", (1, *TEAM_SIZES), _team_size_label, tr("Teams"))
        self._random = Switch(
            tr("Random draw"), True, detail=tr("Otherwise, list the best players first, to keep them apart")
        )
        shapes = self._shape_choice()
        self._game_options = {
            key: games.kind(key).fixture_options(services, self._check) for key in games.published()
        }
        first_game = games.published()[0]
        kinds = Choice(games.name, partial(self._choose, "game"))
        kinds.offer(games.published(), first_game)
        controls = Column(
            self._naming,
            shapes,
            self._heat_sizes,
            self._meetings,
            self._dates,
            kinds,
            *(each.widget for each in self._game_options.values()),
            self._team_sizes,
            self._random,
            None,
        )
        options = Column((Scroller(controls, tr("Options")), 1), padding=14, fill=theme.PANEL)
        self.advice = Paragraph(size=17)
        self._start = Button(tr("Make the draw"), partial(self._offer_draw, begin), primary=True, height=60)
        panels = SideBySide((self.entrants, 1), (options, 1), gap=14)
        footer = Row((self.advice, 1), (self._start, 1), gap=14)
        self.add((Column((Overflow(panels, self.title.text()), 1), footer, gap=14, padding=14), 1))
        self._choose("game", first_game)

    def _shape_choice(self) -> Choice:
        labels = {_Shape.KNOCKOUT: tr("Knockout"), _Shape.HEATS: tr("Heats"), _Shape.LEAGUE: tr("League")}
        details = {
            _Shape.KNOCKOUT: tr("In pairs"),
            _Shape.HEATS: tr("For a party"),
            _Shape.LEAGUE: tr("Everyone plays everyone"),
        }
        choice = Choice(labels.__getitem__, partial(self._choose, "shape"), details=details)
        choice.offer(list(_Shape), self._chosen.shape)
        return choice

    def _choice(self, field: str, values: Sequence[int], describe: Callable[[int], str], subject: str) -> Row:
        choice = Choice(describe, partial(self._choose, field), subject)
        choice.offer(values, getattr(self._chosen, field))
        return Row(Row(Text(subject, bold=True), padding=6), (choice, 1))

    def _choose(self, field: str, value: object) -> None:
        chosen = self._chosen
        setattr(chosen, field, value)
        self._heat_sizes.setVisible(chosen.shape is _Shape.HEATS)
        self._meetings.setVisible(chosen.shape is _Shape.LEAGUE)
        self._dates.setVisible(chosen.shape is _Shape.LEAGUE)
        for game, options in self._game_options.items():
            options.widget.setVisible(game == chosen.game)
        self._team_sizes.setVisible(self._game_options[chosen.game].has_teams)
        self._check()

    def arrive(self) -> None:
        if self._services.can.sign_ups:
            self._services.can.sign_ups.subscribe(self.entrants.refresh)

    def leave(self) -> None:
        if self._services.can.sign_ups:
            self._services.can.sign_ups.unsubscribe(self.entrants.refresh)

    def _offer_draw(self, begin: Callable[[AnyGame], None]) -> None:
        """Make the draw, but ask first if that would leave out a name from a phone."""
        if not (waiting := self.entrants.waiting):
            self._draw(begin)
            return

        def add_and_draw() -> None:
            self.entrants.accept_waiting()
            # One more name can leave a team short or a league too big, and the page then says so.
            if self._start.isEnabled() and not self.entrants.waiting:
                self._draw(begin)

        ask_first(
            self._services.window,
            tr_plural(
                "{count} name from a phone is waiting", "{count} names from phones are waiting", len(waiting)
            ),
            tr("Add {names} to the draw? Anyone left out is told on their phone.", names=listed(waiting)),
            tr("Draw without them"),
            partial(self._draw, begin),
            (tr("Add them and draw"), add_and_draw),
        )

    def _draw(self, begin: Callable[[AnyGame], None]) -> None:
        self.entrants.stop_sign_ups()
        begin(self._competition(drawn=True))

    def _ask_levels(self) -> None:
        game = self._chosen.game
        if ask := self._games.kind(game).ask_levels:
            ask(self._services, self.entrants.names, self._game_options[game].play())

    def _ask_name(self) -> None:
        def keep(name: str) -> None:
            if name:
                check_new_name(name)
            self._choose("name", name)

        title = tr("The competition's name")
        ask_text(self._services, title, keep, text=self._chosen.name, placeholder=self._title())

    def _title(self) -> str:
        if self._chosen.name:
            return self._chosen.name
        if self._chosen.shape is _Shape.LEAGUE:
            return tr("{weekday} League", weekday=date_text(self._dates.first_night, DateStyle.WEEKDAY))
        return tr("{weekday} Cup", weekday=date_text(night_of(datetime.now()), DateStyle.WEEKDAY))

    def _players(self, *, drawn: bool) -> list[Any]:
        """Return the entrants as a record lists them. Names next to each other in the list make a team.

        Raises BadSetup if the last team is not full.
        """
        names = self.entrants.names
        size = self._chosen.team_size if self._game_options[self._chosen.game].has_teams else 1
        if missing := -len(names) % size:
            raise BadSetup(
                plural_message(
                    "teams of {size} need {count} more name",
                    "teams of {size} need {count} more names",
                    missing,
                    size=size,
                )
            )
        teams = (names[at : at + size] for at in range(0, len(names), size))
        players: list[Any] = [
            {"name": team_name(each), "members": each} if size > 1 else each[0] for each in teams
        ]
        return random.sample(players, len(players)) if drawn and self._random.isChecked() else players

    def _competition(self, *, drawn: bool = False) -> AnyGame:
        """Return the competition that has been set up. Raises BadSetup if the choices make none."""
        chosen = self._chosen
        shape: dict[str, Any] = {"kind": "knockout"}
        if chosen.shape is _Shape.HEATS:
            shape = {"kind": "knockout", "group": chosen.heat_size}
        elif chosen.shape is _Shape.LEAGUE:
            shape = {"kind": "league", "meetings": chosen.meetings, **self._dates.keys()}
        record = {
            "format": FORMAT_VERSION,
            "game": "competition",
            "name": self._title(),
            "players": self._players(drawn=drawn),
            "play": self._game_options[chosen.game].play(),
        }
        try:
            return read_record(record | shape, "")
        except BadFile as refusal:
            raise BadSetup(refusal.faults[0]) from None

    def _check(self) -> None:
        if not self._chosen.game:
            return
        self._naming.set_detail(self._title())
        self._levels.setVisible(bool(self.entrants.names and self._games.kind(self._chosen.game).ask_levels))
        try:
            competition = self._competition().state
        except BadSetup as refusal:
            if self.entrants.names:
                self.advice.say(say_why(refusal), theme.BAD)
            else:
                self.advice.say(tr("First add the names of everyone who is playing."), theme.QUIET)
            self._start.setEnabled(False)
        else:
            teams = (
                tr("Names next to each other in the list make a team.")
                if competition.entrants[0].members
                else ""
            )
            length = _length(competition, self._services.can.seconds_per_hole(self._chosen.game))
            self.advice.say(sentences(length, teams), theme.QUIET)
            self._start.setEnabled(True)
        if waiting := len(self.entrants.waiting):
            reminder = tr_plural(
                "{count} name from a phone has not been accepted yet.",
                "{count} names from phones have not been accepted yet.",
                waiting,
            )
            self.advice.say(reminder, theme.ACCENT)


def _length(competition: Competition, seconds_per_hole: float) -> str:
    time = rough_time(seconds_for_the_night(competition, seconds_per_hole))
    if competition.setup.starts:
        return sentences(_games_in(competition), tr("Each night takes about {time}.", time=time))
    return sentences(_games_in(competition), tr("It takes about {time}.", time=time))


def _games_in(competition: Competition) -> str:
    games = len(competition.fixtures)
    rounds = competition.fixtures[-1].round
    if rounds == 1:
        return tr_plural("{count} game in 1 round.", "{count} games in 1 round.", games)
    return tr_plural(
        "{games} games in {count} round.", "{games} games in {count} rounds.", rounds, games=games
    )


def _team_size_label(size: int) -> str:
    # Translators: "{size}s" labels a small button for teams of that size, such as "2s".
    return tr("{size}s", size=size) if size > 1 else tr_as("no teams", "Singles")
