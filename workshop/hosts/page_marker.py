"""A kernel cannot tell whether a browser shows its notebook. The kit's Jupyter servers tell it, with an empty file."""

import sys
from pathlib import Path


def closed_marker(connection_file: str) -> Path:
    """It exists while the kernel that has this connection file has lost its last page."""
    return Path(f"{connection_file}.closed")


def is_page_closed() -> bool:
    """In a kernel. Under any other Jupyter, a page counts as open."""
    try:
        connection_file = sys.modules["ipykernel"].get_connection_file()
    except (KeyError, RuntimeError, OSError):  # this is no kernel
        return False
    return closed_marker(connection_file).exists()
