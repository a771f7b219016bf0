"""What the table says. It is made from what was on show, so it can tell no secret."""

from golfdesk.core.cards.deck import JOKER, Card
from golfdesk.core.cards.house import Rules
from golfdesk.core.cards.match import Origin
from golfdesk.core.cards.moves import Deal, Discard, Draw, Flip, Knock, Look, Move, Shuffle, Swap, Take
from golfdesk.core.cards.rules import CardsGame, CardsStep
from golfdesk.core.cards.turns import Turn, turn_of, turns_of_hole
from golfdesk.core.cards.view import Spot, View, on_show
from golfdesk.core.moves import Finish, HandToComputer
from golfdesk.core.words import listed, signed

_RANKS = {"A": "Ace", "J": "Jack", "Q": "Queen", "K": "King", JOKER: "joker"}
_SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
_ROWS = {2: ("top", "bottom"), 3: ("top", "middle", "bottom")}
_COLUMNS = {
    2: ("left", "right"),
    3: ("left", "middle", "right"),
    4: ("left", "inner left", "inner right", "right"),
}


def rank_name(rank: str) -> str:
    return _RANKS.get(rank, rank)


def card_name(card: Card | None) -> str:
    if card is None:
        return "face down"
    return f"{rank_name(card.rank)} of {_SUITS[card.suit]}" if card.suit else rank_name(card.rank)


def short_name(card: Card) -> str:
    return f"{card.rank}{_SIGNS[card.suit]}" if card.suit else "joker"


def place_name(place: int, rules: Rules) -> str:
    row, column = divmod(place, rules.width)
    down, across = _ROWS[rules.height][row], _COLUMNS[rules.width][column]
    return "centre" if down == across else f"{down} {across}"


def turn_told(turn: Turn, rules: Rules) -> str:
    """To follow its player's name."""
    if turn.thrown is None:
        return "knocked."
    thrown = f"the {short_name(turn.thrown)}"
    if turn.kept_at is not None:
        card = f"the {short_name(turn.picked_up)}" if turn.picked_up else "a card"
        verb, place = "took" if turn.from_discards else "drew", place_name(turn.kept_at, rules)
        return f"{verb} {card} and threw {thrown} from the {place}."
    if turn.turned_up:
        place, card = place_name(turn.turned_up[0], rules), short_name(turn.turned_up[1])
        return f"drew {thrown}, threw it away and turned up the {card} at the {place}."
    return f"drew {thrown} and threw it away."


def turn_in_brief(turn: Turn) -> str:
    if turn.thrown is None:
        return "Knocked"
    if turn.turned_up:
        return f"Threw {short_name(turn.thrown)}, turned up {short_name(turn.turned_up[1])}"
    if turn.kept_at is None:
        return f"Drew {short_name(turn.thrown)}, threw it"
    kept = short_name(turn.picked_up) if turn.picked_up else "a card"
    return f"{'Took' if turn.from_discards else 'Drew'} {kept}, threw {short_name(turn.thrown)}"


def moves_of_hole(game: CardsGame) -> list[tuple[int, str]]:
    """Each one's seat, and its line."""
    match = game.state
    return [
        (turn.seat, f"{match.names[turn.seat]} {turn_told(turn, match.rules)}")
        for turn in turns_of_hole(game.played)
    ]


def last_move(game: CardsGame) -> str:
    return next((line for _, line in moves_of_hole(game)[-1:]), "")


def name_of(view: View, seat: int | None) -> str:
    return "" if seat is None else view.players[seat].name


def narration(step: CardsStep) -> tuple[str, str]:
    """A headline and a line, while the move is shown."""
    before, after = on_show(step.before), on_show(step.outcome.settled)
    name = name_of(before, before.to_play)
    match step.move:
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
        case Swap() | Discard() if turn := turn_of(step):
            return name, turn_told(turn, after.rules)
        case Knock():
            return f"{name} knocks", "Everyone else has one more turn."
    return "", ""


def commentary(game: CardsGame) -> tuple[str, str]:
    """For onlookers, between moves."""
    if game.state.hole_is_over:
        return f"Hole {len(game.state.scores)} is over", f"{ending(on_show(game.state))}."
    if not game.cursor:
        return "Ready to deal", ""
    return narration(game.played[-1])


def holding(view: View) -> str:
    assert view.held
    card = f"the {short_name(view.held.card)}" if view.held.card else "a card"
    return f"{'takes' if view.held.origin is Origin.TAKEN else 'draws'} {card}."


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
