"""One class for each screen, in plain Python: `snapshot()` out, `act(action)` in. See `screen.py`."""
