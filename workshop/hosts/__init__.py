"""What carries snapshots to a browser and actions back. A host holds no feature."""
