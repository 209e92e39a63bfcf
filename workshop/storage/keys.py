"""What lets a notebook back into a class: the device's key, and the leader's link. Only their owner can read them."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from workshop.support.errors import GameError
from workshop.support.files import Format


@dataclass
class Key:
    key: str


FORMAT = Format("key", Key, private=True)


def load_key(folder: Path, name: str) -> str:
    """Empty if there is none that can be read."""
    with suppress(GameError):
        return FORMAT.read(folder / f"{name}.json").key
    return ""


def save_key(folder: Path, name: str, key: str) -> str:
    with suppress(GameError):
        FORMAT.write(folder / f"{name}.json", Key(key))
    return key
