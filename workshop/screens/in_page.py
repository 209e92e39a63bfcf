"""Actions that the one file's page carries out itself."""


def in_page(what: str) -> None:
    """page.js does these during the click, as only then may it open or save a file. Python is never asked."""
