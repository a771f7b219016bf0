"""Controls that grow with the window, and show text only ever as plain text."""
