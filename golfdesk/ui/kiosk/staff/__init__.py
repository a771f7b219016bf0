"""What the PIN guards."""
