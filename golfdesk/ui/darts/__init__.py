"""The Golf Darts screens."""
