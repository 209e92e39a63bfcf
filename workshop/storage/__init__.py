"""What is kept on disk for users: saved games, progress, the class, and their copy of the notebooks."""
