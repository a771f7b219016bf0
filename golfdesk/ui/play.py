"""The screen that any game is played on: top bar, table, scorecard and result."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QKeyEvent

from golfdesk.core.game import GameState
from golfdesk.store.sitting import Sitting
from golfdesk.ui.file_dialogs import export_record, offer_exports
from golfdesk.ui.records.words import describe_game
from golfdesk.ui.result import ResultPanel
from golfdesk.ui.scorecard import ScorecardDock
from golfdesk.ui.table import Table
from golfdesk.ui.top_bar import TopBar
from golfdesk.ui.widgets.boxes import Row, discard
from golfdesk.ui.widgets.buttons import Switch
from golfdesk.ui.widgets.screen import Screen, bind
from golfdesk.ui.widgets.sheet import Sheet

if TYPE_CHECKING:
    from golfdesk.ui.app import App


class PlayScreen(Screen):
    def __init__(self, app: "App", sitting: Sitting, table: Table) -> None:
        super().__init__()
        self._app = app
        self.sitting = sitting
        self.table = table
        self.result: ResultPanel | None = None
        self.dock = self._scorecard = ScorecardDock()
        self.bar = TopBar(
            sitting.confirm, self._set_confirm, table.bar_switches(), folds_scorecard=not app.KIOSK
        )
        self.bar.confirm.setVisible(table.CAN_CONFIRM)
        self.add(self.bar, (table, 1))
        self.setFocusProxy(table)

        table.shown.connect(self._show)
        table.moved.connect(self._enable_undo)
        table.came_to_rest.connect(self._show_result_if_over)
        for button, keys, action in (
            (self.bar.home, ["Ctrl+W"], app.show_home),
            (self.bar.undo, ["Ctrl+Z"], table.undo),
            (self.bar.redo, ["Ctrl+Y", "Ctrl+Shift+Z"], table.redo),
            (self.bar.scorecard, ["Ctrl+L"], lambda: self._scorecard.setVisible(self._scorecard.isHidden())),
            (self.bar.mute, ["Ctrl+U"], lambda: self._set_sound(not app.sounds.on)),
            (self.bar.menu, ["F10"], self.open_menu),
        ):
            button.clicked.connect(action)
            for key in keys:
                bind(self, key, button.click, repeats=button in (self.bar.undo, self.bar.redo))
        bind(self, "Ctrl+K", self.bar.confirm.toggle)
        if not app.KIOSK:
            bind(self, "Ctrl+S", lambda: export_record(app, sitting.game))
        self.bar.show_sound(app.sounds.on)

    def redraw(self) -> None:
        self.table.redraw()

    def leave(self) -> None:
        self.table.stop()

    def open_menu(self) -> None:
        self.table.dismiss_confirmation()
        app, menu = self._app, Sheet("Menu")
        others = {
            "Export this game": self._export,
            "Open a file": app.choose_file,
            "How to play": app.show_rules,
            "Settings": app.show_settings,
        }
        if app.KIOSK:
            others = {"How to play": app.show_rules, "Put this game aside": app.show_home}
        buttons = [(menu.button(label, action), 1) for label, action in others.items()]
        menu.add(
            *self.table.menu_items(menu), *(Row(*buttons[at : at + 2]) for at in range(0, len(buttons), 2))
        )
        menu.add(Switch("Sound", app.sounds.on, self._set_sound))
        app.window.open_sheet(menu)

    def stray_click(self) -> None:
        self.table.dismiss_confirmation()

    def stray_key(self, event: QKeyEvent) -> None:
        if not self.result:
            self.table.take_key(event)

    def _show(self, state: GameState) -> None:
        title, subtitle = self.table.heading(state)
        self.bar.title.setText(title)
        self.bar.subtitle.setText(subtitle)
        self._scorecard.show_card(state.scorecard())
        self._enable_undo()

    def _enable_undo(self) -> None:
        for button, enabled in (
            (self.bar.undo, self.table.can_undo),
            (self.bar.redo, self.table.can_redo),
        ):
            if button.hasFocus() and not enabled:
                self.setFocus()
            button.setEnabled(enabled)

    def _show_result_if_over(self) -> None:
        if self.table.calls_for_result == bool(self.result):
            return
        if self.result:
            discard(self.result)
            self.result = None
        else:
            self.result = ResultPanel(
                self.sitting.game.state,
                rematch=self._rematch,
                undo=self.table.undo if self.table.can_undo else None,
                export=None if self._app.KIOSK else self._export,
                show_leaders=lambda: self._app.show_records(self.sitting.game),
                show_card=self._scorecard.show_card,
                more=self.table.result_buttons(),
            )
            self.add((self.result, 1))
            self.result.show()
        self.table.setHidden(bool(self.result))
        self.setFocusProxy(self.result or self.table)
        self.setFocus()

    def _rematch(self) -> None:
        self._app.begin(self.table.rematch(), confirm=self.sitting.confirm)

    def _export(self) -> None:
        game = self.sitting.game
        offer_exports(
            self._app, game.state.leg_cards(), game.state.progress(), describe_game(game), lambda: game
        )

    def _set_confirm(self, on: bool) -> None:
        self.sitting.set_confirm(on)
        self.table.dismiss_confirmation()

    def _set_sound(self, on: bool) -> None:
        self._app.sounds.switch(on)
        self.bar.show_sound(on)
