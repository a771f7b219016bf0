"""A seat: its panel and heading below the cards, and the scoring marks above them."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from golfdesk.core.cards.scoring import Score
from golfdesk.core.cards.view import View
from golfdesk.core.looks import Mark
from golfdesk.core.words import signed
from golfdesk.ui.cards.scene.art import draw_gap
from golfdesk.ui.cards.scene.layout import SeatLayout
from golfdesk.ui.cards.scene.marks import draw_column_scores, draw_matches
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.item import Item, StillItem
from golfdesk.ui.kit.paint import (
    LEFT,
    NO_PEN,
    RIGHT,
    draw_badge,
    draw_panel,
    draw_text,
    inset,
    pen,
    text_width,
)


@dataclass(frozen=True)
class SeatPicture:
    layout: SeatLayout
    mark: Mark
    name: str
    up: bool
    dealer: bool
    out: str  # how they ended the hole, or their penalty for it
    score: Score
    counted: int  # how many columns have been added up at the hole's end
    caption: str
    points: str


def picture_of(view: View, seat: int, mark: Mark, layout: SeatLayout, counted: int | None) -> SeatPicture:
    """With `counted` past the last column, the hole's full score shows."""
    score = view.showing(seat) if view.grids else Score(())
    caption, points = ("showing", signed(score.total)) if view.grids else ("", "")
    out = ("Knocked" if view.rules.face_down_game else "Out") if seat == view.ender else ""
    if counted is not None and counted > view.rules.width:
        final = view.scores[-1][seat]
        caption, points = "scores", signed(final)
        out = out if final == score.total else f"+{final - score.total}"
    elif counted:
        caption, points = "", signed(sum(score.columns[:counted]))
    elif counted == 0 or view.rules.face_down_game:
        caption = points = ""
    return SeatPicture(
        layout,
        mark,
        view.players[seat].name,
        up=seat == view.to_play,
        dealer=seat == view.dealer,
        out=out,
        score=score,
        counted=counted or 0,
        caption=caption,
        points=points,
    )


class SeatItem(StillItem):
    def __init__(self) -> None:
        super().__init__()
        self.picture: SeatPicture | None = None

    def show_seat(self, picture: SeatPicture) -> None:
        if picture != self.picture:
            self.picture = picture
            self.occupy(inset(picture.layout.panel, -picture.layout.header.height() / 8))

    def draw(self, painter: QPainter) -> None:
        assert self.picture
        picture, line = self.picture, QRectF(self.picture.layout.header)
        height = line.height()
        edge = pen(theme.player_colour(picture.mark.colour), height / 9) if picture.up else NO_PEN
        fill = theme.faded(theme.SHADOW, 0.42 if picture.up else 0.16)
        draw_panel(painter, picture.layout.panel, height * 0.42, fill, edge)
        for card in picture.layout.cards:
            draw_gap(painter, card)
        centre = QPointF(line.left() + height * 0.42, line.center().y())
        draw_badge(painter, centre, height * 0.39, picture.mark)
        line.setLeft(line.left() + height)
        size, roomy = height * 0.62, line.width() > height * (6.4 if picture.points else 5)

        def take_right(width: float) -> QRectF:
            taken = QRectF(line.right() - width, line.top(), width, height)
            line.setRight(taken.left() - height * 0.16)
            return taken

        def tag(text: str, colour: QColor) -> None:
            box = take_right(text_width(text, size * 0.72, bold=True) + size * 0.7)
            draw_panel(painter, box.adjusted(0, height * 0.17, 0, -height * 0.17), height * 0.33, colour)
            draw_text(painter, box, text, size * 0.72, theme.ink_on(colour), bold=True)

        if picture.points:
            box = take_right(text_width(picture.points, size * 1.15, bold=True) + 1)
            colour = theme.ACCENT if picture.counted else theme.TEXT
            draw_text(painter, box, picture.points, size * 1.15, colour, bold=True, align=RIGHT)
        if picture.caption and roomy:
            box = take_right(text_width(picture.caption, size * 0.75) + 1)
            draw_text(painter, box, picture.caption, size * 0.75, theme.FELT_TEXT)
        if picture.out:
            tag(picture.out, theme.FLAG)
        elif picture.dealer:
            tag("Dealer", theme.FELT_TEXT)
        draw_text(painter, line, picture.name, size, bold=True, align=LEFT)


class MarksItem(Item):
    def __init__(self) -> None:
        super().__init__()
        self._picture: SeatPicture | None = None

    def show_seat(self, picture: SeatPicture) -> None:
        if picture != self._picture:
            self._picture = picture
            marked = picture.counted or picture.score.cancelled or picture.score.bonus
            self.occupy(
                inset(picture.layout.panel, -picture.layout.header.height() / 2) if marked else QRectF()
            )

    def draw(self, painter: QPainter) -> None:
        assert self._picture
        cards, score = self._picture.layout.cards, self._picture.score
        draw_matches(painter, cards, score)
        draw_column_scores(painter, cards, score, self._picture.counted)
