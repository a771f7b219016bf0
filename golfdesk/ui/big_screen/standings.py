"""How everyone stands, large enough for a room."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from golfdesk.core.scorecard import Scorecard
from golfdesk.core.words import against_par, signed
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.paint import LEFT, RIGHT, draw_crest, draw_panel, draw_text, inset, painter_on, pen
from golfdesk.ui.kit.shield import Shielded


class Standings(Shielded, QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.card = Scorecard(0, ())
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_card(self, card: Scorecard) -> None:
        if card != self.card:
            self.card = card
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        card = self.card
        seats = [seat for seat, row in enumerate(card.rows) if not row.left]
        seats.sort(
            key=lambda seat: (card.net_to_par(card.rows[seat]) or 0) if card.pars else card.rows[seat].total
        )
        height = min(self.height() / max(1, len(seats)), self.width() / 3.3)
        with painter_on(self) as painter:
            for place, seat in enumerate(seats):
                self._draw_line(
                    painter, inset(QRectF(0, place * height, self.width(), height), height / 24), seat
                )

    def _draw_line(self, painter: QPainter, box: QRectF, seat: int) -> None:
        card, unit = self.card, box.height()
        row, mark = card.rows[seat], card.marks[seat]
        lit = theme.faded(theme.player_colour(mark.colour), 0.3)
        draw_panel(painter, box, unit / 6, lit if seat == card.to_play else theme.PANEL)
        crest = QPointF(box.left() + unit * 0.42, box.center().y())
        draw_crest(painter, crest, unit * 0.27, mark, pen(theme.WHITE, unit / 36))
        to_par = card.net_to_par(row) or 0
        score = against_par(to_par) if card.pars else signed(row.total)
        words, ink = box.adjusted(unit * 0.84, 0, -unit * 0.16, 0), theme.GOOD if to_par < 0 else theme.TEXT
        draw_text(painter, words, score, unit * 0.44, ink, bold=True, align=RIGHT)
        words.setRight(words.right() - unit * 0.78)
        doing = self._doing(seat)
        above, below = words.adjusted(0, 0, 0, -unit * 0.3), words.adjusted(0, unit * 0.44, 0, 0)
        draw_text(
            painter, above if doing else words, row.name, unit * 0.36, bold=True, align=LEFT, smallest=0.45
        )
        draw_text(painter, below, doing, unit * 0.23, theme.FELT_TEXT, align=LEFT)

    def _doing(self, seat: int) -> str:
        card, scores = self.card, self.card.rows[seat].scores
        if seat == card.to_play:
            return "to play"
        if card.pars and card.hole is not None and len(scores) > card.hole:
            return f"took {scores[-1]}"
        return f"{so_far} so far" if (so_far := card.under_way(seat)) else ""
