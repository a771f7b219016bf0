"""The `golfdesk` command. Whatever opens no window never imports Qt."""
