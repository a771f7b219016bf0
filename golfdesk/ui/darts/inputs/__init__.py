"""The ways in which a person's darts come in."""
