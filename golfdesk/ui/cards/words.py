"""What the table says. It is made from views that remember nothing, so it can tell no secret."""

from golfdesk.core.cards.deck import JOKER, Card
from golfdesk.core.cards.match import Origin
from golfdesk.core.cards.moves import Deal, Discard, Draw, Flip, Knock, Look, Move, Shuffle, Swap, Take
from golfdesk.core.cards.rules import CardsGame
from golfdesk.core.cards.view import Spot, View, on_show
from golfdesk.core.moves import Finish, HandToComputer
from golfdesk.core.words import listed, signed

_RANKS = {"A": "Ace", "J": "Jack", "Q": "Queen", "K": "King", JOKER: "joker"}
_SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}


def rank_name(rank: str) -> str:
    return _RANKS.get(rank, rank)


def card_name(card: Card | None) -> str:
    if card is None:
        return "face down"
    return f"{rank_name(card.rank)} of {_SUITS[card.suit]}" if card.suit else rank_name(card.rank)


def a_card(card: Card | None) -> str:
    return f"{'an' if card.rank in ('A', '8') else 'a'} {rank_name(card.rank)}" if card else "a card"


def name_of(view: View, seat: int | None) -> str:
    return "" if seat is None else view.players[seat].name


def narration(move: Move, before: View, after: View) -> tuple[str, str]:
    """A headline and a line, while the move is shown."""
    name = name_of(before, before.to_play)
    match move:
        case Deal():
            return f"Hole {after.hole + 1}", f"{name_of(after, after.dealer)} deals."
        case Shuffle():
            return "A new stock", "The discards are shuffled."
        case Flip(places):
            return name, f"turns up {len(places)} cards."
        case Look():
            return name, "looks at the nearest row."
        case Draw() | Take():
            return name, holding(after)
        case Swap():
            return name, f"swaps, and throws out {a_card(after.discards[-1])}."
        case Discard():
            return name, f"throws {a_card(after.discards[-1])} away."
        case Knock():
            return f"{name} knocks", "Everyone else has one more turn."
    return "", ""


def commentary(game: CardsGame) -> tuple[str, str]:
    """For onlookers, between moves."""
    if game.state.hole_is_over:
        return f"Hole {len(game.state.scores)} is over", f"{ending(on_show(game.state))}."
    if not game.cursor:
        return "Ready to deal", ""
    step = game.played[-1]
    return narration(step.move, on_show(step.before), on_show(step.outcome.settled))


def holding(view: View) -> str:
    assert view.held
    if view.held.origin is Origin.TAKEN and view.held.rank:
        return f"takes the {rank_name(view.held.rank)}."
    return f"draws {a_card(view.held.card)}."


def ending(view: View) -> str:
    return f"{name_of(view, view.ender)} {'has knocked' if view.rules.face_down_game else 'is out'}"


def hole_result(view: View) -> tuple[str, str]:
    scores = view.scores[-1]
    best = [name_of(view, seat) for seat, score in enumerate(scores) if score == min(scores)]
    line = (
        f"{listed(best) if len(best) < 3 else f'{len(best)} players'} did best, with {signed(min(scores))}."
    )
    if view.ender is not None and (penalty := scores[view.ender] - view.showing(view.ender).total):
        line += f" {name_of(view, view.ender)} ended it and was beaten: +{penalty}."
    return f"End of hole {view.hole + 1}", line


def describe(move: Move, name: str) -> str:
    match move:
        case Finish():
            return "finishing early"
        case HandToComputer(seat_name):
            return f"the computer taking {seat_name}'s seat"
    verb = type(move).__name__.lower()
    return f"{name}'s {verb}" if name else f"the {verb}"


def table_read_aloud(view: View) -> str:
    def grid(spots: tuple[Spot, ...]) -> str:
        return ", ".join(rank_name(spot.rank) if spot.rank else "face down" for spot in spots)

    return " ".join(f"{name_of(view, seat)}: {grid(spots)}." for seat, spots in enumerate(view.grids))
