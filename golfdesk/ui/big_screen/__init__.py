"""A second display, for onlookers. It only listens."""
