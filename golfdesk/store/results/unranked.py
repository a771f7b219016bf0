"""Why a round of a finished game did not reach the leaderboard."""

from enum import Enum, auto

from golfdesk.core.game import AnyGame
from golfdesk.core.names import is_default_name
from golfdesk.store.formats import records


class Unranked(Enum):
    NO_LEADERBOARD = auto()  # for its terms
    OFF_THE_RECORD = auto()
    COMPUTER = auto()  # took over, or played in the team
    PART_OF_A_ROUND = auto()
    NO_NAME = auto()


def unranked(game: AnyGame, *, off_record: bool) -> dict[int, Unranked]:
    """By seat, for the last leg. Nobody expects the computer's own to be ranked."""
    form, cards, whole = records.FORMATS[game.start.kind], game.state.leg_cards(), records.whole_rounds(game)
    computers, reasons = form.computers(game.state), {}
    for seat, row in enumerate(cards[-1].rows):
        causes = {
            Unranked.NO_LEADERBOARD: not records.is_ranked(game),
            Unranked.OFF_THE_RECORD: off_record,
            Unranked.COMPUTER: seat in computers and (len(cards) - 1, seat) not in whole,
            Unranked.PART_OF_A_ROUND: (len(cards) - 1, seat) not in whole,
            Unranked.NO_NAME: is_default_name(row.name),
        }
        if any(causes.values()) and (row.members or seat not in form.computers(game.start)):
            reasons[seat] = next(cause for cause, holds in causes.items() if holds)
    return reasons
