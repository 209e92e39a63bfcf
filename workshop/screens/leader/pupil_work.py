"""One child's work, piece by piece: what was done under the wrong name, or wrongly merged, can be put right."""

from datetime import datetime
from functools import partial

from sqp_widgets import parts
from sqp_widgets.class_parts import Checkbox, DataTable, Section
from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Scene
from workshop.school.parents_pages import on_day
from workshop.school.pupil import Pupil
from workshop.school.work import StoredGame, Stretch
from workshop.screens import controls
from workshop.screens.leader.pieces import Leader, Tab
from workshop.support.locales import t
from workshop.teaching.entries import Answer, Opening, PaperScore
from workshop.teaching.five_lessons import SHEETS, sheet_title
from workshop.teaching.levels import RECIPES

ON_A_PAGE = 30


class PupilWork(Tab):
    def __init__(self, leader: Leader, pupil: Pupil, leave: Action) -> None:
        super().__init__(leader)
        self.office = self.school.office
        self.pupil = pupil
        self.leave = leave
        self.first = 0  # the index of the first piece on the page
        self.ticked: set[str] = set()

    def work(self) -> list[Stretch | StoredGame]:
        """The latest first."""
        return sorted(self.pupil.record.all_work(), key=lambda one: (-one.made_at, one.id))

    def ticked_work(self) -> list[Stretch | StoredGame]:
        return [one for one in self.work() if one.id in self.ticked]

    def others(self) -> dict[Pupil, str]:
        return {pupil: label for pupil, label in self.roll.labels(self.everybody()).items() if pupil is not self.pupil}

    # Pieces of work

    def tick(self, id: str) -> None:
        self.ticked ^= {id}

    def tick_all(self) -> None:
        self.ticked = set() if self.ticked_work() else {one.id for one in self.work()}

    def start_at(self, first: int) -> None:
        self.first = first

    def give(self) -> None:
        choices = {label: partial(self.give_to, pupil) for pupil, label in self.others().items()}
        self.ask_which(t("roll.work.whose", n=len(self.ticked_work())), choices)

    def give_to(self, pupil: Pupil) -> None:
        self.office.give(self.ticked_work(), pupil)
        self.ticked.clear()
        self.first = 0

    def put_in_bin(self) -> None:
        self.office.put_work_in_bin([one.id for one in self.ticked_work()], self.pupil)
        self.ticked.clear()
        self.first = 0

    # Other names of hers

    def merge(self) -> None:
        choices = {label: partial(self.ask_to_merge, pupil) for pupil, label in self.others().items()}
        self.ask_which(t("roll.work.same_child", name=self.pupil), choices)

    def ask_to_merge(self, other: Pupil) -> None:
        """A name of the teacher's list stays, rather than one that a child typed."""
        staying, leaving = self.pupil, other
        if staying.profile.typed and not leaving.profile.typed:
            staying, leaving = leaving, staying
        question = t("roll.work.merging", other=leaving, name=staying)
        self.ask_first(question, t("roll.work.merge"), partial(self.office.merge, leaving, staying))

    def cut(self, alias: str) -> None:
        self.office.cut(alias)
        self.leader.tell(t("roll.work.was_cut", name=self.roll.everyone[alias]))

    def relink(self, alias: str) -> None:
        choices = {label: partial(self.office.relink, alias, pupil) for pupil, label in self.others().items()}
        self.ask_which(t("roll.work.whose_name", name=self.roll.everyone[alias]), choices)

    # What she sees

    def topic_of(self, work: Stretch | StoredGame) -> str:
        if isinstance(work, StoredGame):
            return t("roll.work.game")
        origin, _, name = work.topic.partition(":")
        if origin == "exercise" and name in RECIPES:
            return t(f"words.topics.{name}")
        if origin == "paper" and name in SHEETS:
            return t("record.on_paper", title=sheet_title(name))
        if origin == "code":
            return self.pupil.record.code_work(name).title(name)
        return name or t("roll.work.own_question")

    def when(self, work: Stretch | StoredGame) -> str:
        when = datetime.fromtimestamp(work.made_at / 1000)
        is_summary = isinstance(work, Stretch) and any(isinstance(entry, Opening) for entry in work.entries)
        if is_summary or when.year == 1970:
            return t("roll.work.earlier")
        return f"{on_day(when)} · {when:%H:%M}"

    def score(self, work: Stretch | StoredGame) -> str:
        entries = work.entries if isinstance(work, Stretch) else []
        sheet = work.topic.removeprefix("paper:")
        if entries and isinstance(entries[-1], PaperScore) and entries[-1].right >= 0 and sheet in SHEETS:
            return f"{entries[-1].right}/{SHEETS[sheet]}"
        tries = [entry.right for entry in entries if isinstance(entry, Answer) and entry.first]
        return f"{sum(tries)}/{len(tries)}" if tries else ""

    def row(self, work: Stretch | StoredGame) -> list[Part | str]:
        origin = [t("roll.work.homework")] if work.homework else []
        if work.maker != self.pupil.id and work.maker in self.roll.everyone:
            origin.append(t("roll.work.under_name", name=self.roll.everyone[work.maker]))
        box = Checkbox(self.when(work), do=partial(self.tick, work.id), on=work.id in self.ticked)
        return [box, self.topic_of(work), self.score(work), " · ".join(origin)]

    def alias_row(self, alias: Pupil) -> list[Part | str]:
        origin = t("roll.work.from_home" if alias.profile.from_homework else "roll.work.from_list")
        pieces = t("roll.holds.pieces", n=len(self.roll.logbook.made_by(alias.id)))
        if alias.profile.note:
            pieces += " · " + t("roll.drop.changes.note", value=alias.profile.note)
        cut = controls.button(t("roll.work.cut"), partial(self.cut, alias.id))
        relink = controls.button(t("roll.work.relink"), partial(self.relink, alias.id))
        return [alias.name, origin, pieces, parts.Group([cut, relink])]

    def other_names(self) -> list[Part]:
        aliases = [self.roll.everyone[id] for id in self.roll.register.aliases(self.pupil.id)]
        rows = [self.alias_row(alias) for alias in aliases if alias.name]
        if not rows:
            return []
        columns = [t(f"roll.work.columns.{name}") for name in ("name", "origin", "holds", "actions")]
        table = DataTable(t("roll.work.other_names"), columns, rows, "compact")
        return [Section(t("roll.work.other_names"), [table], t("roll.work.other_names_help"))]

    def tools(self, pieces: int) -> list[Part]:
        has_ticked = bool(self.ticked_work())
        tools: list[Part] = [
            controls.button(t("roll.work.tick_none" if has_ticked else "roll.work.tick_all"), self.tick_all),
            controls.button(t("roll.work.give"), self.give if has_ticked else None, "person"),
            controls.button(t("roll.bin.put"), self.put_in_bin if has_ticked else None, "close"),
        ]
        if self.first:
            tools.append(controls.button(t("roll.work.newer"), partial(self.start_at, self.first - ON_A_PAGE), "back"))
        if self.first + ON_A_PAGE < pieces:
            tools.append(controls.button(t("roll.work.older"), partial(self.start_at, self.first + ON_A_PAGE), "next"))
        return tools

    def scene(self) -> Scene:
        work = self.work()
        main = self.other_names()
        if work:
            columns = [t(f"roll.work.columns.{name}") for name in ("when", "what", "first_tries", "origin")]
            rows = [self.row(one) for one in work[self.first : self.first + ON_A_PAGE]]
            main.append(DataTable(t("roll.work.title", name=self.pupil), columns, rows, "compact"))
        buttons = [controls.primary(t("dashboard.done"), self.leave, "check")]
        if self.host.identity.teacher_edits_lists and self.pupil is not self.roll.guest:
            buttons.insert(0, controls.button(t("roll.work.merge_with"), self.merge))
        return Scene(
            t("roll.work.say" if work else "roll.work.nothing", name=self.pupil),
            main,
            foot=self.tools(len(work)) if work else [],
            buttons=buttons,
            title=t("roll.work.title", name=self.pupil),
        )
