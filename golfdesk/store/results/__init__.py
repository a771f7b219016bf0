"""How finished games came out, and the leaderboards made from that."""
