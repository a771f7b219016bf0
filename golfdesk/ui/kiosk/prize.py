"""The prize board, as customers see it."""

from datetime import datetime, timedelta

from golfdesk.core.names import is_default_name
from golfdesk.core.words import caption, counted
from golfdesk.store.results.periods import Period, night_of
from golfdesk.store.results.prizes import Prize
from golfdesk.store.results.queries import Results
from golfdesk.store.settings.venue import Venue
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.paint import CENTRE
from golfdesk.ui.kit.widgets import Paragraph, Text
from golfdesk.ui.kit.widgets.slide import Slide
from golfdesk.ui.results.standing import Lines, standings

_LINES = 8
_STAYS_UP = timedelta(days=14)  # after it closes, for its winner to be seen


def prize_on_show(venue: Venue) -> Prize | None:
    prize = Prize.of(venue)
    return prize if prize and night_of(datetime.now()) <= prize.last + _STAYS_UP else None


def prize_terms(prize: Prize) -> str:
    nights = " to ".join(f"{night.day} {night:%b}" for night in (prize.first, prize.last))
    return caption(prize.course, counted(prize.holes, "hole"), nights)


class PrizeSlide(Slide):
    def __init__(self, prize: Prize, results: Results) -> None:
        rounds = [
            each
            for each, is_witnessed in results.for_prize(prize)
            if is_witnessed and not is_default_name(each.name)
        ]
        bests = sorted({each.name: each for each in reversed(rounds)}.values(), key=rounds.index)[:_LINES]
        rule = "Closed" if night_of(datetime.now()) > prize.last else "Bring a friend, and ask staff to watch"
        nobody = Text("Nobody has set a score yet.", 26, theme.QUIET, align=CENTRE)
        super().__init__(
            Text(prize.title, 48, theme.ACCENT, bold=True, align=CENTRE),
            Paragraph(prize.words, 24, align=CENTRE),
            Text(caption(prize_terms(prize), rule), 20, theme.QUIET, align=CENTRE),
            *([(Lines(standings(bests, Period.ALL_TIME, "")), 1)] if bests else [None, nobody, None]),
            gap=4,
            padding=14,
        )
