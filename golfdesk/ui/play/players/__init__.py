"""Choosing who is playing."""
