"""How things look. This package draws plain data, and knows no rule of the game."""
