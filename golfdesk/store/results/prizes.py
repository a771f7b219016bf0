"""Says which rounds can win a venue's prize."""

from contextlib import suppress
from datetime import date, datetime, timedelta
from itertools import takewhile
from typing import NamedTuple, Self

from golfdesk.store.results.leaderboards import Leaderboard, Round, in_the_lead, names_of
from golfdesk.store.results.periods import night_of, start_of
from golfdesk.store.settings.venue import Venue


class Prize(NamedTuple):
    title: str
    words: str
    course: str
    holes: int
    first: date  # nights
    last: date
    closed: float = 0  # when staff closed it, if they did
    awarded_to: tuple[tuple[int, int, int], ...] = ()  # the keys of rounds

    @classmethod
    def of(cls, venue: Venue) -> Self | None:
        """Return the venue's prize, or None if it has no title or no dates."""
        with suppress(ValueError, OverflowError, OSError):
            first, last = map(date.fromisoformat, (venue.prize_first, venue.prize_last))
            if closed := venue.prize_closed:
                last = min(last, night_of(datetime.fromtimestamp(closed)))
            if venue.prize_title:
                terms = venue.prize_title, venue.prize_words, venue.prize_course, venue.prize_holes
                return cls(*terms, first, last, closed, tuple(venue.prize_winners))
        return None

    @property
    def span(self) -> tuple[float, float]:
        end = start_of(self.last + timedelta(days=1))
        return start_of(self.first), min(end, self.closed or end)

    def has_closed_by(self, night: date) -> bool:
        return bool(self.closed) or night > self.last

    def is_open_on(self, night: date) -> bool:
        return self.first <= night and not self.has_closed_by(night)

    def is_played_on(self, leaderboard: Leaderboard) -> bool:
        """True when the leaderboard is for the prize's holes, at the real board and from the first tee."""
        wanted = {
            "game": "darts",
            "course": self.course,
            "holes": self.holes,
            "on_screen": None,
            "pick": None,
            "tour": None,
        }
        return all(leaderboard.terms.get(key) == value for key, value in wanted.items())

    def standing(self, entered: list[Round]) -> list[Round]:
        """Return these ranked rounds, less any that would displace those to which it has been awarded."""
        won = [each for each in entered if each.key in self.awarded_to]
        if not won:
            return entered
        winning = won[0].total, won[0].ended
        return won + [each for each in entered if each not in won and (each.total, each.ended) > winning]

    def winners(self, entered: list[Round], night: date) -> list[Round]:
        """Return the rounds that have won. None has until it has closed and its leaders are confirmed."""
        leaders = in_the_lead(entered)
        if self.awarded_to:
            return [each for each in leaders if each.key in self.awarded_to]
        return leaders if self.has_closed_by(night) and all(each.is_confirmed for each in leaders) else []


def level_but_later(entered: list[Round]) -> list[Round]:
    """Return other players' rounds that equal the leaders' score, and lose by being from a later game."""
    leaders = names_of(in_the_lead(entered))
    return [each for each in entered if each.total == entered[0].total and each.name not in leaders]


def in_the_running(entered: list[Round]) -> list[Round]:
    """Return the rounds ahead of the best confirmed one, given all that were entered, in order."""
    return list(takewhile(lambda each: not each.is_confirmed, entered))
