"""Golf Darts for one: quick play, the lesson, practice, the tour and the daily course."""
