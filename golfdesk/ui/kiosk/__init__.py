"""The pub kiosk: both games by touch alone, with all else behind a PIN."""
