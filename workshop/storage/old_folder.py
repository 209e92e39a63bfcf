"""The files of earlier releases: a notebook's data folder, the one file's storage, and version 1 of its backup."""

import json
from contextlib import suppress
from typing import Any

from workshop.school import profile as profiles
from workshop.school import work as works
from workshop.school.ids import id_from, now
from workshop.school.lists.matching import Listing
from workshop.school.naming import free_group_name
from workshop.school.profile import FIRST_OF_VERSION_3, Edited, Group, Profile
from workshop.school.roll import Roll
from workshop.school.settings import Settings
from workshop.school.store import Records, Rows, as_json, as_rows
from workshop.school.work import folder_of
from workshop.storage import old_work
from workshop.storage.folder import Files
from workshop.storage.games import Note
from workshop.storage.old_school import upgrade_store
from workshop.support.errors import GameError
from workshop.support.files import from_json
from workshop.support.names import visible
from workshop.support.records import decode

LAST_VERSIONS = {"child": 1, "settings": 1, "progress": 2, "code": 1, "game": 1, "run": 1}


def _convert(path: str, text: str, changed: float) -> Records:
    """One file from before version 3. `path` starts with the folder of a child, "guest" or "leader"."""
    old = from_json(text.encode())
    owner, *folders, name = path.split("/")
    if owner == "leader":
        owner = FIRST_OF_VERSION_3
    kind = old.pop("format").removeprefix("six-qui-prend ")
    if not 1 <= old.pop("version") <= LAST_VERSIONS[kind]:
        raise ValueError(path)
    if kind == "run":
        return {f"note:{owner}:first-game": Note(text)}
    if kind == "settings":
        return {"settings:device": Settings(language=old["language"], group=FIRST_OF_VERSION_3)}
    record: Profile | works.Work
    if kind == "child":
        label = old["name"] if visible(old["name"]) or not old["name"] else "?"
        record = old_work.with_choices(Profile(owner, label, listing=Listing.of(label), up_to=old["up_to"]))
    elif kind == "game":
        record = old_work.game(owner, "".join(folders[1:]), name, old, changed)
    elif kind == "code":
        record = old_work.code_stretch(owner, name.removesuffix(".json"), old)
    else:
        record = old_work.progress(owner, name.removesuffix(".json"), old)
    return {record.key: record}


def _add(records: dict[str, Any], converted: Records) -> None:
    """A game that was resumed had several files."""
    for key, record in converted.items():
        if isinstance(records.get(key), works.Work):
            records[key] = records[key].joined(record)
        else:
            records[key] = record


def backup_from_version_1(data: dict[str, Any]) -> dict[str, Any]:
    records: dict[str, Any] = {}
    for file in data["files"]:
        _add(records, _convert(file["path"], file["text"], file["changed"]))
    backup = {
        "groups": [Group(FIRST_OF_VERSION_3, free_group_name("", []))],
        "pupils": [record for record in records.values() if isinstance(record, Profile)],
        "work": [record for record in records.values() if isinstance(record, works.Stretch)],
        "games": [record for record in records.values() if isinstance(record, works.StoredGame)],
    }
    return dict(json.loads(as_json(backup)))


def move_version_3(roll: Roll, files: Files, names: dict[str, str]) -> None:
    """`names` gives, for each path, the part of it that is inside the school's folder."""
    rows = {}
    for path, name in names.items():
        key = name.removesuffix(".json").replace("/", ":")
        rows[key], _ = files.read(path)
    _move(roll, files, list(names), rows)


def move_loose_files(roll: Roll, files: Files, paths: list[str], owner: str) -> None:
    """One that cannot be converted is kept as it is, under a key that starts with "damaged:"."""
    paths = [path for path in paths if files.read(path)[0]]
    records: dict[str, Any] = {}
    for path in paths:
        whole_path = f"{owner}/{path}".lstrip("/")
        text, changed = files.read(path)
        try:
            _add(records, _convert(whole_path, text, changed))
        except old_work.DAMAGE:
            records[f"damaged:{whole_path.partition('/')[0]}:{id_from(path)}"] = Note(text)
    _move(roll, files, paths, as_rows(records))


def _move(roll: Roll, files: Files, paths: list[str], old_rows: Rows) -> None:
    """They are joined to what is there: a crash, or an older kernel that is still running, may leave some behind."""
    if not paths:
        return
    first_groups = (group.id for group in roll.register.groups.values() if group.known_as == FIRST_OF_VERSION_3)
    records: list[Edited] = []
    rows: dict[str, str] = {}
    for key, row in upgrade_store(old_rows, now(), next(first_groups, "")).items():
        try:
            if folder_of(key) in profiles.KINDS:
                records.append(_joined_record(roll, key, row))
            else:
                rows |= _joined_row(roll, key, row)
        except old_work.DAMAGE:
            rows[f"damaged:{key}"] = row
    has_groups = any(isinstance(record, Group) and not record.erased for record in records)
    blank = [group.key for group in roll.blank_groups()] if has_groups else []
    roll.save(*records, removed=blank, rows=rows)
    if not roll.store.trouble:
        with suppress(GameError):  # they are then read again, which doubles nothing
            for path in paths:
                files.write(path, None)
    roll.reload()


def _joined_record(roll: Roll, key: str, row: str) -> Edited:
    record = decode(profiles.KINDS[folder_of(key)], json.loads(row))
    stored = roll.register.records.get(key)
    if stored and stored.erased:
        return stored
    return stored.joined(record) if stored else record


def _joined_row(roll: Roll, key: str, row: str) -> dict[str, str]:
    kind = works.KINDS.get(folder_of(key))
    if kind and roll.register.is_erased(roll.register.owner_of_key(key)):
        return {}
    if not roll.store.row(key):
        return {key: row}
    stored = roll.logbook.get(key) if kind else None
    if not stored:
        return {}
    old = decode(type(stored), json.loads(row))
    return {key: as_json(stored.joined(old))}
