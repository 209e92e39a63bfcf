"""One grid in which the teacher notes each child's score on a sheet."""

from sqp_widgets import parts
from sqp_widgets.class_parts import Select
from sqp_widgets.parts import Action
from sqp_widgets.scene import Scene
from workshop.school import report
from workshop.school.pupil import Pupil
from workshop.screens import controls
from workshop.screens.leader.pieces import picked
from workshop.screens.screen import Screen
from workshop.support.errors import GameError, Typed
from workshop.support.locales import t
from workshop.teaching.entries import PaperScore
from workshop.teaching.five_lessons import SHEETS, sheet_title


class PaperScores(Screen):
    def __init__(self, pupils: dict[Pupil, str], leave: Action) -> None:
        super().__init__()
        self.pupils, self.leave, self.sheet = pupils, leave, next(iter(SHEETS))

    def noted(self, pupil: Pupil) -> str:
        right = report.mark(pupil.record, report.Column("paper", self.sheet, "")).right
        return "" if right is None else str(right)

    def keep(self) -> None:
        """All the scores, or none. A score may be typed as "5/6"."""
        total, scores = SHEETS[self.sheet], dict[Pupil, int]()
        for pupil, label in self.pupils.items():
            typed = self.fields.get(pupil.id, self.noted(pupil))
            score = "".join(typed.split()).removesuffix(f"/{total}")
            if score not in ("", *map(str, range(total + 1))):
                raise GameError(t("dashboard.paper.bad_score", name=label, value=repr(Typed(typed[:20])), total=total))
            scores |= {pupil: int(score or -1)} if score != self.noted(pupil) else {}
        for pupil, right in scores.items():
            pupil.record.add(f"paper:{self.sheet}", PaperScore("", 0, right))

    def choose_sheet(self) -> None:
        self.keep()
        self.sheet = list(SHEETS)[picked(self.fields, "sheet", SHEETS)]

    def finish(self) -> None:
        self.keep()
        self.leave()

    def scene(self) -> Scene:
        fields = [
            parts.Field(p.id, label, self.noted(p), numeric="numeric", longest=5) for p, label in self.pupils.items()
        ]
        sheets = Select(
            "sheet",
            t("dashboard.paper.sheet"),
            list(map(sheet_title, SHEETS)),
            list(SHEETS).index(self.sheet),
            self.choose_sheet,
        )
        return Scene(
            t("dashboard.paper.say", total=SHEETS[self.sheet]),
            [parts.Group(fields, "paper-grid scrolls")],
            [sheets],
            buttons=[controls.primary(t("dashboard.paper.save"), self.finish, "check")],
        )
