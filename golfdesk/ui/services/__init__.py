"""What a shell hands to its screens."""
