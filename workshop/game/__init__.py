"""The rules of the game. Standard library only. Start with `board.py`."""
