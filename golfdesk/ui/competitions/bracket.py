"""Draws a knockout."""

import math
from itertools import groupby

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from golfdesk.core.competitions.competition import Competition, Fixture
from golfdesk.core.competitions.draws import WinnerOf
from golfdesk.core.looks import Emblem
from golfdesk.core.words import signed
from golfdesk.ui.competitions.words import round_name
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.emblems import draw_emblem
from golfdesk.ui.kit.paint import (
    LEFT,
    RIGHT,
    draw_panel,
    draw_text,
    pen,
    polyline,
    square,
)

_MOST_LINES = 23  # of names and gaps in a column, after which a round takes another
_GAP = 0.45  # between two boxes, in lines


def boxes_of(competition: Competition, room: QRectF) -> tuple[dict[int, QRectF], dict[int, QRectF]]:
    """Of each fixture and of each round's heading, by number."""
    rounds = {number: list(each) for number, each in groupby(competition.fixtures, lambda each: each.round)}
    tall = {number: max(len(each.seeds) for each in fixtures) + _GAP for number, fixtures in rounds.items()}
    slots = {number: _slots(fixtures) for number, fixtures in rounds.items()}
    across = {number: math.ceil(slots[number] * tall[number] / _MOST_LINES) for number in rounds}
    down = {
        number: math.ceil(len(rounds[number]) / across[number]) if across[number] > 1 else slots[number]
        for number in rounds
    }
    width = room.width() / max(2, sum(across.values()))
    line = min(room.height() / (1 + max(down[number] * tall[number] for number in rounds)), width / 4.2)
    left, boxes, headings = room.center().x() - width * sum(across.values()) / 2, {}, {}
    for number, fixtures in rounds.items():
        headings[number] = QRectF(left, room.top(), width * across[number], line)
        for at, fixture in enumerate(fixtures):
            column, row = divmod(at, down[number])
            height = (row + 0.5) / down[number] if across[number] > 1 else fixture.pairing.height
            box = boxes[fixture.number] = QRectF(0, 0, width * 0.86, line * len(fixture.seeds))
            box.moveCenter(
                QPointF(left + (column + 0.5) * width, room.top() + line + (room.height() - line) * height)
            )
        left += width * across[number]
    return boxes, headings


def _slots(fixtures: list[Fixture]) -> int:
    """How many a round would have, were there no byes."""
    return next(
        n
        for n in range(len(fixtures), 65)
        if all(math.isclose(each.pairing.height * n % 1, 0.5) for each in fixtures)
    )


def draw_bracket(painter: QPainter, room: QRectF, competition: Competition) -> None:
    boxes, headings = boxes_of(competition, room)
    for number, box in headings.items():
        draw_text(painter, box, round_name(competition, number), box.height() * 0.52, theme.QUIET, bold=True)
    width = min(box.width() for box in headings.values())
    for fixture in competition.fixtures:
        box = boxes[fixture.number]
        line = box.height() / len(fixture.seeds)
        for place, source in enumerate(fixture.pairing.sources):
            if isinstance(source, WinnerOf) and headings[fixture.round - 1].width() == width:
                start, end = boxes[source.fixture], QPointF(box.left(), box.top() + (place + 0.5) * line)
                bend = (start.right() + end.x()) / 2
                corners = (start.right(), start.center().y()), (bend, start.center().y()), (bend, end.y())
                colour = theme.QUIET if fixture.seeds[place] is not None else theme.LINE
                painter.strokePath(
                    polyline([*(QPointF(*each) for each in corners), end]), pen(colour, line / 16)
                )
        _draw_fixture(painter, box, competition, fixture)


def _draw_fixture(painter: QPainter, box: QRectF, competition: Competition, fixture: Fixture) -> None:
    line, met = box.height() / len(fixture.seeds), fixture.meeting
    is_next = competition.ready[:1] == [fixture]
    edge = pen(theme.ACCENT, line / 12) if is_next else pen(theme.LINE, line / 30)
    draw_panel(painter, box, line / 4, theme.BUTTON, edge)
    for place, seed in enumerate(fixture.seeds):
        words = QRectF(box.left() + line * 0.3, box.top() + place * line, box.width() - line * 0.6, line)
        if seed is None:
            draw_text(painter, words, "…", line * 0.56, theme.LINE, align=LEFT)
            continue
        has_won = bool(met and met.order[:1] == (seed,))
        is_out = (met and not has_won) or (seed in competition.withdrawn and not met)
        ink = theme.ACCENT if has_won else theme.QUIET if is_out else theme.TEXT
        score = signed(met.scores[met.order.index(seed)]) if met and met.scores and seed in met.order else ""
        score = "w/o" if met and met.is_walkover and has_won else score
        draw_text(painter, words, score, line * 0.52, ink, bold=True, align=RIGHT)
        words.setRight(words.right() - line * 1.1 * bool(score))
        name = competition.names[seed]
        draw_text(painter, words, name, line * 0.58, ink, bold=not is_out, align=LEFT, smallest=0.6)
    if competition.winners and fixture is competition.fixtures[-1]:
        above = QPointF(box.center().x(), box.top() - line * 0.75)
        draw_emblem(painter, Emblem.CROWN, square(above, line * 0.7), theme.ACCENT)
