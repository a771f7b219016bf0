"""The calculator and the scorepad, for a real pack."""
