"""Game records, and a scorecard as a table."""
