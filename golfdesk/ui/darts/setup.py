"""Setting up a match."""

from functools import partial
from typing import TYPE_CHECKING

from golfdesk.core.darts.course import Course
from golfdesk.core.darts.hand import Difficulty
from golfdesk.core.darts.match import MAX_BEST_OF, Setup
from golfdesk.core.darts.rules import DartsGame, new_game
from golfdesk.core.words import counted
from golfdesk.ui import theme
from golfdesk.ui.darts.course_picker import CoursePicker
from golfdesk.ui.darts.seat_options import DartsOptions, player_with
from golfdesk.ui.paint import CENTRE
from golfdesk.ui.player_list import PlayerList
from golfdesk.ui.setup_page import SetupPage
from golfdesk.ui.widgets.boxes import Column, Row
from golfdesk.ui.widgets.buttons import Button, Switch
from golfdesk.ui.widgets.inputs import Choice
from golfdesk.ui.widgets.text import Text

if TYPE_CHECKING:
    from golfdesk.ui.app import App

_ROUND_LENGTHS = (3, 6, 9)


class DartsSetupScreen(SetupPage):
    def __init__(self, app: "App", opened: Course | None) -> None:
        last, found = app.settings.current, app.catalogue()
        courses = list(dict.fromkeys([*found.courses, *([opened] if opened else [])]))
        first = opened or next((course for course in courses if course.name == last.course), courses[0])
        self._wanted_holes, self._best_of = last.holes, last.best_of
        self._on_screen = last.on_screen
        self._difficulty = next((each for each in Difficulty if each == last.difficulty), Difficulty.NORMAL)

        self.picker = CoursePicker(courses, first, self._refresh)
        self._lengths = Choice(partial(counted, thing="hole"), self._choose_holes)
        self._legs = Text(bold=True, align=CENTRE)
        self._fewer_legs = Button("Fewer legs", partial(self._step_legs, -2), icon="minus", icon_only=True)
        self._more_legs = Button("More legs", partial(self._step_legs, 2), icon="plus", icon_only=True)
        self._confirm = Switch(
            "Confirmation Mode", last.confirm, detail="Tap each dart again on a magnified board"
        )

        match = Column((self.picker, 1), padding=14, fill=theme.PANEL)
        if found.rejects:
            faults = "\n".join(map(str, found.rejects))
            title = f"{counted(len(found.rejects), 'course file')} could not be read"
            match.add(Button(f"{title}: see why", partial(app.explain, title, faults)))
        legs = Row(self._fewer_legs, (self._legs, 1), self._more_legs, gap=4)
        ways = Choice(lambda on: "Throw on screen" if on else "Real dartboard", self._choose_way)
        ways.offer([False, True], last.on_screen)
        self._difficulties = Choice(str.title, self._choose_difficulty, subject="Throwing")
        self._difficulties.offer(list(Difficulty), self._difficulty)
        match.add(Row((self._lengths, 3), (legs, 2), gap=24), ways, self._confirm, self._difficulties)
        super().__init__(
            app, "Golf Darts", PlayerList(app, last.players, last.player_options, DartsOptions()), match
        )
        self._refresh()
        self._step_legs(0)
        self._choose_way(self._on_screen)

    def make_game(self) -> DartsGame:
        players = tuple(map(player_with, self.players.names, self.players.options))
        on_screen = self._difficulty if self._on_screen else None
        return new_game(Setup(players, self.picker.course, self._holes(), self._best_of, on_screen))

    def word_of_advice(self) -> str:
        names = self.players.names
        return f"{names[0]} tees off first." if len(names) > 1 else "One player makes a practice round."

    def remember(self) -> None:
        self._app.settings.update(
            players=self.players.typed,
            player_options=self.players.options,
            on_screen=self._on_screen,
            difficulty=self._difficulty.value,
            course=self.picker.course.name,
            holes=self._wanted_holes,
            best_of=self._best_of,
            confirm=self._confirm.isChecked(),
        )

    def _choose_way(self, on_screen: bool) -> None:
        self._on_screen = on_screen
        self._confirm.setVisible(not on_screen)
        self._difficulties.setVisible(on_screen)

    def _choose_difficulty(self, difficulty: Difficulty) -> None:
        self._difficulty = difficulty

    def _offered_lengths(self) -> list[int]:
        whole = len(self.picker.course.holes)
        return sorted({whole, *(holes for holes in _ROUND_LENGTHS if holes < whole)})

    def _holes(self) -> int:
        return min(self._offered_lengths(), key=lambda holes: abs(holes - self._wanted_holes))

    def _choose_holes(self, holes: int) -> None:
        self._wanted_holes = holes
        self.picker.show_holes(holes)

    def _step_legs(self, by: int) -> None:
        self._best_of = min(MAX_BEST_OF, max(1, (self._best_of + by) | 1))
        self._legs.setText(f"Best of {self._best_of}" if self._best_of > 1 else "One leg")
        self._fewer_legs.setEnabled(self._best_of > 1)
        self._more_legs.setEnabled(self._best_of < MAX_BEST_OF)
        self.check()

    def _refresh(self) -> None:
        self._lengths.offer(self._offered_lengths(), self._holes())
        self.picker.show_holes(self._holes())
