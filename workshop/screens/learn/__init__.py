"""Lessons, exercises and experiments."""
