"""Until the list reader has these."""

LARGEST_LIST, MOST_PUPILS = 2_000_000, 500
