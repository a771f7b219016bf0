"""GranBoard: a soft-tip board, by Bluetooth LE."""
