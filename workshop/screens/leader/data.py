"""Backups, homework that comes back, and pupils who were erased."""

from datetime import date
from functools import partial

from sqp_widgets import parts
from sqp_widgets.class_parts import Upload
from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene
from workshop.school.backup import Arrival, backup_of
from workshop.school.pupil import Pupil
from workshop.school.roll import alike
from workshop.screens import controls
from workshop.screens.leader.lock import Lock
from workshop.screens.leader.pieces import Leader, Tab, download, on_day
from workshop.storage.backup import LARGEST_BACKUP, opened, zipped
from workshop.support.errors import GameError
from workshop.support.locales import t


def backup_download(leader: Leader) -> Part:
    school = leader.school
    content = zipped(backup_of(school.roll, [room.id for room in leader.rooms()]), t("dashboard.files.backup.text"))
    school.keep_settings(backed_up=date.today().isoformat())
    return download("backup", Tab(leader).class_name(), "zip", content)


class DataTab(Tab):
    def groups(self) -> list[str]:
        """The open one first."""
        return list(dict.fromkeys(room.id for room in (self.room, *self.leader.rooms())))

    def back_up(self) -> None:
        content = zipped(backup_of(self.roll, self.groups()), t("dashboard.files.backup.text"))
        self.offer_files(t("dashboard.data.backing_up"), [download("backup", self.class_name(), "zip", content)])
        self.school.keep_settings(backed_up=date.today().isoformat())

    def open_files(self) -> None:
        """One that cannot be read is named, and the others are opened."""
        if sum(len(content) for _, content in self.files) > LARGEST_BACKUP:
            raise GameError(t("files.too_large", path=self.files[-1][0], most=LARGEST_BACKUP // 1_000_000))
        backups, refusals = [], []
        for name, content in self.files:
            try:
                backups.append(opened(content, name))
            except GameError as refusal:
                refusals.append(str(refusal))
        if not backups:
            raise GameError(" ".join(refusals[:3]) or t("dashboard.no_file"))
        self.ask_about(Arrival(self.roll, backups, self.groups()), refusals)

    def ask_about(self, arrival: Arrival, refusals: list[str]) -> None:
        def answer(pupil: Pupil | None, *ids: str) -> None:
            for id in ids:
                arrival.settle(id, pupil)
            self.ask_about(arrival, refusals)

        if not arrival.unmatched:
            added = arrival.finish(keeps_groups=not self.host.on_hub)
            owners = {work.owner for work in (*added.work, *added.games)} & self.roll.everyone.keys()
            news = t("dashboard.data.opened", files=len(arrival.backups), n=len(set(map(self.roll.root, owners))))
            self.leader.tell(" ".join([news, *refusals]))
            return
        [stranger, *others], labels = arrival.unmatched.values(), self.roll.labels(self.everybody())
        choices = {labels[pupil]: partial(answer, pupil, stranger.id) for pupil in alike(stranger.name, labels)}
        choices[t("dashboard.data.new_pupil")] = partial(answer, None, stranger.id)
        if others:
            choices[t("dashboard.data.all_new", n=1 + len(others))] = partial(answer, None, *arrival.unmatched)
        choices |= {label: partial(answer, pupil, stranger.id) for pupil, label in labels.items()}
        self.ask_which(t("dashboard.data.who_is", name=stranger.name), choices)

    def bring_back(self, id: str) -> None:
        self.roll.bring_back(self.roll.everyone[id])

    def wipe(self, id: str) -> None:
        pupil = self.roll.everyone[id]
        self.ask_first(
            t("dashboard.data.wiping", name=pupil), t("dashboard.erase_for_good"), partial(self.school.wipe, [pupil])
        )

    def change_code(self) -> None:
        self.open(Lock(self.school, self.close_child, choosing=True))

    def line(self, pupil: Pupil) -> Part:
        back = controls.button(t("dashboard.data.bring_back"), partial(self.bring_back, pupil.id), "undo")
        wipe = controls.button(t("dashboard.erase_for_good"), partial(self.wipe, pupil.id), "close")
        return parts.Group([parts.Text(str(pupil)), back, wipe], "offer")

    def scene(self) -> Scene:
        erased, guest, day = self.roll.erased(*self.groups()), self.roll.guest, self.school.settings.backed_up
        lines = [self.line(pupil) for pupil in erased]
        side: list[Part] = [
            parts.Text(
                t("dashboard.data.backed_up", day=on_day(date.fromisoformat(day)))
                if day
                else t("dashboard.data.never"),
                "aside",
            ),
            *[controls.button(t("web.lock.change"), self.change_code)] * (not self.host.shared),
        ]
        if not guest.record.is_empty or guest.record.games:
            side.append(controls.button(t("dashboard.data.wipe_guest"), partial(self.wipe, guest.id)))
        return Scene(
            t("dashboard.data.say" if self.host.shared else "dashboard.data.in_browser"),
            [
                Upload(t("dashboard.data.drop"), self.open_files, LARGEST_BACKUP, "zone"),
                *([parts.Group(lines, "box column scrolls", t("dashboard.data.erased"))] if lines else []),
            ],
            side,
            buttons=[controls.primary(t("dashboard.data.back_up"), self.back_up, "download")],
        )
