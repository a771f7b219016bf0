"""Short ways to write games of Card Golf."""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace

from golfdesk.core.cards.deck import parse_cards
from golfdesk.core.cards.house import HOUSE_RULES, SIZES, read_rules
from golfdesk.core.cards.match import Level, Player, Setup
from golfdesk.core.cards.moves import Deal, parse_move
from golfdesk.core.cards.rules import new_game
from golfdesk.core.cards.shuffling import shuffled
from golfdesk.core.cards.view import view_of
from golfdesk.core.errors import BadSetup

NAMES = ["Anna", "Ben", "Carla", "Dev", "Eve", "Fay", "Gus", "Hal"]


def start(players=2, cards=6, holes=9, computers=(), **rules):
    seats = (
        Player(name, Level.HARD if seat in computers else None) for seat, name in enumerate(NAMES[:players])
    )
    return new_game(Setup(tuple(seats), read_rules(cards, rules), holes))


def deal(game, *top):
    """The pack begins with these cards: the grids, the discard, then the stock. The rest follow in order."""
    first = parse_cards(" ".join(top).replace("/", " "))
    rest = Counter(game.state.setup.pack) - Counter(first)
    game.play(Deal((*first, *rest.elements())))
    return game


def play(game, moves):
    for move in filter(None, moves.split(",")):
        game.play(parse_move(move))
    return game.state


def six_card(holes=9, computers=(), **rules):
    """Anna can go out in four turns on the first four cards that she draws, if Ben draws one in between."""
    game = start(holes=holes, computers=computers, **rules)
    return deal(game, "AS KS 3S / 9S 9H 9D", "QS 5S 6S / QH 7S 8S", "JS", "4S JH KH JD 4H JC 3H 10S")


OPENED = "flip 1 2, flip 1 4"
ANNA_ONE_SHORT = (
    f"{OPENED}, draw, swap 4, draw, discard, draw, swap 5, draw, discard, draw, swap 6, draw, discard"
)
ANNA_OUT = f"{ANNA_ONE_SHORT}, draw, swap 3"  # on A K 3 / 4 K 4, which is 12; Ben's grid is 26


def four_card(holes=9, computers=(), **rules):
    game = start(3, 4, holes, computers, **rules)
    return deal(game, "5S 6S / AS QS", "7S 8S / 9S 10S", "KS KH / 2S 3S", "4S", "AH JS JH JD")


def random_game(chance, players=None):
    """Any size, any house rules that go together, and any number that can play them."""
    while True:
        size = chance.choice(SIZES)
        offered = {key: rule for key, rule in HOUSE_RULES.items() if size in rule.sizes}
        rules = {key: chance.choice(rule.values) for key, rule in offered.items() if chance.random() < 0.6}
        with suppress(BadSetup):
            return start(players or chance.randint(2, 8), size, holes=2, **rules)


def at_random(view, chance):
    """Mostly draws and throws away, so that stocks run out."""
    idle = [move for move in view.moves if str(move) in ("draw", "discard")]
    return chance.choice(idle if idle and chance.random() < 0.6 else view.moves)


def play_out(game, chance, chooser=at_random):
    """Yields each state on the way to the end."""
    while not (match := game.state).finished:
        seat = match.to_play
        yield game.play(
            shuffled(match, chance) if seat is None else chooser(view_of(match, seat), chance)
        ).after


def with_unseen_cards_reshuffled(match, seat, seed):
    """Another deal that the seat cannot tell from this one. It works from origins, not from the view."""

    def hidden(slot, owner):
        seen_by = {"DEALT": [], "LOOKED_AT": [owner], "DRAWN": [owner], "TAKEN": [seat]}[slot.origin.name]
        return not slot.face_up and seat not in seen_by

    slots = [(slot, owner) for owner, grid in enumerate(match.grids) for slot in grid]
    slots += [(match.held, match.turn)] if match.held else []
    pool = [*match.stock, *(slot.card for slot, owner in slots if hidden(slot, owner))]
    random.Random(seed).shuffle(pool)

    def redealt(slot, owner):
        return replace(slot, card=pool.pop()) if slot and hidden(slot, owner) else slot

    grids = tuple(tuple(redealt(slot, owner) for slot in grid) for owner, grid in enumerate(match.grids))
    held = redealt(match.held, match.turn)
    return replace(match, grids=grids, held=held, stock=tuple(pool))
