"""Card Golf."""
