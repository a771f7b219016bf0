"""What the Records screens say."""

from datetime import datetime

from golfdesk.core.words import caption, listed
from golfdesk.store.results.final_scores import Outcome
from golfdesk.store.results.leaderboards import Leaderboard
from golfdesk.ui.play.kind import Games


def terms(games: Games, leaderboard: Leaderboard) -> tuple[str, str]:
    """Its title, and its conditions."""
    title, conditions = games.kind(leaderboard.game).terms(leaderboard.terms)
    return title, caption(conditions, f"course version {leaderboard.version}" if leaderboard.version else "")


def headline(outcome: Outcome) -> str:
    winners = [outcome.names[seat] for seat in outcome.winners]
    if len(outcome.names) == 1:
        return f"{winners[0]} went round in {outcome.legs[-1].rows[0].total}"
    return f"{winners[0]} won" if len(winners) == 1 else f"{listed(winners)} shared the win"


def day(timestamp: float) -> str:
    moment = datetime.fromtimestamp(timestamp)
    return f"{moment.day} {moment:%b %Y}"


def hour(timestamp: float) -> str:
    return f"{datetime.fromtimestamp(timestamp):%H:%M}"


def moment(timestamp: float) -> str:
    return f"{day(timestamp)}, {hour(timestamp)}"
