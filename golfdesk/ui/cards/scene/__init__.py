"""The card table as it is drawn."""
