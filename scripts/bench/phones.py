"""Plays both games by phone at 1920 × 1080, with 8 phones playing and 50 watching, and times it all."""

import json
import random
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QEventLoop, QProcess, QTimer
from PySide6.QtWidgets import QApplication

from golfdesk.core.cards import match as cards
from golfdesk.core.cards import rules as card_rules
from golfdesk.core.cards.house import Rules
from golfdesk.core.darts.board import Dart
from golfdesk.core.darts.moves import Throw
from golfdesk.core.darts.player import Player
from golfdesk.core.darts.rules import new_game
from golfdesk.core.darts.setup import Setup
from golfdesk.store.courses.catalogue import STANDARD, bundled_courses
from golfdesk.store.paths import data_folder
from golfdesk.store.settings.preferences import Speed
from golfdesk.table import tap_pause
from golfdesk.table.cards.places import Pile
from golfdesk.table.cards.shown import Press, PromptButton, Tap
from golfdesk.table.darts import model as darts_model
from golfdesk.table.darts.actions import TapDart
from golfdesk.table.viewers import SHARED_SCREEN, OneSeat
from golfdesk.ui.cards.table import CardsTable
from golfdesk.ui.darts.table import DartsTable
from golfdesk.ui.desktop.shell import Desktop
from golfdesk.ui.kit.widgets import Button
from golfdesk.ui.play.screen import PlayScreen
from golfdesk.ui.play.table import Table
from scripts.bench.loopback import keep_phones_on_loopback
from scripts.bench.match import PaintClock, fair_dart, next_paint, settle, spread, timed, timing, wait

PLAYING, WATCHING = 8, 50
MOVES = 60  # in each part
IDLE_SECONDS = 20
_PATIENCE = 30_000  # milliseconds
_NAMES = [f"Player {number + 1}" for number in range(PLAYING)]


def until(condition: Callable[[], object]) -> None:
    patience = QTimer(singleShot=True)
    patience.start(_PATIENCE)
    while not condition():
        if not patience.isActive():
            raise TimeoutError("the window or the phones did not answer")
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


class Crowd(QProcess):
    """This runs `scripts.bench.crowd`, and gives it orders."""

    def __init__(self, url: str) -> None:
        super().__init__()
        self.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        self.start(sys.executable, ["-m", "scripts.bench.crowd", url])

    def order(self, *words: object) -> None:
        self.write(f"{json.dumps(words)}\n".encode())

    def answer(self) -> Any:
        until(self.canReadLine)
        return json.loads(bytes(self.readLine().data()))

    def ask(self, *words: object) -> Any:
        self.order(*words)
        return self.answer()


class Evening:
    crowd: Crowd

    def __init__(self, app: Desktop) -> None:
        self._app, self._clock = app, PaintClock()
        self._presses = 0
        self._taps: list[float] = []  # by the monotonic clock, which the two processes share
        self._frames: list[float] = []
        self._pages: list[float] = []
        app.window.installEventFilter(self._clock)
        app.phones.pressed.connect(self._note_a_press)

    def begin_darts(self) -> DartsTable:
        """Start a game in the far view, which phones would bring up, so that frames can be compared."""
        table = self._begin(new_game(Setup(tuple(map(Player, _NAMES)), bundled_courses()[STANDARD], holes=9)))
        assert isinstance(table, DartsTable)
        if not table.is_far:
            self._choose("Far view")
        wait(1)
        return table

    def switch_on(self) -> None:
        self.begin_darts()
        held: list[float] = []
        with timing(Button, "click", held):
            self._choose("Use phones")
        print(f"switching on  holds the window for {held[-1]:.0f} ms")
        self.crowd = Crowd(self._app.phones.url)
        size = self.crowd.ask("join", PLAYING + WATCHING)
        assert self._app.phones.joined == PLAYING + WATCHING
        print(f"first page    {size / 1000:.1f} KB (target 100 KB)")
        self._click("Done")

    def play_darts(self, title: str) -> None:
        """Play the same darts each time, by phone if phones are on."""
        table, chance = self.begin_darts(), random.Random(1)
        frames: list[float] = []
        gaps: list[float] = []
        for _ in range(MOVES):
            settle(self._app)
            self._throw(table, fair_dart(table.game.state, chance))
            self._watch_the_roll(table, frames, gaps)
            if self._app.phones.is_on:
                self._collect_times()
        print(f"{title}\n  rolling     {spread(frames)}\n  frame gaps  {spread(gaps)}")
        self._report_taps()

    def play_cards(self) -> None:
        players = tuple(map(cards.Player, _NAMES))
        table = self._begin(card_rules.new_game(cards.Setup(players, Rules(6), holes=9)))
        assert isinstance(table, CardsTable)
        chance = random.Random(1)
        for seat in range(PLAYING):
            self._catch_up(table)
            self.crowd.ask("press", seat, f"sit {seat}")
        while len(self._taps) < MOVES:
            self._catch_up(table)
            if self._tap(table, *chance.choice(_card_presses(table))):
                self._collect_times()
            else:  # it has only chosen a card, which the table need not show
                self.crowd.answer(), self.crowd.answer()
        print("cards")
        self._report_taps()

    def idle(self) -> None:
        self.begin_darts()
        wait(3)
        used = time.process_time()
        wait(IDLE_SECONDS)
        share = (time.process_time() - used) / IDLE_SECONDS
        print(f"waiting       {share:.2%} CPU in {IDLE_SECONDS} s (target 1%)")

    def draw_the_result(self) -> None:
        table, chance = self.begin_darts(), random.Random(1)
        while not table.game.state.finished:
            table.session.submit(Throw(fair_dart(table.game.state, chance)))
        self._catch_up(table)
        link = self._app.phones.link
        assert link
        held: list[float] = []
        timed(link.file, held)("result.png")
        picture = link.file("result.png")
        assert picture
        print(f"the picture   holds the window for {held[0]:.0f} ms, and is {len(picture) / 1000:.0f} KB")

    def _begin(self, game: Any) -> Table:
        self._app.begin(game, confirm=False)
        screen = self._app.window.current
        assert isinstance(screen, PlayScreen)
        self._catch_up(screen.table)
        return screen.table

    def _choose(self, item: str) -> None:
        screen = self._app.window.current
        assert isinstance(screen, PlayScreen)
        screen.open_menu()
        self._click(item)

    def _click(self, label: str) -> None:
        wait(0.1)
        sheet = self._app.window.sheet
        assert sheet
        next(each for each in sheet.findChildren(Button) if each.label == label).click()

    def _catch_up(self, table: Table) -> None:
        settle(self._app)
        while table.playback.running:
            table.playback.next_beat()
        settle(self._app)

    def _throw(self, table: DartsTable, dart: Dart) -> None:
        if self._app.phones.is_on:
            made_a_move = self._tap(table, table.game.state.scorecard().to_play or 0, str(dart))
            assert made_a_move
        else:
            table.model.act(SHARED_SCREEN, TapDart(dart))
            next_paint(self._clock, table.playback)

    def _tap(self, table: Table, phone: int, name: str) -> bool:
        """Have a phone press a button. If that makes a move, wait for its first frame and return True."""
        presses, moves = self._presses, table.game.cursor
        self.crowd.order("press", phone, name)
        self.crowd.order("hear")
        until(lambda: self._presses > presses)
        if table.game.cursor == moves:
            return False
        until(lambda: self._clock.paints)
        self._frames.append(time.monotonic())
        return True

    def _note_a_press(self) -> None:
        self._presses += 1
        self._clock.paints.clear()

    def _collect_times(self) -> None:
        self._taps.append(self.crowd.answer())
        self._pages.append(self.crowd.answer())

    def _watch_the_roll(self, table: DartsTable, frames: list[float], gaps: list[float]) -> None:
        """Time each frame of a roll, and the wait for it. Whatever else plays back is skipped."""
        playback = table.playback
        rolls: list[float] = []
        with timing(table.view.stage, "show_roll", rolls):
            while playback.running:
                beat = playback.beat
                rolls.clear()
                if playback.moving:
                    timed(partial(next_paint, self._clock, playback), waited := list[float]())()
                if playback.beat is beat and rolls:
                    frames.append(sum(rolls + self._clock.paints))
                    gaps += waited
                elif playback.beat is beat:
                    playback.next_beat()

    def _report_taps(self) -> None:
        for what, target, ends in (("the table", 50, self._frames), ("all pages", 100, self._pages)):
            if delays := [(end - tap) * 1000 for tap, end in zip(self._taps, ends, strict=True)]:
                print(f"  {what}   {spread(delays)} (target {target} ms)")
        self._taps, self._frames, self._pages = [], [], []


def _card_presses(table: CardsTable) -> list[tuple[int, str]]:
    """Return each seat's presses that take the game forward."""
    presses = []
    for seat in range(PLAYING):
        for action in table.model.shown(OneSeat(seat)).allowed:
            if isinstance(action, Press) and action.button is not PromptButton.HINT:
                presses.append((seat, action.button.name))
            elif isinstance(action, Tap) and isinstance(action.where, Pile):
                presses.append((seat, action.where.name))
            elif isinstance(action, Tap) and not isinstance(action.where, Pile):
                presses.append((seat, f"place {action.where.place}"))
    return presses


def main() -> None:
    keep_phones_on_loopback()
    tap_pause.PAUSE_SECONDS = darts_model.AT_ONCE_SECONDS = 0  # darts come faster here than anyone throws
    QApplication(["golfdesk", "-style", "fusion"])
    app = Desktop(data_folder())
    app.settings.update(sound=False, caddie=True, ball_speed=Speed.QUICK)
    app.window.resize(1920, 1080)
    app.window.show()
    evening = Evening(app)
    evening.play_darts("darts with no phones")
    evening.switch_on()
    evening.play_darts(f"darts with {PLAYING} phones playing and {WATCHING} watching")
    flood = Crowd(app.phones.url)
    flood.ask("flood")
    evening.play_darts("the same in a flood")
    print(f"  refusing    {flood.ask('ebb'):.0f} requests a second")
    evening.play_cards()
    evening.idle()
    evening.draw_the_result()
    for crowd in (flood, evening.crowd):
        crowd.closeWriteChannel()
        crowd.waitForFinished()
    app.shut_down()


if __name__ == "__main__":
    main()
