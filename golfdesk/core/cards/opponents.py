"""Which rival takes a computer's seat, and how good one makes a fair game."""

from collections.abc import Iterable, Sequence

from golfdesk.core.cards.match import Level
from golfdesk.core.rivals import Rival, rival_called

_USUAL = {
    Level.EASY: (Rival.BRUNO, Rival.TRIX),
    Level.MEDIUM: (Rival.DOT, Rival.KOFI),
    Level.HARD: (Rival.VERA, Rival.ALFIE),
}
_RECENT = 4  # games


def rival_for(level: Level, taken: Iterable[str]) -> str:
    """Empty once they are all seated."""
    seated = set(map(rival_called, taken))
    return next((rival.value for rival in (*_USUAL[level], *Rival) if rival not in seated), "")


def fitting_level(won: Sequence[bool]) -> Level:
    """For someone with these results, oldest first."""
    wins = sum(won[-_RECENT:])
    return Level.EASY if not wins else Level.HARD if wins >= _RECENT - 1 else Level.MEDIUM
