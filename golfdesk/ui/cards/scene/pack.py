"""How the pack looks: its backs, and the colours of its suits."""

from collections.abc import Callable
from typing import NamedTuple, Self

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from golfdesk.core.cards.deck import Card
from golfdesk.core.looks import Emblem
from golfdesk.store.settings.preferences import Preferences
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.emblems import draw_emblem
from golfdesk.ui.kit.paint import draw_disc, draw_panel, inset, pen, polyline, square

_Motif = Callable[[QPainter, QPointF, float, QColor], None]  # given its centre, and the pattern's step


def _diamond(painter: QPainter, at: QPointF, step: float, colour: QColor) -> None:
    painter.fillPath(
        polyline([at + QPointF(x, y) * step / 2 for x, y in ((0, -1), (1, 0), (0, 1), (-1, 0))]), colour
    )


def _dimple(painter: QPainter, at: QPointF, step: float, colour: QColor) -> None:
    draw_disc(painter, at, step * 0.3, colour)


def _scale(painter: QPainter, at: QPointF, step: float, colour: QColor) -> None:
    draw_disc(painter, at, step * 0.7, None, pen(colour, step / 8))


def _star(painter: QPainter, at: QPointF, step: float, colour: QColor) -> None:
    draw_emblem(painter, Emblem.STAR, square(at, step * 0.36), colour)


class _Back(NamedTuple):
    colour: str
    motif: _Motif
    emblem: Emblem


BACKS = {
    "Links": _Back("#1f3f73", _diamond, Emblem.FLAG),
    "Tavern": _Back("#8c2230", _dimple, Emblem.PINT),
    "Harbour": _Back("#0f6678", _scale, Emblem.ANCHOR),
    "Midnight": _Back("#3a2568", _star, Emblem.MOON),
}
_TWO_COLOURS = {"S": theme.INK, "C": theme.INK, "H": theme.CARD_RED, "D": theme.CARD_RED}
_FOUR_COLOURS = _TWO_COLOURS | {"C": theme.CARD_GREEN, "D": theme.CARD_BLUE}


class Pack(NamedTuple):
    back: str = "Links"
    four_colours: bool = False

    @classmethod
    def chosen(cls, preferences: Preferences) -> Self:
        return cls(
            preferences.card_back if preferences.card_back in BACKS else "Links", preferences.four_colours
        )

    def ink(self, card: Card) -> QColor:
        return (_FOUR_COLOURS if self.four_colours else _TWO_COLOURS).get(card.suit, theme.INK)

    def draw_back(self, painter: QPainter, rect: QRectF) -> None:
        back, unit, centre, panel = BACKS[self.back], rect.width(), rect.center(), QPainterPath()
        draw_panel(painter, rect, unit * 0.06, QColor(back.colour))
        panel.addRect(border := inset(rect, unit * 0.06))
        painter.save()
        painter.setClipPath(panel)
        for across in range(-3, 4):
            for down in range(-4, 5):
                back.motif(
                    painter,
                    centre + QPointF(across, down) * unit / 6,
                    unit / 6,
                    theme.faded(theme.WHITE, 0.13),
                )
        painter.restore()
        draw_panel(painter, border, unit * 0.02, None, pen(theme.faded(theme.WHITE, 0.45), unit * 0.016))
        draw_disc(
            painter, centre, unit * 0.26, QColor(back.colour).darker(125), pen(theme.ACCENT, unit * 0.02)
        )
        draw_emblem(painter, back.emblem, square(centre, unit * 0.17), theme.ACCENT)


USUAL_PACK = Pack()
