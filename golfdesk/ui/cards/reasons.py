"""Why one move beats another: the part of their weights that differs most, in words.

It names only the cards that the view that it is given holds.
"""

from golfdesk.core.cards.bots.choosing import open_moves
from golfdesk.core.cards.bots.weighing import Weight, use_of_taking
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
    advice = capitalised(move_words(move, view))
    if (other := _other_way(move, weights, view)) is None:
        return f"{advice}: {_for_the_grid(move, move, view)}. Another place would do as well."
    stake, instead = weights[other].total - weights[move].total, move_words(other, view, doing=True)
    verdict = f"That beats {instead} by {stake:.1f} points."
    if stake < _LITTLE:
        is_alike = abs(weights[other].grid - weights[move].grid) < 1
        verdict = f"{capitalised(instead)} is about as good." if is_alike else "It is a close call."
    return f"{advice}: {reason(move, other, weights, view)}. {verdict}"


def rule_of_thumb(view: View) -> str:
    """For face-down cards that the player must remember unaided, so that no place can be named."""
    if view.held and not view.held.rank:
        return "Show your card first."
    is_low = view.rules.values[rank := _rank_in_play(view)] < _average(view)
    verb, otherwise = (
        ("Keep", "throw it away") if view.held else ("Take", "draw, or knock if your cards are low")
    )
    uses = "a pair, a higher card or one you have not seen" if is_low else "a pair or a higher card"
    if view.held and view.held.origin is Origin.TAKEN:
        return f"Use it for {uses}: {_beside_average(view)}. Hints do not remember your cards for you."
    otherwise = "draw" if view.ender is not None and not view.held else otherwise
    return f"{verb} the {rank_name(rank)} for {uses}: {_beside_average(view)}. Otherwise {otherwise}."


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
    """What it does for the grid now and later is one part, since the second often only repays the first."""
    grid, prospects, gift, ending = (
        theirs - own for theirs, own in zip(weights[other], weights[move], strict=True)
    )
    if isinstance(move, Swap) and grid > 0 and _makes_a_match(view, _rank_in_play(view), move.place):
        return _for_the_grid(move, other, view)
    own = _for_the_grid if grid >= min(prospects, _LITTLE) else _for_prospects
    gains = {own: max(grid + prospects, _LITTLE / 2), _for_the_gift: gift, _for_the_ending: ending}
    return max(gains, key=gains.__getitem__)(move, other, view)


def _other_way(move: Play, weights: dict[Play, Weight], view: View) -> Play | None:
    """The best move of another sort, or else the next best that is not as good."""
    sensible = [each for each in open_moves(view) if each in weights]
    others = [each for each in sensible if type(each) is not type(move)]
    others = others or [each for each in sensible if weights[each].total > weights[move].total + _LITTLE]
    return min(others, key=lambda each: weights[each].total, default=None)


def _card_at(view: View, place: int) -> str:
    rank = view.grid[place].rank
    is_plain = rank and [spot.rank for spot in view.grid].count(rank) == 1
    return f"the {rank_name(rank)}" if rank and is_plain else f"the {place_name(place, view.rules)} card"


def _rank_in_play(view: View) -> str:
    return (view.held.rank if view.held else None) or view.discards[-1].rank


def _average(view: View) -> float:
    unseen = view.unseen
    return sum(view.rules.values[rank] * count for rank, count in unseen.items()) / max(1, unseen.total())


def _beside_average(view: View) -> str:
    average = f"{_average(view):.1f}".replace("-", "−")
    return (
        f"it scores {signed(view.rules.values[_rank_in_play(view)])}, and an unseen card averages {average}"
    )


def _for_the_grid(move: Play, other: Play, view: View) -> str:
    rank, values = _rank_in_play(view), view.rules.values
    match move:
        case Knock():
            return "another turn would save you little"
        case Draw() if isinstance(other, Knock):
            return "another card is likely to lower your score"
        case Draw():
            return f"the {rank_name(rank)} does less for your grid than a fresh card is likely to"
        case Take() if any(spot.rank for spot in view.grid):
            return _in_place(view, rank, place_of(use_of_taking(view)) or 0)
        case Take():
            return _beside_average(view)
        case Swap(place):
            return _in_place(view, rank, place)
    if any(spot.rank and values[spot.rank] > values[rank] for spot in view.grid):
        return "it would save you too little"
    return f"it scores {signed(values[rank])}, which is no help to your grid"


def _in_place(view: View, rank: str, place: int) -> str:
    old, values = view.grid[place], view.rules.values
    if _makes_a_match(view, rank, place):
        return "it makes a match"
    if old.rank and values[old.rank] > values[rank]:
        saving = counted(values[old.rank] - values[rank], "point")
        return (
            f"that saves {saving} at once"
            if view.held
            else f"it saves {saving} on your {rank_name(old.rank)}"
        )
    if not old.rank and old.origin is not Origin.DEALT:
        return "going by the cards that you have seen, it does most good there"
    return (
        _beside_average(view)
        if not old.rank and values[rank] < _average(view)
        else "it does least harm there"
    )


def _for_prospects(move: Play, other: Play, view: View) -> str:
    rank = _rank_in_play(view)
    if isinstance(other, Knock) or _goes_out(other, view):
        return "more turns should still lower your score"
    if isinstance(move, Swap) and view.rules.height > 2:
        column = view.rules.columns[move.place % view.rules.width]
        if any(view.grid[place].rank == rank for place in column if place != move.place):
            return "that column then needs only one more"
    if isinstance(move, Swap) and view.rules.values[rank] > _average(view):
        return "it is high, but it can still be paired or replaced"
    if isinstance(move, Discard):
        is_a_help = isinstance(other, Swap) and _would_lower(view, rank, other.place)
        return "a later card should do more for that place" if is_a_help else _for_the_grid(move, other, view)
    return "it leaves more to gain from later cards"


def _for_the_gift(move: Play, other: Play, view: View) -> str:
    assert view.seat is not None
    name = name_of(view, (view.seat + 1) % len(view.players))
    if isinstance(other, Take):
        return f"the card that the {rank_name(_rank_in_play(view))} would replace could help {name}"
    if isinstance(other, Draw):
        return f"what you would throw after drawing could help {name}"
    left = view.grid[other.place].rank if isinstance(other, Swap) else _rank_in_play(view)
    return f"it keeps {f'the {rank_name(left)}' if left else 'your face-down card'} from {name}"


def _for_the_ending(move: Play, other: Play, view: View) -> str:
    if isinstance(move, Knock) or _goes_out(move, view):
        return "ending the hole now stops the others from improving"
    if isinstance(other, Knock) or _goes_out(other, view):
        return "ending the hole now is too great a risk"
    if view.rules.face_down_game:
        return "you can then knock sooner, so the others get fewer turns"
    if place_of(move) in view.face_down:
        return "it brings you nearer to going out, so the others get fewer turns"
    return "it leaves you better placed for the end of the hole"


def _would_lower(view: View, rank: str, place: int) -> bool:
    old, values = view.grid[place].rank, view.rules.values
    return values[rank] < (values[old] if old else _average(view)) or _makes_a_match(view, rank, place)


def _goes_out(move: Play, view: View) -> bool:
    return view.face_down == [place_of(move)] and view.ender is None


def _makes_a_match(view: View, rank: str, place: int) -> bool:
    ranks = [spot.rank for spot in view.grid]
    swapped = score([*ranks[:place], rank, *ranks[place + 1 :]], view.rules)
    return ranks[place] != rank and any(
        place in group for group in (*swapped.cancelled, swapped.bonus_places)
    )
