"""Shows the scorepad, which asks for each player's score in turn, hole by hole."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from golfdesk.core.cards.doubts import doubt_about
from golfdesk.core.cards.scorepad import AnotherHole, Cell, Entry, Pad, play
from golfdesk.core.names import seat_named
from golfdesk.core.scorecard import Scorecard
from golfdesk.core.words import caption, sentences, signed
from golfdesk.session.changes import Change, Moved
from golfdesk.table.model import AnyTableModel
from golfdesk.table.news import news_of
from golfdesk.ui.cards.real_cards import pad_menu, pad_words
from golfdesk.ui.cards.real_cards.score_entry import ScoreEntry
from golfdesk.ui.cards.rule_words import summary
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.announcing import announce
from golfdesk.ui.kit.widgets import Button, Line, Paragraph, Text, give_focus, is_narrow, is_upright
from golfdesk.ui.kit.widgets.badge import Badge
from golfdesk.ui.kit.widgets.sheet import Sheet
from golfdesk.ui.play.table import Table
from golfdesk.ui.services.ask import ask_first
from golfdesk.ui.services.services import Services
from golfdesk.wording.language import tr
from golfdesk.wording.names import player_name


class PadTable(Table):
    def __init__(self, services: Services, model: AnyTableModel) -> None:
        super().__init__(model)
        self._services = services
        self._chosen: Cell | None = None  # a score that was tapped, which is entered before the next gap
        self._news = ""
        self._badge, self._who, self._note = Badge(), Text(size=20, bold=True), Paragraph(size=18)
        self._last_score = Button("", self._open_last_score)
        self._cancel = Button(tr("Cancel"), partial(self._open, None), icon="close", icon_only=True)
        self.entry = ScoreEntry(
            self._pad.setup.rules,
            above=[Line(self._badge, (self._who, 1), self._cancel, gap=6), self._note],
            below=[self._last_score],
        )
        self.entry.changed.connect(self._show_note)
        self.entry.saved.connect(self._query)
        self.add((self.entry, 1))

    @property
    def _pad(self) -> Pad:
        pad: Pad = self.game.state
        return pad

    @property
    def _cell(self) -> Cell:
        return self._chosen or self._pad.next_gap or Cell(self._pad.holes - 1, 0)

    @property
    def calls_for_result(self) -> bool:
        return self._pad.finished and self._chosen is None

    def show_change(self, change: Change | None) -> None:
        if isinstance(change, Moved):
            self._open(None, pad_words.news_of_move(change.step), pad_words.score_saved(change.step))
        else:
            self._open(None, news_of(change, pad_words.in_brief))

    def heading(self, state: Pad) -> tuple[str, str]:
        hole = tr("Hole {hole} of {holes}", hole=self._cell.hole + 1, holes=state.holes)
        return tr("Result") if self.calls_for_result else hole, caption(
            tr("Scorepad"), summary(state.setup.rules)
        )

    def scorecard(self, state: Pad) -> Scorecard:
        """Mark the score that is being asked for, which during a correction is not the next gap."""
        card = super().scorecard(state)
        return replace(card, hole=self._chosen.hole, to_play=self._chosen.seat) if self._chosen else card

    def menu_items(self, menu: Sheet) -> list[QWidget]:
        return pad_menu.menu_items(self._services, self.session, menu, self._open)

    def take_key(self, event: QKeyEvent) -> None:
        if event.text():
            give_focus(self)  # so that a space or Enter is not taken by a button
        if event.key() == Qt.Key.Key_Escape and self._chosen:
            self._open(None)
        else:
            self.entry.take_key(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Leave the room to the cards when large text fills a low window. The menu offers every score."""
        self._last_score.setVisible(is_upright(self) or not is_narrow(self))

    def take_tap_on_score(self, hole: int, seat: int) -> None:
        """Open a score that has been entered, or any player's on the hole that is being scored."""
        pad, cell = self._pad, Cell(hole, seat)
        is_reached = hole < pad.holes_begun or (pad.next_gap is not None and hole == pad.next_gap.hole)
        may_change = not self.session.why_not(Entry(hole, pad.names[seat], 0))
        if is_reached and may_change and (cell != self._cell or self.calls_for_result):
            self._open(cell)

    def _open(self, cell: Cell | None, news: str = "", saved: str = "") -> None:
        """Ask for this score, or with None for the next that is missing. `saved` is only spoken."""
        pad = self._pad
        self._chosen, self._news = None if cell == pad.next_gap else cell, news
        hole, seat = self._cell
        self._badge.show_player(pad.scorecard().marks[seat])
        self._who.setText(tr("{name}'s score", name=player_name(pad.names[seat])))
        self.entry.open(hole, pad.names[seat], pad.entries[hole][seat])
        self._cancel.setVisible(self._chosen is not None)
        self._show_last_score()
        question = sentences(pad_words.whose_score(pad, self._cell), self._note.text())
        announce(self, sentences(saved, "" if self.calls_for_result else question))
        self.shown.emit(pad)
        self.came_to_rest.emit()

    def _show_note(self) -> None:
        pad, (hole, seat) = self._pad, self._cell
        if self.entry.fault:
            self._note.say(self.entry.fault, theme.BAD)
            announce(self, self.entry.fault)
        elif (points := pad.scores(hole)[seat]) is not None:
            self._note.say(
                tr("Change the {points} on hole {hole}.", points=signed(points), hole=hole + 1), theme.ACCENT
            )
        else:
            note = sentences(self._news, pad_words.who_deals(pad, hole))
            self._note.say(note, theme.ACCENT if self._news else theme.TEXT)

    def _last_saved(self) -> Cell | None:
        """Return the place of the score that was entered last, if it may be changed."""
        entries = (step.move for step in reversed(self.game.played) if isinstance(step.move, Entry))
        if (last := next(entries, None)) is None or self.session.why_not(last):
            return None
        return Cell(last.hole, seat_named(self._pad.names, last.name))

    def _show_last_score(self) -> None:
        pad, last = self._pad, self._last_saved()
        self._last_score.setEnabled(last is not None)
        if last:
            name, points = player_name(pad.names[last.seat]), signed(pad.scores(last.hole)[last.seat] or 0)
            self._last_score.set_label(tr("Change {name}'s {points}", name=name, points=points))
        else:
            self._last_score.set_label(tr("Change a score"))

    def _open_last_score(self) -> None:
        self._open(self._last_saved())

    def _query(self, entry: Entry) -> None:
        """Save a score, but ask first if the pack could not have given it."""
        if doubt := doubt_about(self._pad, entry):
            ask_first(
                self._services.window,
                tr("Is that right?"),
                pad_words.reason_to_doubt(doubt),
                tr("Save it anyway"),
                partial(self._save, entry),
                (tr("Check it again"), lambda: None),
            )
        else:
            self._save(entry)

    def _save(self, entry: Entry) -> None:
        """Save a score. In public a result stands, so another hole is offered before the last goes in."""
        after = play(self._pad, entry).after
        if self.session.terms.is_public and after.finished and not self.session.why_not(AnotherHole()):
            ask_first(
                self._services.window,
                tr("That was the last hole"),
                pad_words.totals(after),
                tr("Play another hole"),
                partial(self._play_on, entry),
                (tr("Finish the game"), partial(self.session.submit, entry)),
            )
        else:
            self.session.submit(entry)

    def _play_on(self, last_entry: Entry) -> None:
        if not self.session.why_not(AnotherHole()):  # someone may have joined the queue meanwhile
            self.session.submit(AnotherHole())
        self.session.submit(last_entry)
