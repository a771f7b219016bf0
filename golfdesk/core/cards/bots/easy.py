"""Easy plays by rules of thumb, counts no cards, and sometimes overlooks a match or the discard."""

from golfdesk.core.cards.bots.choosing import open_moves
from golfdesk.core.cards.match import Phase
from golfdesk.core.cards.moves import Discard, Draw, Knock, Play, Swap, Take
from golfdesk.core.cards.scoring import score
from golfdesk.core.cards.view import View
from golfdesk.core.chance import Chance

_UNKNOWN_CARD = 7  # what it fears that a card it has not seen is worth
_WORTH_TAKING = 4
_LOW_ENOUGH_TO_KNOCK = 13
_OVERLOOKS = 0.4


def easy(view: View, chance: Chance) -> Play:
    moves = open_moves(view)
    if view.phase is Phase.OPENING or len(moves) == 1:
        return chance.choice(moves)
    ranks, alert = [spot.rank for spot in view.grid], chance.random() > _OVERLOOKS

    def guess(grid: list[str | None]) -> int:
        plain = sum(view.rules.values[rank] for rank in grid if rank)
        return (score(grid, view.rules).total if alert else plain) + _UNKNOWN_CARD * grid.count(None)

    def saving(rank: str | None, place: int) -> int:
        return guess(ranks) - guess([*ranks[:place], rank, *ranks[place + 1 :]])

    if view.held is None:
        if Knock() in moves and guess(ranks) <= _LOW_ENOUGH_TO_KNOCK:
            return Knock()
        best = max(saving(view.discards[-1].rank, place) for place in range(len(ranks)))
        return Take() if alert and best >= _WORTH_TAKING else Draw()
    savings = {move: saving(view.held.rank, move.place) for move in moves if isinstance(move, Swap)}
    swap = max(savings, key=savings.__getitem__)
    if savings[swap] > 0 or Discard() not in moves:
        return swap
    return moves[-1] if len(view.face_down) > 1 else Discard()  # the last turns a card up, if rules allow
