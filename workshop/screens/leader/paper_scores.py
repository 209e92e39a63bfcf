"""The teacher notes each child's score on a sheet. Each is saved as it is typed."""

from sqp_widgets import parts
from sqp_widgets.class_parts import Select
from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene
from workshop.school import marks
from workshop.school.pupil import Pupil
from workshop.screens.leader.pieces import Leader, picked
from workshop.screens.leader.results import ResultsPage
from workshop.support.errors import Typed
from workshop.support.locales import t
from workshop.teaching.entries import PaperScore, time_of
from workshop.teaching.five_lessons import SHEETS, sheet_title

NO_SCORE = -1


def read_score(typed: str, total: int) -> int | None:
    """None if it is not a score. "5/6" is 5, and so is "5/" on the way there."""
    score, _, out_of = "".join(typed.split()).partition("/")
    if not (score or out_of):
        return NO_SCORE
    if score in map(str, range(total + 1)) and str(total).startswith(out_of):
        return int(score)
    return None


class PaperTab(ResultsPage):
    def __init__(self, leader: Leader) -> None:
        super().__init__(leader)
        self.chosen_sheet = ""
        # By the name of a box. It holds the sheet's key, so what is typed cannot be filed under another sheet.
        self.texts: dict[str, str] = {}  # what it shows
        self.scores_before: dict[str, int] = {}  # the score that it had before it was typed in
        self.refused: set[str] = set()

    @property
    def sheet(self) -> str:
        """At first, the one that was last typed in: a reload then shows those scores again."""
        self.chosen_sheet = self.chosen_sheet or max(SHEETS, key=self.last_typed)
        return self.chosen_sheet

    def last_typed(self, sheet: str) -> int:
        entries = (entry for pupil in self.named_pupils() for entry in pupil.record.entries(marks.sheet(sheet).topic))
        return max(map(time_of, entries), default=0)

    def box_name(self, pupil: Pupil) -> str:
        return f"{self.sheet} {pupil.id}"

    def score(self, pupil: Pupil) -> int:
        right = marks.mark(pupil.record, marks.sheet(self.sheet)).right
        return NO_SCORE if right is None else right

    def read_scores(self) -> None:
        """Show what the records hold. A text that was refused stays, to be corrected."""
        self.scores_before = {}
        for pupil in self.named_pupils():
            if self.box_name(pupil) not in self.refused:
                self.texts.pop(self.box_name(pupil), None)

    def close_child(self) -> None:
        """The desk calls this whenever it opens the page."""
        super().close_child()
        self.read_scores()

    def text(self, pupil: Pupil) -> str:
        """It is fixed when first shown: a box that is left alone then never overwrites another window's score."""
        score = self.score(pupil)
        return self.texts.setdefault(self.box_name(pupil), "" if score == NO_SCORE else str(score))

    def save_typing(self) -> None:
        for pupil in self.named_pupils():
            typed = self.fields.get(self.box_name(pupil))
            if typed is not None and typed != self.text(pupil):
                self.save(pupil, typed)

    def save(self, pupil: Pupil, typed: str) -> None:
        """The 1 of a mistyped 12 has been saved already, so a refusal puts the earlier score back."""
        name = self.box_name(pupil)
        self.texts[name] = typed
        self.scores_before.setdefault(name, self.score(pupil))
        score = read_score(typed, SHEETS[self.sheet])
        if score is None:
            self.refused.add(name)
            score = self.scores_before[name]
        else:
            self.refused.discard(name)
        if score != self.score(pupil):
            pupil.record.add(marks.sheet(self.sheet).topic, PaperScore("", 0, score))

    def choose_sheet(self) -> None:
        self.chosen_sheet = list(SHEETS)[picked(self.fields, "sheet", SHEETS)]
        self.read_scores()

    def box(self, pupil: Pupil, label: str) -> Part:
        name = self.box_name(pupil)
        look = "refused" if name in self.refused else ""
        field = parts.Field(name, label, self.text(pupil), look, numeric="numeric", longest=5)
        return parts.Group([self.pupil_link(pupil, label), field, parts.Text(f"/ {SHEETS[self.sheet]}", "quiet")])

    def scene(self) -> Scene:
        pupils = self.named_pupils()
        if not pupils:
            return self.nobody()
        titles = [sheet_title(key) for key in SHEETS]
        sheets = Select("sheet", t("desk.paper.sheet"), titles, list(SHEETS).index(self.sheet), self.choose_sheet)
        noted = sum(self.score(pupil) != NO_SCORE for pupil in pupils)
        count = parts.Text(t("desk.paper.saved", n=noted, total=len(pupils)), "quiet")
        boxes = parts.Group([self.box(pupil, label) for pupil, label in pupils.items()], "paper-grid")
        main = [parts.Group([*self.scope_choice(), sheets, count], "spaced"), boxes]
        for pupil, label in pupils.items():
            if self.box_name(pupil) in self.refused:
                typed = repr(Typed(self.text(pupil)[:20]))
                say = t("desk.paper.bad_score", name=label, value=typed, total=SHEETS[self.sheet])
                return Scene(say, main, tone="oops", title=t("desk.paper.title"))
        return Scene(t("desk.paper.say"), main, title=t("desk.paper.title"))
