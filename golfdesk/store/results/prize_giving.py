"""Closes a venue's prize and fixes its winner, whom no later decision about another round displaces."""

import time
from collections.abc import Callable
from datetime import datetime, timedelta

from golfdesk.store.database.ranking import Verdict
from golfdesk.store.results.amendments import Amendments
from golfdesk.store.results.leaderboards import Round, in_the_lead
from golfdesk.store.results.periods import night_of
from golfdesk.store.results.prizes import Prize
from golfdesk.store.results.queries import Results
from golfdesk.store.settings.stored import Stored
from golfdesk.store.settings.venue import Venue

_USUAL_NIGHTS = 28


class PrizeGiving:
    def __init__(self, venue: Stored[Venue], results: Callable[[], Results], amendments: Amendments) -> None:
        """`results` returns the results as customers see them."""
        self._venue, self._results, self._amendments = venue, results, amendments

    @property
    def prize(self) -> Prize | None:
        return Prize.of(self._venue.current)

    def entered(self) -> list[Round]:
        return self._results().for_prize(prize) if (prize := self.prize) else []

    def leaders(self) -> list[Round]:
        return in_the_lead(self.entered())

    def winners(self) -> list[Round]:
        return prize.winners(self.leaders(), night_of(datetime.now())) if (prize := self.prize) else []

    def award(self, rounds: list[Round]) -> None:
        """Close the prize, and give it to these rounds if there are any. Raises Refusal on a full disk."""
        for each in rounds:
            self._amendments.decide(each, Verdict.CONFIRMED)
        self._close(rounds)

    def settle(self) -> None:
        """Fix the winner of a prize that has run out, if it has one by now."""
        prize = self.prize
        is_due = prize and not prize.awarded_to and prize.has_closed_by(night_of(datetime.now()))
        if is_due and (winners := self.winners()):
            self._close(winners)

    def reopen(self) -> None:
        self._venue.update(prize_closed=0, prize_winners=[])

    def start_afresh(self, course: str) -> None:
        """Make way for a new prize. It begins tomorrow if tonight's rounds have been played for another."""
        tonight = night_of(datetime.now())
        tomorrow, old = tonight + timedelta(days=1), self.prize
        was_put_off = self._venue.current.prize_first == str(tomorrow)  # and has yet to be given a title
        first = tomorrow if was_put_off or (old and old.last == tonight) else tonight
        last = first + timedelta(days=_USUAL_NIGHTS - 1)
        self._venue.update(prize_title="", prize_course=course, prize_first=str(first), prize_last=str(last))
        self.reopen()

    def _close(self, winners: list[Round]) -> None:
        closed = self._venue.current.prize_closed or time.time()
        self._venue.update(prize_closed=closed, prize_winners=[each.key for each in winners])
