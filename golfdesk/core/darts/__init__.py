"""Golf Darts."""
