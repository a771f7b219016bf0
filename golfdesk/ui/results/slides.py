"""Makes slides of the leaderboards, for the big screen and an idle kiosk."""

from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial
from typing import NamedTuple

from golfdesk.core.words import caption
from golfdesk.store.results.periods import Period
from golfdesk.store.results.queries import Results
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.paint import CENTRE
from golfdesk.ui.kit.widgets import Text
from golfdesk.ui.kit.widgets.slide import Slide
from golfdesk.ui.play.kind import Games
from golfdesk.ui.results import words
from golfdesk.ui.results.standing import Lines, Standing, standings
from golfdesk.wording.language import say, tr

_LINES = 8
_LEADERBOARDS_PER_PERIOD = 2


class BoardOnShow(NamedTuple):
    title: str
    terms: str
    lines: list[Standing]


def boards_on_show(results: Results, games: Games, offers: Callable[[str], bool]) -> Iterator[BoardOnShow]:
    """Yield each period's busiest leaderboards, among the games on offer."""
    now = datetime.now()
    for period in Period:
        busiest = [each for each in results.leaderboards(period, now) if offers(each.game)]
        for leaderboard in busiest[:_LEADERBOARDS_PER_PERIOD]:
            if leaders := results.leaders(leaderboard, period, now, _LINES):
                game = games.name(games.parent(leaderboard.game))
                handicap = say(games.kind(leaderboard.game).handicap.name)
                yield BoardOnShow(
                    tr("{period}: {game}", period=words.period_name(period), game=game),
                    caption(*words.terms(games, leaderboard)),
                    standings(leaders, words.when_played(leaderboard, period), handicap),
                )


def leaderboard_slides(
    results: Results, games: Games, offers: Callable[[str], bool]
) -> list[Callable[[], Slide]]:
    return [partial(LeaderboardSlide, board) for board in boards_on_show(results, games, offers)]


class LeaderboardSlide(Slide):
    def __init__(self, board: BoardOnShow) -> None:
        super().__init__(
            Text(board.title, 48, theme.ACCENT, bold=True, align=CENTRE),
            Text(board.terms, 22, theme.QUIET, align=CENTRE),
            (Lines(board.lines), 1),
            gap=4,
        )
