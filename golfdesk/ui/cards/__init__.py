"""Card Golf on the screen."""
