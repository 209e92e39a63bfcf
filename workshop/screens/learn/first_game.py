"""Moved to `screens/leader/`."""

from workshop.screens.leader.first_game import FirstGame

__all__ = ["FirstGame"]
