"""Draws new holes from a seed, and keeps those that the solver passes."""
