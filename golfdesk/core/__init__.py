"""The games themselves: no Qt, no files, no clock, no randomness."""
