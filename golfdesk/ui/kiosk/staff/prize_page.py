"""Lets a landlord offer a prize, and award it."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from PySide6.QtWidgets import QWidget

from golfdesk.core.words import caption, sentences
from golfdesk.store.results.leaderboards import Round, names_of
from golfdesk.store.results.periods import night_of
from golfdesk.store.results.prizes import Prize
from golfdesk.ui.kiosk.prize import prize_terms, tie_news, won_by
from golfdesk.ui.kiosk.staff.services import StaffServices
from golfdesk.ui.kiosk.staff.venue_pages import LENGTHS, VenuePage
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.widgets import Button, Paragraph, evenly
from golfdesk.ui.results import words
from golfdesk.ui.services.ask import ask_before_losing
from golfdesk.wording.language import tr, tr_as
from golfdesk.wording.names import player_name


class PrizePage(VenuePage):
    def __init__(self, staff: StaffServices) -> None:
        self._giving = staff.prize_giving
        self._award = Button(tr("Award the prize"), self._ask_to_award, icon="cup")
        super().__init__(staff, tr("Prize board"), self._award)
        if self._giving.prize is None:
            self._giving.start_afresh(staff.offer.courses().courses[0].name)

    def _controls(self) -> Sequence[QWidget]:
        prize = self._giving.prize
        is_settled = prize and prize.closed and (self._giving.winners() or not self._giving.leaders())
        self._award.setVisible(bool(prize) and not is_settled)
        return self._outcome(prize) if prize and prize.closed else self._terms()

    def _terms(self) -> Sequence[QWidget]:
        fields = self._fields
        about = tr("The best round that you confirm wins. Big Bull and throwing on screen cannot win.")
        return [
            fields.line("prize_title", tr("Title"), tr("None yet, so there is no prize board")),
            fields.line("prize_words", tr("What is won"), tr("Such as a meal for two")),
            evenly(
                fields.course("prize_course", tr("Course")),
                fields.choice("prize_holes", tr("Holes"), LENGTHS, str),
            ),
            *fields.nights(
                ("prize_first", tr("First night")),
                # Translators: This is the final night on which the prize can be won, and not yesterday's.
                ("prize_last", tr("Last night")),
            ),
            Paragraph(about, 15, theme.QUIET),
        ]

    def _outcome(self, prize: Prize) -> Sequence[QWidget]:
        winners = self._giving.winners()
        return [
            Paragraph(prize.title, 24, bold=True),
            Paragraph(prize_terms(prize), colour=theme.QUIET),
            Paragraph(won_by(winners) if winners else tr_as("prize", "Closed"), 30, theme.ACCENT, bold=True),
            *map(Paragraph, _about_each_player(winners)),
            evenly(
                Button(tr("Open it again"), self._reopen, height=60),
                Button(tr("Take it down"), self._ask_to_take_down, height=60),
            ),
        ]

    def _ask_to_award(self) -> None:
        prize, leaders = self._giving.prize, self._giving.leaders()
        if not prize or night_of(datetime.now()) < prize.first:
            self._staff.services.window.explain(tr("That could not be done"), tr("The prize has not begun."))
            return
        if leaders:
            count = len(names_of(leaders))
            question = (
                tr("Share the prize among {number} players?", number=count)
                if count > 1
                else tr("Award the prize?")
            )
            outcome = sentences(_what_awarding_does(leaders), tie_news(self._giving.entered()))
            detail, verb = "\n".join([*_about_each_player(leaders), outcome]), tr("Award it")
        else:
            question = tr("Close the prize with no winner?")
            detail, verb = tr("Nobody has set a score yet."), tr("Close it")
        award = partial(self._giving.award, leaders)
        ask_before_losing(
            self._staff.services,
            question,
            detail,
            award,
            then=self._refresh,
            verb=verb,
            otherwise=tr("Not yet"),
        )

    def _reopen(self) -> None:
        self._giving.reopen()
        self._refresh()

    def _ask_to_take_down(self) -> None:
        ask_before_losing(
            self._staff.services,
            tr("Take the prize board down?"),
            tr("Its winner will no longer be shown, and you can offer a new prize."),
            partial(self._giving.start_afresh, self._fields.get("prize_course")),
            then=self._refresh,
            verb=tr("Take it down"),
        )


def _what_awarding_does(leaders: Sequence[Round]) -> str:
    if all(each.is_confirmed for each in leaders):
        return tr("This closes the prize.")
    return tr("This confirms the round and closes the prize. If you doubt it, refuse it in Rounds to check.")


def _about_each_player(rounds: Sequence[Round]) -> list[str]:
    """Return a line on each player's first round, since a player may have equalled their own score."""
    return [_about(next(each for each in rounds if each.name == name)) for name in names_of(rounds)]


def _about(played: Round) -> str:
    scored = tr("{name} scored {total}", name=player_name(played.name), total=played.total)
    return caption(scored, words.moment(played.ended))
