"""Pretend boards, for the tests and the benchmark."""
