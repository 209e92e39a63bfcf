"""Files that a teacher drops: they are read, then planned, shown, and only then applied."""
