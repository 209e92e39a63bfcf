"""Version 3 of a school, and version 2 of a backup, which held the same records.

Work changed its key when it changed hands, "erased for good" travelled, and every first group had the id 1.
"""

import json
from contextlib import suppress
from typing import Any

from workshop.school.ids import GUEST, id_from
from workshop.school.logbook import SINCE_BACKUP
from workshop.school.naming import free_group_name
from workshop.school.profile import FIRST_OF_VERSION_3, Filing, Group
from workshop.school.store import Rows, as_json
from workshop.storage.old_work import DAMAGE

NOBODY = "nobody"  # the owner of work that was erased
SHARED_IDS = (FIRST_OF_VERSION_3, id_from(FIRST_OF_VERSION_3))  # the second came when the first group was erased
GROUP_FOLDERS = ("group", "game", "note", "orders", "poll", "league", "table")  # their keys go on with a group's id
LONG_AGO = 1


class Version3:
    """The converters take and give plain JSON data. They also take what the older converters have made."""

    def __init__(self, groups: list[Any], pupils: list[Any], erased_at: int, first_group: str = "") -> None:
        """`erased_at` is the order given to what was erased. `first_group` is its new id, if it has one already."""
        self.erased_at = erased_at
        self.living = [group["id"] for group in groups if not group.get("wiped")]
        self.is_unstored = not self.living  # the group that a new store showed was stored only with its first pupil
        if self.is_unstored:
            used_ids = {group["id"] for group in groups}
            free_ids = [id for id in SHARED_IDS if id not in used_ids]
            self.living = free_ids[:1]
        self.new_ids = {id: self._new_id(id, pupils) for id in SHARED_IDS}
        if first_group:
            self.new_ids[FIRST_OF_VERSION_3] = first_group

    def _new_id(self, id: str, pupils: list[Any]) -> str:
        """Two devices make the same one only if their groups share a pupil."""
        members = [pupil["id"] for pupil in pupils if not pupil.get("wiped") and self._old_group(pupil) == id]
        return id_from("group", id, min(members, default=""), id in self.living)

    def _old_group(self, pupil: Any) -> str:
        """A pupil whose group was erased showed in the first that was left."""
        if self.living and pupil["group"] not in self.living:
            return str(self.living[0])
        return str(pupil["group"])

    def id(self, old: str) -> str:
        return self.new_ids.get(old, old)

    def unstored_groups(self) -> list[Any]:
        if not self.is_unstored:
            return []
        name = free_group_name("", [])
        return [vars(Group(self.id(id), name, known_as=id, has_default_name=True)) for id in self.living]

    def _place(self, old: Any) -> Any:
        """Its "erased" was our bin, and its "wiped" our erased."""
        if "wiped" not in old:
            return dict(old)
        if old["wiped"]:
            return {"id": old["id"], "in_bin": True, "erased": True, "changed": {"in_bin": self.erased_at}}
        changed = {("in_bin" if name == "erased" else name): order for name, order in old["changed"].items()}
        new = {name: value for name, value in old.items() if name != "wiped"}
        return new | {"in_bin": old.get("erased", False), "erased": False, "changed": changed}

    def group(self, old: Any) -> Any:
        new = self._place(old) | {"id": self.id(old["id"]), "known_as": old["id"]}
        is_unnamed = old["id"] in SHARED_IDS and "name" not in new["changed"]
        return new | {"has_default_name": is_unnamed and not new["erased"]}

    def pupil(self, old: Any) -> Any:
        new = self._place(old)
        if not new["erased"] and old["id"] != GUEST:
            new["group"] = self.id(self._old_group(old))
        return new

    def work(self, old: Any) -> Any:
        """None for work that was erased."""
        if "owner" not in old:
            return old | {"maker": self.id(old["maker"])}
        if old["owner"] == NOBODY:
            return None
        new = {name: value for name, value in old.items() if name not in ("owner", "given")}
        return new | {"maker": self.id(old["owner"])}

    def filing(self, old: Any) -> Any:
        """None for work that was never moved."""
        if old.get("owner") == NOBODY:
            return vars(Filing(old["id"], in_bin=True, erased=True, changed={"in_bin": self.erased_at}))
        if old.get("given"):
            return vars(Filing(old["id"], old["owner"], changed={"owner": old["given"]}))
        return None


def _readable(rows: Rows, folder: str) -> list[Any]:
    records = []
    for key, row in rows.items():
        if not key.startswith(f"{folder}:"):
            continue
        with suppress(*DAMAGE):
            record = json.loads(row or "")
            if isinstance(record["id"], str):
                records.append({"group": ""} | record)
    return records


def upgrade_store(rows: Rows, erased_at: int, first_group: str = "") -> dict[str, str]:
    """A record that cannot be read is kept, under a key that starts with "damaged:"."""
    pupils = _readable(rows, "pupil")
    version = Version3(_readable(rows, "group"), pupils, erased_at, first_group)
    new_rows: dict[str, str] = {}
    for key, row in rows.items():
        try:
            new_rows |= _upgrade_row(version, key, row or "")
        except DAMAGE:
            new_rows[f"damaged:{key}"] = row or ""
    if any(pupil["id"] != GUEST for pupil in pupils) or _has_leaders_records(rows):
        new_rows |= {f"group:{group['id']}": as_json(group) for group in version.unstored_groups()}
    if any(key.startswith(("work:", "pupil:")) for key in new_rows):
        new_rows[SINCE_BACKUP] = "true"
    return new_rows


def _has_leaders_records(rows: Rows) -> bool:
    return any(key.startswith((f"game:{id}:", f"note:{id}:")) for key in rows for id in SHARED_IDS)


def _upgrade_row(version: Version3, key: str, row: str) -> dict[str, str]:
    folder, *names = key.split(":")
    if folder in GROUP_FOLDERS:
        key = ":".join([folder, version.id(names[0]), *names[1:]])
    if folder == "group":
        return {key: as_json(version.group(json.loads(row)))}
    if folder == "pupil":
        return {key: as_json(version.pupil(json.loads(row)))}
    if folder in ("work", "game"):
        old = json.loads(row)
        records = {key: version.work(old), f"filing:{old['id']}": version.filing(old)}
        return {key: as_json(record) for key, record in records.items() if record}
    if folder in ("settings", "desk"):
        old = json.loads(row)
        return {key: as_json(old | {"group": version.id(old["group"])})}
    return {key: row}


def backup_from_version_2(old: dict[str, Any]) -> dict[str, Any]:
    """One with no group is homework, which could hold anything: only its ids, its name and its work are read."""
    if not old["groups"]:
        return _homework(old)
    version = Version3(old["groups"], old["pupils"], LONG_AGO)
    work = [*old["work"], *old["games"]]
    groups = [version.group(group) for group in old["groups"]]
    if any(not pupil.get("wiped") for pupil in old["pupils"]):
        groups += version.unstored_groups()
    return {
        "groups": groups,
        "pupils": list(map(version.pupil, old["pupils"])),
        "filings": list(filter(None, map(version.filing, work))),
        "work": list(filter(None, map(version.work, old["work"]))),
        "games": list(filter(None, map(version.work, old["games"]))),
    }


def _homework(old: dict[str, Any]) -> dict[str, Any]:
    version = Version3([], [], LONG_AGO)
    name = old["pupils"][0]["name"]  # the others are names that were merged into hers
    ids = [pupil["id"] for pupil in old["pupils"]]
    return {
        "pupils": [{"id": id, "name": name} for id in ids],
        "work": [version.work(work) for work in old["work"] if work["owner"] in ids],
        "games": [version.work(game) for game in old["games"] if game["owner"] in ids],
    }
