"""A game being played: the only writer of its moves. No Qt."""
