"""A class: its pupils, its tables and its lists of names. No screen, no socket and no SQL."""
