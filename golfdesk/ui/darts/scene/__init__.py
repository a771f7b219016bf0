"""The course and the board as they are drawn."""
