"""From a person's taps and keys to a move."""
