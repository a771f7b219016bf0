"""Why one move beats another: the part of their weights that differs most, in words.

It names only the cards that the view that it is given holds.
"""

from golfdesk.core.cards.bots.weighing import Weight
from golfdesk.core.cards.match import Origin
from golfdesk.core.cards.moves import Discard, Draw, Flip, Knock, Play, Swap, Take, place_of
from golfdesk.core.cards.scoring import score
from golfdesk.core.cards.view import View
from golfdesk.core.words import capitalised, counted, signed
from golfdesk.ui.cards.words import name_of, place_name, rank_name

_LITTLE = 0.25  # points


def hint_for(move: Play, weights: dict[Play, Weight], view: View) -> str:
    if not weights:
        is_free = isinstance(move, Flip) and view.rules.start != "same-column"
        marked = "Turn up the marked cards: different columns give more chances of a match."
        return marked if is_free else "Any of them will do: nothing is known yet."
    other = _other_way(move, weights)
    stake, advice = weights[other].total - weights[move].total, capitalised(move_words(move, view))
    instead = move_words(other, view, doing=True)
    if stake < _LITTLE:
        return f"{advice}, though {instead} is about as good."
    return f"{advice}: {reason(move, other, weights, view)}. That beats {instead} by {stake:.1f} points."


def move_words(move: Play, view: View, *, doing: bool = False) -> str:
    """As "take the 2", or as "taking the 2"."""
    match move:
        case Take():
            verbs, rest = ("take", "taking"), f" the {rank_name(view.discards[-1].rank)}"
        case Swap(place):
            verbs, rest = ("swap", "swapping"), f" it for {_card_at(view, place)}"
        case Discard(None):
            verbs, rest = ("throw", "throwing"), " it away"
        case Discard(int(place)):
            verbs, rest = ("throw", "throwing"), f" it away to turn up {_card_at(view, place)}"
        case _:
            verbs, rest = ("knock", "knocking") if isinstance(move, Knock) else ("draw", "drawing"), ""
    return verbs[doing] + rest


def reason(move: Play, other: Play, weights: dict[Play, Weight], view: View) -> str:
    gains = [theirs - own for theirs, own in zip(weights[other], weights[move], strict=True)]
    return (_for_the_grid, _for_prospects, _for_the_gift, _for_the_ending)[gains.index(max(gains))](
        move, other, view
    )


def _other_way(move: Play, weights: dict[Play, Weight]) -> Play:
    """The best move of another sort, or else the next best."""
    others = [each for each in weights if type(each) is not type(move)] or [
        each for each in weights if each != move
    ]
    return min(others, key=lambda each: weights[each].total)


def _card_at(view: View, place: int) -> str:
    rank = view.grid[place].rank
    is_plain = rank and [spot.rank for spot in view.grid].count(rank) == 1
    return f"the {rank_name(rank)}" if rank and is_plain else f"the {place_name(place, view.rules)} card"


def _rank_in_play(view: View) -> str:
    return (view.held.rank if view.held else None) or view.discards[-1].rank


def _for_the_grid(move: Play, other: Play, view: View) -> str:
    rank, values, unseen = _rank_in_play(view), view.rules.values, view.unseen
    average = sum(values[each] * count for each, count in unseen.items()) / max(1, unseen.total())
    worth, usual = (
        f"it scores {signed(values[rank])}",
        f"an unseen card averages {average:.1f}".replace("-", "−"),
    )
    match move:
        case Draw():
            return f"the {rank_name(rank)} does less for your grid than a fresh card is likely to"
        case Take():
            matches = any(_makes_a_match(view, rank, place) for place in range(view.rules.size))
            return "it makes a match" if matches else f"{worth}, and {usual}"
        case Swap(place) if _makes_a_match(view, rank, place):
            return "it makes a match"
        case Swap(place) if (old := view.grid[place].rank) and values[old] > values[rank]:
            return f"that saves {counted(values[old] - values[rank], 'point')} at once"
        case Swap(place) if view.grid[place].origin is Origin.DEALT and not view.grid[place].rank:
            return f"{worth}, and {usual}" if values[rank] < average else "it does least harm there"
        case Swap():
            return "it does most for your grid there"
    return f"{worth}, which would raise your total"


def _for_prospects(move: Play, other: Play, view: View) -> str:
    if isinstance(move, Swap) and view.rules.height > 2:
        column = view.rules.columns[move.place % view.rules.width]
        if any(view.grid[place].rank == _rank_in_play(view) for place in column if place != move.place):
            return "that column then needs only one more"
    if isinstance(other, Knock) or _goes_out(other, view):
        return "more turns should still lower your score"
    return "it leaves more to gain from later cards"


def _for_the_gift(move: Play, other: Play, view: View) -> str:
    assert view.seat is not None
    name = name_of(view, (view.seat + 1) % len(view.players))
    left = view.grid[other.place].rank if isinstance(other, Swap) else _rank_in_play(view)
    is_known = left and not (isinstance(other, Draw | Take))
    return (
        f"it keeps the {rank_name(left)} from {name}" if left and is_known else f"it leaves less for {name}"
    )


def _for_the_ending(move: Play, other: Play, view: View) -> str:
    if isinstance(move, Knock) or _goes_out(move, view):
        return "ending the hole now stops the others from improving"
    if isinstance(other, Knock) or _goes_out(other, view):
        return "ending the hole now is too great a risk"
    return "it brings you nearer to going out, so the others get fewer turns"


def _goes_out(move: Play, view: View) -> bool:
    return view.face_down == [place_of(move)] and view.ender is None


def _makes_a_match(view: View, rank: str, place: int) -> bool:
    ranks = [spot.rank for spot in view.grid]
    swapped = score([*ranks[:place], rank, *ranks[place + 1 :]], view.rules)
    return ranks[place] != rank and any(
        place in group for group in (*swapped.cancelled, swapped.bonus_places)
    )
