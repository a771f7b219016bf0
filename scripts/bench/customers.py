"""Simulates groups who set up a game at the kiosk and play it out, all by taps."""

from golfdesk.core.darts.skill import middle_of
from golfdesk.table.cards.shown import PromptButton
from golfdesk.ui.cards.table import CardsTable
from golfdesk.ui.darts.table import DartsTable
from golfdesk.ui.play.screen import PlayScreen
from golfdesk.ui.play.setup_page import SetupPage
from scripts.bench import pub
from scripts.bench.finger import Finger
from scripts.bench.match import fair_dart


class Customers(Finger):
    def set_up(self, kind: str) -> None:
        """Set up and start a game, from the home screen."""
        chance = self.chance
        self.press("Golf Darts" if kind == "darts" else "Card Golf")
        if kind == "cards":
            self.press("Add a computer")
            self.press("Remove player 2")
        for _ in range(chance.randrange(3)):
            self.press("Add a player")
        self._give_a_name()
        self.press(chance.choice(["3 holes"] * 9 + ["9 holes"] if kind == "darts" else ["1 hole", "3 holes"]))
        if kind == "cards":
            self.press(chance.choice(["4 cards", "6 cards", "9 cards"]))
        elif chance.random() < 0.3:
            self.press("Throw on screen")
        self.press("Start game")
        if kind == "darts" and chance.random() < 0.3:
            self.press("Skip the lesson")
            self.press("Caddie")
            self.press("Menu")
            self.press("Let the computer play for someone")
            self.press("Player 2")
            self.press("Hand it over")

    def play_a_fixture(self) -> None:
        """Start a cup's next fixture, from the home screen. A new cup is drawn if the last is over."""
        for cup in self.kiosk.saved_games.competitions()[:1]:  # which closes by itself at six in the morning
            self.kiosk.openings.set_open(cup.id or 0, True)
        if not self.press("The Cup"):
            self.kiosk.begin(pub.competition("knockout", 4), confirm=False)
            self.let_qt_catch_up()
        self.press("Play", "Carry on")
        while self.table is None:
            assert self.skip_a_beat()

    def play_on(self) -> bool:
        """Make one tap, or wait for one beat. Return False once the result is up."""
        screen, table = self.window.current, self.table
        assert isinstance(screen, PlayScreen)
        if self.skip_a_beat() or (self.window.sheet and self.press("Close")):
            return True
        if screen.result:
            return False
        if isinstance(table, DartsTable):
            self._throw(table, screen)
        elif isinstance(table, CardsTable):
            self._play_a_card(table)
        return True

    def _give_a_name(self) -> None:
        setup = self.window.current
        assert isinstance(setup, SetupPage)
        self.tap(setup.players.rows[0].name)
        for key in (self.chance.choice("BDJKMRST"), *self.chance.choices("aeiou", k=2), "Done"):
            self.press(key)

    def _throw(self, table: DartsTable, screen: PlayScreen) -> None:
        dart, face = fair_dart(screen.session.game.state, self.chance), table.view.stage.board.face
        if table.game.start.setup.on_screen:
            aim = table.view.mapTo(self.window, face.point(middle_of(dart)).toPoint())
            self.drag(aim, aim, seconds=self.chance.uniform(0.6, 1.2))
        else:
            self.tap(table.view, face.middle_of(dart).toPoint())

    def _play_a_card(self, table: CardsTable) -> None:
        stage = table.view.stage
        buttons = [
            button for button in self.buttons(table.view.panel) if button.label != PromptButton.HINT.label
        ]
        if buttons and (not stage.rings or self.chance.random() < 0.15):
            self.tap(self.chance.choice(buttons))
        else:
            unseen = [where for where in stage.rings if stage.cards.get(where) is None]
            self.tap(
                table.view,
                stage.layout.cards[self.chance.choice(unseen or list(stage.rings))].center().toPoint(),
            )
