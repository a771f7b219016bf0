"""Colours, drawing, playback and controls."""
