"""The version of a stored school. `workshop/storage/old_*.py` bring earlier ones up to it."""

VERSION = 4
