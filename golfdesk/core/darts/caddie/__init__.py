"""Solves a hole for the best aim from any lie."""
