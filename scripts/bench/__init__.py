"""The benchmark: `python3 scripts/dev.py bench`. docs/performance.md gives the method."""
