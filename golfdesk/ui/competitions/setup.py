"""Setting up a competition."""

import random
from collections.abc import Callable
from datetime import date
from typing import Any

from golfdesk.core.errors import BadSetup
from golfdesk.core.game import AnyGame
from golfdesk.core.names import MAX_NAME_LENGTH, MAX_PLAYERS, check_new_name
from golfdesk.core.teams import TEAM_SIZES
from golfdesk.core.words import counted, sentence
from golfdesk.store.fields import FORMAT_VERSION
from golfdesk.store.files import BadFile
from golfdesk.store.formats.records import read_record
from golfdesk.ui.competitions.entrants import EntrantList
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.widgets import Button, Column, Page, Paragraph, Row, SideBySide, Switch, Text
from golfdesk.ui.kit.widgets.inputs import Choice
from golfdesk.ui.kit.widgets.scroller import Scroller
from golfdesk.ui.play.kind import Games
from golfdesk.ui.services.ask import ask_text
from golfdesk.ui.services.services import Services

_FORMS = {"Knockout": "In pairs", "Heats": "For a party", "League": "All play all"}


class CompetitionSetup(Page):
    def __init__(self, services: Services, games: Games, begin: Callable[[AnyGame], None]) -> None:
        super().__init__("New competition", services.navigator.back)
        self._services, self._games, self._name = services, games, ""
        self._chosen: dict[str, Any] = {"form": "Knockout", "group": 4, "meetings": 1, "team": 1, "game": ""}
        self.entrants = EntrantList(services, self._check)
        self._naming = Button("Its name", self._ask_name, detail=" ", height=56)
        self._groups = self._choice("group", range(3, MAX_PLAYERS + 1), str, "In a heat")
        self._meetings = self._choice(
            "meetings", (1, 2), ["", "Once", "Twice"].__getitem__, "Each pair meets"
        )
        self._teams = self._choice(
            "team", (1, *TEAM_SIZES), lambda size: f"{size}s" if size > 1 else "Singles", "Teams"
        )
        self._random = Switch("Random draw", True, detail="Otherwise the first entered is the top seed")
        forms = Choice(str, lambda form: self._choose("form", form), details=_FORMS)
        forms.offer(list(_FORMS), "Knockout")
        self._plays = {
            key: games.kind(key).fixture_options(services, self._check) for key in games.published()
        }
        kinds = Choice(games.name, lambda key: self._choose("game", key))
        kinds.offer(list(self._plays), first := next(iter(self._plays)))
        controls = (
            self._naming,
            forms,
            self._groups,
            self._meetings,
            kinds,
            *(each.widget for each in self._plays.values()),
        )
        options = Column(
            (Scroller(Column(*controls, self._teams, self._random, None), "Options"), 1),
            padding=14,
            fill=theme.PANEL,
        )
        self.advice = Paragraph(size=17)
        self._start = Button(
            "Make the draw", lambda: begin(self._competition(drawn=True)), primary=True, height=60
        )
        panels = SideBySide((self.entrants, 1), (options, 1), gap=14)
        self.fill(Column((panels, 1), Row((self.advice, 1), (self._start, 1), gap=14), gap=14, padding=14))
        self._choose("game", first)

    def _choice(self, key: str, values: Any, describe: Callable[[Any], str], subject: str) -> Row:
        choice = Choice(describe, lambda value: self._choose(key, value), subject)
        choice.offer(values, self._chosen[key])
        return Row(Row(Text(subject, bold=True), padding=6), (choice, 1))

    def _choose(self, key: str, value: object) -> None:
        chosen = self._chosen
        chosen[key] = value
        self._groups.setVisible(chosen["form"] == "Heats")
        self._meetings.setVisible(chosen["form"] == "League")
        for game, each in self._plays.items():
            each.widget.setVisible(game == chosen["game"])
        self._teams.setVisible(self._plays[chosen["game"]].has_teams)
        self._check()

    def _ask_name(self) -> None:
        def keep(name: str) -> None:
            if name:
                check_new_name(name)
            self._name = name
            self._check()

        ask_text(self._services, "The competition's name", keep, text=self._name, placeholder=self._title())

    def _title(self) -> str:
        return self._name or f"{date.today():%A} {'League' if self._chosen['form'] == 'League' else 'Cup'}"

    def _players(self, *, drawn: bool) -> list[Any]:
        """Teams are made of neighbours in the list."""
        names = self.entrants.names
        size = self._chosen["team"] if self._plays[self._chosen["game"]].has_teams else 1
        if len(names) % size:
            raise BadSetup(f"teams of {size} need {counted(-len(names) % size, 'more name')}")
        teams = (names[at : at + size] for at in range(0, len(names), size))
        players: list[Any] = [
            {"name": _team_name(each), "members": each} if size > 1 else each[0] for each in teams
        ]
        return random.sample(players, len(players)) if drawn and self._random.isChecked() else players

    def _competition(self, *, drawn: bool = False) -> AnyGame:
        chosen, form = self._chosen, self._chosen["form"]
        shapes = {
            "Knockout": {},
            "Heats": {"group": chosen["group"]},
            "League": {"meetings": chosen["meetings"]},
        }
        record = {
            "format": FORMAT_VERSION,
            "game": "competition",
            "name": self._title(),
            "kind": "league" if form == "League" else "knockout",
            "players": self._players(drawn=drawn),
            "play": self._plays[chosen["game"]].play(),
        }
        try:
            return read_record(record | shapes[form], "")
        except BadFile as refusal:
            raise BadSetup(refusal.faults[0]) from None

    def _check(self) -> None:
        if not self._chosen["game"]:  # the options are still being made
            return
        self._naming.set_detail(self._title())
        try:
            competition = self._competition().state
        except BadSetup as refusal:
            self.advice.say(sentence(refusal), theme.BAD if self.entrants.names else theme.QUIET)
            self._start.setEnabled(False)
        else:
            fixtures, rounds = len(competition.fixtures), competition.fixtures[-1].round
            teams = " Neighbours in the list make a team." if competition.entrants[0].members else ""
            self.advice.say(f"{counted(fixtures, 'game')} in {counted(rounds, 'round')}.{teams}", theme.QUIET)
            self._start.setEnabled(True)


def _team_name(members: list[str]) -> str:
    name = " & ".join(members)
    return name if len(name) <= MAX_NAME_LENGTH else f"{members[0][: MAX_NAME_LENGTH - 5]} & co"
