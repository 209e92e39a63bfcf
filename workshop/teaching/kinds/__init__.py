"""A module for each kind of exercise, and the few that several kinds share. `levels.KINDS` lists them."""
