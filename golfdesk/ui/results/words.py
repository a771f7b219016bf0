"""Words the things that several Records screens show."""

from collections.abc import Callable
from datetime import datetime

from golfdesk.core.words import caption
from golfdesk.store.results.final_scores import Outcome
from golfdesk.store.results.leaderboards import Leaderboard
from golfdesk.store.results.periods import Period, night_of
from golfdesk.store.results.queries import PastGame
from golfdesk.ui.play.kind import Games
from golfdesk.wording.language import DateStyle, date_text, tr, tr_as
from golfdesk.wording.names import day_of, player_name, player_names


def terms(games: Games, leaderboard: Leaderboard) -> tuple[str, str]:
    """Return a leaderboard's title, and the conditions under which its rounds were played."""
    title, conditions = games.kind(leaderboard.game).terms(leaderboard.terms)
    return title, caption(conditions, _course_version(leaderboard))


def terms_as_played(games: Games, past: PastGame) -> tuple[str, str]:
    """Return a past game's title, which says if it was cut short, and its conditions."""
    leaderboard, last_card = past.leaderboard, past.outcome.legs[-1]
    title, conditions = games.kind(leaderboard.game).terms_as_played(leaderboard.terms, last_card)
    return title, caption(conditions, _course_version(leaderboard))


def _course_version(leaderboard: Leaderboard) -> str:
    return tr("course version {number}", number=leaderboard.version) if leaderboard.version else ""


def period_name(period: Period) -> str:
    return {
        Period.TONIGHT: tr("Tonight"),
        Period.THIS_MONTH: tr("This month"),
        Period.ALL_TIME: tr("All time"),
    }[period]


def headline(outcome: Outcome) -> str:
    winners = [outcome.names[seat] for seat in outcome.winners]
    if len(outcome.names) == 1:
        total = outcome.legs[-1].rows[0].total
        return tr("{name} scored {total}", name=player_name(winners[0]), total=total)
    if len(winners) == 1:
        return tr("{name} won", name=player_name(winners[0]))
    return tr("{names} shared the win", names=player_names(winners))


def day(timestamp: float) -> str:
    return date_text(datetime.fromtimestamp(timestamp), DateStyle.DAY)


def night(timestamp: float) -> str:
    """Return the date of the night on which something happened, as the leaderboards count it."""
    return date_text(night_of(datetime.fromtimestamp(timestamp)), DateStyle.DAY)


def when_played(leaderboard: Leaderboard, period: Period) -> Callable[[float], str]:
    """Return what says when a round was played. A daily course changes at midnight, and not at six."""
    if period is Period.TONIGHT:
        return hour
    return day if day_of(leaderboard.terms.get("course", "")) else night


def hour(timestamp: float) -> str:
    return date_text(datetime.fromtimestamp(timestamp), DateStyle.TIME)


def moment(timestamp: float) -> str:
    return date_text(datetime.fromtimestamp(timestamp), DateStyle.DAY_AND_TIME)


def unconfirmed() -> str:
    return tr_as("a round on a leaderboard", "unconfirmed")
