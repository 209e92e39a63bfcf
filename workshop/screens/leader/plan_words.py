"""The lines of a drop's plan, in the teacher's words."""

from workshop.school.drops.drop import Holding
from workshop.school.drops.plan import ACCEPT, IN_CLASS, OUT, OWN, Line, Plan
from workshop.school.ids import GUEST
from workshop.school.work import id_of
from workshop.support.locales import t

MOST_FILES = 2  # that a line names


def holding_in_words(holding: Holding) -> str:
    words = []
    if holding.answers:
        words.append(t("roll.holds.answers", n=holding.answers, right=holding.right))
    if holding.games:
        words.append(t("roll.holds.games", n=holding.games))
    if holding.other and not holding.answers:
        words.append(t("roll.holds.other", n=holding.other))
    return " · ".join(words) or t("roll.holds.nothing")


class PlanWords:
    def __init__(self, plan: Plan) -> None:
        self.here = plan.here
        self.joined = plan.joined
        self.has_groups = len(plan.joined.listed_groups()) > 1

    def name(self, id: str) -> str:
        """As the teacher knows it here, with a pupil's group where there are several."""
        if id == GUEST:
            return t("record.no_name")
        name_here = self.here.named[id].name if id in self.here.named else ""
        name = name_here or self.joined.named[id].name or t("roll.drop.erased_pupil")
        if id in self.joined.groups:
            return name
        group = self.joined.groups.get(self.joined.group_of(id))
        if self.has_groups and group and group.name and not self.joined.profiles[id].from_homework:
            return f"{name} ({group.name})"
        return name

    def subject(self, line: Line) -> str:
        profile = self.joined.profiles.get(line.subject)
        if not profile:
            return t("roll.drop.group", name=self.name(line.subject))
        if profile.from_homework:
            return t("roll.drop.signed", name=profile.name)
        return self.name(line.subject)

    def files(self, line: Line) -> str:
        shown = ", ".join(line.files[:MOST_FILES])
        return f"{shown}…" if len(line.files) > MOST_FILES else shown

    # What it holds

    def contents(self, line: Line) -> str:
        if line.kind == "work":
            return holding_in_words(line.holding)
        if line.kind == "new_group":
            return t("roll.drop.new_group", n=self.size_of(line.subject))
        if line.kind == "bin":
            return self.bin_contents(line)
        if line.kind == "work_in_bin":
            return t(f"roll.drop.work.{self.story(line)}", n=len(line.work))
        if line.kind == "work_given":
            owners = sorted({self.name(self.here.owner_of_key(key)) for key in line.work})
            return t("roll.drop.work.given", n=len(line.work), names=owners)
        return " · ".join(self.change(line.subject, field) for field in line.fields)

    def size_of(self, group: str) -> int:
        joined = self.joined
        unmerged = [one for one in joined.profiles.values() if joined.root(one.id) == one.id]
        pupils = [one for one in unmerged if not (one.erased or one.in_bin)]
        return sum(joined.group_of(pupil.id) == group for pupil in pupils)

    def story(self, line: Line) -> str:
        """The key of the words that say why this line is on the plan."""
        if line.proposed == IN_CLASS:
            return "back_elsewhere"
        if line.kind == "work_in_bin":
            return self.story_of_work(line)
        if line.subject not in self.here.named or not self.here.is_out(line.subject):
            return "out_elsewhere"
        return "erased_here" if self.here.is_erased(line.subject) else "in_bin_here"

    def story_of_work(self, line: Line) -> str:
        filings = [self.here.filing(id_of(key)) for key in line.work]
        if not all(filing.in_bin for filing in filings):
            return "out_elsewhere"
        return "erased_here" if all(filing.erased for filing in filings) else "in_bin_here"

    def bin_contents(self, line: Line) -> str:
        words = [t(f"roll.drop.story.{self.story(line)}")]
        if line.subject in self.joined.groups:
            words.append(t("roll.holds.pupils", n=self.size_of(line.subject)))
        if line.holding.made_at:
            words.append(holding_in_words(line.holding))
        return " · ".join(words)

    def change(self, id: str, field: str) -> str:
        value = getattr(self.joined.named[id], field)
        if field == "same_as":
            return t("roll.drop.changes.merged", name=self.name(value)) if value else t("roll.drop.changes.cut")
        if field == "group":
            return t("roll.drop.changes.group", name=self.name(self.joined.root(value)))
        if field == "aloud":
            return t("roll.drop.changes.aloud" if value else "roll.drop.changes.silent")
        return t(f"roll.drop.changes.{field}", value=value)

    # What she can choose

    def option(self, line: Line, option: str) -> str:
        if line.kind in ("change", "work_given"):
            return t("roll.drop.options.accept" if option == ACCEPT else "roll.drop.options.refuse")
        if line.kind in ("bin", "work_in_bin"):
            place = "in_class" if option == IN_CLASS else "out"
            return t(f"roll.drop.options.{self.story(line)}.{place}")
        if line.kind == "new_group" and option == OWN:
            return t("roll.drop.options.new_group")
        if line.kind == "new_group":
            return t("roll.drop.options.same_group", name=self.name(option))
        if option == OUT:
            return t("roll.drop.options.out_elsewhere.out")
        if option != OWN:
            return self.name(option)
        if line.subject == GUEST or self.here.is_listed(line.subject):
            return self.name(line.subject)
        return t("roll.drop.options.new_pupil", name=self.joined.profiles[line.subject].name)
