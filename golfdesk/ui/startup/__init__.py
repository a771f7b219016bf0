"""From the command line to a running shell, and the proof that a build works."""
