"""The computer players. Each is a function from one seat's view, and a source of chance, to a move."""

from golfdesk.core.cards.bots.easy import easy
from golfdesk.core.cards.bots.hard import hard
from golfdesk.core.cards.bots.medium import medium
from golfdesk.core.cards.match import Level

__all__ = ["BY_LEVEL", "easy", "hard", "medium"]

BY_LEVEL = {Level.EASY: easy, Level.MEDIUM: medium, Level.HARD: hard}
