"""What the two shells have in common, and the list of games."""
