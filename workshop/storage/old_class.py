"""The class server's earlier stores: versions 1 and 2, and then the step from 3."""

import json
from dataclasses import replace
from time import time
from typing import Any

from workshop.school.ids import GUEST, id_from, now
from workshop.school.lists.matching import Listing
from workshop.school.place import Place
from workshop.school.poll import PollQuestion
from workshop.school.presence import Presence
from workshop.school.profile import FIRST_OF_VERSION_3 as FIRST_GROUP
from workshop.school.profile import Group, Profile
from workshop.school.room import Orders
from workshop.school.settings import Settings
from workshop.school.store import Records, Rows, as_rows
from workshop.school.work import Stretch
from workshop.storage import old_work
from workshop.storage.old_school import upgrade_store
from workshop.support.locales import t
from workshop.support.names import visible
from workshop.support.records import decode
from workshop.teaching.activity import Activity


def upgrade(rows: Rows, version: int) -> Rows:
    """The whole store. A record that cannot be read is kept, under a key that starts with "damaged:"."""
    if version < 2:
        rows = _converted(rows, Version1(), names_in_key=1)
    if version < 3:
        rows = _converted(rows, Version2(), names_in_key=2)
    return upgrade_store(rows, erased_at=now())


def _converted(old: Rows, version: object, names_in_key: int) -> Rows:
    """The settings and the pupils come first, as the other records refer to them."""
    rows: dict[str, str | None] = {}
    for key in sorted(old, key=lambda key: key.partition(":")[0] not in ("settings", "pupil")):
        kind, *names = key.split(":", names_in_key)
        try:
            rows |= as_rows(getattr(version, kind)(json.loads(old[key] or ""), *names))
        except old_work.DAMAGE:
            rows[f"damaged:{key.removeprefix('damaged:')}"] = old[key] or ""
    return rows


class Version1:
    """It had one group, and knew pupils by their names. Each method gives records of version 2."""

    activity = "menu"

    def __init__(self) -> None:
        self.ids: dict[str, str] = {}  # by name

    def settings(self, old: Any) -> Records:
        self.activity = old["sent"]
        group = {"name": "", "closed": old["listed"], "frozen": old["frozen"], "activity": old["sent"], "gone": []}
        return {"settings": old | {"group": FIRST_GROUP}, f"group:{FIRST_GROUP}": group | {"used_at": time()}}

    def pupil(self, old: Any, _name: str) -> Records:
        id = id_from(old["name"], old["device"], old["progress"])
        records = {f"progress:{id}:{kind}": progress for kind, progress in old["progress"].items()}
        more = {"group": FIRST_GROUP, "listing": Listing.of(old["name"]), "typed": False, "up_to": 104, "aloud": False}
        self.ids[old["name"]] = id
        return {
            f"pupil:{id}": old | more,
            f"place:{id}": {"activity": self.activity, "page": 0, "game": None},
            **records,
        }

    def poll(self, old: Any) -> Records:
        answers = {self.ids[name]: answer for name, answer in old["answers"].items() if name in self.ids}
        more = {"answers": answers, "up_to": 104, "rows": [], "cards": [], "was_frozen": False}
        return {f"poll:{FIRST_GROUP}": old | more}

    def table(self, old: Any, number: str) -> Records:
        names = [player["name"] for player in old["game"]["players"]]
        seats = []
        for name in names:
            seated = old["seats"].get(name, ())
            seats.append([self.ids[pupil] for pupil in seated if pupil in self.ids])
        open_seat = None if old["open_seat"] is None else names.index(old["open_seat"])
        table = {"seats": seats, "open_seat": open_seat, "paused": old["paused"], "game": old["game"]}
        return {f"table:{FIRST_GROUP}:{number}": table | {"waiting": [], "earlier": []}}


class Version2:
    """It kept a summary of each exercise, and another for a Hub pupil's notebooks."""

    def __init__(self) -> None:
        self.presences: dict[str, Presence] = {}

    def settings(self, old: Any) -> Records:
        return {"settings:device": Settings(old["code"], old["secret"], old["group"])}

    def group(self, old: Any, id: str) -> Records:
        name = old["name"] if visible(old["name"]) else t("dashboard.groups.numbered", n=1)
        group = Group(id, name, closed=old["closed"], gone=decode(tuple[Listing, ...], old["gone"]))
        return {
            f"group:{id}": group.edited(name=name),
            f"orders:{id}": Orders(old["frozen"], old["activity"], old["used_at"]),
        }

    def pupil(self, old: Any, id: str) -> Records:
        same = {field: old[field] for field in ("group", "typed", "up_to", "aloud")}
        name = old["name"] if visible(old["name"]) else "?"
        profile = Profile(id, name, listing=Listing(**old["listing"]), **same)
        self.presences[id] = Presence(old["device"], old["language"], Place())
        return {f"pupil:{id}": old_work.with_choices(profile), f"presence:{id}": self.presences[id]}

    def place(self, old: Any, id: str) -> Records:
        shelf = old["activity"].removeprefix("bot:")
        games = [old_work.game(id, shelf, "", old["game"], time())] if old["game"] else []
        place = Place(Activity.parse(old["activity"]), old["page"], in_game=bool(games))
        presence = replace(self.presences[id], place=place)
        return {f"presence:{id}": presence, **{game.key: game for game in games}}

    def progress(self, old: Any, id: str, kind: str) -> Records:
        stretch = old_work.progress(id, kind, old)
        return {stretch.key: stretch}

    def notebook(self, old: Any, id: str, kind: str) -> Records:
        return self._from_notebook(id, old_work.progress(GUEST, kind, old))

    def code(self, old: Any, id: str, key: str) -> Records:
        return self._from_notebook(id, old_work.code_stretch(GUEST, key, old))

    def _from_notebook(self, id: str, stretch: Stretch) -> Records:
        """Under the id that it will have when the notebook's own folder is brought up to date, and sends it."""
        stretch = stretch.sent_by(self.presences[id].device or id, id)
        return {stretch.key: stretch}

    def poll(self, old: Any, id: str) -> Records:
        asked = PollQuestion(*(old[name] for name in ("kind", "seed", "up_to", "rows", "cards")))
        same = {name: old[name] for name in ("answers", "shown", "was_frozen")}
        return {f"poll:{id}": {"asked": asked, "excused": [], **same}}

    def table(self, old: Any, group: str, number: str) -> Records:
        return {f"table:{group}:{number}": old}

    def desk(self, old: Any, key: str) -> Records:
        return {f"desk:{key}": old}
