"""What a kernel holds for the screens in its cells."""
