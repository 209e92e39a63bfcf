"""What every layer needs: errors, versioned files, the clock and the sentences. Standard library only."""
