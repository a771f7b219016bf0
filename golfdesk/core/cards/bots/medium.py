"""Medium counts cards, and makes the move that leaves it the lowest expected score."""

from golfdesk.core.cards.bots.choosing import cheapest
from golfdesk.core.cards.bots.odds import Odds, after_each_swap, encoded, unseen_counts
from golfdesk.core.cards.match import Phase
from golfdesk.core.cards.moves import Discard, Play, Swap
from golfdesk.core.cards.view import View
from golfdesk.core.chance import Chance

_WORTH_A_TURN = 1.0  # points; it knocks when another turn is expected to save less


def medium(view: View, chance: Chance) -> Play:
    if view.phase is Phase.OPENING:
        return chance.choice(view.moves)
    odds = Odds(view.rules, unseen_counts(view))
    costs = odds.expected(after_each_swap(encoded(view.grid)))
    unknown = [place for place in view.face_down if view.grid[place].card is None]
    may_learn = view.rules.turn_up and unknown and len(view.face_down) > 1
    uses: list[Play] = [*map(Swap, range(view.rules.size)), Discard(unknown[0] if may_learn else None)]
    return cheapest(view, odds, costs, uses, knock=costs[0, -1] - _WORTH_A_TURN)
