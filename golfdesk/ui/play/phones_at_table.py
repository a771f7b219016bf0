"""Joins phones to the game on the screen."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from golfdesk.session.changes import Change
from golfdesk.session.stakes import Stake, cost_of_hint
from golfdesk.ui.kit.shield import Shielded
from golfdesk.ui.kit.widgets.sheet import Sheet
from golfdesk.ui.play.kind import Kind
from golfdesk.ui.play.screen import PlayScreen
from golfdesk.ui.play.table import Listener
from golfdesk.ui.services.awake import Scoring
from golfdesk.ui.services.services import Services
from golfdesk.wording.language import tr


class PhonesAtTable(Shielded, QObject, Listener):
    """This is the phones' `WindowTable`."""

    def __init__(self, services: Services, screen: PlayScreen, kind: Kind) -> None:
        super().__init__(screen)
        self._services, self._table, self._kind = services, screen.table, kind
        self._screen, self.model = screen, screen.table.model
        self.is_at_rest = True
        self._is_offered = services.offers_phones and screen.session.takes_phones
        self._table.listeners.append(self)
        self._table.installEventFilter(self)
        services.phones.changed.connect(self._keep_awake)
        screen.bar.phones.setEnabled(self._is_offered)
        screen.bar.phones.clicked.connect(self._show_code)

    @property
    def is_on_show(self) -> bool:
        return self._table.is_started

    @property
    def is_under_a_sheet(self) -> bool:
        return not self._table.isEnabled()

    @property
    def cost_of_hint(self) -> Stake | None:
        return cost_of_hint(self.model.session, self._services.achievements())

    def result_picture(self) -> bytes:
        from golfdesk.ui.play.result.picture import result_png

        return result_png(self.model.game.state, self._kind.handicap, self._screen.describe_game())

    def hear(self, change: Change | None) -> None:
        self.is_at_rest = False
        self._tell_phones()
        self._keep_awake()
        if change:
            self._services.awake.note_play()

    def at_rest(self) -> None:
        if not self.is_at_rest:
            self.is_at_rest = True
            self._tell_phones()

    def menu_items(self, menu: Sheet) -> list[QWidget]:
        detail = tr("Play from where you stand or sit")
        return [menu.item(tr("Use phones"), self._show_code, detail)] if self._is_offered else []

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.EnabledChange:
            self._tell_phones()
        return False

    def _keep_awake(self) -> None:
        is_under_way = self.is_on_show and not self.model.game.state.finished
        self._services.awake.keep_for(Scoring.BY_PHONES, is_under_way and self._services.phones.joined > 0)

    def _tell_phones(self) -> None:
        if link := self._services.phones.link:
            link.look_again()

    def _show_code(self) -> None:
        from golfdesk.ui.play.phones_sheet import use_phones

        self._table.dismiss()
        use_phones(self._services)
