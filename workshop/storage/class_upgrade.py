"""Version 1 of the class store had one group, and knew pupils by their names."""

import json
from contextlib import suppress
from time import time
from typing import Any

from workshop.game.saved import GameRecord
from workshop.school.records import FIRST_GROUP, Group, Listing, Place, Poll, Pupil, Records, Settings, TableRecord
from workshop.storage import progress
from workshop.support.records import decode


def from_version_1(rows: dict[str, Any]) -> Records:
    """The changes to make. A damaged record is left as it is."""
    upgrade, changes = Upgrade(), dict[str, object]()
    for kind in ("settings", "pupil", "poll", "table"):
        for key, data in rows.items():
            if key.partition(":")[0] == kind:
                with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
                    changes |= {key: None, **getattr(upgrade, kind)(key, json.loads(data))}
    return changes


class Upgrade:
    def __init__(self) -> None:
        self.ids: dict[str, str] = {}  # by name
        self.activity = "menu"

    def settings(self, _: str, old: Any) -> Records:
        self.activity = decode(str, old["sent"])
        group = Group("", old["listed"], old["frozen"], self.activity, used_at=time())
        return {"settings": Settings(old["code"], old["secret"]), f"group:{FIRST_GROUP}": group}

    def pupil(self, _: str, old: Any) -> Records:
        pupil = Pupil(old["name"], old["language"], FIRST_GROUP, Listing.of(old["name"]), device=old["device"])
        pupil.place = Place(self.activity)
        pupil.progress = {kind: progress.FORMAT.decode(data, 1) for kind, data in old["progress"].items()}
        self.ids[pupil.name] = pupil.id
        return pupil.records()

    def poll(self, _: str, old: Any) -> Records:
        answers = {self.ids[name]: answer for name, answer in old["answers"].items() if name in self.ids}
        return {f"poll:{FIRST_GROUP}": Poll(old["kind"], old["seed"], answers=answers, shown=old["shown"])}

    def table(self, key: str, old: Any) -> Records:
        game = decode(GameRecord, old["game"])
        names = [player.name for player in game.players]
        seats = [[self.ids[pupil] for pupil in old["seats"].get(name, ()) if pupil in self.ids] for name in names]
        open_seat = None if old["open_seat"] is None else names.index(old["open_seat"])
        record = TableRecord(seats, open_seat, old["paused"], game, [], ())
        return {key.replace(":", f":{FIRST_GROUP}:"): record}
