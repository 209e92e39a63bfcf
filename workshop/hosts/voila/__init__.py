"""The notebooks with no code on screen."""
