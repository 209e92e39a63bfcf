"""What dropped files would do, in one table. Nothing changes until the main button is pressed."""

from datetime import date, datetime
from functools import partial

from sqp_widgets import parts
from sqp_widgets.class_parts import Badge, DataTable, Notice, Select
from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Scene
from workshop.school.drops.applying import apply, chosen
from workshop.school.drops.drop import Drop
from workshop.school.drops.plan import OUT, OWN, Line, Plan
from workshop.school.drops.planning import plan_of
from workshop.school.parents_pages import on_day
from workshop.screens import controls
from workshop.screens.leader.pieces import Leader, Tab, picked
from workshop.screens.leader.plan_words import PlanWords, holding_in_words
from workshop.support.locales import t

MOST_NOTICES = 5


class LookBefore(Tab):
    def __init__(self, leader: Leader, drop: Drop, refusals: list[str], leave: Action) -> None:
        super().__init__(leader)
        self.drop = drop
        self.refusals = refusals
        self.leave = leave
        self.choices: dict[str, str] = {}
        self.plan = self.make_plan()

    def make_plan(self) -> Plan:
        return plan_of(self.drop, self.room.id, takes_groups=self.host.identity.teacher_edits_lists)

    def current_plan(self) -> Plan:
        """A child or another window may have changed the roll since the files were dropped."""
        if self.plan.here is not self.roll.register:
            self.plan = self.make_plan()
        return self.plan

    def decision(self) -> str:
        """She agrees only to the lines that she has seen."""
        return str(hash(tuple((line.id, line.options, line.proposed) for line in self.current_plan().lines)))

    # What she does

    def correct(self, id: str) -> None:
        [line] = [line for line in self.plan.lines if line.id == id]
        current = line.options.index(chosen(line, self.choices))
        self.choices[id] = line.options[picked(self.fields, id, line.options, current)]

    def likely_lines(self) -> list[Line]:
        return [line for line in self.plan.lines if line.likely in line.options and line.id not in self.choices]

    def accept_likely(self) -> None:
        self.choices |= {line.id: line.likely for line in self.likely_lines()}

    def add_files(self) -> None:
        step_before = self.school.office.history.latest()
        pupils_before = set(self.roll.pupils())
        children = apply(self.school.office, self.drop, self.current_plan(), self.choices)
        newcomers = set(self.roll.pupils()) - pupils_before
        self.leave()
        if self.school.office.history.latest() is step_before:
            self.leader.tell(t("roll.drop.unchanged"))
            return
        self.leader.tell(t("roll.drop.added", files=len(self.drop.files), newcomers=len(newcomers), n=children))

    # What she sees

    def day_of(self, line: Line) -> str:
        """The day and hour of the last work, which tell two homes apart; or else the day of the latest file."""
        when = datetime.fromtimestamp(line.holding.made_at / 1000)
        if when.year > 1970:
            return f"{on_day(when)} · {when:%H:%M}"
        parcels = [file.parcel for file in self.drop.files if file.parcel.name in line.files]
        days = [parcel.day for parcel in parcels if parcel.day]
        return on_day(date.fromisoformat(max(days))) if days else ""

    def row(self, line: Line, words: PlanWords) -> list[Part | str]:
        options = [words.option(line, option) for option in line.options]
        value = line.options.index(chosen(line, self.choices))
        label = t("roll.drop.choice_for", name=words.subject(line))
        select = Select(line.id, label, options, value, partial(self.correct, line.id))
        files = parts.Text(words.files(line), "quiet")
        return [words.subject(line), files, self.day_of(line), words.contents(line), select, self.remark(line)]

    def remark(self, line: Line) -> Part | str:
        """The lines that she should not pass over: a name that is not certain, and what would go to the bin."""
        if line.id in self.choices:
            return Badge(t("roll.drop.remarks.corrected"), "mastered")
        is_stranger = line.subject in self.drop.signers() and not self.plan.here.is_listed(line.subject)
        if line.likely or (line.kind == "work" and line.proposed == OWN and is_stranger):
            return Badge(t("roll.drop.remarks.uncertain"), "stuck")
        if line.proposed == OUT and PlanWords(self.plan).story(line) == "out_elsewhere":
            return Badge(t("roll.drop.remarks.leaves"), "stuck")
        return ""

    def notices(self, words: PlanWords) -> list[Part]:
        texts = list(self.refusals)
        for file in self.drop.files:
            if file.future.made_at:
                day = on_day(datetime.fromtimestamp(file.future.made_at / 1000))
                texts.append(t("roll.drop.future", path=file.parcel.name, what=holding_in_words(file.future), day=day))
        if len(texts) > MOST_NOTICES:
            texts[MOST_NOTICES:] = [t("roll.drop.more_notices", n=len(texts) - MOST_NOTICES)]
        notices: list[Part] = [Notice(text) for text in texts]
        if likely := self.likely_lines():
            pairs = [
                t("roll.drop.pair", one=words.name(line.subject), other=words.name(line.likely)) for line in likely
            ]
            accept = controls.button(t("roll.drop.accept_likely"), self.accept_likely, "check")
            notices.append(Notice(t("roll.drop.likely", pairs=pairs), [accept]))
        return notices

    def scene(self) -> Scene:
        plan = self.current_plan()
        words = PlanWords(plan)
        main = self.notices(words)
        if plan.lines:
            columns = [t(f"roll.drop.columns.{name}") for name in ("who", "file", "day", "holds", "outcome", "remark")]
            rows = [self.row(line, words) for line in plan.lines]
            main.append(DataTable(t("roll.drop.title"), columns, rows, "compact"))
        return Scene(
            t("roll.drop.say" if plan.lines else "roll.drop.nothing_new", files=len(self.drop.files)),
            main,
            buttons=[
                controls.button(t("roll.drop.cancel"), self.leave, "close"),
                controls.primary(t("roll.drop.add"), self.add_files, "check"),
            ],
            title=t("roll.drop.title"),
        )
