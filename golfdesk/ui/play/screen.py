"""Shows any game as it is played, with its top bar, table, scorecard and result."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from golfdesk.core.game import GameState
from golfdesk.core.words import caption
from golfdesk.session.changes import Change, Corrected, Renamed
from golfdesk.store.formats.records import terms_of
from golfdesk.table.model import AnyTableModel, Updated
from golfdesk.ui.kit.taps import TapRule
from golfdesk.ui.kit.widgets import Switch, bind, discard, evenly, give_focus
from golfdesk.ui.kit.widgets.buttons import Action
from golfdesk.ui.kit.widgets.sheet import Sheet
from golfdesk.ui.play.asking_first import try_to_undo
from golfdesk.ui.play.exports import export_record, offer_exports
from golfdesk.ui.play.kind import Kind
from golfdesk.ui.play.look_back import LookBackPage
from golfdesk.ui.play.menu_items import put_a_name_right
from golfdesk.ui.play.result.bar import ResultBar
from golfdesk.ui.play.result.panel import ResultScene
from golfdesk.ui.play.result.scorecard_sheet import ScorecardSheet
from golfdesk.ui.play.result.unranked import why_unranked
from golfdesk.ui.play.scorecard import ScorecardDock
from golfdesk.ui.play.summary import Summary, summary_of
from golfdesk.ui.play.table import TableScreen
from golfdesk.ui.play.top_bar import TopBar
from golfdesk.ui.services.background import LatestJob
from golfdesk.ui.services.services import Services
from golfdesk.ui.services.text_size import TextSizeChoice
from golfdesk.wording.language import say, tr
from golfdesk.wording.progress import how_far


class PlayScreen(TableScreen):
    def __init__(
        self,
        services: Services,
        model: AnyTableModel,
        kind: Kind,
        back: Action | None = None,
        annotate: Callable[[Summary], Summary] = lambda summary: summary,
    ) -> None:
        """Build the screen. `back` is the button that leads to the competition whose fixture this is."""
        super().__init__()
        session = model.session
        self._back = back
        self._annotate = annotate
        self._services = services
        self.session = session
        self._kind = kind
        self.table = self.first_focus = table = kind.table(services, model)
        self.result: ResultScene | None = None
        self._finishing = LatestJob[bool](self, services.background, self._show_late_news)
        self.dock = self._scorecard = ScorecardDock(kind.handicap)
        self._is_scorecard_wanted = True
        self.bar = TopBar(
            session.confirm, self._set_confirm, table.bar_switches(), folds_scorecard=services.can.preferences
        )
        self.bar.confirm.setVisible(table.can_confirm)
        # The result's Undo gives way to these.
        TapRule.IGNORE_STRAYS.apply_to(self.bar.confirm, self.bar.undo, self.bar.redo)
        self.add(self.bar, (table, 1))
        self._scorecard.view.score_tapped.connect(table.take_tap_on_score)
        table.shown.connect(self._show)
        table.came_to_rest.connect(self._show_result_if_over)
        table.far_changed.connect(self._fold)
        table.news_arrived.connect(self._show_late_news)
        table.menu_wanted.connect(self.open_menu)
        for button, keys, action in (
            (self.bar.home, ["Ctrl+W"], lambda: services.can.leave_game(services.go.show_home)),
            (self.bar.undo, ["Ctrl+Z"], self._undo),
            (self.bar.redo, ["Ctrl+Y", "Ctrl+Shift+Z"], session.redo),
            (self.bar.scorecard, ["Ctrl+L"], self._toggle_scorecard),
            (self.bar.mute, ["Ctrl+U"], lambda: self._set_sound(not services.sounds.on)),
            (self.bar.menu, ["F10"], self.open_menu),
        ):
            button.clicked.connect(action)
            for key in keys:
                bind(self, key, button.click, repeats=button in (self.bar.undo, self.bar.redo))
        bind(self, "Ctrl+K", self.bar.confirm.toggle)
        if files := services.can.files:
            bind(self, "Ctrl+S", lambda: export_record(files(), session.game))

    def arrive(self) -> None:
        self._is_scorecard_wanted = True
        self.table.model.subscribe(self._follow)
        self._fold()
        super().arrive()
        self._services.sounds.load_soon()

    def leave(self) -> None:
        self.table.model.unsubscribe(self._follow)
        super().leave()

    def open_menu(self) -> None:
        self.table.dismiss()
        services = self._services
        menu = Sheet(tr("Menu"), width=680)
        menu.add(TextSizeChoice(services))
        buttons = [menu.button(*each) for each in self.result.summary.in_the_menu] if self.result else []
        if self.session.may_rename():
            buttons.append(
                menu.button(tr("Change a name"), partial(put_a_name_right, services, self.session))
            )
        if services.can.files:
            buttons.append(menu.button(tr("Export this game"), self._export))
        buttons.append(menu.button(tr("How to play"), services.go.show_rules))
        buttons += [menu.button(label, action) for label, action in services.can.game_menu().items()]
        menu.add(
            *self.table.menu_items(menu), *(evenly(*buttons[at : at + 2]) for at in range(0, len(buttons), 2))
        )
        menu.add(Switch(tr("Sound"), services.sounds.on, self._set_sound))
        services.window.open_sheet(menu)

    def describe_game(self) -> str:
        """Say what is being played and how, for the caption of a picture."""
        game = self.session.game
        return caption(*self._kind.terms_as_played(terms_of(game), game.state.scorecard()))

    def renew_result(self) -> None:
        """Make the result again if it is on show, since what it should offer has changed."""
        if self.result:
            self._drop_result()
            self._show_result_if_over()

    def _fold(self) -> None:
        """Give the result, or a table in its far view, the whole window. The bar's keys go on working."""
        if self._services.window.current is self:
            is_folded = self.table.is_far or self.result is not None
            self.bar.show_sound(self._services.sounds.on)
            self.bar.setVisible(not is_folded)
            self._scorecard.setVisible(self._is_scorecard_wanted and not is_folded)
            if not self._services.window.sheet:  # the control that had the focus may have gone
                give_focus(self)

    def _toggle_scorecard(self) -> None:
        if self.result:
            state = self.session.game.state
            cards = [*state.leg_cards()[:-1], self.table.model.scorecard(state)]
            sheet = ScorecardSheet(cards, self._kind.handicap)
            sheet.view.score_tapped.connect(self._open_finished_score)
            self._services.window.open_sheet(sheet)
            return
        self._is_scorecard_wanted = self._scorecard.isHidden()
        self._scorecard.setVisible(self._is_scorecard_wanted)

    def _open_finished_score(self, hole: int, seat: int) -> None:
        """Pass on a tap on the result's scorecard, and close that if the table comes back to correct it."""
        self.table.take_tap_on_score(hole, seat)
        if not self.result:
            self._services.window.close_sheet()

    def _show(self, state: GameState) -> None:
        title, subtitle = self.table.heading(state)
        self.bar.title.setText(title)
        self.bar.subtitle.setText(caption(subtitle, tr("just for fun") if self.session.off_record else ""))
        self._scorecard.show_card(self.table.scorecard(state))
        self._enable_undo()

    def _follow(self, change: Change | Updated) -> None:
        if isinstance(change, Renamed | Corrected):  # a board can correct a finished match
            self._drop_result()
        self._enable_undo()

    @property
    def _offers_undo(self) -> bool:
        """True when Undo works, or is refused for a reason that pressing it will explain."""
        return self.session.can_undo or self.session.undo_would_tell_a_secret or self.session.result_stands

    def _undo(self) -> None:
        self.table.dismiss()
        try_to_undo(self._services, self.session)

    def _enable_undo(self) -> None:
        for button, enabled in (
            (self.bar.undo, self._offers_undo),
            (self.bar.redo, self.session.game.can_redo),
        ):
            if button.hasFocus() and not enabled:
                give_focus(self)
            button.setEnabled(enabled)

    def _show_result_if_over(self) -> None:
        if not self.table.calls_for_result:
            self._drop_result()
        elif not self.result:
            self.result = self.first_focus = self._make_result()
            self.add((self.result, 1))
            self.result.show()
            self.table.hide()
            self._fold()

    def _make_result(self) -> ResultScene:
        services, game = self._services, self.session.game
        bar = ResultBar(
            undo=self._undo if self._offers_undo else None,
            leaderboard=partial(services.go.show_results, game),
            scorecard=self._toggle_scorecard,
            menu=self.open_menu,
        )
        summary = self._summary()
        result = ResultScene(summary, partial(self._kind.scenery, game.state), services.pictures, bar)
        if steps := summary.still_to_do:
            self._finishing.cancel()
            self._finishing.ask_in_steps(steps, steps)
        return result

    def _summary(self) -> Summary:
        services, session, kind = self._services, self.session, self._kind
        state = session.game.state
        is_alone = len(state.scorecard().rows) == 1
        summary = replace(
            summary_of(state, self.table.heading(state)[1]),
            lines=tuple(self.table.result_news()),
            footnote=why_unranked(session, say(kind.off_the_record)),
            main=(tr("Another round") if is_alone else tr("Rematch"), self._offer_rematch),
            others=((tr("Home"), services.go.show_home),),
        )
        if kind.onlookers_table:
            summary = summary.offering(tr("Look back"), self._look_back)
        summary = self._annotate(kind.result_extras(services, session, summary))
        summary = replace(summary, main=self._back) if self._back else summary
        if (call := services.can.next_group()) and summary.main:
            summary = replace(summary, main=call, others=(summary.main, *summary.others))
        return summary.with_three_quiet_buttons()

    def _show_late_news(self) -> None:
        if self.result and self.table.calls_for_result:
            self.result.show_news(self._summary())

    def _offer_rematch(self) -> None:
        services = self._services
        services.can.have_a_turn(lambda: services.window.open_sheet(self.table.rematch_sheet(services)))

    def _look_back(self) -> None:
        self._services.navigator.push(LookBackPage(self._services, self._kind, self.session.game.copy()))

    def _drop_result(self) -> None:
        if self.result:
            discard(self.result)
            self.result = None
            self.first_focus = self.table
            self.table.show()
            self._fold()

    def _export(self) -> None:
        services = self._services
        game = self.session.game
        kind = self._kind
        assert services.can.files
        title = how_far(game.state.progress())
        offer_exports(
            services.window,
            services.can.files(),
            game.state.leg_cards(),
            kind.handicap,
            title,
            self.describe_game(),
            lambda: game,
        )

    def _set_confirm(self, on: bool) -> None:
        self.session.set_confirm(on)
        self.table.dismiss()

    def _set_sound(self, on: bool) -> None:
        self._services.sounds.switch(on)
        self.bar.show_sound(on)
