"""Making the downloads."""
