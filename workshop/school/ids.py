"""Ids, which are the same on every device, and the times by which two copies of a record are joined."""

import hashlib
import re
from os import urandom
from time import time

ID = re.compile(r"[0-9a-z]{1,32}")
GUEST = "guest"  # whoever plays with no name


def new_id() -> str:
    return urandom(6).hex()


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def id_from(*words: object) -> str:
    return digest(" ".join(map(str, words)))[:16]


def check_ids(*ids: str) -> None:
    """They go into keys, and so into the names of files."""
    if not all(map(ID.fullmatch, ids)):
        raise ValueError(ids)


def now() -> int:
    """This device's clock, in milliseconds. It gives the day that is shown, and may be wrong."""
    return int(time() * 1000)


def now_after(earlier: int) -> int:
    """The order of a change: it comes after what it replaces, whatever the clocks say."""
    return max(now(), earlier + 1)
