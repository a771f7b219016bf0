"""A hint in one line. The view remembers nothing, so the line can name no hidden card."""

from golfdesk.core.cards.moves import Discard, Draw, Flip, Knock, Play, Swap, Take
from golfdesk.core.cards.scoring import score
from golfdesk.core.cards.view import View
from golfdesk.core.words import counted
from golfdesk.ui.cards.words import rank_name

_FAIR_CARD = 5  # about the pack's average


def reason(move: Play, view: View) -> str:
    match move:
        case Flip() if view.rules.start != "same-column":
            return "Turn up the marked cards: different columns give more chances of a match."
        case Draw():
            return f"Draw: the stock is a better bet than the {rank_name(view.discards[-1].rank)}."
        case Take():
            rank = view.discards[-1].rank
            matches = any(_makes_a_match(view, rank, place) for place in range(view.rules.size))
            why = "it makes a match" if matches else "it does more for you than a draw is likely to"
            return f"Take the {rank_name(rank)}: {why}."
        case Swap(place):
            return _why_swap(view, place)
        case Discard(None):
            if len(view.face_down) == 1 and view.ender is None:
                return "Throw it away: you stand to gain more by staying in."
            return "Throw it away: it would not improve your chances."
        case Discard(_):
            why = "ending the hole now suits you" if _goes_out(view) else "you can match what you can see"
            return f"Throw it away and turn up the marked card: {why}."
        case Knock():
            return "Knock: the others would gain more from playing on than you."
    return "Any of them will do: nothing is known yet."


def _why_swap(view: View, place: int) -> str:
    assert view.held
    assert view.held.rank
    rank, old = view.held.rank, view.grid[place].rank
    swap = f"Swap it for the {rank_name(old)}" if old else "Swap it for the marked card"
    if not old and _goes_out(view):
        return f"{swap}: ending the hole now suits you more than the others."
    if _makes_a_match(view, rank, place):
        return f"{swap}: it makes a match."
    if old and (saved := view.rules.values[old] - view.rules.values[rank]) > 0:
        return f"{swap}: that saves {counted(saved, 'point')}."
    column = view.rules.columns[place % view.rules.width]
    if view.rules.size == 9 and any(view.grid[other].rank == rank for other in column if other != place):
        return f"{swap}: that column then needs only one more."
    if old or view.rules.face_down_game or view.ender is not None:
        return f"{swap}: that gives you the best odds."
    if view.rules.values[rank] > _FAIR_CARD:
        return f"{swap}: a poor card, but a step nearer going out, and it can be matched or replaced."
    return f"{swap}: a fair card, and a step nearer going out."


def _goes_out(view: View) -> bool:
    return len(view.face_down) == 1 and view.ender is None


def _makes_a_match(view: View, rank: str, place: int) -> bool:
    ranks = [spot.rank for spot in view.grid]
    swapped = score([*ranks[:place], rank, *ranks[place + 1 :]], view.rules)
    return ranks[place] != rank and any(
        place in group for group in (*swapped.cancelled, swapped.bonus_places)
    )
