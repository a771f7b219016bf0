"""Autodarts: cameras round a steel-tip board, on the local network."""
