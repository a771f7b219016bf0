"""The shell for one's own computer, with files, settings and the editor."""
