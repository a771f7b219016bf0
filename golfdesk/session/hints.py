"""Hints in Card Golf."""

from typing import NamedTuple

from golfdesk.core.cards.bots import hard
from golfdesk.core.cards.bots.weighing import Weight, best_move, weigh
from golfdesk.core.cards.history import is_shared
from golfdesk.core.cards.match import Phase
from golfdesk.core.cards.moves import Play
from golfdesk.core.cards.view import view_of
from golfdesk.session.session import Session


class Hint(NamedTuple):
    move: Play | None  # None where it all turns on face-down cards that the player must remember
    weights: dict[Play, Weight]  # of every move; empty at the opening
    left_the_record: bool = False
    forgets: bool = False  # it has not used face-down cards that the player once saw


def hint(session: Session) -> Hint:
    """Even a bare move can say which face-down card is the bad one, so memory is used only on terms."""
    match = session.game.state
    seen, recalled = (view_of(match, match.turn, remembers=remembers) for remembers in (False, True))
    if match.phase is Phase.OPENING:
        return Hint(hard(seen, session.chance), {})
    recalls = seen != recalled and session.is_friendly() and not is_shared(match)
    if match.rules.face_down_game and not recalls:
        return Hint(None, {})
    weights = weigh(view := recalled if recalls else seen)
    return Hint(best_move(view, weights), weights, recalls and session.leave_the_record(), view != recalled)
