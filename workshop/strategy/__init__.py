"""Bots, and ways to tell a good choice from a bad one."""
