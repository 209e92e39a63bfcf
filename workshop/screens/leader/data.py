"""Making a backup, and dropping backups and homework."""

from datetime import date

from sqp_widgets import parts
from sqp_widgets.class_parts import Section, Upload
from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene
from workshop.school.backup import backup_of
from workshop.school.drops.drop import Drop
from workshop.school.parents_pages import on_day
from workshop.screens import controls
from workshop.screens.leader.lock import Lock
from workshop.screens.leader.look_before import LookBefore
from workshop.screens.leader.pieces import Leader, Tab, download
from workshop.screens.leader.undoing import hidden_groups
from workshop.storage.backup import LARGEST_BACKUP, files_in, opened, zipped
from workshop.support.errors import GameError
from workshop.support.locales import t

MOST_REFUSALS = 3  # that one sentence quotes


def backup_download(leader: Leader) -> parts.Download:
    """Make a backup of all that this leader may see, and note that it was made."""
    school = leader.school
    content = zipped(backup_of(school.roll, hidden_groups(leader)), t("dashboard.files.backup.text"))
    school.note_backup(date.today().isoformat())
    return download("backup", Tab(leader).class_name(), "zip", content)


def drop_zone(tab: Tab) -> Part:
    """Any page can have one. What is dropped is shown before it is added."""

    def open_files() -> None:
        drop, refusals = read_files(tab.leader, tab.files)
        tab.open(LookBefore(tab.leader, drop, refusals, tab.close_child))

    return Upload(t("roll.data.drop"), open_files, LARGEST_BACKUP, "zone")


def read_files(leader: Leader, dropped: list[tuple[str, bytes]]) -> tuple[Drop, list[str]]:
    """A file that cannot be read gives a sentence, and the others are opened."""
    if sum(len(content) for _, content in dropped) > LARGEST_BACKUP:
        raise GameError(t("files.too_large", path=dropped[-1][0], most=LARGEST_BACKUP // 1_000_000))
    drop = Drop(leader.school.roll, hidden_groups(leader))
    refusals: list[str] = []
    for dropped_name, dropped_content in dropped:
        try:
            files = files_in(dropped_content, dropped_name)
        except GameError as refusal:
            refusals.append(str(refusal))
            continue
        for name, content in files:
            try:
                drop.add(opened(content, name))
            except GameError as refusal:
                refusals.append(str(refusal))
    if not drop.files:
        raise GameError(" ".join(refusals[:MOST_REFUSALS]) or t("dashboard.no_file"))
    return drop, refusals


class DataTab(Tab):
    def back_up(self) -> None:
        self.leader.deliver(backup_download(self.leader))
        self.leader.tell(t("roll.data.backing_up"))

    def change_code(self) -> None:
        self.open(Lock(self.school, self.close_child, choosing=True))

    def last_backup(self) -> str:
        day = self.school.settings.backed_up
        if not day:
            return t("roll.data.never")
        when = on_day(date.fromisoformat(day))
        return t("roll.data.changed" if self.school.needs_backup else "roll.data.safe", day=when)

    def scene(self) -> Scene:
        saving = [parts.Text(self.last_backup()), controls.primary(t("roll.data.back_up"), self.back_up, "download")]
        panels = [
            Section(t("roll.data.saving"), saving, t(f"roll.data.where.{self.host.devices.wording}"), "panel"),
            Section(t("roll.data.adding"), [drop_zone(self)], t("roll.data.adding_help"), "panel"),
        ]
        main: list[Part] = [parts.Group(panels, "columns")]
        if self.host.devices.asks_leaders_code:
            change = controls.button(t("web.lock.change"), self.change_code)
            main.append(Section(t("roll.data.code"), [parts.Group([change])], t("roll.data.code_help")))
        return Scene(t("roll.data.say"), main)
