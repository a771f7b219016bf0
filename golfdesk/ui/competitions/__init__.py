"""Knockouts and leagues: setting one up, running it and drawing it."""
