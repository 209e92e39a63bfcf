"""In somebody else's Jupyter, the kit may be there without the libraries that it asks for."""

from collections.abc import Iterator
from contextlib import contextmanager

from workshop.support.errors import GameError
from workshop.support.locales import t


class MissingLibrary(GameError, ModuleNotFoundError):
    """Its message says what to install."""


@contextmanager
def needing(package: str) -> Iterator[None]:
    """Round an import that leads to `package`, by its name on PyPI."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingLibrary(t("web.install", package=package)) from error
