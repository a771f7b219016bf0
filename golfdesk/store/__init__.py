"""Everything on disk: course files, game records, the database and settings."""
