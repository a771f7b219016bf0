"""Players' skill and strokes, wherever they are chosen or shown."""
