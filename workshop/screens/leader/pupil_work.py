"""One child's work, stretch by stretch: what was done under the wrong name can be put right."""

from datetime import datetime
from functools import partial

from sqp_widgets import parts
from sqp_widgets.class_parts import Tile, Tiles
from sqp_widgets.parts import Action
from sqp_widgets.scene import Scene
from workshop.school import report
from workshop.school.ids import NOBODY
from workshop.school.pupil import LONGEST_NOTE, Pupil
from workshop.school.work import KeptGame, Stretch
from workshop.screens import controls
from workshop.screens.leader.pieces import Leader, Tab, download, on_day
from workshop.support.locales import t
from workshop.support.names import visible
from workshop.teaching.entries import Answer, Opening
from workshop.teaching.five_lessons import SHEETS, sheet_title
from workshop.teaching.levels import RECIPES

ON_A_PAGE = 18


class PupilWork(Tab):
    def __init__(self, leader: Leader, pupil: Pupil, leave: Action) -> None:
        super().__init__(leader)
        self.pupil, self.leave, self.first = pupil, leave, 0
        self.ticked: set[str] = set()

    def work(self) -> list[Stretch | KeptGame]:
        """The latest first."""
        return sorted([*self.pupil.record.stretches(), *self.pupil.record.games.values()], key=lambda one: -one.at)

    def keep_typing(self) -> None:
        note = visible(self.fields.get("note", self.pupil.profile.note))[:LONGEST_NOTE]
        if note != self.pupil.profile.note:
            self.roll.edit([self.pupil], note=note)

    def tick(self, id: str) -> None:
        self.ticked ^= {id}

    def start_at(self, first: int) -> None:
        self.first = first

    def hand_to(self, owner: str) -> None:
        self.roll.give([one for one in self.work() if one.id in self.ticked], owner)
        self.ticked, self.first = set(), 0

    def others(self) -> dict[Pupil, str]:
        return {pupil: label for pupil, label in self.roll.labels(self.everybody()).items() if pupil is not self.pupil}

    def give(self) -> None:
        choices = {label: partial(self.hand_to, pupil.id) for pupil, label in self.others().items()}
        self.ask_which(t("dashboard.work.whose", n=len(self.ticked)), choices)

    def erase(self) -> None:
        question = t("dashboard.work.erasing", n=len(self.ticked), name=self.pupil)
        self.ask_first(question, t("dashboard.erase_for_good"), partial(self.hand_to, NOBODY))

    def merge(self) -> None:
        def ask(other: Pupil) -> None:
            question = t("dashboard.work.merging", other=other, name=self.pupil)
            self.ask_first(question, t("dashboard.work.merge"), partial(self.roll.merge, other, self.pupil))

        choices = {label: partial(ask, pupil) for pupil, label in self.others().items()}
        self.ask_which(t("dashboard.work.same_child", name=self.pupil), choices)

    def print(self) -> None:
        page = download("parents", self.pupil.name, "html", report.parents_pages([self.pupil]).encode())
        self.offer_files(t("dashboard.work.printing"), [page])

    def about(self, work: Stretch | KeptGame) -> str:
        if isinstance(work, KeptGame):
            return t("dashboard.activity.game")
        source, _, name = work.topic.partition(":")
        if source == "exercise" and name in RECIPES:
            name = t(f"words.topics.{name}")
        elif source == "paper" and name in SHEETS:
            name = t("record.on_paper", title=sheet_title(name))
        elif source == "code":
            name = self.pupil.record.code(name).title(name)
        tries = [entry.right for entry in work.entries if isinstance(entry, Answer) and entry.first]
        return f"{name} · {sum(tries)}/{len(tries)}" if tries else name

    def tile(self, work: Stretch | KeptGame) -> Tile:
        when = datetime.fromtimestamp(work.at / 1000)
        is_old = when.year == 1970 or (isinstance(work, Stretch) and any(isinstance(e, Opening) for e in work.entries))
        title = t("dashboard.work.earlier") if is_old else f"{on_day(when)} · {when:%H:%M}"
        on = work.id in self.ticked
        return Tile(
            title,
            self.about(work),
            "mastered" if on else "not_started",
            do=partial(self.tick, work.id),
            on=on,
        )

    def scene(self) -> Scene:
        work, first, pupil = self.work(), self.first, self.pupil
        newer = partial(self.start_at, first - ON_A_PAGE) if first else None
        older = partial(self.start_at, first + ON_A_PAGE) if first + ON_A_PAGE < len(work) else None
        tools = [
            controls.button(t("dashboard.work.give"), self.give if self.ticked else None, "person"),
            controls.button(t("dashboard.erase"), self.erase if self.ticked else None, "close"),
            *(
                [controls.back_button(newer), controls.button(t("dashboard.work.older"), older, "next")]
                if newer or older
                else []
            ),
        ]
        side = [
            parts.Field(
                "note", t("dashboard.work.note"), pupil.profile.note, "wide tall", longest=LONGEST_NOTE, lines=4
            ),
            controls.button(t("dashboard.files.parents.one"), self.print, "download"),
            *[controls.button(t("dashboard.work.merge_with"), self.merge)] * (not self.host.on_hub),
        ]
        return Scene(
            t("dashboard.work.say" if work else "dashboard.work.nothing", name=pupil),
            [
                Tiles(list(map(self.tile, work[first : first + ON_A_PAGE])), pupil.name, "wide"),
                parts.Group(tools, "fills"),
            ],
            [] if pupil is self.roll.guest else side,
            buttons=[controls.primary(t("dashboard.done"), self.leave, "check")],
        )
