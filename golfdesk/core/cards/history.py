"""How far back and forward a game may be wound, and how much of it may be shown to others."""

from golfdesk.core.cards.match import Match
from golfdesk.core.cards.moves import Deal, Discard, Draw, Flip, Look, Shuffle, Swap
from golfdesk.core.cards.rules import CardsGame, CardsStep
from golfdesk.core.moves import Finish, HandToComputer


def reveals(step: CardsStep) -> bool:
    """Whether the move showed anyone a card that they could not see before, or fixed the order of some."""
    before = step.before
    match step.move:
        case Deal() | Shuffle() | Flip() | Look() | Draw():
            return True
        case Swap(place) if not before.grids[before.turn][place].face_up:
            return True
        case Discard(turn_up) if turn_up is not None or before.rules.face_down_game:
            return True
    return step.outcome.ends_hole


def undo_point(game: CardsGame) -> int | None:
    """The cursor before the last move that a person made."""
    return next((index for index in reversed(range(game.cursor)) if _by_a_person(game.steps[index])), None)


def redo_point(game: CardsGame) -> int:
    """The cursor after the next move and the replies to it."""
    later = range(game.cursor + 1, len(game.steps))
    return next((index for index in later if _by_a_person(game.steps[index])), len(game.steps))


def reveals_since(game: CardsGame, cursor: int) -> bool:
    return any(map(reveals, game.steps[cursor : game.cursor]))


def finished_holes(game: CardsGame) -> list[CardsStep]:
    """The steps that can be exported. A deal gives the whole pack away, so a hole under way is left out."""
    steps = game.played
    while steps and not steps[-1].after.between_holes:
        steps.pop()
    return steps


def person_to_play(match: Match) -> bool:
    return match.to_play is not None and match.players[match.to_play].computer is None


def _by_a_person(step: CardsStep) -> bool:
    return isinstance(step.move, Finish | HandToComputer) or person_to_play(step.before)
