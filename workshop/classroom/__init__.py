"""Getting the kit to a room: the copy of the notebooks, and the servers that show them."""
