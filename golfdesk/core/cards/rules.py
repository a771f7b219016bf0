"""The rules of Card Golf: one pure function from a match and a move to the next match."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from golfdesk.core.cards.deck import Card
from golfdesk.core.cards.house import Places, Rules
from golfdesk.core.cards.match import Level, Match, Origin, Phase, Setup, Slot
from golfdesk.core.cards.moves import Deal, Discard, Draw, Flip, Knock, Look, Move, Shuffle, Swap, Take
from golfdesk.core.cards.scoring import score, with_penalty
from golfdesk.core.errors import IllegalMove
from golfdesk.core.game import Game, Step
from golfdesk.core.moves import Finish, HandToComputer
from golfdesk.core.names import seat_named
from golfdesk.core.words import counted, listed


@dataclass(frozen=True)
class Outcome:
    settled: Match  # with the move made, but before the turn passes or the cards are counted
    ends_hole: bool = False


CardsStep = Step[Match, Move, Outcome]
CardsGame = Game[Match, Move, Outcome]

_PHASES: dict[type[Move], Phase] = {
    Deal: Phase.DEAL,
    Shuffle: Phase.SHUFFLE,
    **dict.fromkeys((Flip, Look), Phase.OPENING),
    **dict.fromkeys((Draw, Take, Knock), Phase.CHOOSING),
    **dict.fromkeys((Swap, Discard), Phase.HOLDING),
}


def new_game(setup: Setup) -> CardsGame:
    return Game(Match(setup, setup.players, setup.holes), play)


def play(before: Match, move: Move) -> CardsStep:
    if before.finished:
        raise IllegalMove("the game is already over")
    if _PHASES.get(type(move), before.phase) is not before.phase:
        raise IllegalMove(f"{str(move).split()[0]} is not possible now: {_what_is_due(before)}")
    after = settled = _make(before, move)
    if isinstance(move, Flip | Look):
        phase = Phase.CHOOSING if settled.turn == settled.dealer else Phase.OPENING
        after = replace(settled, turn=_next_seat(settled), phase=phase)
    elif isinstance(move, Swap | Discard | Knock):
        after = _end_turn(settled)
    return Step(before, move, Outcome(settled, len(after.scores) > len(before.scores)), after)


def flip_fault(places: Places, rules: Rules) -> str:
    """Why these cards may not be turned up at the start, if there is a reason."""
    columns = len({place % rules.width for place in places})
    if len(places) != rules.height or len(set(places)) != len(places):
        return f"turn up {rules.height} different cards"
    if rules.start == "same-column" and columns > 1:
        return "the cards turned up must be in the same column"
    if rules.start == "different-columns" and columns < len(places):
        return "the cards turned up must be in different columns"
    return ""


def _make(match: Match, move: Move) -> Match:
    match move:
        case Deal(pack):
            return _deal(match, pack)
        case Shuffle(stock):
            return _shuffle(match, stock)
        case Flip(places):
            return _flip(match, places)
        case Look():
            return _look(match)
        case Draw():
            held = Slot(match.stock[0], not match.rules.face_down_game, Origin.DRAWN, bool(match.reshuffled))
            return replace(match, held=held, stock=match.stock[1:], phase=Phase.HOLDING)
        case Take():
            held = Slot(match.discards[-1], True, Origin.TAKEN)
            return replace(match, held=held, discards=match.discards[:-1], phase=Phase.HOLDING)
        case Swap(place):
            return _swap(match, place)
        case Discard(turn_up):
            return _discard(match, turn_up)
        case Knock():
            return _knock(match)
        case Finish():
            return replace(
                match, holes=match.hole_on_table + 1, phase=Phase.OVER if match.hole_is_over else match.phase
            )
        case HandToComputer(name):
            players, seat = list(match.players), seat_named(match.names, name)
            players[seat] = replace(players[seat], computer=players[seat].computer or Level.MEDIUM)
            return replace(match, players=tuple(players))


def _deal(match: Match, pack: tuple[Card, ...]) -> Match:
    _check_cards(pack, match.setup.pack, "the pack")
    size, seats = match.rules.size, len(match.players)
    dealt = size * seats
    return replace(
        match,
        phase=Phase.OPENING,
        grids=tuple(tuple(map(Slot, pack[start : start + size])) for start in range(0, dealt, size)),
        discards=(pack[dealt],),
        stock=pack[dealt + 1 :],
        reshuffled=(),
        turn=len(match.scores) % seats,
        turns_taken=0,
        ender=None,
    )


def _shuffle(match: Match, stock: tuple[Card, ...]) -> Match:
    _check_cards(stock, match.discards[:-1], "the new stock")
    return replace(
        match,
        phase=Phase.CHOOSING,
        grids=tuple(tuple(replace(slot, from_reshuffle=False) for slot in grid) for grid in match.grids),
        discards=match.discards[-1:],
        stock=stock,
        reshuffled=tuple(sorted(stock)),
    )


def _flip(match: Match, places: Places) -> Match:
    if match.rules.starts_with_look:
        raise IllegalMove(f"no cards are turned up in this game: {_what_is_due(match)}")
    _check_places(places, match.rules)
    if fault := flip_fault(places, match.rules):
        raise IllegalMove(fault)
    return _turn_up(match, places)


def _look(match: Match) -> Match:
    if not match.rules.starts_with_look:
        raise IllegalMove(f"nobody looks in this game: {_what_is_due(match)}")
    grid = match.grids[match.turn]
    return _put(match, {at: replace(grid[at], origin=Origin.LOOKED_AT) for at in match.rules.nearest_row})


def _swap(match: Match, place: int) -> Match:
    assert match.held
    _check_places([place], match.rules)
    swapped = _put(match, {place: replace(match.held, face_up=not match.rules.face_down_game)})
    return _throw(swapped, match.grids[match.turn][place])


def _discard(match: Match, turn_up: int | None) -> Match:
    assert match.held
    if match.held.origin is Origin.TAKEN:
        raise IllegalMove("a card taken from the discard pile must be swapped in")
    thrown = _throw(match, match.held)
    if turn_up is None:
        return thrown
    if not match.rules.turn_up:
        raise IllegalMove("turning a card up after a discard needs the rule turn_up")
    _check_places([turn_up], match.rules)
    if match.grids[match.turn][turn_up].face_up:
        raise IllegalMove(f"the card in place {turn_up + 1} is already face up")
    return _turn_up(thrown, [turn_up])


def _throw(match: Match, slot: Slot) -> Match:
    reshuffled = list(match.reshuffled)
    if slot.from_reshuffle:
        reshuffled.remove(slot.card)
    return replace(match, held=None, discards=(*match.discards, slot.card), reshuffled=tuple(reshuffled))


def _knock(match: Match) -> Match:
    if not match.rules.face_down_game:
        raise IllegalMove("knocking is only for 4-card golf")
    if match.ender is not None:
        raise IllegalMove("nobody can knock during the last turns")
    return replace(match, ender=match.turn)


def _end_turn(match: Match) -> Match:
    if match.ender is None and all(slot.face_up for slot in match.grids[match.turn]):
        match = replace(match, ender=match.turn)
    if match.ender is not None and (match.ender == _next_seat(match) or not match.rules.has_last_turns):
        return _count(match)
    phase = Phase.CHOOSING if match.stock else Phase.SHUFFLE
    return replace(match, turn=_next_seat(match), turns_taken=match.turns_taken + 1, phase=phase)


def _count(match: Match) -> Match:
    totals = [score([slot.card.rank for slot in grid], match.rules).total for grid in match.grids]
    scores = (*match.scores, with_penalty(totals, match.ender, match.rules))
    grids = tuple(tuple(replace(slot, face_up=True) for slot in grid) for grid in match.grids)
    totals = sorted(map(sum, zip(*scores, strict=True)))
    holes = match.holes + (match.setup.extra_holes and len(scores) == match.holes and totals[0] == totals[1])
    phase = Phase.OVER if len(scores) == holes else Phase.DEAL
    return replace(match, scores=scores, grids=grids, phase=phase, holes=holes)


def _next_seat(match: Match) -> int:
    return (match.turn + 1) % len(match.players)


def _turn_up(match: Match, places: Iterable[int]) -> Match:
    return _put(match, {place: replace(match.grids[match.turn][place], face_up=True) for place in places})


def _put(match: Match, slots: dict[int, Slot]) -> Match:
    """Change places in the grid of the player whose turn it is."""
    grids = list(match.grids)
    grids[match.turn] = tuple(slots.get(place, slot) for place, slot in enumerate(grids[match.turn]))
    return replace(match, grids=tuple(grids))


def _check_places(places: Iterable[int], rules: Rules) -> None:
    for place in places:
        if not 0 <= place < rules.size:
            raise IllegalMove(f"there is no place {place + 1}: they run from 1 to {rules.size}")


def _check_cards(given: Collection[Card], wanted: Collection[Card], what: str) -> None:
    def some(cards: Counter[Card]) -> str:
        names = list(map(str, cards.elements()))
        return listed(names if len(names) <= 5 else [*names[:4], f"{len(names) - 4} more"])

    extra, missing = Counter(given) - Counter(wanted), Counter(wanted) - Counter(given)
    faults = [
        f"{fault}: {some(cards)}" for fault, cards in (("too many", extra), ("missing", missing)) if cards
    ]
    if faults:
        size = f"has {counted(len(given), 'card')} and should have {len(wanted)}"
        summary = "has the wrong cards" if len(given) == len(wanted) else size
        raise IllegalMove(f"{what} {summary} ({'; '.join(faults)})")


def _what_is_due(match: Match) -> str:
    name, rules = match.names[match.turn], match.rules
    return {
        Phase.DEAL: "the cards have to be dealt",
        Phase.SHUFFLE: "the stock is used up, so the discards have to be shuffled",
        Phase.OPENING: f"{name} has to {'look' if rules.starts_with_look else f'flip {rules.height} cards'}",
        Phase.CHOOSING: f"{name} has to draw or take a card",
        Phase.HOLDING: f"{name} is already holding a card",
    }[match.phase]
