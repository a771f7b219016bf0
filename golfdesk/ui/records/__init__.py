"""Leaderboards, players' figures and past games."""
