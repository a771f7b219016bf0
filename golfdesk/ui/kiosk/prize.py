"""Draws the prize board that customers see."""

from dataclasses import replace
from datetime import datetime, timedelta

from PySide6.QtWidgets import QWidget

from golfdesk.core.words import caption
from golfdesk.store.results.leaderboards import Round, in_the_lead, names_of
from golfdesk.store.results.periods import night_of
from golfdesk.store.results.prizes import Prize, in_the_running, level_but_later
from golfdesk.store.results.queries import Results
from golfdesk.store.settings.venue import Venue
from golfdesk.ui.kiosk.offer import Offer
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.paint import CENTRE
from golfdesk.ui.kit.widgets import Button, Column, Page, Paragraph, Text, centred
from golfdesk.ui.kit.widgets.slide import Slide
from golfdesk.ui.results import words
from golfdesk.ui.results.standing import Lines, Standing, standings
from golfdesk.ui.services.services import Services
from golfdesk.wording.language import DateStyle, date_text, tr, tr_as, tr_plural
from golfdesk.wording.names import course_name, player_names

_LINES = 8
_STAYS_UP = timedelta(days=14)  # after it closes, for its winner to be seen


def prize_on_show(venue: Venue) -> Prize | None:
    prize = Prize.of(venue)
    return prize if prize and night_of(datetime.now()) <= prize.last + _STAYS_UP else None


def prize_terms(prize: Prize) -> str:
    first, last = (date_text(night, DateStyle.DAY_OF_MONTH) for night in (prize.first, prize.last))
    return caption(
        course_name(prize.course),
        tr_plural("{count} hole", "{count} holes", prize.holes),
        tr("{night} only", night=first)
        if prize.first == prize.last
        else tr("{first_night} to {last_night}", first_night=first, last_night=last),
    )


def prize_rule(prize: Prize) -> str:
    return tr_as("prize", "Closed") if _has_closed(prize) else tr("Bring a friend, and ask staff to watch")


def prize_news(prize: Prize, results: Results) -> str:
    """Say who has won a prize that has closed, or that this is yet to be settled."""
    if not (_has_closed(prize) and (entered := results.for_prize(prize))):
        return ""
    winners = prize.winners(entered, night_of(datetime.now()))
    return won_by(winners) if winners else tr("Staff will name the winner.")


def prize_in_brief(prize: Prize, results: Results) -> str:
    """Name the prize while it can be won, and afterwards say what became of it."""
    return (prize_news(prize, results) or tr_as("prize", "Closed")) if _has_closed(prize) else prize.title


def won_by(winners: list[Round]) -> str:
    names = names_of(winners)
    return tr_plural(
        "{names} has won the prize!", "{names} share the prize!", len(names), names=player_names(names)
    )


def tie_news(entered: list[Round]) -> str:
    """Say why a round with the best score is not the winner, if there is one."""
    if not (later := level_but_later(entered)):
        return ""
    names = names_of(later)
    return tr_plural(
        "{names} also scored {total}, but the earlier round wins.",
        "{names} also scored {total}, but the earliest round wins.",
        len(names),
        names=player_names(names),
        total=later[0].total,
    )


def prize_lines(prize: Prize, results: Results) -> list[Standing]:
    """Return each player's best round. Only those that would win have first place."""
    entered = results.for_prize(prize)
    bests: dict[str, Round] = {}
    for each in entered:
        bests.setdefault(each.name, each)
    hopeful, later = in_the_running(entered), level_but_later(entered)
    runners_up_place = len(names_of(in_the_lead(entered))) + 1
    return [
        replace(
            line,
            place=runners_up_place if line.round in later else line.place,
            is_unconfirmed=line.is_unconfirmed or line.round in hopeful,
        )
        for line in standings(list(bests.values())[:_LINES], words.night, "")
    ]


def _has_closed(prize: Prize) -> bool:
    return prize.has_closed_by(night_of(datetime.now()))


class PrizeSlide(Slide):
    def __init__(self, prize: Prize, results: Results, *, can_scroll: bool = False) -> None:
        lines, rule = prize_lines(prize, results), prize_rule(prize)
        news, tie = prize_news(prize, results), tie_news(results.for_prize(prize))
        why_empty = tr("Nobody set a score.") if _has_closed(prize) else tr("Nobody has set a score yet.")
        nobody = Text(why_empty, 26, theme.QUIET, align=CENTRE)
        super().__init__(
            Text(prize.title, 48, theme.ACCENT, bold=True, align=CENTRE),
            Paragraph(prize.words, 24, align=CENTRE),
            Paragraph(caption(prize_terms(prize), rule), 20, theme.QUIET, align=CENTRE),
            *([Paragraph(news, 30, theme.ACCENT, bold=True, align=CENTRE)] if news else []),
            *([Paragraph(tie, 20, theme.QUIET, align=CENTRE)] if tie else []),
            *([(Lines(lines, can_scroll=can_scroll), 1)] if lines else [None, nobody, None]),
            gap=4,
            padding=14,
        )


class PrizeBoardPage(Page):
    def __init__(self, services: Services, offer: Offer, prize: Prize) -> None:
        super().__init__(tr("Prize board"), services.navigator.back)
        courses = (*offer.courses().courses, *offer.all_courses(wait=False).courses)
        course = next((each for each in courses if each.name == prize.course), None)

        def play() -> None:
            services.settings.update(holes=prize.holes, hole_pick="", on_screen=False)
            services.go.show_setup("darts", course)

        footer: QWidget | None = None
        is_on = course and offer.includes("darts") and prize.is_open_on(night_of(datetime.now()))
        if is_on and prize.holes > (services.can.most_holes() or prize.holes):
            wait = tr("While others are waiting, games are too short for the prize.")
            footer = Column(Paragraph(wait, 20, theme.QUIET, align=CENTRE), padding=10)
        elif is_on:
            self.first_focus = Button(tr("Play"), play, icon="play", primary=True, height=64)
            footer = centred(Column(self.first_focus, padding=10, widest=460))
        self.fill(PrizeSlide(prize, services.results(), can_scroll=True), footer)
