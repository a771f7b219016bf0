"""The picture that is drawn on, and its gestures."""
