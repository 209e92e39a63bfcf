"""The files of earlier releases: a notebook's data folder, the one file's storage, and version 1 of its backup."""

import json
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from workshop.school.backup import Backup, join
from workshop.school.ids import FIRST_GROUP, id_from
from workshop.school.lists.matching import Listing
from workshop.school.pupil import Profile
from workshop.school.roll import Roll
from workshop.school.settings import Settings
from workshop.school.store import Records, as_json
from workshop.school.work import Work
from workshop.storage import old_work
from workshop.storage.folder import Files
from workshop.storage.games import Note
from workshop.support.errors import GameError
from workshop.support.files import from_json
from workshop.support.names import visible

LAST_VERSIONS = {"child": 1, "settings": 1, "progress": 2, "code": 1, "game": 1, "run": 1}


def _convert(path: str, text: str, changed: float) -> Profile | Work | Records:
    """`path` starts with the folder of a child, "guest" or "leader"."""
    old, (owner, *folders, name) = from_json(text.encode()), path.split("/")
    kind, owner = old.pop("format").removeprefix("six-qui-prend "), FIRST_GROUP if owner == "leader" else owner
    if not 1 <= old.pop("version") <= LAST_VERSIONS[kind]:
        raise ValueError(path)
    if kind == "child":
        label = old["name"] if visible(old["name"]) or not old["name"] else "?"
        return old_work.with_choices(Profile(owner, label, listing=Listing.of(label), up_to=old["up_to"]))
    if kind == "game":
        return old_work.game(owner, "".join(folders[1:]), name, old, changed)
    if kind == "run":
        return {f"note:{owner}:first-game": Note(text)}
    if kind == "settings":
        return {"settings:device": Settings(language=old["language"])}
    return (old_work.code if kind == "code" else old_work.progress)(owner, name.removesuffix(".json"), old)


def _as_backup(converted: Iterable[Profile | Work | Records]) -> Backup:
    converted = list(converted)
    return Backup.of(
        [], (one for one in converted if isinstance(one, Profile)), (w for w in converted if isinstance(w, Work))
    )


def backup_from_version_1(data: dict[str, Any]) -> dict[str, Any]:
    backup = _as_backup(_convert(file["path"], file["text"], file["changed"]) for file in data["files"])
    return dict(json.loads(as_json(backup)))


def upgrade(roll: Roll, files: Files, owner: str = "") -> None:
    """Move old files into the store. A notebook's folder was all one `owner`'s.

    One that cannot be read is kept as it is, under a key that starts with "damaged:".
    """
    starts = ("progress/", "code/", "games/") if owner else ("",)
    paths = [path for start in starts for path in files.paths(start) if not path.startswith("school-")]
    converted: dict[str, Profile | Work | Records] = {}
    for path in paths:
        whole, (text, changed) = f"{owner}/{path}".lstrip("/"), files.read(path)
        try:
            converted[path] = _convert(whole, text, changed)
        except old_work.DAMAGE:
            converted |= {path: {f"damaged:{whole.partition('/')[0]}:{id_from(path)}": Note(text)}} if text else {}
    if converted:
        more = {key: record for one in converted.values() if isinstance(one, dict) for key, record in one.items()}
        join(roll, _as_backup(converted.values()), more)
        with suppress(GameError):  # they are then read again, which doubles nothing
            for path in () if roll.store.trouble else converted:
                files.write(path, None)
        roll.reload()
