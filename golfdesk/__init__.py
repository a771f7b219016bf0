"""Golf Darts on the desktop."""

__version__ = "0.1.0"
