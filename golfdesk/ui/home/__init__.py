"""What both home screens are made from."""
