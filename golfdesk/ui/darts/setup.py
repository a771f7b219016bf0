"""Setting up a match. It opens on the last setup, so a regular group is one tap from playing."""

from functools import partial
from typing import TYPE_CHECKING

from golfdesk.core.darts.course import Course
from golfdesk.core.darts.match import MAX_BEST_OF, Player, Setup
from golfdesk.core.darts.rules import new_game
from golfdesk.core.errors import BadSetup
from golfdesk.core.words import counted, sentence
from golfdesk.store.courses import catalogue
from golfdesk.ui import theme
from golfdesk.ui.darts.course_picker import CoursePicker
from golfdesk.ui.paint import CENTRE
from golfdesk.ui.player_list import PlayerList
from golfdesk.ui.widgets.boxes import Column, Row, SideBySide
from golfdesk.ui.widgets.buttons import Button, Switch
from golfdesk.ui.widgets.inputs import Choice
from golfdesk.ui.widgets.screen import Page, bind
from golfdesk.ui.widgets.text import Paragraph, Text

if TYPE_CHECKING:
    from golfdesk.ui.app import App

_ROUND_LENGTHS = (3, 6, 9)


class SetupScreen(Page):
    def __init__(self, app: "App", opened: Course | None) -> None:
        super().__init__("New game", app.show_home)
        self._app = app
        last, found = app.settings.current, catalogue(app.data_folder)
        courses = list(dict.fromkeys([*found.courses, *([opened] if opened else [])]))
        first = opened or next((course for course in courses if course.name == last.course), courses[0])
        self._wanted_holes, self._best_of = last.holes, last.best_of

        self.players = PlayerList(last.players, last.recent_names)
        self.picker = CoursePicker(courses, first, self._refresh)
        self._lengths = Choice(partial(counted, thing="hole"), self._choose_holes)
        self._legs = Text(bold=True, align=CENTRE)
        self._fewer_legs = Button("Fewer legs", partial(self._step_legs, -2), icon="minus", icon_only=True)
        self._more_legs = Button("More legs", partial(self._step_legs, 2), icon="plus", icon_only=True)
        self._confirm = Switch(
            "Confirmation Mode", last.confirm, detail="Tap each dart again on a magnified board"
        )
        self.advice = Paragraph(size=17)
        self._start = Button("Start game", self._begin, primary=True, height=60)

        match = Column((self.picker, 1), padding=14, fill=theme.PANEL)
        if found.rejects:
            faults = "\n".join(map(str, found.rejects))
            title = f"{counted(len(found.rejects), 'course file')} could not be read"
            match.add(Button(f"{title}: see why", partial(app.explain, title, faults)))
        legs = Row(self._fewer_legs, (self._legs, 1), self._more_legs, gap=4)
        match.add(Row((self._lengths, 3), (legs, 2), gap=24), self._confirm)
        panels = SideBySide((self.players, 5), (match, 6), gap=14)
        self.add(
            (Column((panels, 1), Row((self.advice, 5), (self._start, 6), gap=14), gap=14, padding=14), 1)
        )

        self.players.changed.connect(self._check)
        bind(self, "Ctrl+Return", self._start.click)
        self.setFocusProxy(self._start)
        self._refresh()
        self._step_legs(0)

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
        self._check()

    def _refresh(self) -> None:
        self._lengths.offer(self._offered_lengths(), self._holes())
        self.picker.show_holes(self._holes())

    def _setup(self) -> Setup:
        return Setup(tuple(map(Player, self.players.names)), self.picker.course, self._holes(), self._best_of)

    def _check(self) -> None:
        names = self.players.names
        try:
            self._setup()
        except BadSetup as refusal:
            self.advice.say(sentence(refusal), theme.BAD)
            self._start.setEnabled(False)
        else:
            order = f"{names[0]} tees off first." if len(names) > 1 else "One player makes a practice round."
            self.advice.say(order, theme.QUIET)
            self._start.setEnabled(True)

    def _begin(self) -> None:
        setup, confirm, typed = self._setup(), self._confirm.isChecked(), self.players.typed
        settings = self._app.settings
        settings.update(
            players=typed,
            course=setup.course.name,
            holes=self._wanted_holes,
            best_of=setup.best_of,
            confirm=confirm,
        )
        settings.remember_names(filter(None, typed))
        self._app.begin(new_game(setup), confirm=confirm)
