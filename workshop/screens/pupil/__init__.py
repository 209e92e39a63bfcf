"""What a pupil sees: who is this, the menu, an activity."""
