"""What is remembered apart from games."""
