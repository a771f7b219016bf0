"""What the panel in the middle of the table can hold."""

from dataclasses import dataclass
from enum import Enum

from golfdesk.core.cards.moves import Discard, Knock, Look, Play


class Action(Enum):
    """Its label, its key, and which of the panel's three places it takes.

    Those without a key are the main button, which Enter presses. No button that costs anything has a place
    where the button before it stood, so a repeated tap does no harm.
    """

    LOOK = ("Show my cards", "", (1, 2))
    HIDE = ("Hide them", "", (0,))
    SHOW = ("Show my card", "", (1, 2))
    NEXT_HOLE = ("Next hole", "", (0, 1, 2))
    RESULT = ("See the result", "", (0, 1, 2))
    THROW_AWAY = ("Throw away", "x", (0,))
    KEEP = ("Keep it", "b", (0,))
    TURN_NONE = ("Turn none", "x", (1,))
    KNOCK = ("Knock", "k", (1,))
    HINT = ("Hint", "h", (2,))

    def __init__(self, label: str, key: str, places: tuple[int, ...]) -> None:
        self.label, self.key, self.places = label, key, places


MOVES: dict[Action, Play] = {
    Action.LOOK: Look(),
    Action.KNOCK: Knock(),
    Action.THROW_AWAY: Discard(),
    Action.TURN_NONE: Discard(),
}


@dataclass(frozen=True)
class Prompt:
    headline: str
    detail: str = ""
    actions: tuple[Action, ...] = ()
    urgent: bool = False  # the detail is a note, not the usual advice
    marked: Play | None = None
